"""Parses the value of `--verify`: a script, a notebook or `-m module`, and its arguments."""

import os
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from paddle_upgrade.core.errors import ConfigurationError

_INTERPRETER_NAME = re.compile(r"python[\d.]*")
_VARIABLE_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")


class ScriptCommand(NamedTuple):
    script: str
    """A module name, or a path relative to `working_directory`."""
    is_module: bool
    arguments: list[str]
    working_directory: str = "."
    """Relative to the project."""
    environment: tuple[tuple[str, str], ...] = ()

    @property
    def script_path(self) -> str:
        """Relative to the project."""
        return os.path.normpath(os.path.join(self.working_directory, self.script))


def parse_script_command(text: str, project: Path, current_directory: Path) -> ScriptCommand:
    """The script runs in `current_directory` if that is inside `project`, and in `project` otherwise."""
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise ConfigurationError(f"--verify: cannot parse the command {text!r}: {error}") from error
    environment = []
    while words and _VARIABLE_ASSIGNMENT.match(words[0]):
        name, _, value = words.pop(0).partition("=")
        environment.append((name, value))
    if words and _INTERPRETER_NAME.fullmatch(words[0]):
        del words[0]
    if words[:1] == ["-u"]:
        del words[0]
    is_module = words[:1] == ["-m"]
    words = words[is_module:]
    if not words or words[0].startswith("-"):
        raise ConfigurationError(f"--verify takes a script, a notebook or '-m module' with its arguments, not {text!r}")
    script, *arguments = words
    directory = current_directory if current_directory.is_relative_to(project) else project
    if not is_module:
        script = os.path.relpath(_find_script(script, project, [directory, current_directory, project]), directory)
    return ScriptCommand(script, is_module, arguments, str(directory.relative_to(project)), tuple(environment))


def _find_script(script: str, project: Path, directories: list[Path]) -> Path:
    for directory in directories:
        candidate = directory / script
        path = candidate.parent.resolve() / candidate.name
        if path.is_file() and path.is_relative_to(project):
            if path.suffix in (".sh", ".bash"):
                raise ConfigurationError(f"--verify: {script} is a shell script; pass the Python command that it runs")
            return path
    raise ConfigurationError(f"--verify: {script} is not a file in {project}")
