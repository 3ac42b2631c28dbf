"""The planned or saved change of one file."""

import os
from contextlib import suppress
from typing import NamedTuple

from paddle_upgrade.syntax.document import SourceError, read_source


class FileChange(NamedTuple):
    path: str
    old: bytes | None
    """None for a file that does not exist yet."""
    new: bytes
    dependencies: tuple[str, ...] = ()
    """The paths of the generated files that must be written first. Only a source file has any."""
    interim: bytes | None = None
    """The content until every change that depends on this one is written, if it differs from `new`."""

    @property
    def is_source(self) -> bool:
        return bool(self.dependencies)

    def is_applied(self) -> bool:
        return has_content(self.path, self.new) or (self.interim is not None and has_content(self.path, self.interim))

    def is_reverted(self) -> bool:
        return has_content(self.path, self.old)


def read_if_present(path: str) -> bytes | None:
    return read_source(path) if os.path.lexists(path) else None


def has_content(path: str, expected: bytes | None) -> bool:
    """`expected` is None for a missing file. An unreadable file matches nothing."""
    with suppress(SourceError):
        return read_if_present(path) == expected
    return False
