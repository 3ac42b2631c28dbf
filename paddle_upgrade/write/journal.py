"""Saves the originals before a run writes, and recovers from a run that was interrupted."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress

from paddle_upgrade.core.findings import Finding
from paddle_upgrade.core.paths import is_inside_any
from paddle_upgrade.discovery.git_index import get_hook_run_id
from paddle_upgrade.write.atomic_write import apply_changes, remove_temporary_files
from paddle_upgrade.write.file_change import FileChange
from paddle_upgrade.write.revert import revert_changes, save_remaining_changes
from paddle_upgrade.write.undo_archive import UndoArchive, read_undo_archive, write_undo_archive
from paddle_upgrade.write.undo_history import UndoHistory


def commit_changes(history: UndoHistory, changes: Sequence[FileChange]) -> list[Finding]:
    """Returns an error for each file that was not written. The caller holds the lock of `history`."""
    archive = UndoArchive(history.unfinished_path, list(changes), history.get_directory_id(), get_hook_run_id())
    write_undo_archive(archive)
    errors = apply_changes(changes)
    with suppress(OSError):  # As on a full disk. The archive then stays unfinished, and the next run recovers it.
        if errors:
            _finish_partial_run(history, archive, {error.path for error in errors})
        else:
            history.push_unfinished_archive()
    return errors


def recover_interrupted_run(history: UndoHistory, paths: Collection[str] = ()) -> None:
    """Makes the project consistent before a run on the real paths `paths`. The caller holds the lock of `history`.

    If that run covers all that the interrupted one wrote, the interrupted one is rolled back: the result is then that
    of an uninterrupted run, whatever the options. Otherwise it is kept, and its other files are recorded as pending.
    """
    if not os.path.exists(history.unfinished_path):
        return
    archive = read_undo_archive(history.unfinished_path)
    remove_temporary_files([archive.path, *(change.path for change in archive.changes)])
    # An archive that arrived with a copy or a checkout of the project restores files only on an explicit --undo.
    is_local = archive.directory_id == history.get_directory_id()
    if paths and is_local and _can_roll_back(archive, paths):
        revert_changes([archive])
    _finish_partial_run(history, archive)


def _can_roll_back(archive: UndoArchive, paths: Collection[str]) -> bool:
    written_changes = [change for change in archive.changes if not change.is_reverted()]
    if not all(change.is_applied() for change in written_changes):
        return False
    return all(is_inside_any(change.path, paths) for change in written_changes if change.is_source)


def _finish_partial_run(history: UndoHistory, archive: UndoArchive, failed_paths: Collection[str] = ()) -> None:
    """Reduces `archive` to what was written. A file that was edited since counts as written, to keep its original."""
    unwritten_paths = {change.path for change in archive.changes if change.is_source and change.path in failed_paths}
    unwritten_paths.update(change.path for change in archive.changes if change.is_reverted())
    for change in archive.changes:
        if change.is_source and change.path not in unwritten_paths:
            # The interim state can equal the old one, and must still be replaced by the final one.
            unwritten_paths.difference_update(change.dependencies)
    archive.unwritten_paths += [
        change.path for change in archive.changes if change.is_source and change.path in unwritten_paths
    ]
    written_changes = [change for change in archive.changes if change.path not in unwritten_paths]
    save_remaining_changes([(archive, written_changes)])
    if written_changes:
        history.push_unfinished_archive()
