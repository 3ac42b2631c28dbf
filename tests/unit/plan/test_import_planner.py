"""Imports of fluid are removed, and new imports are added under names that are free."""

import subprocess
import sys

import pytest

from paddle_upgrade.core import findings

USE = "def f(a):\n    return {}(a)\n"
CONCAT, NEW_CONCAT = USE.format("fluid.layers.concat"), USE.format("paddle.concat")


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        (f"import os, paddle.fluid as fluid, re\n{CONCAT}", f"import os, re\nimport paddle\n{NEW_CONCAT}"),
        (f"import paddle.fluid as fluid  # noqa\n{CONCAT}", f"import paddle  # noqa\n{NEW_CONCAT}"),
        (f"import os; from paddle import fluid\n{CONCAT}", f"import os; import paddle\n{NEW_CONCAT}"),
        (f"from paddle import fluid\nimport paddle\n{CONCAT}", f"import paddle\n{NEW_CONCAT}"),
        (
            f"import paddle as pd\nfrom paddle import fluid\n{CONCAT}",
            "import paddle as pd\n" + USE.format("pd.concat"),
        ),
        (
            f"from paddle import fluid\npaddle = 1\n{CONCAT}",
            "import paddle as paddle_\npaddle = 1\n" + USE.format("paddle_.concat"),
        ),
        (
            "from paddle import fluid\nF = 1\n" + USE.format("fluid.layers.relu"),
            "import paddle\nF = 1\n" + USE.format("paddle.nn.functional.relu"),
        ),
        (
            "from paddle import (\n    batch,  # one\n    fluid,  # two\n    reader,\n)\n",
            "from paddle import (\n    batch,  # one\n    # two\n    reader,\n)\n",
        ),
        (
            "try:\n    import paddle.fluid\n    FOUND = True\nexcept ImportError:\n    FOUND = False\n",
            "try:\n    import paddle\n    FOUND = True\nexcept ImportError:\n    FOUND = False\n",
        ),
        (
            "from paddle import fluid\nimport paddle\n" + USE.format("fluid.layers.relu"),
            "import paddle\nimport paddle.nn.functional as F\n" + USE.format("F.relu"),
        ),
        ("import paddle.fluid\nx = paddle.batch\n", "import paddle\nx = paddle.batch\n"),
        ("if x:\n    import paddle.fluid\n    import paddle.fluid.io\n", "if x:\n    pass\n"),
        (
            "def f(a):\n    from paddle.fluid import layers\n    return layers.concat(a)\n",
            "def f(a):\n    import paddle\n    return paddle.concat(a)\n",
        ),
        (
            "from paddle.fluid.param_attr import ParamAttr\nx = ParamAttr(name='w')\n",
            "from paddle import ParamAttr\nx = ParamAttr(name='w')\n",
        ),
        (
            "try:\n    from paddle import fluid\nexcept ImportError:\n    fluid = None\nx = fluid is None\n",
            "try:\n    import paddle\nexcept ImportError:\n    paddle = None\nx = paddle is None\n",
        ),
        (
            "from paddle.fluid.layers import relu\n__all__ = ['relu']\n",
            "import paddle.nn.functional as F\nrelu = F.relu\n__all__ = ['relu']\n",
        ),
    ],
)
def test_imports(upgrade, original, expected):
    assert upgrade(original).main == expected


def test_ignored_code_keeps_the_import_that_it_needs(upgrade):
    ignored = "def g(a):\n    return fluid.layers.relu(a)  # paddle-upgrade: ignore\n"
    result = upgrade(f"import paddle.fluid as fluid\n{CONCAT}{ignored}")
    assert result.main == f"import paddle.fluid as fluid\nimport paddle\n{NEW_CONCAT}{ignored}"


def test_name_without_a_rule_is_fully_qualified_and_marked_once(upgrade):
    result = upgrade("from paddle.fluid.layers import unheard_of\n" + USE.format("unheard_of"))
    marker, line = result.main.split("\n")[2:4]
    assert marker.startswith("    # TODO(paddle-upgrade): fluid.layers.unheard_of does not exist in Paddle 3.3")
    assert line == "    return paddle.fluid.layers.unheard_of(a)"
    assert len(result.filter_findings(findings.REVIEW)) == 1


def test_unsupported_references_do_not_fail_at_import(upgrade):
    result = upgrade("""
        import paddle.fluid as fluid
        TABLE = {'a': fluid.gone}
        class Child(fluid.Gone): ...
        @fluid.gone
        def f(a: fluid.Gone, b=fluid.gone(1)): ...
        for use in (Child, f, TABLE['a']):
            try:
                use()
            except NotImplementedError as error:
                print(str(error).split()[0])
        """)
    (result.directory / "main.py").write_text(result.main.replace("paddle_legacy.enable_static()", ""))
    process = subprocess.run([sys.executable, "main.py"], cwd=result.directory, capture_output=True, text=True)
    assert (process.stderr, process.stdout.split()) == ("", ["fluid.Gone", "fluid.gone", "fluid.gone"])


def test_star_import_of_a_project_module_is_kept(upgrade):
    wrappers = "from paddle.fluid.layers import *\ndef joined(a):\n    return concat(a)\n"
    result = upgrade({"wrappers.py": wrappers, "main.py": "from wrappers import *\njoined([])\n"})
    assert result.main.startswith("from wrappers import *\n")


def test_package_that_reexports_a_fluid_module_is_marked(upgrade):
    result = upgrade({"package/__init__.py": "from paddle.fluid.layers import *\n"})
    assert [finding.rule for finding in result.filter_findings(findings.REVIEW)] == ["fluid.import"]
    assert "TODO(paddle-upgrade): This package re-exported all names of fluid.layers" in result["package/__init__.py"]


def test_import_is_removed_if_its_module_is_now_a_function(upgrade):
    source = "from paddle.complex import transpose\ndef f(a):\n    return transpose(a, [1, 0])\n"
    assert "paddle.complex" not in upgrade(source).main


def test_a_try_that_imports_paddle_already_gets_no_second_import(upgrade):
    source = "try:\n    import paddle\n{}except ImportError:\n    pass\n"
    assert upgrade(source.format("    from paddle import fluid\n")).main == source.format("")


def test_import_of_a_marked_class_is_removed(upgrade):
    text = upgrade("from paddle.utils import Ploter\n" + USE.format("Ploter")).main
    assert text.startswith("import paddle\n")
    assert "return paddle.utils.Ploter(a)" in text


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        (f"lazy import paddle.fluid as fluid\n{CONCAT}", f"lazy import paddle\n{NEW_CONCAT}"),
        (
            "lazy import os, paddle.fluid\n" + USE.format("paddle.fluid.layers.concat"),
            f"lazy import os\nlazy import paddle\n{NEW_CONCAT}",
        ),
        (
            "lazy from paddle import fluid\nimport paddle\n" + USE.format("fluid.layers.relu"),
            "import paddle\nlazy import paddle.nn.functional as F\n" + USE.format("F.relu"),
        ),
        (
            "lazy from paddle.fluid import ParamAttr\n" + USE.format("ParamAttr"),
            "lazy from paddle import ParamAttr\n" + USE.format("ParamAttr"),
        ),
        (
            f"lazy import os\nlazy from collections import Sequence\nfrom paddle import fluid\n{CONCAT}",
            f"lazy import os\nlazy from collections.abc import Sequence\nimport paddle\n{NEW_CONCAT}",
        ),
    ],
)
def test_lazy_import_stays_lazy(upgrade, original, expected):
    assert upgrade(original).main == expected


@pytest.mark.parametrize("arguments", [["library/tools/run.py"], ["-m", "library.tools.run"]])
def test_lazy_helper_import_resolves_in_a_script_and_in_a_package(upgrade, arguments):
    script = """
        lazy import paddle.fluid as fluid
        import sys
        def f(a):
            return fluid.layers.softmax(*a)
        def g(a):
            with fluid.dygraph.guard():
                return fluid.dygraph.to_variable(a)
        if __name__ == '__main__':
            print([name for name in sys.modules if 'paddle_legacy' in name])
            f([])
        """
    result = upgrade({"library/__init__.py": "", "library/tools/__init__.py": "", "library/tools/run.py": script})
    assert (
        "    lazy from .. import paddle_legacy\nelse:\n    lazy import paddle_legacy\n"
        in result["library/tools/run.py"]
    )
    for helper_file in result.directory.rglob("paddle_legacy.py"):
        helper_file.write_text("softmax = lambda: print('called')\n")
    process = subprocess.run([sys.executable, *arguments], cwd=result.directory, capture_output=True, text=True)
    assert (process.stderr, process.stdout) == ("", "[]\ncalled\n")


def test_del_statement_loses_each_removed_import(upgrade):
    source = "import os\nfrom paddle import fluid\nfrom paddle.fluid import layers\ndel fluid, os, layers\n"
    assert upgrade(source).main == "import os\ndel os\n"
