"""The parsed command line."""

import glob
import os
from collections.abc import Iterable
from dataclasses import dataclass

from paddle_upgrade.core.errors import ConfigurationError


@dataclass(frozen=True)
class Arguments:
    """One field for each parameter of `main`, not yet validated. None, False and () mean that it was not given."""

    paths: tuple[str, ...]
    check: bool
    diff: bool
    target: str | None
    era: str | None
    prefer_native: bool | None
    select: tuple[str, ...]
    ignore: tuple[str, ...]
    exclude: tuple[str, ...]
    jobs: int | None
    format: str | None
    report: str | None
    stdin_filename: str | None
    python: str | None
    wheel_dir: str | None
    explain: str | None
    undo: bool
    verify: str | None
    baseline: str | None
    old_python: str | None
    new_python: str | None
    steps: int | None
    timeout: float | None
    convert_model: str | None
    output: str | None
    model_inputs: str | None

    def is_given(self, field_name: str) -> bool:
        value = getattr(self, field_name)
        return value is not None and value is not False and value != ()


def is_debug_enabled() -> bool:
    return "PADDLE_UPGRADE_DEBUG" in os.environ


def format_option_name(field_name: str) -> str:
    return "PATH" if field_name == "paths" else "--" + field_name.replace("_", "-")


def validate_report_path(report_path: str | None) -> None:
    if report_path is None:
        return
    # Otherwise `--report train.py model.py`, which omits the report's name, would overwrite train.py.
    if not report_path.lower().endswith((".html", ".htm")):
        raise ConfigurationError(f"--report: the file name must end in .html, got {report_path!r}")
    report_directory = os.path.dirname(report_path) or "."
    if not os.path.isdir(report_directory):
        raise ConfigurationError(f"--report: directory {report_directory} does not exist")


def expand_path_patterns(patterns: Iterable[str]) -> tuple[str, ...]:
    """Expands `~` and wildcards, which Windows shells pass on literally. An existing path is not a pattern."""
    paths: list[str] = []
    for pattern in patterns:
        if os.path.lexists(pattern):
            paths.append(pattern)
        else:
            expanded_pattern = os.path.expanduser(pattern)
            paths += sorted(glob.glob(expanded_pattern, recursive=True)) or [expanded_pattern]
    return tuple(paths)
