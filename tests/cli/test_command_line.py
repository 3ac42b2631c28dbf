"""Options, exit codes, configuration and the text report, end to end."""

import json
import os
import re
import sys

import pytest
from support.command_line import COMMAND, ERA_2, PLAIN, PLAIN_AFTER, WITH_HELPER, WITH_REVIEW, Project, notebook
from support.files import read_tree

from paddle_upgrade import __version__
from paddle_upgrade.pipeline import runner

TWO_CALLS = PLAIN + "\ndef grow(x):\n    return fluid.layers.exp(x)\n"
NUMPY_ALIAS = PLAIN + "\nimport numpy as np\nKIND = np.float\n"


def test_a_run_upgrades_prints_a_summary_and_can_be_undone(tmp_path):
    project = Project(tmp_path, {"a.py": PLAIN, "b.py": WITH_HELPER, "other.py": "x = 1\n"})
    before = read_tree(tmp_path)
    result = project.run(".")
    assert (result.code, result.err, project["a.py"]) == (0, "", PLAIN_AFTER)
    for expected in (
        "1  fluid.layers.concat\n",
        "1  argument renamed\n",
        "1  helper\n",
        "Changed 2 of 3 files for Paddle 3.3, with 4 edits.",
        "Detected source version: Paddle 1.x (2 files: it uses the API of that release)",
        "Wrote paddle_legacy.py and .paddle-upgrade.json",
    ):
        assert expected in result.out
    assert project.run(".") == (0, "Nothing to change in 3 files for Paddle 3.3.\n", "")
    assert project.run("--undo") == (0, "Undid the changes to 4 files.\n", "")
    assert read_tree(tmp_path) == before
    assert project.run("--undo").code == 2


def test_an_undo_that_an_edit_blocks_can_be_resumed(tmp_path):
    project = Project(tmp_path, {"a.py": PLAIN, "b.py": PLAIN})
    project.run(".")
    (tmp_path / "a.py").write_text("edited")
    result = project.run("--undo")
    assert (result.code, project["a.py"], project["b.py"]) == (2, "edited", PLAIN)
    assert ("a.py: not restored: it was edited" in result.err, "run --undo again" in result.out) == (True, True)
    (tmp_path / "a.py").write_text(PLAIN_AFTER)
    assert (project.run("--undo").code, project["a.py"]) == (0, PLAIN)


def test_check_lists_each_location_and_writes_nothing(tmp_path):
    project = Project(tmp_path, {"src/a.py": PLAIN})
    result = project.run("--check", "src")
    assert result.code == 1
    assert result.out.splitlines()[:2] == [
        "src/a.py:1:8: fluid.import remove the import of paddle.fluid",
        "src/a.py:4:12: fluid.layers.concat becomes paddle.concat",
    ]
    assert sorted(os.listdir(tmp_path)) == [".git", "src"]
    assert read_tree(tmp_path) == {"src/a.py": PLAIN.encode()}


def test_a_review_is_listed_at_its_new_line_until_it_is_resolved(tmp_path):
    project = Project(tmp_path, {"a.py": WITH_REVIEW})
    result = project.run(".")
    assert (result.code, result.out.split()[:2]) == (1, ["a.py:5:12:", "fluid.dygraph.TreeConv"])
    assert "TreeConv(" in project["a.py"].splitlines()[4]
    assert project.run("--check", ".").code == 1
    (tmp_path / "a.py").write_text(resolved := re.sub("# TODO.*", "# paddle-upgrade: ignore", project["a.py"]))
    assert (project.run("--check", ".").code, project.run(".").code, project["a.py"]) == (0, 0, resolved)


def test_check_fails_when_the_helpers_were_not_committed(tmp_path):
    project = Project(tmp_path, {"main.py": "import nets.a\n", "nets/a.py": WITH_HELPER})
    project.run(".")
    assert project.run("--check", ".").code == 0
    (tmp_path / "paddle_legacy.py").unlink()
    result = project.run("--check", ".")
    assert (result.code, result.out.partition(";")[0]) == (1, "nets/a.py:1:1: paddle_legacy lacks pool2d")
    assert (project.run(".").code, project.run("--check", ".").code) == (0, 0)


def test_select_fluid_disables_markers_and_other_rules(tmp_path):
    project = Project(tmp_path, {"a.py": NUMPY_ALIAS + "# TODO(paddle-upgrade): look.\nx = 1\n"})

    def list_rule_ids(*options):
        return {finding["rule"] for finding in project.run("--check", "--format=json", *options, ".").findings}

    assert list_rule_ids() == {"fluid.import", "fluid.layers.concat", "numpy.alias", "marker"}
    assert list_rule_ids("--select", "fluid") == {"fluid.import", "fluid.layers.concat"}
    assert (
        list_rule_ids("--select", "numpy,marker")
        == list_rule_ids("--select=numpy", "--select=marker")
        == {"numpy.alias", "marker"}
    )


@pytest.mark.parametrize("rule", ["fluid.layers.exp", "paddle.fluid.layers.exp", "fluid.layers.ops.exp"])
def test_an_ignored_rule_keeps_its_code_and_its_import(tmp_path, rule):
    project = Project(tmp_path, {"a.py": TWO_CALLS})
    assert project.run("--ignore", rule, ".").code == 0
    for code in ("import paddle.fluid as fluid", "fluid.layers.exp(x)", "paddle.concat("):
        assert code in project["a.py"]


def test_applying_the_diff_equals_a_run(tmp_path):
    files = {
        "with space.py": WITH_HELPER,
        'quo"te\n.py': PLAIN,
        "crlf.py": PLAIN.replace("\n", "\r\n").encode(),
        "gbk.py": ("# coding: gbk\n# 模型\n" + PLAIN.rstrip()).encode("gbk"),
        "笔记.ipynb": notebook(PLAIN),
    }
    patched, written = Project(tmp_path / "patched", files), Project(tmp_path / "written", files)
    result = patched.run("--diff", ".")
    assert result.code == 1
    assert "Would change 5 of 5 files" in result.err
    assert read_tree(patched.directory) == read_tree(written.directory)
    (tmp_path / "up.patch").write_bytes(result.out.encode(errors="surrogateescape"))
    patched.git("init")
    patched.git("apply", "../up.patch")
    written.run(".")
    assert read_tree(patched.directory) == read_tree(written.directory)
    assert patched.run("--diff", ".")[:2] == (0, "")


def test_the_target_is_stored_and_the_era_can_be_overridden(tmp_path):
    project = Project(tmp_path, {"a.py": PLAIN})
    assert "Paddle 2.0 to 2.5 (1 file: " in project.run("--target", "2.6.2", "--era", "2.x", ".").out
    assert "for Paddle 2.6" in project.run("--check", ".").out


def test_repeated_notes_and_differences_are_grouped_and_exit_zero(tmp_path):
    script = "import paddle.fluid as fluid\nfluid.Executor(None)\nprint(fluid.layers.topk(fluid.data('x', [3]), 1))\n"
    result = Project(tmp_path, {"a.py": script, "b.py": script, "c.py": script}).run(".")
    assert result.code == 0
    assert re.search(r"Notes\n  a.py:\d+:\d+: mode.bridge .* \(and 2 more locations\)\n", result.out)
    assert re.search(
        r"differences\n  a.py:7:7: fluid.layers.topk Among equal .* \(and 2 more locations\)\n", result.out
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *((f"--target {release} .", "use 2.6") for release in ("2", "2.0", "2.5", "2.4.2", "2.0-beta")),
        ("--target 3.9 .", "must be 2.6, 3.0, 3.1, 3.2 or 3.3"),
        ("--era 3.x .", "must be 1.x, 2.x, 2.0"),
        ("--format xml .", "json, github or sarif"),
        ("--jobs 0 .", "positive integer"),
        ("--select fluid.layers.concatt .", "did you mean fluid.layers.concat"),
        ("--ignore flud .", "did you mean fluid"),
        ("--exclude ! .", "not a gitignore pattern"),
        ("--report a.py .", "must end in .html"),
        ("--report missing/r.html .", "directory missing does not exist"),
        ("--undo .", "--undo cannot be combined with PATH"),
        ("--undo --check", "--undo cannot be combined with --check"),
        ("--undo --explain fluid", "--undo cannot be combined with --explain"),
        ("- a.py", "cannot be combined with other paths"),
        ("--stdin-filename a.py .", "requires the path -"),
        ("", "name the files or directories"),
        ("--check", "name the files or directories"),
    ],
)
def test_invalid_arguments_print_one_line_and_change_nothing(tmp_path, arguments, message):
    project = Project(tmp_path, {"a.py": PLAIN})
    result = project.run(*arguments.split(" "))
    assert (result.code, result.out, result.err.count("\n"), project["a.py"]) == (2, "", 1, PLAIN)
    assert message in result.err


def test_the_configuration_applies_in_any_directory_and_options_override_it(tmp_path):
    table = '[tool.paddle-upgrade]\ntarget = 2.6\nexclude = ["/src/old"]\nignore = ["numpy"]\nformat = "json"\n'
    files = {
        "pyproject.toml": table,
        "src/pyproject.toml": "[project]\n",
        "src/a.py": NUMPY_ALIAS,
        "src/old/b.py": PLAIN,
    }
    project = Project(tmp_path, files)
    result = project.run("--check", ".", inside="src")
    assert (json.loads(result.out)["targets"], json.loads(result.out)["changed"]) == (["2.6"], ["a.py"])
    assert "numpy.alias" not in result.out
    result = project.run("--check", "--target=3.3", "--ignore=marker", "--exclude=/none", "--format=text", "src")
    assert "Would change 2 of 2 files for Paddle 3.3" in result.out
    assert "numpy.alias" in result.out


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("pyproject.toml", "[tool.paddle-upgrade]\nexcludes = []\n", "excludes: unknown key"),
        ("pyproject.toml", "[tool.paddle-upgrade]\nselect = 'fluid'\n", "select: must be a list"),
        ("pyproject.toml", "[tool.paddle-upgrade]\nignore = ['nothing']\n", "ignore: unknown rule"),
        ("pyproject.toml", "[tool.paddle-upgrade]\njobs = true\n", "jobs: must be a positive integer"),
        ("pyproject.toml", "[tool.paddle-upgrade]\nera = {}\n", "era: must be"),
        ("pyproject.toml", "[tool]\npaddle-upgrade = 1\n", "must be a table"),
        ("pyproject.toml", "[tool.paddle-upgrade\n", "line 1"),
        ("pyproject.toml", b"[tool.paddle-upgrade]\n# \xff\n", "cannot be read"),
        (".paddle-upgrade.json", "<<<<<<< HEAD\n", "restore it"),
    ],
)
def test_invalid_configuration_prints_one_line(tmp_path, name, content, message):
    project = Project(tmp_path, {"a.py": PLAIN, name: content})
    result = project.run(".")
    assert (result.code, result.err.count("\n"), project["a.py"]) == (2, 1, PLAIN)
    assert name in result.err
    assert message in result.err


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("bad.py", b"import paddle\nprint 'x'\n", "bad.py:2:1: error Python 2 code"),
        ("bad.py", b"import paddle\n\0\x01\xff", "bad.py:2:1: error contains NUL bytes"),
        ("bad.py", PLAIN.encode("utf-16"), "UTF-16"),
        ("bad.py", "import paddle\n\n\n# 模型\n".encode("gbk"), "bad.py:4:1: error not valid utf-8"),
        ("bad.py", b"# coding: nonsense\nimport paddle\n", "unknown encoding"),
        ("bad.py", b"# coding: hex\nimport paddle\n", "declare the file's encoding"),
        pytest.param("bad.py", b"import paddle\n" + b"x = 1\n" * 800_000, "more than 4 MB", id="huge"),
        ("bad.ipynb", notebook(PLAIN)[:-30], "not a valid notebook"),
        ("bad.ipynb", b'["paddle"]', "not a valid notebook"),
        ("bad.ipynb", b'{"cells": [{"cell_type": "code", "source": [1, "paddle"]}]}', "not a valid notebook"),
        ("bad.ipynb", b'{"nbformat": 3, "worksheets": ["paddle"]}', "format 3"),
        ("bad.ipynb", notebook(PLAIN, "!ls \\\n -l\nprint 'x'"), "bad.ipynb:cell 2:3:1: error Python 2 code"),
        ("bad.ipynb", notebook(PLAIN, "x = 1\nf(1,", "2)"), "bad.ipynb:cell 2:2:1: error not valid Python 3"),
    ],
)
def test_an_invalid_file_prints_one_line_and_the_others_are_upgraded(tmp_path, name, content, message):
    project = Project(tmp_path, {"a.py": PLAIN, name: content})
    result = project.run(".")
    assert (result.code, result.err.count("\n"), project["a.py"]) == (2, 1, PLAIN_AFTER)
    assert message in result.err
    assert (tmp_path / name).read_bytes() == content


def test_a_file_that_could_not_be_written_is_not_counted_as_changed(tmp_path):
    project = Project(tmp_path, {"a.py": PLAIN, "b.py": WITH_REVIEW})
    (tmp_path / "b.py").chmod(0o444)
    result = project.run(".")
    assert result.code == 2
    assert "Changed 1 of 2 files" in result.out
    assert result.out.startswith("b.py:4:12:")


def test_no_change_is_reported_if_the_undo_archive_cannot_be_written(tmp_path):
    project = Project(tmp_path, {"a.py": PLAIN, ".paddle-upgrade-undo": "a file"})
    result = project.run(".")
    assert (result.code, project["a.py"]) == (2, PLAIN)
    assert result.out.startswith("Changed 0 of 1 file")


def test_stdin_goes_to_stdout_and_writes_no_file(tmp_path):
    project = Project(tmp_path)
    assert project.run("-", stdin=PLAIN)[:2] == (0, PLAIN_AFTER)
    assert project.run("-", stdin="x = 1\r\n")[:2] == (0, "x = 1\r\n")
    assert project.run("-", stdin="import paddle\nprint 1\n")[:2] == (2, "import paddle\nprint 1\n")
    assert project.run("--check", "-", stdin=PLAIN).out.startswith("<stdin>:1:8: fluid.import")
    assert "\n+import paddle\n" in project.run("--diff", "-", stdin=PLAIN).out
    assert json.loads(project.run("--format=json", "-", stdin=WITH_REVIEW).err)["findings"][-1]["kind"] == "review"
    assert os.listdir(tmp_path) == [".git"]


def test_helpers_for_stdin_are_generated_by_a_run_on_the_saved_file(tmp_path):
    project = Project(tmp_path)
    result = project.run("-", stdin=WITH_HELPER)
    assert "helpers that paddle_legacy.py lacks" in result.err
    (tmp_path / "a.py").write_text(result.out)
    assert project.run("a.py").code == 0
    assert "def pool2d(" in project["paddle_legacy.py"]
    assert "paddle_legacy.py" not in project.run("-", "--stdin-filename=b.py", stdin=WITH_HELPER).err


def test_stdin_filename_selects_the_project(tmp_path):
    table = '[tool.paddle-upgrade]\nexclude = ["old.py"]\n'
    project = Project(tmp_path, {"compat.py": "import paddle.fluid as F\n", "a.py": "", "pyproject.toml": table})
    code = "from compat import F\n\ndef grow(x):\n    return F.layers.exp(x)\n"
    assert "paddle.exp(x)" in project.run("-", "--stdin-filename=a.py", stdin=code).out
    assert project.run("-", "--stdin-filename=old.py", stdin=PLAIN)[:2] == (0, PLAIN)
    result = project.run("-", "--stdin-filename=n.ipynb", stdin=notebook(PLAIN, ERA_2))
    assert result.out == notebook(PLAIN_AFTER, ERA_2).decode()
    assert project["a.py"] == ""


@pytest.mark.parametrize(
    ("encoding", "displayed_text"), [("ascii", r"\u6a21\u578b"), ("gbk", "模型"), ("utf-8", "模型")]
)
def test_any_terminal_shows_any_file_name_on_one_line(tmp_path, encoding, displayed_text):
    names = ["模型.py", "😀\x1b[2J\n.py", os.fsdecode(b"\xff.py"), "-dash.py"]
    project = Project(tmp_path, dict.fromkeys(names, WITH_REVIEW))
    result = project.call(*COMMAND, "--report=r.html", ".", PYTHONIOENCODING=encoding)
    assert (result.code, result.err) == (1, "")
    lines = result.out.encode(errors="surrogateescape").decode(encoding).split("\n\n")[0].split("\n")
    assert len(lines) == len(names)
    assert any(line.startswith(displayed_text + ".py:5:12") for line in lines)
    assert "\x1b" not in result.out


@pytest.mark.parametrize("output_format", ["text", "json", "github", "sarif"])
def test_no_format_prints_a_raw_control_character(tmp_path, output_format):
    project = Project(tmp_path, {"a\x1b[2J\x07\x7f\x9b\r.py": WITH_REVIEW})
    result = project.run("--check", "--format", output_format, ".")
    assert result.code == 1
    assert not re.search("[\x1b\x07\x9b\r]", result.out)


def test_a_terminal_gets_colour_unwrapped_lines_and_a_progress_bar(tmp_path):
    project = Project(tmp_path, {"[bold]a.py": WITH_REVIEW, **{f"m{n}.py": PLAIN for n in range(30)}})
    start = "from paddle_upgrade.report import console; console._SECONDS_BEFORE_PROGRESS = 0\n"
    displayed_text = project.on_terminal(
        sys.executable, "-c", start + "import paddle_upgrade.cli.main as c; c.main()", "--diff", "."
    )
    text = re.sub(r"\x1b\[[\d;?]*\w", "", displayed_text)
    assert "\x1b[32m+import paddle" in displayed_text
    assert re.search(r"\[bold\]a.py:4:12: fluid.dygraph.TreeConv .{70,}\n", text)
    assert re.search(r"Reading .*/31 files", text)


@pytest.mark.parametrize("options", [[], ["--format=sarif"], ["--select=fluid"]])
def test_a_piped_check_loads_no_slow_library(tmp_path, options):
    project = Project(tmp_path, {"a.py": WITH_HELPER})
    result = project.call(sys.executable, "-X", "importtime", *COMMAND[1:], "--check", *options, "a.py")
    loaded_modules = {line.rpartition("|")[2].strip() for line in result.err.splitlines()}
    assert (result.code, "click" in loaded_modules) == (1, True)
    assert loaded_modules.isdisjoint(
        ["libcst", "rich", "pathspec", "filelock", "tomllib", "multiprocessing", "difflib"]
    )


@pytest.mark.parametrize("mode", ["--check", "--diff"])
def test_a_full_output_device_prints_one_line(tmp_path, mode):
    if not os.path.exists("/dev/full"):
        pytest.skip("needs /dev/full")
    result = Project(tmp_path, {"a.py": PLAIN}).call("sh", "-c", '"$@" > /dev/full', "sh", *COMMAND, mode, ".")
    assert (result.code, result.err.count("\n")) == (2, 1)


@pytest.mark.parametrize(
    ("exception", "code", "text"), [(KeyboardInterrupt, 130, "interrupted"), (KeyError, 2, "internal error")]
)
def test_interrupts_and_internal_errors_print_one_line(tmp_path, monkeypatch, exception, code, text):
    def raise_exception(*_):
        raise exception

    monkeypatch.setattr(runner, "run_pipeline", raise_exception)
    result = Project(tmp_path).run(".", debugging=False)
    assert (result.code, result.err.count("\n"), text in result.err) == (code, 1, True)


def test_version(tmp_path):
    assert Project(tmp_path).run("--version") == (0, f"paddle-upgrade {__version__}\n", "")
