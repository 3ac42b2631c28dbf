"""The interpreter for a Paddle environment is found or installed, or else the error says what to do."""

import pytest

from tools.interpreters import InstallationError, get_interpreter


def write_executable(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@pytest.fixture(autouse=True)
def isolate_search_paths(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path / "pyenv"))


def test_failing_shim_is_skipped_for_pyenv_version(tmp_path):
    write_executable(tmp_path / "bin/python3.12", "exit 127")
    expected = write_executable(tmp_path / "pyenv/versions/3.12.1/bin/python", "exit 0")
    assert get_interpreter("3.12", tmp_path / "environments") == expected


def test_missing_interpreter_is_installed_with_conda(tmp_path):
    template = write_executable(tmp_path / "python", "exit 0")
    write_executable(tmp_path / "bin/conda", f'/bin/mkdir -p "$5/bin"; /bin/cp "{template}" "$5/bin/python3.12"')
    assert get_interpreter("3.12", tmp_path / "environments") == tmp_path / "environments/python3.12/bin/python3.12"


def test_failed_installation_names_version_and_action(tmp_path):
    write_executable(tmp_path / "bin/uv", "exit 1")
    with pytest.raises(InstallationError, match=r"put python3\.12 on PATH"):
        get_interpreter("3.12", tmp_path / "environments")
