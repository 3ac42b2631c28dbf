"""Computes the project state that a run stores."""

import os
from collections.abc import Collection
from dataclasses import replace

from paddle_upgrade.core.findings import FileResult
from paddle_upgrade.core.releases import CURRENT
from paddle_upgrade.discovery.project_state import ProjectState, parse_project_state
from paddle_upgrade.write.file_change import FileChange
lazy from paddle_upgrade.semantic.import_graph import ImportGraph

type _NamesByPath = dict[str, dict[str, str]]


def compute_next_state(graph: ImportGraph, state: ProjectState, target: str, results: list[FileResult]) -> ProjectState:
    """Returns the state once every change in `results` is written."""
    results_by_path = {result.path: result for result in results}
    component_eras = _get_component_eras(graph, results)
    eras, pending_paths = {}, set(state.pending)
    for file in graph.finder.files:
        path = graph.finder.get_relative_path(file)
        result, recorded_era = results_by_path.get(file), state.get_era(path)
        if result:
            era, is_finished = result.era, result.is_finished
        elif recorded_era or _is_paddle_related(graph, file, component_eras):
            era, is_finished = None, file in graph.finder.given
        else:
            continue
        eras[path] = era or recorded_era or component_eras.get(file) or CURRENT
        if is_finished:
            pending_paths.discard(path)
        elif eras[path] != CURRENT and recorded_era is None:
            pending_paths.add(path)
    next_state = ProjectState.from_files(target, eras, pending_paths)
    next_state.prefer_native = state.prefer_native
    reexports = _merge_reexports(graph, state, {result.path: result.passed_on for result in results})
    for path, names in reexports.items():
        importers = graph.get_importers(graph.finder.get_absolute_path(path))
        if not pending_paths.isdisjoint(map(graph.finder.get_relative_path, importers)):
            next_state.passed_on[path] = names
    return next_state


def compute_interim_state(
    graph: ImportGraph, state: ProjectState, next_state: ProjectState, results: list[FileResult]
) -> ProjectState:
    """Returns the state while the changes in `results` are being written: the eras are stored, the progress is not."""
    changed_paths = [graph.finder.get_relative_path(result.path) for result in results if result.new is not None]
    pending_paths = next_state.pending | _select_pending_paths(changed_paths, state, next_state)
    reexports = _merge_reexports(graph, state, {result.path: result.removed_exports for result in results})
    return replace(next_state, pending=pending_paths, passed_on=reexports)


def mark_files_pending(content: bytes, state_change: FileChange, files: Collection[str]) -> bytes:
    """Returns the state file `content`, corrected for `files` being as they were before the run of `state_change`."""
    if not files:
        return content
    state_path = state_change.path
    state = parse_project_state(content, state_path)
    previous_state = parse_project_state(state_change.old, state_path) if state_change.old else ProjectState()
    paths = [os.path.relpath(file, os.path.dirname(state_path)).replace(os.sep, "/") for file in files]
    state.pending |= _select_pending_paths(paths, previous_state, state)
    if state_change.interim:
        state.passed_on = parse_project_state(state_change.interim, state_path).passed_on | state.passed_on
    return state.to_bytes()


def _select_pending_paths(paths: list[str], previous_state: ProjectState, state: ProjectState) -> set[str]:
    """Returns those of `paths` that are legacy code according to `state`, and that no run before it had finished."""
    legacy_paths = [path for path in paths if state.get_era(path) not in (None, CURRENT)]
    return {path for path in legacy_paths if previous_state.get_era(path) is None or path in previous_state.pending}


def _get_component_eras(graph: ImportGraph, results: list[FileResult]) -> dict[str, str]:
    """Returns the era of each file that imports connect to legacy code."""
    eras_by_component = {}
    for result in results:
        if result.era is not None and result.era != CURRENT:
            eras_by_component[graph.get_connected_component(result.path)] = result.era
    return {file: era for component, era in eras_by_component.items() for file in component}


def _is_paddle_related(graph: ImportGraph, file: str, component_eras: dict[str, str]) -> bool:
    return graph.may_matter(file) if file in component_eras else graph.mentions_package(file)


def _merge_reexports(graph: ImportGraph, state: ProjectState, names_by_file: _NamesByPath) -> _NamesByPath:
    reexports = dict(state.passed_on)
    for file, names in names_by_file.items():
        if names:
            path = graph.finder.get_relative_path(file)
            reexports[path] = reexports.get(path, {}) | names
    return reexports
