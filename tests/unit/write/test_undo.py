"""The undo history, and what --undo restores and keeps."""

import json
import os
import random
import shutil
import zipfile

import pytest
from support.command_line import PLAIN, PLAIN_AFTER, WITH_HELPER, Project, notebook
from support.files import REPOSITORY, read_tree, write_tree

from paddle_upgrade.write import undo_history
from paddle_upgrade.write.undo_history import read_original_files

UNDO_DIRECTORY = ".paddle-upgrade-undo"
STORED_FIXTURES = REPOSITORY / "fixtures" / "undo"
WITH_OTHER_HELPER = (
    "import paddle.fluid as fluid\n\ndef add(x, y, axis):\n    return fluid.layers.elementwise_add(x, y, axis)\n"
)
NUMPY_ALIAS = "import numpy as np\nLIMIT = np.int(3)\n"
SOURCES = {"a.py": WITH_HELPER, "b.py": WITH_OTHER_HELPER, "c.py": PLAIN, "sub/d.py": WITH_HELPER}


@pytest.fixture(autouse=True)
def clear_hook_variable(monkeypatch):
    monkeypatch.delenv("PRE_COMMIT", raising=False)


@pytest.mark.parametrize("seed", range(6))
def test_each_undo_restores_the_tree_before_one_run(tmp_path, seed):
    generator = random.Random(seed)
    project = Project(tmp_path, SOURCES)
    snapshots = []
    for _ in range(10):
        if snapshots and generator.random() < 0.3:
            assert project.run("--undo").code == 0
            assert read_tree(tmp_path) == snapshots.pop()
            continue
        tree = read_tree(tmp_path)
        assert project.run(generator.choice([*SOURCES, "sub"])).code == 0
        if read_tree(tmp_path) != tree:
            snapshots.append(tree)
    while snapshots:
        result = project.run("--undo")
        assert (result.code, read_tree(tmp_path)) == (0, snapshots.pop())
        assert ("undo the previous run" in result.out) == bool(snapshots)
    assert UNDO_DIRECTORY not in project


def test_the_batches_of_one_hook_run_are_undone_together(tmp_path, monkeypatch):
    project = Project(tmp_path, {**SOURCES, ".git/index": ""})
    monkeypatch.setenv("PRE_COMMIT", "1")
    project.run("c.py")
    tree_after_first_commit = read_tree(tmp_path)
    os.utime(tmp_path / ".git/index", (0, 0))
    for path in ("a.py", "b.py", "sub/d.py"):
        project.run(path)
    assert project.run("--undo").code == 0
    assert read_tree(tmp_path) == tree_after_first_commit


def test_an_edited_file_does_not_block_earlier_runs_and_keeps_its_original(tmp_path):
    project = Project(tmp_path, SOURCES)
    original_tree = read_tree(tmp_path)
    project.run("a.py")
    project.run("b.py")
    upgraded_source = project["b.py"]
    write_tree(tmp_path, {"b.py": upgraded_source + "LIMIT = 1\n"})
    assert (project.run("--undo").code, project["a.py"] == WITH_HELPER) == (2, False)
    assert (project.run("--undo").code, project["a.py"]) == (2, WITH_HELPER)
    assert "def elementwise_add" in project["paddle_legacy.py"]
    write_tree(tmp_path, {"b.py": upgraded_source})
    assert project.run("--undo").code == 0
    assert read_tree(tmp_path) == original_tree


def test_a_partial_undo_records_the_restored_files_as_pending(tmp_path):
    project = Project(tmp_path, {"net.py": "import settings\n" + PLAIN, "settings.py": NUMPY_ALIAS})
    project.run(".")
    write_tree(tmp_path, {"net.py": project["net.py"] + "LIMIT = 1\n"})
    assert project.run("--undo").code == 2
    assert project.pending(".") == ["settings.py"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("new.py", "import paddle_legacy\n"),
        ("new.py", "import os, paddle_legacy as old\nprint 'invalid'\n"),
        ("deep/er/new.py", "from paddle_legacy import pool2d\n"),
        ("new.ipynb", notebook("import paddle_legacy")),
    ],
)
def test_undo_keeps_a_helper_module_that_a_new_file_imports(tmp_path, name, content):
    project = Project(tmp_path, {"a.py": WITH_HELPER})
    original_tree = read_tree(tmp_path)
    project.run(".")
    write_tree(tmp_path, {name: content})
    result = project.run("--undo")
    assert (result.code, project["a.py"], "paddle_legacy.py" in project) == (2, WITH_HELPER, True)
    assert f"paddle_legacy.py: not restored: {name} uses its helpers" in result.err
    write_tree(tmp_path, {name: "# no import of paddle_legacy\n"})
    assert project.run("--undo").code == 0
    assert read_tree(tmp_path).keys() == {*original_tree, name}


@pytest.mark.parametrize(("copied_path", "exit_code"), [("a.py", 0), ("b.py", 2)])
def test_undo_removes_added_helpers_unless_a_new_file_calls_them(tmp_path, copied_path, exit_code):
    project = Project(tmp_path, SOURCES)
    project.run("a.py")
    project.run("b.py")
    write_tree(tmp_path, {"copy.py": project[copied_path]})
    assert project.run("--undo").code == exit_code
    assert project.run("--check", "copy.py").code == 0


def test_regenerating_the_helper_module_keeps_the_originals(tmp_path):
    project = Project(tmp_path, {"a.py": WITH_HELPER})
    original_tree = read_tree(tmp_path)
    project.run(".")
    (tmp_path / "paddle_legacy.py").unlink()
    project.run(".")
    assert read_original_files(tmp_path)[str(tmp_path / "a.py")] == WITH_HELPER.encode()
    assert [project.run("--undo").code for _ in range(2)] == [2, 0]
    assert read_tree(tmp_path) == original_tree


def test_original_files_are_those_of_the_last_run(tmp_path):
    project = Project(tmp_path, SOURCES)
    assert read_original_files(tmp_path) == {}
    project.run("c.py")
    project.run("a.py")
    originals = read_original_files(tmp_path)
    assert originals[str(tmp_path / "a.py")] == WITH_HELPER.encode()
    assert originals[str(tmp_path / "paddle_legacy.py")] is None
    assert str(tmp_path / "c.py") not in originals


@pytest.mark.parametrize("limit_name", ["_NOTE_ARCHIVE_COUNT", "_NOTE_BYTE_COUNT"])
def test_a_large_history_gets_a_note_and_stays_complete(tmp_path, monkeypatch, limit_name):
    project = Project(tmp_path, SOURCES)
    assert "undo history" not in project.run("a.py").out
    monkeypatch.setattr(undo_history, limit_name, 2)
    assert "undo history has grown" in project.run("b.py").out
    assert len(list((tmp_path / UNDO_DIRECTORY).glob("*.zip"))) == 2
    assert project.run("--explain", "undo").code == 0


def test_a_corrupt_archive_is_named_and_blocks_only_its_own_run(tmp_path):
    project = Project(tmp_path, {"a.py": PLAIN, "b.py": PLAIN, "c.py": PLAIN})
    project.run("a.py")
    (tmp_path / UNDO_DIRECTORY / "run-0001.zip").write_text("corrupt")
    project.run("b.py")
    assert (project.run("--undo").code, project["b.py"]) == (0, PLAIN)
    result = project.run("--undo")
    assert (result.code, project["a.py"]) == (2, PLAIN_AFTER)
    assert "run-0001.zip: the undo archive is corrupt" in result.err


def test_a_newer_archive_format_is_rejected(tmp_path):
    project = Project(tmp_path, {f"{UNDO_DIRECTORY}/.gitignore": "*"})
    with zipfile.ZipFile(tmp_path / UNDO_DIRECTORY / "run-0001.zip", "w") as zip_file:
        zip_file.writestr("manifest.json", json.dumps({"format": 2}))
    result = project.run("--undo")
    assert (result.code, "requires a newer paddle-upgrade" in result.err) == (2, True)


@pytest.fixture(params=["finished", "interrupted"])
def stored_project(request, tmp_path):
    """A project as release 0.1.0 left it. Its archive is committed outside the undo directory, which git ignores."""
    shutil.copytree(STORED_FIXTURES / request.param, tmp_path, dirs_exist_ok=True)
    [archive_path] = tmp_path.glob("*.zip")
    (tmp_path / UNDO_DIRECTORY).mkdir()
    archive_path.move_into(tmp_path / UNDO_DIRECTORY)
    return Project(tmp_path)


def test_undo_data_of_release_0_1_restores(stored_project):
    assert stored_project.run("--undo").code == 0
    assert read_tree(stored_project.directory) == read_tree(STORED_FIXTURES / "original")


def test_undo_data_of_release_0_1_survives_a_later_run(stored_project):
    write_tree(stored_project.directory, {"later.py": WITH_OTHER_HELPER})
    assert stored_project.run(".").code == 0
    assert "np.int(" not in stored_project["settings.py"]
    while UNDO_DIRECTORY in stored_project:
        assert stored_project.run("--undo").code == 0
    expected_tree = read_tree(STORED_FIXTURES / "original") | {"later.py": WITH_OTHER_HELPER.encode()}
    assert read_tree(stored_project.directory) == expected_tree
