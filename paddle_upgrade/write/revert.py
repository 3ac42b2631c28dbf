"""Restores the files of undo archives, without overwriting an edit or breaking code that stays upgraded."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field

from paddle_upgrade.core.findings import Finding, make_error_finding
from paddle_upgrade.discovery.project_state import STATE_FILE_NAME
from paddle_upgrade.write.atomic_write import describe_error, replace_link_target
from paddle_upgrade.write.file_change import FileChange, has_content, read_if_present
from paddle_upgrade.write.helper_dependents import find_dependent_file
from paddle_upgrade.write.state_update import mark_files_pending
from paddle_upgrade.write.undo_archive import UndoArchive, write_undo_archive

type Remainder = tuple[UndoArchive, list[FileChange]]
"""An archive, and those of its changes that are still in effect."""


@dataclass
class RevertResult:
    restored_paths: set[str] = field(default_factory=set)
    errors: list[Finding] = field(default_factory=list)
    remainders: list[Remainder] = field(default_factory=list)


def revert_changes(archives: Sequence[UndoArchive]) -> RevertResult:
    """`archives` are ordered newest first. They are not modified."""
    result = RevertResult()
    # For each path that stays changed, the index of the archive from which on it does.
    first_kept_index: dict[str, int] = {}
    indexed_changes = [(index, change) for index, archive in enumerate(archives) for change in archive.changes]

    def is_kept(index: int, change: FileChange) -> bool:
        return index >= first_kept_index.get(change.path, len(archives))

    for index, change in sorted(indexed_changes, key=lambda item: _get_revert_priority(item[1])):
        if not is_kept(index, change):
            if change.is_reverted():
                continue
            message = _restore_file(change)
            if message is None:
                result.restored_paths.add(change.path)
                continue
            result.errors.append(make_error_finding(change.path, message))
        for path in (change.path, *change.dependencies):
            first_kept_index[path] = min(index, first_kept_index.get(path, index))
    for index, archive in enumerate(archives):
        result.remainders.append((archive, [change for change in archive.changes if is_kept(index, change)]))
    return result


def _get_revert_priority(change: FileChange) -> tuple[bool, int]:
    """Sources come before the generated files that they depend on, and an inner helper module before an outer one."""
    return not change.is_source, -change.path.count(os.sep)


def _restore_file(change: FileChange) -> str | None:
    """Returns an error message on failure."""
    if not change.is_applied():
        return "not restored: it was edited or removed after the upgrade"
    if dependent_path := find_dependent_file(change):
        return f"not restored: {os.path.relpath(dependent_path, os.path.dirname(change.path))} uses its helpers"
    try:
        if change.old is None:
            os.unlink(change.path)
        else:
            replace_link_target(change.path, change.old)
    except OSError as error:
        return f"cannot be restored: {describe_error(error)}"
    return None


def save_remaining_changes(remainders: Sequence[Remainder]) -> None:
    """Reduces each archive, newest first, to its remainder, and records its other source files as pending."""
    state_contents = _compute_state_contents(remainders)
    for archive, changes in remainders:
        if not changes:
            os.unlink(archive.path)
            continue
        updated_states = {change.path: state_contents.pop(change.path, None) for change in changes}
        archive.changes = [_replace_new_content(change, updated_states[change.path]) for change in changes]
        write_undo_archive(archive)
        for path, content in updated_states.items():
            if content is not None and not has_content(path, content):
                replace_link_target(path, content)


def _replace_new_content(change: FileChange, content: bytes | None) -> FileChange:
    """The current content becomes the interim one, so that --undo accepts both if the process stops in between."""
    if content is None or content == change.new:
        return change
    return change._replace(new=content, interim=read_if_present(change.path))


def _compute_state_contents(remainders: Sequence[Remainder]) -> dict[str, bytes]:
    """Returns the correct content of each state file that stays changed, unless the user has edited it."""
    contents: dict[str, bytes] = {}
    for archive, changes in remainders:
        remaining_paths = {change.path for change in changes}
        original_sources = [
            change for change in archive.changes if change.is_source and change.path not in remaining_paths
        ]
        for change in changes:
            if change.is_source or os.path.basename(change.path) != STATE_FILE_NAME:
                continue
            if change.path in contents or change.is_applied():
                paths = [source.path for source in original_sources if change.path in source.dependencies]
                contents[change.path] = mark_files_pending(contents.get(change.path, change.new), change, paths)
    return contents
