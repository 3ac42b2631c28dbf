"""Notebooks, end to end, and the parser of their magics."""

import ast
import json
import random

import pytest
from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import InteractiveShell
from support.command_line import ERA_2, PLAIN, PLAIN_AFTER, WITH_HELPER, WITH_REVIEW, Project, notebook

from paddle_upgrade.syntax.document import LineEdit, SourceError
from paddle_upgrade.syntax.ipython_magics import AUTOMAGIC_NAMES
from paddle_upgrade.syntax.notebook import NotebookDocument

IMPORT = "import paddle.fluid as fluid\nfluid.enable_dygraph()"
OLD, NEW = "fluid.layers.exp(x)", "paddle.exp(x)"
MARKDOWN = {"cell_type": "markdown", "metadata": {}, "source": ["模型 `fluid.layers.exp(x)`"]}


def read_cell_sources(data):
    return ["".join(cell["source"]) for cell in json.loads(data)["cells"]]


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\n!ls 'a (\ny = {}\n",
        "%%time\ny = {}",
        "\n%%capture out\n%%timeit -n 1\nprint({})",
        "%time y = {}  # why",
        "%timeit -n 10 -r2 -q print({})",
        "y = %time {}",
        "%time for i in 1, 2: print({})",
        "if x:\n    !echo a \\\n  b\n    print({})\nelse:\n    %time print({})",
        "files = !ls\nd['a'] = %pwd\nx.shape?\n??x\ny = {}",
        "y = (a\n     % b\n     != {})",
        "text = '''\n!not a magic\n%%nor this'''; y = {}",
        "  y = {}\n  !ls\n  z = {}",
        "pip install six\ncd ..\nrun = {}",
        "!ls\r\ny = {}\r\nz = 1",
        "y = {}  #\ue0000\n!ls",
        "await go({})",
    ],
)
def test_python_is_upgraded_and_magics_stay(upgrade, cell):
    result = upgrade({"n.ipynb": notebook(IMPORT, cell.replace("{}", OLD))})
    assert read_cell_sources(result["n.ipynb"])[1] == cell.replace("{}", NEW)


@pytest.mark.parametrize("cell", ["%%bash\necho '{}", "%%html\n<b>{}", "!echo {}", "%time {} ???", "", "\n\n"])
def test_what_is_not_python_stays(upgrade, cell):
    result = upgrade({"n.ipynb": notebook(IMPORT, cell.format(OLD))})
    assert read_cell_sources(result["n.ipynb"])[1] == cell.format(OLD)
    assert result.filter_findings("review") == result.filter_findings("error") == []


def test_a_timed_line_stays_one_line_below_its_marker(upgrade):
    arguments = ", ".join(f"fluid.layers.leaky_relu(tensor_{n})" for n in range(2))
    result = upgrade({"n.ipynb": notebook(IMPORT, f"%time print({arguments})", "%time y = fluid.dygraph.TreeConv(1)")})
    _, long, marked = read_cell_sources(result["n.ipynb"])
    assert (
        long == "%time print(F.leaky_relu(tensor_0, negative_slope=0.02), F.leaky_relu(tensor_1, negative_slope=0.02))"
    )
    assert marked.startswith("# TODO(paddle-upgrade)")
    assert marked.endswith("\n%time y = paddle.fluid.dygraph.TreeConv(1)")


def test_static_mode_is_turned_on_in_the_cell_of_the_imports(upgrade):
    cells = "!pip install paddlepaddle", "%%time\nimport paddle.fluid as fluid", "%%time\nexe = fluid.Executor(None)"
    result = upgrade({"sub/n.ipynb": notebook(*cells)})
    assert read_cell_sources(result["sub/n.ipynb"]) == [
        cells[0],
        "%%time\nimport paddle\nimport paddle_legacy\n\npaddle_legacy.enable_static()",
        "%%time\nexe = paddle.static.Executor(None)",
    ]
    assert "def enable_static" in result["sub/paddle_legacy.py"]


@pytest.mark.parametrize(
    "layout",
    [{}, {"indent": 4, "ensure_ascii": True}, {"indent": None}, {"indent": None, "separators": (",", ":")}],
)
@pytest.mark.parametrize("as_string", [False, True])
def test_only_the_source_changes(upgrade, layout, as_string):
    def serialize_notebook(code):
        output = {"output_type": "stream", "text": [PLAIN], "source": ["import paddle.fluid"], "number": 1.5}
        code += "# 注释 </b>\n"
        cell = {"cell_type": "code", "outputs": [output], "source": code if as_string else code.splitlines(True)}
        data = notebook(MARKDOWN, cell, ERA_2, **layout).replace(b"1.5", b"1.50").replace(b"\n", b"\r\n")
        return data if as_string else b"\xef\xbb\xbf" * (not layout) + data.replace(b"</b>", b"\\u003c/b>")

    assert (upgrade({"n.ipynb": serialize_notebook(PLAIN)}).directory / "n.ipynb").read_bytes() == serialize_notebook(
        PLAIN_AFTER
    )


def test_findings_name_the_cell_and_its_own_line(tmp_path):
    project = Project(tmp_path, {"n.ipynb": notebook(MARKDOWN, "!ls \\\n -l\n" + WITH_REVIEW)})
    assert "n.ipynb:cell 2:6:12: fluid.dygraph.TreeConv" in project.run("--check", ".").out
    assert "n.ipynb:cell 2:7:12: fluid.dygraph.TreeConv" in project.run(".").out


def test_a_cell_that_writes_a_legacy_file_is_reported_until_it_is_ignored(tmp_path):
    cell = "%%writefile model.py\n" + PLAIN
    project = Project(tmp_path, {"a.ipynb": notebook(cell), "b.ipynb": notebook(cell + "# paddle-upgrade: ignore")})
    assert [(f["path"], f["cell"], f["kind"]) for f in project.run("--format=json", ".").findings] == [
        ("a.ipynb", 1, "review")
    ]
    assert read_cell_sources(project["a.ipynb"]) == [cell]


def test_another_language_is_left_alone(tmp_path):
    content = {**json.loads(notebook("paddle <- c(1) %in% x")), "metadata": {"kernelspec": {"language": "R"}}}
    assert Project(tmp_path, {"r.ipynb": json.dumps(content)}).run("--check", ".").code == 0


STATEMENTS = [
    "mark(1)",
    "x = mark(a\n% 2)",
    "s = '''\n!a\n'''",
    "s = 'a = !b ('",
    "x = a \\\n  % mark(3)",
    "y = a != b",
    "a %= 2",
    "# what? (",
    "",
    "!ls -l (a)",
    "!a \\\n  b",
    "%cd ..",
    "x = !ls",
    "a, b = %who",
    "x?",
    "?x",
    "%time mark(4)",
    "z = 1 # ?",
    "if a:\n    !ls\n    mark(5)",
    's = "\\"?"',
    "def f(a=1):\n    %time return_ = mark(6)",
]


def test_fuzzed_cells_mean_to_ipython_what_their_edits_say():
    generator, as_python = random.Random(7), TransformerManager().transform_cell
    for _ in range(400):
        cells = [
            "\n".join(generator.choices(STATEMENTS, k=generator.randint(1, 5))) for _ in range(generator.randint(1, 3))
        ]
        cells = [generator.choice(["", "", "%%time\n"]) + cell for cell in cells]
        document = NotebookDocument(notebook(*cells))
        lines, edits = document.text.split("\n"), []
        for node in ast.parse(document.text).body:
            renamed = [line.replace("mark", "MARK") for line in lines[node.lineno - 1 : node.end_lineno]]
            edits.append(LineEdit(node.lineno, node.end_lineno, renamed))
            cell, line = document.locate_line(node.lineno)
            assert lines[node.lineno - 1].count("mark") == cells[cell - 1].split("\n")[line - 1].count("mark")
        assert read_cell_sources(document.apply_edits(edits)) == [cell.replace("mark", "MARK") for cell in cells]
        statements = sum(len(ast.parse(as_python(cell.removeprefix("%%time\n"))).body) for cell in cells)
        assert statements == len(edits), cells


def test_fuzzed_noise_is_read_or_refused():
    generator, outcomes = random.Random(8), set()
    pieces = [*"%!?=\\\n\n\r'\"#()[] \tx\ue000\0;", "%%", "%time ", "%%time\n", "'''", "pip ", "x = "]
    for _ in range(4000):
        source = "".join(generator.choices(pieces, k=generator.randint(0, 12)))
        data = notebook(source)
        try:
            document = NotebookDocument(data)
        except SourceError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        end = document.text.count("\n") + 1
        assert document.apply_edits([]) == data
        assert document.locate_line(end)[0] == 1
        [appended] = read_cell_sources(document.apply_edits([LineEdit(end, end - 1, ["added"])]))
        assert appended.startswith(source) and appended[len(source) :].strip() == "added", source
    assert outcomes == {"read", "refused"}


def test_automagic_names_include_every_line_magic_of_ipython():
    assert set(InteractiveShell().magics_manager.magics["line"]) <= AUTOMAGIC_NAMES


@pytest.mark.parametrize(
    "cell",
    [
        "time print({})",
        "timeit -n 1 {}",
        "%%timeit -n 1 y = {}\nprint(y, {})",
        "%%prun y = {}\nprint(y)",
        "!echo {{}} '{print $1}' {{ $HOME",
        "%mkdir {{}}/a {name}",
        ">>> y = {}\n3 and 4\n>>> for i in y:\n...     print({})",
        "In [1]: for i in y:\n   ...:     print({})",
        "y = 1\n>>> print({})",
    ],
)
def test_code_inside_ipython_syntax_is_upgraded(upgrade, cell):
    result = upgrade({"n.ipynb": notebook(IMPORT, cell.replace("{}", OLD))})
    assert read_cell_sources(result["n.ipynb"])[1] == cell.replace("{}", NEW)


@pytest.mark.parametrize("cell", ["ll data", "history -n 1-3", "cd ..", 'def f():\n    """\n    >>> f(\n    """'])
def test_automagic_or_doctest_is_unchanged(upgrade, cell):
    assert read_cell_sources(upgrade({"n.ipynb": notebook(cell, PLAIN, ERA_2)})["n.ipynb"])[:2] == [cell, PLAIN_AFTER]


def test_inserted_lines_get_prompts_that_ipython_strips(upgrade):
    cell = ">>> import paddle.fluid as fluid\n>>> def build():\n...     return fluid.dygraph.TreeConv(1)"
    [upgraded] = read_cell_sources(upgrade({"n.ipynb": notebook(cell)})["n.ipynb"])
    assert all(line.startswith((">>> ", "... ")) for line in upgraded.split("\n"))
    assert "paddle.fluid.dygraph.TreeConv" in ast.unparse(ast.parse(TransformerManager().transform_cell(upgraded)))


def test_marker_for_setup_statement_keeps_cell_magic_first(upgrade):
    result = upgrade({"n.ipynb": notebook(IMPORT, "%%timeit y = fluid.dygraph.TreeConv(1)\ny")})
    first_line, last_line = read_cell_sources(result["n.ipynb"])[1].split("\n")
    assert first_line.startswith("%%timeit y = paddle.fluid.dygraph.TreeConv(1)  # TODO(paddle-upgrade)")
    assert last_line == "y"


def test_import_under_timeit_does_not_serve_later_cells(upgrade):
    result = upgrade({"n.ipynb": notebook("%%timeit\n" + PLAIN, PLAIN, ERA_2)})
    assert read_cell_sources(result["n.ipynb"])[:2] == ["%%timeit\n" + PLAIN_AFTER, PLAIN_AFTER]


@pytest.mark.parametrize("cell", ["%run lib/net.py --epochs 1", "run -i lib/net.py", "%run lib/net"])
def test_run_magic_supplies_names_and_mode(upgrade, cell):
    script = "import paddle.fluid as fluid\nexecutor = fluid.Executor(None)\n"
    result = upgrade({"lib/net.py": script, "n.ipynb": notebook(cell, OLD)})
    run_cell, last_cell = read_cell_sources(result["n.ipynb"])
    assert cell in run_cell.split("\n")
    assert last_cell == NEW
    assert "enable_static(" in run_cell
    assert "enable_static(" in result["lib/net.py"]


@pytest.mark.parametrize("cell", ["%cd /home/user/work", "%cd {directory}", "import os\nos.chdir(directory)"])
def test_change_to_unknown_directory_before_imports_is_marked(upgrade, cell):
    result = upgrade({"before.ipynb": notebook(cell, WITH_HELPER), "after.ipynb": notebook(WITH_HELPER, cell)})
    assert [finding.path[-12:] for finding in result.filter_findings("review")] == ["before.ipynb"]


@pytest.mark.parametrize("cell", ["%cd work", "cd work", "import os\nos.chdir('work')"])
def test_helpers_are_importable_after_change_of_directory(upgrade, cell):
    result = upgrade({"n.ipynb": notebook(cell, WITH_HELPER), "work/data.txt": ""})
    assert "def pool2d" in result["paddle_legacy.py"]
    assert (result.directory / "work/paddle_legacy.py").is_file()
    assert result.filter_findings("review") == []
