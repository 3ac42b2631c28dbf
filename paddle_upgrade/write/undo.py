"""Reverts the most recent run of an undo history."""

import os
import shutil
from typing import NamedTuple

from paddle_upgrade.core.findings import Finding
from paddle_upgrade.write.journal import recover_interrupted_run
from paddle_upgrade.write.revert import RevertResult, revert_changes, save_remaining_changes
from paddle_upgrade.write.undo_archive import UndoArchive
from paddle_upgrade.write.undo_history import UndoHistory


class UndoResult(NamedTuple):
    restored_count: int
    errors: list[Finding]
    has_earlier_run: bool


def undo_last_run(working_directory: str) -> UndoResult | None:
    """Returns None if there is no run to undo."""
    history = UndoHistory(working_directory)
    if not history.list_archives():
        return None
    with history.acquire_lock():
        recover_interrupted_run(history)
        result = _revert_next_run(history)
        for archive, _ in result.remainders:
            archive.is_partially_undone = True
        save_remaining_changes(result.remainders)
        kept_count = sum(os.path.exists(archive.path) for archive, _ in result.remainders)
        archive_count = len(history.list_archives())
        if archive_count == 0:
            shutil.rmtree(history.directory, ignore_errors=True)
    return UndoResult(len(result.restored_paths), result.errors, has_earlier_run=archive_count > kept_count)


def _revert_next_run(history: UndoHistory) -> RevertResult:
    """Retries what an earlier --undo left. If that restores nothing, continues with the run before it."""
    attempted_archives: list[UndoArchive] = []
    next_run: list[UndoArchive] = []
    for run in history.read_runs():
        if not run[0].is_partially_undone:
            next_run = run
            break
        attempted_archives += run
    if attempted_archives:
        result = revert_changes(attempted_archives)
        if result.restored_paths or not result.errors:
            return result
    return revert_changes(attempted_archives + next_run)
