"""Runs the stages over the given paths, up to the list of changes. Writes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from paddle_upgrade.core.findings import FileResult, Finding
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.exclusion import ExcludeMatcher
from paddle_upgrade.discovery.project_state import read_project_state
from paddle_upgrade.discovery.source_files import DiscoveredFiles, find_sources
from paddle_upgrade.pipeline.batching import ProjectFiles, upgrade_in_batches
from paddle_upgrade.pipeline.file_upgrade import UpgradeOptions
from paddle_upgrade.pipeline.pass_runner import build_text_hints
from paddle_upgrade.pipeline.project_checks import check_project_files
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET
from paddle_upgrade.semantic.import_graph import ImportGraph
lazy from paddle_upgrade.write.change_set import build_change_set
lazy from paddle_upgrade.write.file_change import FileChange
lazy from paddle_upgrade.write.helper_assembly import add_dependencies

type Progress = Callable[[int, int], None]
"""Receives the number of processed files and the total number."""


@dataclass
class RunResult:
    results: list[FileResult] = field(default_factory=list)
    """One for each file that may be related to Paddle, sorted by path."""
    errors: list[Finding] = field(default_factory=list)
    """The errors and notes that belong to no result."""
    changes: list[FileChange] = field(default_factory=list)
    file_count: int = 0
    targets_by_root: dict[str, str] = field(default_factory=dict)
    requirement_files: list[str] = field(default_factory=list)
    written_wheels: list[str] = field(default_factory=list)

    def add_run(self, other: RunResult) -> None:
        self.results += other.results
        self.errors += other.errors
        self.changes += other.changes
        self.file_count += other.file_count
        self.targets_by_root |= other.targets_by_root
        self.written_wheels += other.written_wheels

    @property
    def targets(self) -> list[str]:
        return sorted(set(self.targets_by_root.values()))

    def get_findings(self) -> list[Finding]:
        file_findings = [finding for result in self.results for finding in result.findings]
        return sorted(self.errors + file_findings, key=Finding.get_sort_key)


def run_pipeline(
    paths: Sequence[str], settings: Settings, progress: Progress | None = None, unsaved: dict[str, bytes] | None = None
) -> RunResult:
    """`unsaved` maps absolute paths to contents that replace those on disk."""
    unsaved = unsaved or {}
    discovered = find_sources(paths, ExcludeMatcher(settings.exclude, settings.exclude_base), unsaved)
    projects = [_load_project(root, discovered, settings, unsaved) for root in sorted(discovered.sources_by_root)]
    options = UpgradeOptions(settings.rule_filter, settings.rewrite, settings.raise_faults)
    total_count = sum(len(project.files) for project in projects)
    results: dict[str, FileResult] = {}
    for batch_results in upgrade_in_batches(projects, options, forced_era=settings.era, max_processes=settings.jobs):
        results.update((result.path, result) for result in batch_results)
        if settings.rewrite:
            # This parses the helper sources while the workers are still busy, and not serially at the end.
            add_dependencies(name for result in batch_results for name in result.helpers)
        if progress:
            progress(len(results), total_count)
    run = RunResult(
        results=[results[path] for path in sorted(results)],
        errors=discovered.findings,
        file_count=sum(map(len, discovered.sources_by_root.values())),
        targets_by_root={project.graph.finder.root: project.target for project in projects},
        requirement_files=sorted(discovered.requirement_files),
    )
    if not unsaved:
        run.errors += check_project_files(projects, results, run.requirement_files, settings.rule_filter)
    if settings.rewrite:
        for project in projects:
            project_results = [results[path] for path in project.files]
            changes, findings = build_change_set(project.graph, project.state, project.target, project_results)
            run.changes += changes
            run.errors += findings
    return run


def _load_project(
    root: str, discovered: DiscoveredFiles, settings: Settings, unsaved: dict[str, bytes]
) -> ProjectFiles:
    files = discovered.sources_by_root[root]
    state = read_project_state(root)
    if settings.prefer_native is not None:
        state.prefer_native = settings.prefer_native
    graph = ImportGraph(root, files, build_text_hints(), unsaved)
    if root in discovered.sources_by_directory:  # Avoids a second walk.
        graph.finder.files = sorted({*files, *discovered.sources_by_directory[root]})
    graph.formerly_mentioning = {graph.finder.get_absolute_path(path) for path in state.passed_on}
    target = settings.target or state.target or DEFAULT_TARGET
    return ProjectFiles(graph, state, target, sorted(filter(graph.may_matter, files)))
