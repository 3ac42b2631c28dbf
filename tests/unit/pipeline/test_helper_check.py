"""--check on the paddle_legacy.py of upgraded code."""

import pytest
from support.command_line import WITH_HELPER, Project

from paddle_upgrade.plan.derived_helpers import list_helpers
from paddle_upgrade.write.helper_module import generate_helper_module


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.delenv("PRE_COMMIT", raising=False)
    upgraded_project = Project(tmp_path, {"a.py": WITH_HELPER})
    upgraded_project.run(".")
    return upgraded_project


@pytest.mark.parametrize("path", [".", "a.py", "paddle_legacy.py"])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\ndef pool2d", "\n<<<<<<< HEAD\ndef pool2d", "syntax error"),
        ("\ndef _", "\ndef _renamed_", "without a definition"),
        ("\nimport paddle\n", "\n", "uses paddle without a definition"),
        ("\ndef pool2d", "\n\0def pool2d", "NUL"),
    ],
)
def test_a_broken_module_is_one_error(project, path, old, new, message):
    (project.directory / "paddle_legacy.py").write_text(project["paddle_legacy.py"].replace(old, new))
    result = project.run("--check", path)
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert result.err.startswith("paddle_legacy.py:")
    assert message in result.err


def test_every_helper_and_a_valid_edit_pass(project):
    source = generate_helper_module(frozenset(helper.name for helper in list_helpers()))
    edit = (
        b"\ndef configure(value: Undefined):\n    global LIMIT\n    LIMIT = value\n    return __file__, lambda: LIMIT\n"
    )
    (project.directory / "paddle_legacy.py").write_bytes((source + edit).replace(b"\n", b"\r\n"))
    assert project.run("--check", ".")[::2] == (0, "")


def test_an_untracked_module_fails_only_under_the_hook(project, monkeypatch):
    project.git("init")
    project.git("add", "a.py")
    assert project.run("--check", "a.py").code == 0
    monkeypatch.setenv("PRE_COMMIT", "1")
    result = project.run("--check", "a.py")
    assert (result.code, "paddle_legacy.py:1:1: paddle_legacy is not tracked" in result.out) == (1, True)
    project.git("add", "paddle_legacy.py")
    assert project.run("--check", "a.py").code == 0
