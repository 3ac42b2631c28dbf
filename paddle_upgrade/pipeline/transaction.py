"""Plans a run and writes it, with undo data."""

import os
from collections.abc import Callable, Sequence

from paddle_upgrade.core.findings import make_error_finding
from paddle_upgrade.pipeline.runner import RunResult
from paddle_upgrade.write.journal import commit_changes, recover_interrupted_run
from paddle_upgrade.write.undo_archive import UndoArchiveError
from paddle_upgrade.write.undo_history import UndoHistory


def plan_and_write(paths: Sequence[str], plan_run: Callable[[], RunResult]) -> RunResult:
    """`plan_run` plans the upgrade of `paths`. It is called again if another run wrote in the meantime."""
    history = UndoHistory(os.getcwd())
    archive_paths = history.list_archives()
    # Planning takes no lock, so that a run without changes creates no undo directory.
    run = None if history.unfinished_path in archive_paths else plan_run()
    if run and not run.changes:
        return run
    try:
        with history.acquire_lock():
            if run is None or history.list_archives() != archive_paths:
                recover_interrupted_run(history, {os.path.realpath(path) for path in paths})
                run = plan_run()
            if run.changes:
                run.errors += commit_changes(history, run.changes)
                run.errors += history.report_size()
    except UndoArchiveError as error:
        run = run or plan_run()
        _discard_changes(run)  # Nothing is written without undo data.
        run.errors.append(make_error_finding(error.path, error.cause))
    return run


def _discard_changes(run: RunResult) -> None:
    run.changes.clear()
    for result in run.results:
        result.new = None
