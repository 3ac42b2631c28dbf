"""Finds an interpreter that has Paddle: the one that the user names, or a cached environment that uv builds."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

import platformdirs
from filelock import FileLock
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.verify.result import VerificationError
from paddle_upgrade.verify.source_tree import SourceTree


def resolve_interpreter(name: str, option_name: str) -> Path:
    """`name` is a path, a command on PATH, or a virtual environment. A link is not resolved."""
    path = shutil.which(os.path.join(name, "bin", "python")) or shutil.which(name)
    if not name or path is None:
        raise ConfigurationError(f"{option_name}: {name!r} is not an executable Python interpreter")
    return Path(os.path.abspath(path))


def _read_requirement_lines(tree: SourceTree, path: PurePosixPath, visited_paths: set[str]) -> Iterator[str]:
    normalized_path = os.path.normpath(path)
    if normalized_path in visited_paths:
        return
    visited_paths.add(normalized_path)
    data = tree.read_file(normalized_path) or b""
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    for line in data.decode(encoding, "replace").replace("\r\n", "\n").replace("\\\n", " ").splitlines():
        match line.split():
            case ["-r" | "--requirement", included_path, *_]:
                yield from _read_requirement_lines(tree, path.parent / included_path, visited_paths)
            case _:
                yield line.partition(" #")[0].partition(" --")[0].strip()


def _read_declared_dependencies(tree: SourceTree) -> list[str]:
    try:
        content = tomllib.loads((tree.read_file("pyproject.toml") or b"").decode("utf-8-sig"))
    except ValueError as error:
        raise ConfigurationError(f"{tree.root / 'pyproject.toml'}: {error}") from error
    return list(map(str, content.get("project", {}).get("dependencies", [])))


def list_project_requirements(tree: SourceTree, script_path: str) -> list[str]:
    """Those of pyproject.toml, and of each requirements.txt from the script's directory up to the root."""
    lines, visited_paths = _read_declared_dependencies(tree), set[str]()
    for directory in PurePosixPath(script_path).parents:
        lines += _read_requirement_lines(tree, directory / "requirements.txt", visited_paths)
    replaced_names = read_yaml("environments.yaml")["distributions"]
    requirements = set()
    for line in lines:
        try:
            requirement = Requirement(line)
        except InvalidRequirement:  # A comment, an option, or the project itself.
            continue
        if canonicalize_name(requirement.name) not in replaced_names:
            requirements.add(str(requirement))
    return sorted(requirements)


def _select_base_python(python_version: str) -> str:
    """The `--python` argument of uv, which stops its own search at the shim of a pyenv version that is not selected."""
    pyenv_root = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    return str(max(pyenv_root.glob(f"versions/{python_version}.*/bin/python"), default=python_version))


def get_cached_environment(
    version: str, project_requirements: list[str], option_name: str, report_progress: Callable[[str], None]
) -> Path:
    """Returns the interpreter for `version`, which is an era or a target. Builds the environment on first use."""
    specification = read_yaml("environments.yaml")["environments"][version]
    python_version, requirements = specification["python"], [*specification["requirements"], *project_requirements]
    digest = hashlib.sha256(repr((python_version, requirements)).encode()).hexdigest()[:12]
    directory = platformdirs.user_cache_path("paddle-upgrade", ensure_exists=True) / f"paddle-{version}-{digest}"
    python, completion_marker = directory / "bin" / "python", directory / "complete"
    with FileLock(f"{directory}.lock"):
        if completion_marker.exists() and python.exists():
            return python
        report_progress(f"Installing {requirements[0]} on Python {python_version} in {directory}")
        shutil.rmtree(directory, ignore_errors=True)
        uv_commands = [
            ["venv", "--no-project", "--python", _select_base_python(python_version), str(directory)],
            ["pip", "install", "--python", str(python), *requirements],
        ]
        for arguments in uv_commands:
            if subprocess.run([find_uv_bin(), *arguments], stdout=sys.__stderr__, cwd=directory.parent).returncode:
                shutil.rmtree(directory, ignore_errors=True)
                raise _create_installation_error(version, python_version, requirements, option_name)
        completion_marker.touch()
    return python


def _create_installation_error(
    version: str, python_version: str, requirements: list[str], option_name: str
) -> VerificationError:
    directory = f"~/paddle-{version}"
    commands = [
        f"conda create -y -p {directory} -c conda-forge python={python_version} pip",
        f"{directory}/bin/python -m pip install {shlex.join(requirements)}",
    ]
    return VerificationError(
        f"uv could not build the environment for Paddle {version}; "
        f"run these commands, then pass {option_name} {directory}/bin/python",
        "\n".join(commands),
    )
