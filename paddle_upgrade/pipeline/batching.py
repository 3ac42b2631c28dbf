"""Upgrades the files of a run in batches, in parallel if there are enough."""

import math
import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import batched
from typing import NamedTuple

from paddle_upgrade.core.findings import FileResult
from paddle_upgrade.discovery.project_state import ProjectState
from paddle_upgrade.pipeline.file_upgrade import UpgradeOptions, upgrade_file
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.project import Project
lazy from paddle_upgrade.pipeline.process_pool import map_in_processes

_MIN_BATCH_SIZE = 24


@dataclass
class ProjectFiles:
    """The files to upgrade under one project root."""

    graph: ImportGraph
    state: ProjectState
    target: str
    files: list[str]


class _Batch(NamedTuple):
    project_index: int
    files: list[str]


def upgrade_in_batches(
    projects: list[ProjectFiles], options: UpgradeOptions, *, forced_era: str | None, max_processes: int | None
) -> Iterator[list[FileResult]]:
    """Yields the results of each batch, in arbitrary order."""
    file_count = sum(len(project.files) for project in projects)
    process_limit = max_processes or os.process_cpu_count() or 1
    process_count = max(min(process_limit, file_count // _MIN_BATCH_SIZE), 1)
    max_batch_size = math.ceil(file_count / process_count)
    batches = [
        _Batch(index, files)
        for index, project in enumerate(projects)
        for files in _split_files(project, max_batch_size)
    ]
    worker = _Worker(projects, options, forced_era)
    if process_count == 1:
        return map(worker.upgrade_batch, batches)
    return map_in_processes(worker.upgrade_batch, batches, process_count)


def _split_files(project: ProjectFiles, max_batch_size: int) -> list[list[str]]:
    """Returns the largest batch first. Files that imports connect stay together, since they share analysis results."""
    files_by_component = defaultdict(list)
    for file in project.files:
        files_by_component[project.graph.get_connected_component(file)].append(file)
    batches: list[list[str]] = []
    open_batch: list[str] = []
    for files in files_by_component.values():
        if len(files) >= _MIN_BATCH_SIZE:
            batches += map(list, batched(files, max_batch_size, strict=False))
            continue
        open_batch += files
        if len(open_batch) >= _MIN_BATCH_SIZE:
            batches.append(open_batch)
            open_batch = []
    if open_batch:
        batches.append(open_batch)
    return sorted(batches, key=len, reverse=True)


class _Worker:
    """Reuses its Project between batches, which avoids parsing and releasing the same modules repeatedly."""

    def __init__(self, projects: list[ProjectFiles], options: UpgradeOptions, forced_era: str | None) -> None:
        self._projects = projects
        self._options = options
        self._forced_era = forced_era
        self._project: Project | None = None

    def upgrade_batch(self, batch: _Batch) -> list[FileResult]:
        source = self._projects[batch.project_index]
        if self._project is None or self._project.graph is not source.graph:
            if self._project:
                self._project.release_modules()
            self._project = Project(source.graph, source.state, source.target, self._forced_era)
        return [upgrade_file(self._project, file, self._options) for file in batch.files]
