"""A file is recorded as upgraded only once it is written, and an interrupted run is completed by any rerun."""

import os

import pytest
from support.command_line import WITH_HELPER, Project
from support.files import read_tree

from paddle_upgrade.write import atomic_write

# Only the state file shows whether settings.py is upgraded, and model.py cannot be analyzed without backend.py.
FILES = {
    "backend.py": "import paddle.fluid as fluid\n",
    "model.py": "import settings\nfrom backend import fluid\ndef activate(a):\n    return fluid.layers.softmax(*a)\n",
    "pool.py": WITH_HELPER,
    "settings.py": "import numpy as np\nLIMIT = np.int(3)\n",
}
WRITE_COUNT = len(FILES) + 3  # The helper module, and the state file twice.


@pytest.fixture(scope="module")
def expected_run(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("uninterrupted"), FILES)
    return project.run("."), read_tree(project.directory)


def run_with_interrupt(project, write_index, *arguments):
    """Raises KeyboardInterrupt in place of the project file write with that index."""
    write_indexes = iter(range(WRITE_COUNT))
    replace_link_target = atomic_write.replace_link_target

    def replace_or_interrupt(path, data):
        if next(write_indexes) == write_index:
            raise KeyboardInterrupt
        replace_link_target(path, data)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(atomic_write, "replace_link_target", replace_or_interrupt)
        assert project.run(*arguments).code == 130


def assert_one_undo_restores(project):
    assert project.run("--undo").code == 0
    assert read_tree(project.directory) == {name: source.encode() for name, source in FILES.items()}


@pytest.mark.parametrize("write_index", range(WRITE_COUNT))
@pytest.mark.parametrize("options", [[], ["--target=2.6", "--era=2.x"]])
def test_a_rerun_has_the_result_and_report_of_an_uninterrupted_run(tmp_path, expected_run, write_index, options):
    project = Project(tmp_path, FILES)
    run_with_interrupt(project, write_index, *options, ".")
    unwritten_paths = {name for name in FILES if project[name] == FILES[name]}
    assert unwritten_paths <= set(project.pending("."))
    assert (project.run("."), read_tree(tmp_path)) == expected_run
    assert_one_undo_restores(project)


@pytest.mark.parametrize("write_index", range(WRITE_COUNT))
def test_an_interrupted_run_is_completed_file_by_file(tmp_path, expected_run, write_index):
    project = Project(tmp_path, FILES)
    run_with_interrupt(project, write_index, ".")
    for name in reversed(FILES):
        assert project.run(name).code == 0
    assert {name: project[name].encode() for name in FILES}.items() <= expected_run[1].items()
    assert project.run("--check", ".").code == 0


def test_a_rerun_does_not_write_a_file_that_it_excludes(tmp_path):
    project = Project(tmp_path, FILES)
    run_with_interrupt(project, 3, ".")
    project.run("--exclude=pool.py", ".")
    assert project["pool.py"] == FILES["pool.py"]


def test_an_edit_after_an_interruption_survives_the_rerun(tmp_path):
    project = Project(tmp_path, FILES)
    run_with_interrupt(project, 4, ".")
    edited_source = project["model.py"] + "LIMIT = 1\n"
    (tmp_path / "model.py").write_text(edited_source)
    assert (project.run(".").code, project["model.py"]) == (0, edited_source)
    assert project.run("--check", ".").code == 0


@pytest.mark.parametrize("name", FILES)
def test_a_failed_write_stays_pending(tmp_path, expected_run, name):
    project = Project(tmp_path, FILES)
    os.chmod(tmp_path / name, 0o444)
    for _ in range(2):
        assert project.run(".").code == 2
        assert project.pending(".") == [name]
    os.chmod(tmp_path / name, 0o644)
    assert "Changed 1 of 1 file" in project.run(name).out
    assert {name: project[name].encode() for name in FILES}.items() <= expected_run[1].items()
    assert project[".paddle-upgrade.json"].encode() == expected_run[1][".paddle-upgrade.json"]
    assert_one_undo_restores(project)
