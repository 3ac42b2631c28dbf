"""The virtual environments that hold real Paddle releases. `python -m tools.environments [RELEASE...]` creates them."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from tools.interpreters import InstallationError, get_interpreter

ROOT = Path(os.environ.get("PADDLE_ENVS", Path.home() / ".cache" / "paddle-envs"))


class EnvironmentSpecification(NamedTuple):
    python_version: str
    """One for which the release has a wheel."""
    other_requirements: tuple[str, ...]
    is_gpu_build: bool = False
    """PyPI has only the GPU build of some releases. It runs on a CPU, and needs `micromamba` to install."""


_COMMON_REQUIREMENTS = ("setuptools", "six", "scipy", "pyyaml")
_SPECIFICATIONS = {
    "1.8.5": EnvironmentSpecification("3.7", ("protobuf<3.21",)),
    "2.4.2": EnvironmentSpecification("3.7", _COMMON_REQUIREMENTS, is_gpu_build=True),
    "2.5.2": EnvironmentSpecification("3.7", _COMMON_REQUIREMENTS, is_gpu_build=True),
    "2.6.2": EnvironmentSpecification("3.12", ("numpy<2", *_COMMON_REQUIREMENTS)),
    **dict.fromkeys(("3.0.0", "3.1.1", "3.2.2", "3.3.1"), EnvironmentSpecification("3.12", _COMMON_REQUIREMENTS)),
}
_DEFAULT_RELEASES = ("1.8.5", "2.6.2", "3.3.1")


def find_release(series: str) -> str:
    """The installable release of a minor version, such as 2.4.2 for 2.4."""
    return next(release for release in _SPECIFICATIONS if release.startswith(f"{series}."))


def get_paddle_python(release: str) -> Path:
    """Installs the release on first use, with a suitable interpreter."""
    directory = ROOT / release
    ROOT.mkdir(parents=True, exist_ok=True)
    with FileLock(ROOT / f"{release}.lock"):
        if not (directory / "ready").exists():
            _create_environment(release, directory)
            (directory / "ready").touch()
    return directory / "bin" / "python"


def _create_environment(release: str, directory: Path) -> None:
    specification = _SPECIFICATIONS[release]
    interpreter = get_interpreter(specification.python_version, ROOT)
    package = "paddlepaddle-gpu" if specification.is_gpu_build else "paddlepaddle"
    requirements = [f"{package}=={release}", *specification.other_requirements]
    try:
        subprocess.run([interpreter, "-m", "venv", "--clear", directory], check=True)
        subprocess.run([directory / "bin" / "python", "-m", "pip", "install", "-q", *requirements], check=True)
        if specification.is_gpu_build:
            _add_cuda_runtime(directory)
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        raise InstallationError(f"cannot install Paddle {release} in {directory} with {interpreter}") from error


def _add_cuda_runtime(directory: Path) -> None:
    """The GPU build of 2.4 links against libcudart even where there is no GPU."""
    (library_directory,) = directory.glob("lib/python*/site-packages/paddle/libs")
    with tempfile.TemporaryDirectory() as temporary_directory:
        prefix = Path(temporary_directory, "cuda")
        options = ["-q", "-y", "-p", str(prefix), "-c", "conda-forge", "--no-deps"]
        subprocess.run(["micromamba", "create", *options, "cudatoolkit=10.2"], check=True)
        shutil.copy(prefix / "lib" / "libcudart.so.10.2", library_directory)


if __name__ == "__main__":
    try:
        for name in sys.argv[1:] or _DEFAULT_RELEASES:
            print(get_paddle_python(name))
    except InstallationError as error:
        sys.exit(f"error: {error}")
