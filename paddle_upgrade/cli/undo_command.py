"""The --undo action."""

import os
import sys

from paddle_upgrade.core.errors import UpgradeError
from paddle_upgrade.report.console import print_error, print_lines
from paddle_upgrade.report.summary import PathFormatter, format_count
from paddle_upgrade.write.undo import undo_last_run


def run_undo() -> int:
    """Returns the exit code."""
    result = undo_last_run(os.getcwd())
    if result is None:
        raise UpgradeError(f"there is no run to undo in {os.getcwd()}; use --undo where the run was started")
    path_formatter = PathFormatter()
    for error in result.errors:
        print_error(f"{path_formatter.format_path(error.path)}: {error.message}")
    messages = []
    if result.restored_count or not result.errors:
        messages.append(f"Undid the changes to {format_count(result.restored_count, 'file')}.")
    if result.errors:
        messages.append("The other originals are kept. Resolve these errors and run --undo again to restore them.")
    if result.errors and result.has_earlier_run:
        messages.append("If that restores no file, it undoes the previous run.")
    elif result.has_earlier_run:
        messages.append("Run --undo again to undo the previous run.")
    print_lines([[(message, "")] for message in messages], sys.stdout)
    return 2 if result.errors else 0
