"""Collects all that a run writes under one project root: helper modules, the state file and the upgraded sources."""

import os
from collections import defaultdict
from contextlib import suppress

from paddle_upgrade.core.findings import NOTE, FileResult, Finding, make_error_finding
from paddle_upgrade.core.paths import list_ancestors
from paddle_upgrade.discovery.project_state import STATE_FILE_NAME, ProjectState, parse_project_state
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.write.file_change import FileChange, read_if_present
from paddle_upgrade.write.helper_distribution import assign_helpers_to_directories
from paddle_upgrade.write.helper_links import add_link_helper_directories
from paddle_upgrade.write.helper_module import (
    FILE_NAME,
    HelperModule,
    generate_forwarding_module,
    generate_helper_module,
)
from paddle_upgrade.write.state_update import compute_interim_state, compute_next_state

_OUTDATED_MESSAGE = (
    "was edited, so its helpers are not updated; to update them, delete it, run again, and redo your edits."
)
_HARD_LINK_MESSAGE = "has other hard links, which keep the old content; upgrade them too, or link them again"


def build_change_set(
    graph: ImportGraph, state: ProjectState, target: str, results: list[FileResult]
) -> tuple[list[FileChange], list[Finding]]:
    """Returns the changes in the order to write them, and the findings about the files to be written."""
    add_link_helper_directories(graph, results)
    helpers_by_directory, hosts = assign_helpers_to_directories(graph, results)
    helper_changes, findings = _build_helper_changes(helpers_by_directory, results)
    helper_changes += _build_forwarding_changes(hosts, {change.path for change in helper_changes})
    usable_helper_paths = {change.path for change in helper_changes}
    state_path = os.path.join(graph.finder.root, STATE_FILE_NAME)
    source_changes = []
    for result in results:
        if result.new is None:
            continue
        host_directories = [hosts[directory] for directory in result.helper_directories if directory in hosts]
        helper_paths = list(map(_resolve_helper_path, (*result.helper_directories, *host_directories)))
        if usable_helper_paths.issuperset(helper_paths):
            source_changes.append(FileChange(result.path, result.old, result.new, (state_path, *helper_paths)))
        else:
            result.new, result.is_finished = None, False
            findings.append(make_error_finding(result.path, f"not modified: its {FILE_NAME} has an error"))
    state_changes = _build_state_changes(state_path, graph, state, target, results)
    changes = [change for change in (*helper_changes, *state_changes, *source_changes) if change.old != change.new]
    return changes, findings + _report_hard_links(changes)


def _resolve_helper_path(directory: str) -> str:
    """Several directories may share one helper module through symbolic links. A dangling link is an error later."""
    path = os.path.join(directory, FILE_NAME)
    return os.path.realpath(path) if os.path.exists(path) else path


def _build_forwarding_changes(hosts: dict[str, str], usable_paths: set[str]) -> list[FileChange]:
    changes = []
    for directory, host in hosts.items():
        if _resolve_helper_path(host) in usable_paths:
            path = _resolve_helper_path(directory)
            old = read_if_present(path)
            level = len(list_ancestors(directory, host))
            changes.append(FileChange(path, old, old or generate_forwarding_module(level)))
    return changes


def _build_helper_changes(
    helpers_by_directory: dict[str, set[str]], results: list[FileResult]
) -> tuple[list[FileChange], list[Finding]]:
    """Returns a change, possibly an empty one, for each usable helper module, and an error for each other."""
    names_by_path: dict[str, set[str]] = defaultdict(set)
    for directory, names in sorted(helpers_by_directory.items()):
        names_by_path[_resolve_helper_path(directory)].update(names)
    has_source_changes = any(result.new is not None for result in results)
    changes, findings = [], []
    for path, names in names_by_path.items():
        try:
            change, notes = _build_helper_change(path, frozenset(names), has_source_changes)
        except SourceError as error:
            findings.append(make_error_finding(path, str(error), error.line))
        else:
            changes.append(change)
            findings += notes
    return changes, findings


def _build_helper_change(
    path: str, names: frozenset[str], has_source_changes: bool
) -> tuple[FileChange, list[Finding]]:
    """Newly upgraded code requires the current helpers. Code that is already upgraded can keep the stored ones."""
    old = read_if_present(path)
    if old is None:
        return FileChange(path, None, generate_helper_module(names)), []
    module = HelperModule(old)
    if not has_source_changes and module.defines_helpers(names):
        return FileChange(path, old, old), []
    notes = []
    if module.is_edited and module.is_outdated():
        notes.append(Finding(path, None, 1, 1, HELPERS, NOTE, _OUTDATED_MESSAGE))
    return FileChange(path, old, module.with_helpers(names)), notes


def _build_state_changes(
    path: str, graph: ImportGraph, state: ProjectState, target: str, results: list[FileResult]
) -> list[FileChange]:
    """Returns at most one change. A state file is created only with the first source change."""
    has_source_changes = any(result.new is not None for result in results)
    if not has_source_changes and state.target is None:
        return []
    next_state = compute_next_state(graph, state, target, results)
    change = FileChange(path, read_if_present(path), next_state.to_bytes())
    if has_source_changes:
        interim = compute_interim_state(graph, state, next_state, results).to_bytes()
        return [change if interim == change.new else change._replace(interim=interim)]
    is_unchanged = (next_state.target, next_state.pending) == (state.target, state.pending)
    has_same_preference = (
        change.old is None or parse_project_state(change.old, path).prefer_native == state.prefer_native
    )
    return [] if is_unchanged and has_same_preference else [change]


def _report_hard_links(changes: list[FileChange]) -> list[Finding]:
    """An atomic replacement creates a new inode."""
    notes = []
    for change in changes:
        with suppress(OSError):
            if os.stat(change.path).st_nlink > 1:
                notes.append(Finding(change.path, None, 1, 1, "link", NOTE, _HARD_LINK_MESSAGE))
    return notes
