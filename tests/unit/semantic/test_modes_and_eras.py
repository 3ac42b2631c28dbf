"""Static mode is turned on in entry scripts only, and the era is told from the project and then remembered."""

import json

import pytest

from paddle_upgrade.core import findings

FLUID = "import paddle.fluid as fluid\n"
NET = FLUID + "def net():\n    return fluid.layers.fc(fluid.data('x', [None, 2]), 1)\n"
SWITCH = "paddle_legacy.enable_static()"


def test_the_script_gets_the_switch_and_its_library_does_not(upgrade):
    result = upgrade({"net.py": NET, "main.py": "import os\nimport net\n\nnet.net()\n"})
    assert result.main == f"import os\nimport net\nimport paddle_legacy\n\n{SWITCH}\n\nnet.net()\n"
    assert SWITCH not in result["net.py"]


def test_the_switch_precedes_a_module_that_builds_a_graph_on_import(upgrade):
    main = "import os\nos.environ['FLAGS_x'] = '1'\nimport net\nif __name__ == '__main__':\n    print(net.X)\n"
    text = upgrade({"net.py": FLUID + "X = fluid.data('x', [2])\n", "main.py": main}).main
    assert text.index("os.environ") < text.index("import paddle_legacy") < text.index(SWITCH) < text.index("import net")


def test_a_script_that_is_also_imported_switches_only_when_run(upgrade):
    result = upgrade({"net.py": NET + "if __name__ == '__main__':\n    net()\n", "other.py": "import net\n"})
    assert result["net.py"].endswith(f"if __name__ == '__main__':\n    {SWITCH}\n    net()\n")


def test_an_eager_script_stays_eager_beside_graph_code_that_it_never_calls(upgrade):
    main = FLUID + "import net\nwith fluid.dygraph.guard():\n    net.eager()\n"
    assert SWITCH not in upgrade({"net.py": NET + "def eager(): ...\n", "main.py": main}).main


@pytest.mark.parametrize("work", ["fluid.default_main_program().block(0)", "fluid.save(program, 'path')"])
def test_a_script_that_only_handles_a_program_gets_the_switch(upgrade, work):
    assert SWITCH in upgrade(FLUID + work + "\n").main


def test_a_library_of_layers_gets_a_note_and_the_helper_for_its_caller(upgrade):
    result = upgrade({"net.py": FLUID + "def net(x):\n    return fluid.layers.fc(x, 1)\n"})
    assert [finding.rule for finding in result.filter_findings(findings.NOTE)] == ["mode.static"]
    assert result.filter_findings(findings.REVIEW) == []
    assert "def enable_static(" in result["paddle_legacy.py"]


@pytest.mark.parametrize(
    ("extra", "era"),
    [
        ("", "1.x"),
        ("paddle.enable_static()", "2.x"),
        ("if xpu:\n    paddle.enable_static()", "1.x"),
        ("try:\n    paddle.enable_static()\nexcept AttributeError:\n    pass", "1.x"),
        ("paddle.misspelled()", "1.x"),
    ],
)
def test_era(upgrade, extra, era):
    result = upgrade({"net.py": NET, "main.py": f"import paddle\nimport net\n{extra}\nnet.net()\n"})
    assert json.loads(result[".paddle-upgrade.json"])["eras"] == {".": era}
    assert (SWITCH in result.main, "use_old_ir()" in result.main) == (era == "1.x", era == "2.x")


@pytest.mark.parametrize(("scripts", "era"), [(1, "2.x"), (2, "1.x")])
def test_one_file_with_a_later_name_is_outvoted_by_scripts_that_start_in_static_mode(upgrade, scripts, era):
    script = FLUID + "import head\nfluid.Executor(fluid.CPUPlace()).run()\n"
    files = {f"script_{number}.py": script for number in range(scripts)}
    result = upgrade({**files, "head.py": "import paddle\ndef grid():\n    return paddle.arange(3)\n"})
    assert json.loads(result[".paddle-upgrade.json"])["eras"] == {".": era}


def test_each_project_of_a_tree_has_its_own_era(upgrade):
    hybrid = FLUID + "import paddle\nx = fluid.layers.relu(paddle.to_tensor(1.0))\n"
    result = upgrade({"old/net.py": NET, "hybrid/a.py": hybrid, "new/a.py": "import paddle\npaddle.seed(0)\n"})
    assert json.loads(result[".paddle-upgrade.json"])["eras"] == {"hybrid": "2.x", "old": "1.x"}


def test_files_upgraded_one_by_one_come_out_as_in_one_run(upgrade, tmp_path):
    files = {"net.py": NET, "main.py": "import numpy as np\nimport net\nnet.net(np.float)\n"}
    upgrade({".git/HEAD": "", **{f"apart/{name}": text for name, text in files.items()}}, paths=["apart/net.py"])
    upgrade(paths=["apart/main.py"])
    result = upgrade({f"together/{name}": text for name, text in files.items()}, paths=["together"])
    assert SWITCH in result["apart/main.py"]
    assert [result[f"apart/{name}"] for name in files] == [result[f"together/{name}"] for name in files]


def test_code_for_2_6_can_later_go_to_3_3(upgrade):
    old = FLUID + "def f(x):\n    return float(x.numpy())\nfluid.enable_dygraph()\n"
    assert "float(x.numpy())" in upgrade(old, target="2.6").main
    assert "float(x.numpy())" in upgrade().main
    assert "float(x.item())" in upgrade(target="3.3").main


def test_a_numbered_temporary_is_marked_where_the_program_builds_its_graph(upgrade):
    fetch = "NAMES = ['fc_0.tmp_1', 'fc_0.w_0']\n"
    result = upgrade({"builds.py": NET + fetch, "loads.py": FLUID + "exe = fluid.Executor()\n" + fetch})
    assert [(f.path[-9:], f.rule) for f in result.filter_findings(findings.REVIEW)] == [
        ("builds.py", "graph.temporary")
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("np.zeros(1, np.int)", "np.zeros(1, int)"),
        ("np.reshape(a, newshape=[1])", "np.reshape(a, [1])"),
        ("np.reshape(a, [1]), np.fromstring(a, sep=' ')", "np.reshape(a, [1]), np.fromstring(a, sep=' ')"),
        ("np.fromstring(a, dtype='uint8')", "np.frombuffer(a, dtype='uint8').copy()"),
    ],
)
def test_numpy_is_upgraded_only_inside_a_legacy_program(upgrade, old, new):
    code = "import numpy as np\ndef f(a):\n    return {}\n"
    result = upgrade({"main.py": NET + "import data\n", "data.py": code.format(old), "apart.py": code.format(old)})
    assert (result["data.py"], result["apart.py"]) == (code.format(new), code.format(old))


@pytest.mark.parametrize("taken", ["from backend import fluid", "from backend import *"])
def test_a_file_that_is_left_out_is_named_and_can_be_upgraded_later(upgrade, taken):
    main = f"{taken}\nimport net\nprint(fluid.CPUPlace(), net.net())\n"
    first = upgrade(
        {"backend.py": FLUID, "net.py": NET, "main.py": main, ".git/HEAD": ""}, paths=["backend.py", "net.py"]
    )
    assert ["main.py" in finding.message for finding in first.filter_findings(findings.NOTE)] == [True, True]
    assert first["backend.py"] == ""
    later = upgrade(paths=["main.py"])
    assert "print(paddle.CPUPlace(), " in later.main
    assert "fluid" not in later.main + later[".paddle-upgrade.json"]


def test_a_record_of_format_1_is_followed(upgrade):
    record = '{"format": 1, "target": "2.6", "eras": {"old": "1.x"}, "pending": ["old/b.py"]}'
    code = "import numpy as np\nimport paddle\nX = np.float\nY = float(paddle.ones([1]).numpy())\n"
    result = upgrade({".paddle-upgrade.json": record, "old/a.py": code, "old/b.py": code})
    assert (result["old/a.py"], result["old/b.py"]) == (code, code.replace("np.float", "float"))


def test_an_unused_import_under_another_name_says_nothing_about_the_mode(upgrade):
    renaming = "from paddle.fluid import Executor as Runner\n"
    eager = "import paddle.fluid as fluid\nwith fluid.dygraph.guard():\n    fluid.layers.ones([1], 'float32')\n"
    upgraded = upgrade({"main.py": renaming + eager + "import offered\n", "offered.py": renaming})
    assert "enable_static" not in upgraded.main
