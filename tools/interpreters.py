"""Finds or installs an older Python, since Paddle has no wheels for the one that runs the tool."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

_CONDA_COMMANDS = ("micromamba", "mamba", "conda")


class InstallationError(Exception):
    pass


def get_interpreter(version: str, installation_root: Path) -> Path:
    """`version` is a minor version, such as 3.12. A missing one is installed below `installation_root`."""
    if interpreter := _find_interpreter(version, installation_root):
        return interpreter
    for command in _list_install_commands(version, installation_root):
        subprocess.run(command, check=False)
        if interpreter := _find_interpreter(version, installation_root):
            return interpreter
    raise InstallationError(
        f"Python {version} was not found on PATH or in pyenv, and neither conda nor uv could install it; "
        f"put python{version} on PATH, or pass -m 'not paddle' to run only the tests that need no Paddle"
    )


def _find_interpreter(version: str, installation_root: Path) -> Path | None:
    pyenv_root = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    candidates = [
        *(Path(directory, f"python{version}") for directory in os.get_exec_path()),
        *pyenv_root.glob(f"versions/{version}.*/bin/python"),
        *installation_root.glob(f"*python*{version}*/bin/python{version}"),
    ]
    return next((path for path in candidates if _can_create_environments(path)), None)


def _can_create_environments(interpreter: Path) -> bool:
    """A pyenv shim fails unless its version is selected, and Debian packages ensurepip separately."""
    if not os.access(interpreter, os.X_OK):
        return False
    return subprocess.run([interpreter, "-c", "import ensurepip, venv"], capture_output=True).returncode == 0


def _list_install_commands(version: str, installation_root: Path) -> Iterator[list[str]]:
    prefix = str(installation_root / f"python{version}")
    for conda in filter(shutil.which, _CONDA_COMMANDS):
        yield [conda, "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", f"python={version}"]
    if shutil.which("uv"):
        yield ["uv", "python", "install", "--no-bin", "--install-dir", str(installation_root), version]
