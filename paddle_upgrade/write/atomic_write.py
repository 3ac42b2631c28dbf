"""Replaces files atomically, so that none is partially written when the process stops."""

import contextlib
import glob
import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from paddle_upgrade.core.findings import Finding, make_error_finding
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.write.file_change import FileChange, read_if_present

_TEMPORARY_NAME = ".paddle-upgrade-{}.tmp"


def replace_file(path: str, data: bytes) -> None:
    with open_replacement(path) as file:
        file.write(data)


def replace_link_target(path: str, data: bytes) -> None:
    """Like `replace_file`, but preserves a symbolic link at `path`."""
    replace_file(os.path.realpath(path) if os.path.islink(path) else path, data)


@contextlib.contextmanager
def open_replacement(path: str) -> Iterator[BinaryIO]:
    """Yields a temporary file that replaces `path` on success, with the mode and owner of the existing file."""
    old_status = os.stat(path) if os.path.exists(path) else None
    if old_status and not old_status.st_mode & stat.S_IWUSR:
        raise PermissionError("the file is read-only")
    temporary_path = os.path.join(os.path.dirname(path), _TEMPORARY_NAME.format(os.urandom(6).hex()))
    mode = stat.S_IMODE(old_status.st_mode) if old_status else 0o666
    try:
        with open(temporary_path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
        if old_status:
            with contextlib.suppress(PermissionError, AttributeError):  # chown requires root, and Windows lacks it.
                os.chown(temporary_path, old_status.st_uid, old_status.st_gid)
            os.chmod(temporary_path, mode)
        os.replace(temporary_path, path)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(temporary_path)
        raise


def remove_temporary_files(paths: Iterable[str]) -> None:
    """Removes the temporary files that a killed run left in the directories of `paths`."""
    for directory in {os.path.dirname(path) for path in paths}:
        for name in glob.glob(_TEMPORARY_NAME.format("*"), root_dir=directory):
            with contextlib.suppress(OSError):
                os.unlink(os.path.join(directory, name))


def describe_error(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def apply_changes(changes: Sequence[FileChange]) -> list[Finding]:
    """Writes `changes` in order, and returns an error for each file that was not written."""
    failures: dict[str, str] = {}
    for change in changes:
        if failed_paths := [path for path in change.dependencies if path in failures]:
            failures[change.path] = f"not modified: writing {os.path.basename(failed_paths[0])} failed"
        elif message := _replace_content(change.path, change.old, change.interim or change.new):
            failures[change.path] = message
    incomplete_paths = {path for change in changes if change.path in failures for path in change.dependencies}
    for change in changes:
        if change.interim is None or change.path in failures or change.path in incomplete_paths:
            continue
        if message := _replace_content(change.path, change.interim, change.new):
            failures[change.path] = message
    return [make_error_finding(path, message) for path, message in failures.items()]


def _replace_content(path: str, expected: bytes | None, replacement: bytes) -> str | None:
    """Returns an error message on failure."""
    try:
        current = read_if_present(path)
        if current == replacement:
            return None
        if current != expected:
            return "not modified: it was edited during the run; run paddle-upgrade again"
        replace_link_target(path, replacement)
    except (OSError, SourceError) as error:
        return f"cannot be written: {describe_error(error)}"
    return None
