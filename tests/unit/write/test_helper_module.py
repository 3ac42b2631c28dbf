"""paddle_legacy.py is importable however the code is run, and later runs only extend it."""

import subprocess
import sys

import pytest
from support.files import read_tree, write_tree

from paddle_upgrade.core import findings
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline import runner
from paddle_upgrade.rule_loader import helper_sources

# These helpers need nothing but Python, so the upgraded code runs without Paddle.
TEXT = "import paddle.compat as cpt\nVALUE = cpt.to_text(b'a')\n"
BYTES = "import paddle.compat as cpt\nVALUE = cpt.to_bytes('a')\n"
IMPORT_FROM_PARENT = "import sys\nsys.path.append('.')\nimport shared\n"
GUARD = "if __name__ == '__main__':\n    print(VALUE)\n"


@pytest.mark.parametrize(
    ("files", "commands", "copies"),
    [
        ({"a/run.py": TEXT + GUARD}, ["a/run.py"], ["a"]),
        (
            {"run.py": BYTES + "import nets.one\n" + GUARD, "nets/__init__.py": "", "nets/one.py": TEXT},
            ["run.py", "-c import nets.one"],
            ["."],
        ),
        (
            {"setup.py": "", "lib/__init__.py": "", "lib/sub/__init__.py": "", "lib/sub/one.py": TEXT},
            ["-c import lib.sub.one"],
            ["lib"],
        ),
        (
            {"setup.py": "", "lib/__init__.py": "", "lib/tool.py": TEXT + GUARD},
            ["lib/tool.py", "-m lib.tool", "-c import lib.tool"],
            ["lib"],
        ),
        (
            {"shared.py": TEXT, "tools/run.py": BYTES + "import sys\nsys.path.append('.')\nimport shared\n" + GUARD},
            ["tools/run.py", "-c import shared"],
            [".", "tools"],
        ),
        (
            {"shared.py": TEXT, "tools/run.py": BYTES.replace("\n", f"\n{IMPORT_FROM_PARENT}", 1) + GUARD},
            ["tools/run.py", "-c import shared"],
            ["."],
        ),
        (
            {"tools/run.py": IMPORT_FROM_PARENT + BYTES + GUARD, "shared.py": "", "tools/other.py": TEXT + GUARD},
            ["tools/run.py", "tools/other.py"],
            [".", "tools"],
        ),
        (
            {"run.py": BYTES + "__import__('nets.' + 'one')\n" + GUARD, "nets/one.py": TEXT},
            ["run.py"],
            [".", "nets"],
        ),
        (
            {"run.py": "__import__('nets.deep.' + 'one')\n", "nets/deep/one.py": TEXT},
            ["run.py", "nets/deep/one.py"],
            ["nets/deep"],
        ),
    ],
)
def test_it_is_found_however_the_code_is_run(upgrade, files, commands, copies):
    directory = upgrade(files).directory
    assert sorted(str(path.parent.relative_to(directory)) for path in directory.rglob("paddle_legacy.py")) == copies
    for command in commands:
        ran = subprocess.run([sys.executable, *command.split(" ", 1)], cwd=directory, capture_output=True, text=True)
        assert ran.stderr == ""


def test_it_holds_only_the_helpers_in_use(upgrade):
    names = helper_sources.parse_definitions(upgrade(TEXT)["paddle_legacy.py"])
    assert [name for name in names if not name.startswith("_")] == ["to_text"]


def test_two_runs_give_the_file_of_one(upgrade, tmp_path):
    upgrade({"apart/a.py": TEXT, "apart/b.py": BYTES, ".git/HEAD": ""}, paths=["apart/a.py"])
    upgrade({"together/a.py": TEXT, "together/b.py": BYTES})
    assert read_tree(tmp_path / "apart") == read_tree(tmp_path / "together")


def test_a_users_edits_and_line_ends_are_kept(upgrade, tmp_path):
    edited = upgrade(TEXT)["paddle_legacy.py"].replace("def to_text(", "# mine\ndef to_text(").replace("\n", "\r\n")
    upgrade({"paddle_legacy.py": edited.encode(), "other.py": BYTES})
    extended = (tmp_path / "paddle_legacy.py").read_bytes().decode()
    assert extended.startswith(edited)
    assert extended.count("\n") == extended.count("\r\n")
    assert (extended.count("def to_text("), extended.count("def to_bytes(")) == (1, 1)


def test_a_file_whose_private_helpers_have_since_been_renamed_is_extended(upgrade):
    current = upgrade(TEXT)["paddle_legacy.py"]
    directory = upgrade(
        {"paddle_legacy.py": current.replace("_convert_items", "_former_name"), "other.py": BYTES}
    ).directory
    code = "import main, other; print(main.VALUE, other.VALUE)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=directory, text=True) == "a b'a'\n"


def test_a_foreign_file_of_that_name_is_never_overwritten(tmp_path):
    plain = "import paddle.fluid as fluid\nPLACE = fluid.CPUPlace()\n"
    write_tree(tmp_path, {"paddle_legacy.py": "MINE = 1\n", "needs_it.py": TEXT, "plain.py": plain})
    run = runner.run_pipeline([str(tmp_path)], Settings())
    assert [change.path.rpartition("/")[2] for change in run.changes] == [".paddle-upgrade.json", "plain.py"]
    assert [finding.kind for finding in run.errors] == [findings.ERROR] * 2


@pytest.mark.parametrize("order", [1, -1])
def test_files_upgraded_one_by_one_find_their_helpers_in_whichever_copy_comes_first(upgrade, order):
    files = {"shared.py": TEXT, "tools/run.py": BYTES + "import sys\nsys.path.append('.')\nimport shared\n" + GUARD}
    first, second = list(files)[::order]
    upgrade({".git/HEAD": "", **files}, paths=[first])
    directory = upgrade(paths=[second]).directory
    assert subprocess.run([sys.executable, "tools/run.py"], cwd=directory, capture_output=True, text=True).stderr == ""


@pytest.mark.parametrize("order", [1, -1])
def test_two_projects_with_top_level_copies_run_in_one_process(upgrade, tmp_path, order):
    upgrade({"first/decoder.py": TEXT}, paths=["first"])
    upgrade({"second/encoder.py": BYTES}, paths=["second"])
    directories = ["first", "second"][::order]
    code = f"import sys; sys.path += {directories}; import decoder, encoder; print(decoder.VALUE, encoder.VALUE)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "a b'a'\n"


def test_a_copy_holds_only_the_helpers_that_its_importers_reach(upgrade):
    script = "import sys\nsys.path.append('.')\nimport shared\n"
    files = {"shared.py": "", "first/run.py": TEXT + script + GUARD, "second/run.py": BYTES + script + GUARD}
    upgraded = upgrade(files)
    assert "def to_bytes(" not in upgraded["first/paddle_legacy.py"]
    assert "def to_text(" not in upgraded["second/paddle_legacy.py"]


NESTED_PROJECT = {
    ".git/HEAD": "",
    "shared.py": TEXT,
    "tools/local.py": BYTES,
    "tools/run.py": IMPORT_FROM_PARENT + "import local\nprint(local.VALUE, shared.VALUE)\n",
}


def run_script(directory, script):
    return subprocess.check_output([sys.executable, "-B", script], cwd=directory, text=True)


def test_a_subdirectory_forwards_to_the_copy_of_its_project(upgrade, tmp_path):
    upgraded = upgrade(NESTED_PROJECT)
    forwarding_source = upgraded["tools/paddle_legacy.py"]
    assert "def " not in forwarding_source
    assert run_script(tmp_path, "tools/run.py") == "b'a' a\n"

    (tmp_path / "paddle_legacy.py").unlink()
    upgrade({"tools/later.py": "import paddle.compat as cpt\nprint(cpt.round(0.5))\n"})
    assert upgraded["tools/paddle_legacy.py"] == forwarding_source
    assert run_script(tmp_path, "tools/run.py") + run_script(tmp_path, "tools/later.py") == "b'a' a\n1.0\n"


def test_a_forwarding_copy_that_left_its_project_becomes_a_full_one(upgrade, tmp_path):
    upgrade({f"old/{name}": source for name, source in NESTED_PROJECT.items()}, paths=["old"])
    (tmp_path / "old/tools").rename(tmp_path / "moved")
    assert "def to_bytes(" in upgrade(paths=["moved"])["moved/paddle_legacy.py"]


def test_a_directory_that_may_be_installed_keeps_a_full_copy(upgrade):
    assert "def to_bytes(" in upgrade(NESTED_PROJECT | {"setup.py": ""})["tools/paddle_legacy.py"]


@pytest.mark.parametrize(("directory", "is_full_copy"), [("demo", False), ("collection/other_project", True)])
def test_a_self_contained_directory_forwards_only_to_its_direct_parent(upgrade, directory, is_full_copy):
    upgraded = upgrade({"main.py": TEXT + GUARD, f"{directory}/run.py": BYTES + GUARD})
    assert ("def to_bytes(" in upgraded[f"{directory}/paddle_legacy.py"]) == is_full_copy


def test_a_foreign_file_in_the_host_directory_blocks_the_files_that_forward_to_it(tmp_path):
    write_tree(tmp_path, NESTED_PROJECT | {"paddle_legacy.py": "MINE = 1\n"})
    assert runner.run_pipeline([str(tmp_path)], Settings()).changes == []
