"""Decides which release each file was written for."""

from functools import partial
from typing import NamedTuple

from paddle_upgrade.core.releases import CURRENT
from paddle_upgrade.discovery.project_state import STATE_FILE_NAME, ProjectState
from paddle_upgrade.rule_loader.package_names import (
    LATER_ERA,
    LEGACY_ERA,
    OLDEST_TARGET,
    SOURCE_RELEASES,
    is_legacy_era,
)
from paddle_upgrade.semantic.file_features import LEGACY, NEWER, NEWER_INTERNALS, NEWEST
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.program_analysis import ProgramAnalysis
from paddle_upgrade.semantic.source_release import ReleaseEvidence

_NAMED = "set by --era or the configuration"
_RECORDED = f"recorded in {STATE_FILE_NAME}"


class InferredEra(NamedTuple):
    label: str
    """An era, a release, a range of releases, or `current`."""
    reason: str
    """Empty if nothing shows the age of the file."""


class EraInference:
    def __init__(
        self,
        graph: ImportGraph,
        state: ProjectState,
        programs: ProgramAnalysis,
        evidence: ReleaseEvidence,
        forced_era: str | None,
    ) -> None:
        self._graph = graph
        self._state = state
        self._programs = programs
        self._evidence = evidence
        self._forced_era = forced_era
        self._recorded_eras: dict[frozenset[str], str | None] = {}

    def infer_era(self, file: str) -> InferredEra:
        recorded = self._get_recorded_era(file)
        if recorded and recorded != CURRENT:
            return InferredEra(self._forced_era, _NAMED) if self._forced_era else InferredEra(recorded, _RECORDED)
        if self._forced_era == LATER_ERA:
            return self._infer_later_release(file) or InferredEra(LATER_ERA, _NAMED)
        if self._forced_era not in (None, LEGACY_ERA):
            return InferredEra(self._forced_era, _NAMED)
        if not self._programs.program_has_feature(file, LEGACY):
            return self._infer_without_legacy_names(file)
        if self._forced_era:
            return InferredEra(self._forced_era, _NAMED)
        if era_of_neighbors := self._find_component_era(file):
            return InferredEra(era_of_neighbors, _RECORDED)
        return self._infer_from_legacy_names(file)

    def _get_recorded_era(self, file: str) -> str | None:
        return self._state.get_era(self._graph.finder.get_relative_path(file))

    def _find_component_era(self, file: str) -> str | None:
        """The latest era that is recorded for a connected file."""
        component = self._graph.get_connected_component(file)
        if component not in self._recorded_eras:
            recorded = {era for era in map(self._get_recorded_era, component) if era and era != CURRENT}
            self._recorded_eras[component] = max(recorded, default=None)
        return self._recorded_eras[component]

    def _infer_without_legacy_names(self, file: str) -> InferredEra:
        newest = InferredEra(CURRENT, f"it uses names that are newer than {OLDEST_TARGET}")
        if self._programs.file_has_feature(file, NEWEST):
            return newest
        if release := self._infer_later_release(file):
            return newest if self._programs.component_has_feature(file, NEWEST) else release
        return InferredEra(CURRENT, _RECORDED if self._state.target else "")

    def _infer_later_release(self, file: str) -> InferredEra | None:
        """A pin that the APIs in use contradict was raised ahead of the upgrade, and is ignored."""
        declaration, bound = self._evidence.find_declaration(file), self._evidence.find_api_bound(file)
        if declaration:
            possible_releases = bound.releases if bound else SOURCE_RELEASES
            declaration = declaration._replace(releases=declaration.releases.intersection(possible_releases))
        evidence = declaration if declaration and declaration.releases else bound
        return InferredEra(evidence.label, evidence.reason) if evidence else None

    def _infer_from_legacy_names(self, file: str) -> InferredEra:
        programs = self._programs
        has, uses = partial(programs.component_has_feature, file), partial(programs.program_has_feature, file)
        count_files = partial(programs.count_files_with_feature, file)
        if has(NEWER) and has(NEWEST) and count_files(NEWEST) > count_files(LEGACY):
            return InferredEra(CURRENT, "most of its names are current")
        is_newer = (has(NEWER) and not uses("legacy static mode")) or (has(NEWER_INTERNALS) and not uses("static"))
        if (is_newer and not programs.are_newer_names_outliers(file)) or self._is_declared_later(file):
            return self._infer_later_release(file) or InferredEra(LATER_ERA, f"it uses names newer than {LEGACY_ERA}")
        return InferredEra(LEGACY_ERA, "it uses the API of that release")

    def _is_declared_later(self, file: str) -> bool:
        """Whether a pin admits only the later era, in which a script with legacy names could also run."""
        declaration = self._evidence.find_declaration(file)
        if declaration is None or any(map(is_legacy_era, declaration.releases)):
            return False
        bound = self._evidence.find_api_bound(file)
        if bound and declaration.releases.isdisjoint(bound.releases):
            return False
        uses = partial(self._programs.program_has_feature, file)
        return not uses("legacy static mode") and (uses("own switch") or not uses("static"))
