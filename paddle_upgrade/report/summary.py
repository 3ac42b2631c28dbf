"""The summary of a run, which every output format shares."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum
from functools import cached_property

from paddle_upgrade.core.findings import EDITS, ERROR, NOTE, REVIEW, FileResult, Finding
from paddle_upgrade.core.releases import get_major_series
from paddle_upgrade.rule_loader.package_names import ERAS
lazy from paddle_upgrade.pipeline.runner import RunResult


class RunMode(Enum):
    WRITE = "write"
    CHECK = "check"
    DIFF = "diff"
    FILTER = "filter"
    """From stdin to stdout."""
    WHEEL = "wheel"
    """From a wheel to a new one."""


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def group_findings(findings: Iterable[Finding], field: str) -> dict[str, list[Finding]]:
    """By the value of a field, the largest group first."""
    groups = defaultdict(list)
    for finding in findings:
        groups[getattr(finding, field)].append(finding)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


class PathFormatter:
    """Shows a path relative to the working directory, if it is inside."""

    def __init__(self, renamed: dict[str, str] | None = None) -> None:
        self._working_directory = os.path.join(os.path.realpath(os.getcwd()), "")
        self._formatted_paths = renamed or {}

    def format_path(self, path: str) -> str:
        if path not in self._formatted_paths:
            self._formatted_paths[path] = path.removeprefix(self._working_directory).replace(os.sep, "/")
        return self._formatted_paths[path]

    def format_location(self, finding: Finding) -> str:
        cell = f"cell {finding.cell}:" if finding.cell else ""
        return f"{self.format_path(finding.path)}:{cell}{finding.line}:{finding.column}"


class RunSummary:
    def __init__(self, run: RunResult, mode: RunMode, paths: PathFormatter) -> None:
        self.run = run
        self.mode = mode
        self.paths = paths
        self.is_preview = mode in (RunMode.CHECK, RunMode.DIFF)
        failed_paths = {finding.path for finding in run.errors if finding.kind == ERROR}
        self.changed = {
            result.path: result
            for result in run.results
            if self._is_changed(result) and (self.is_preview or result.path not in failed_paths)
        }
        source_paths = {result.path for result in run.results}
        self.generated = [
            change for change in run.changes if change.path not in source_paths and change.path not in failed_paths
        ]
        findings = [*run.errors, *(finding for result in run.results for finding in self._get_current_findings(result))]
        self._findings_by_kinds: dict[tuple[str, ...], list[Finding]] = {}
        self.findings = sorted(findings, key=Finding.get_sort_key)
        """Their positions are in the files as they are now."""

    def _is_changed(self, result: FileResult) -> bool:
        if self.mode is RunMode.CHECK:
            return any(finding.kind in EDITS for finding in result.findings)
        return result.new is not None

    def _get_current_findings(self, result: FileResult) -> list[Finding]:
        if self.is_preview:
            return result.findings
        if result.path not in self.changed:
            return [finding for finding in result.findings if finding.kind not in EDITS]
        return result.findings_after

    def filter_findings(self, *kinds: str) -> list[Finding]:
        if kinds not in self._findings_by_kinds:
            self._findings_by_kinds[kinds] = [finding for finding in self.findings if finding.kind in kinds]
        return self._findings_by_kinds[kinds]

    @cached_property
    def listed(self) -> list[Finding]:
        """Edits are listed one by one only where they are the failure."""
        return self.findings if self.mode is RunMode.CHECK else self.filter_findings(REVIEW, NOTE, ERROR)

    @cached_property
    def differences(self) -> dict[str, list[Finding]]:
        return group_findings((finding for finding in self.findings if finding.differs), "differs")

    @cached_property
    def eras(self) -> dict[str, int]:
        """The number of files with findings that are assigned to each old era."""
        eras = Counter(get_major_series(result.era) for result in self.run.results if result.era and result.findings)
        return {era: eras[era] for era in ERAS if eras[era]}

    @property
    def exit_code(self) -> int:
        if self.filter_findings(ERROR):
            return 2
        is_pending = self.changed or (self.mode is RunMode.DIFF and self.generated)
        return 1 if self.filter_findings(REVIEW) or (self.is_preview and is_pending) else 0
