"""The undo directory: a stack of archives, and at most one more for a run that is being written."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

lazy from filelock import FileLock

from paddle_upgrade.core.findings import NOTE, Finding
from paddle_upgrade.discovery.directory_walk import UNDO_DIRECTORY
from paddle_upgrade.write.atomic_write import describe_error, replace_file
from paddle_upgrade.write.undo_archive import UndoArchive, UndoArchiveError, read_undo_archive

# Release 0.1.0 kept only last-run.zip, which counts as number 0.
_ARCHIVE_NAME = re.compile(r"(?:run-(?P<number>\d+)|last-run)\.zip")
_NOTE_ARCHIVE_COUNT = 50
_NOTE_BYTE_COUNT = 100 << 20


class UndoHistory:
    """The runs that were started from one working directory."""

    def __init__(self, working_directory: str) -> None:
        self.directory = os.path.join(os.path.realpath(working_directory), UNDO_DIRECTORY)
        self.unfinished_path = os.path.join(self.directory, "unfinished.zip")

    @contextmanager
    def acquire_lock(self) -> Iterator[None]:
        """Serializes the runs from this directory. An OSError in the block becomes an UndoArchiveError."""
        if os.path.islink(self.directory):
            raise UndoArchiveError(self.directory, "the undo directory is a symbolic link; remove the link")
        try:
            os.makedirs(self.directory, exist_ok=True)
            with FileLock(os.path.join(self.directory, "lock")):
                replace_file(os.path.join(self.directory, ".gitignore"), b"*\n")
                yield
        except OSError as error:
            raise UndoArchiveError(self.directory, f"cannot write the undo archive: {describe_error(error)}") from error

    def get_directory_id(self) -> str:
        return str(os.stat(self.directory).st_ino)

    def _index_archives(self) -> dict[int, str]:
        names = os.listdir(self.directory) if os.path.isdir(self.directory) else []
        matches = filter(None, map(_ARCHIVE_NAME.fullmatch, names))
        return {int(match["number"] or 0): os.path.join(self.directory, match[0]) for match in matches}

    def list_archives(self) -> list[str]:
        """Returns the paths of all archives, newest first."""
        paths = [path for _, path in sorted(self._index_archives().items(), reverse=True)]
        return [self.unfinished_path, *paths] if os.path.exists(self.unfinished_path) else paths

    def push_unfinished_archive(self) -> None:
        number = max(self._index_archives(), default=0) + 1
        os.replace(self.unfinished_path, os.path.join(self.directory, f"run-{number:04}.zip"))

    def read_runs(self) -> Iterator[list[UndoArchive]]:
        """Yields the archives of each run. Both the runs and their archives are ordered newest first."""
        run: list[UndoArchive] = []
        for path in self.list_archives():
            try:
                archive = read_undo_archive(path)
            except UndoArchiveError:
                if run:  # A corrupt archive does not prevent undoing the runs after it.
                    yield run
                raise
            if run and not run[-1].is_continuation_of(archive):
                yield run
                run = []
            run.append(archive)
        if run:
            yield run

    def report_size(self) -> list[Finding]:
        """Returns a note if the history is large. Only the user deletes originals."""
        paths = self.list_archives()
        byte_count = sum(map(os.path.getsize, paths))
        if len(paths) < _NOTE_ARCHIVE_COUNT and byte_count < _NOTE_BYTE_COUNT:
            return []
        message = (
            f"The undo history has grown to {byte_count / (1 << 20):.1f} MB (archive count: {len(paths)}); "
            "delete this directory, or its oldest archives, when you no longer need --undo for them."
        )
        return [Finding(self.directory, None, 1, 1, "undo", NOTE, message)]


def read_original_files(working_directory: str) -> dict[str, bytes | None]:
    """Returns, by absolute path, the bytes of each file before the last upgrade from `working_directory`.

    The value is None for a file that the upgrade created. Later runs that wrote only generated files count as part of
    that upgrade. The result is empty if there is no undo data. Writes nothing.
    """
    original_files: dict[str, bytes | None] = {}
    for run in UndoHistory(working_directory).read_runs():
        changes = [change for archive in run for change in archive.changes]
        original_files.update((change.path, change.old) for change in changes)
        if any(change.is_source for change in changes):
            break
    return original_files
