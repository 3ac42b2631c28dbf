"""The finding, which every output format is derived from, and the result for one file."""

from dataclasses import dataclass, field
from typing import NamedTuple

RENAMED = "renamed"
ARGUMENT_RENAMED = "argument renamed"
ARGUMENT_DROPPED = "argument dropped"
REWRITTEN = "rewritten"
HELPER = "helper"
IMPORT = "import"
REVIEW = "review"
NOTE = "note"
"""Informational: it has no marker and does not affect the exit code."""
ERROR = "error"
EDITS = (RENAMED, ARGUMENT_RENAMED, ARGUMENT_DROPPED, REWRITTEN, HELPER, IMPORT)


class Finding(NamedTuple):
    path: str
    cell: int | None
    """In a notebook, the cell that `line` is counted in. All three positions count from 1."""
    line: int
    column: int
    rule: str
    kind: str
    message: str
    differs: str = ""
    """A numerical difference that remains after the edit."""

    def get_sort_key(self) -> tuple[str, int, int, int, str, str]:
        return self.path, self.cell or 0, self.line, self.column, self.rule, self.message


def make_error_finding(path: str, message: str, line: int = 1, cell: int | None = None) -> Finding:
    return Finding(path, cell, line, 1, "error", ERROR, message)


@dataclass
class FileResult:
    path: str
    findings: list[Finding] = field(default_factory=list)
    """Their positions are in the file as it was read."""
    era: str | None = None
    is_finished: bool = False
    """Whether every rule was applied, with none disabled by an option or prevented by an error."""
    old: bytes | None = None
    new: bytes | None = None
    """Both are kept only for a file that changes."""
    findings_after: list[Finding] = field(default_factory=list)
    """The same findings, with their positions in the new file."""
    era_reason: str = ""
    """The evidence for `era`, if there is any."""
    helpers: frozenset[str] = frozenset()
    passed_on: dict[str, str] = field(default_factory=dict)
    """The API behind each legacy name that modules outside the run import from this file."""
    removed_exports: dict[str, str] = field(default_factory=dict)
    """The same for every removed name, if any module imports this file."""
    helper_directories: tuple[str, ...] = ()
