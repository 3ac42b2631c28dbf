"""The analyses of the files under one root. Each result is computed on first use."""

import gc
from collections.abc import Callable
from typing import Any, cast
from weakref import WeakValueDictionary

from paddle_upgrade.core.releases import CURRENT
from paddle_upgrade.discovery.project_state import ProjectState
from paddle_upgrade.semantic.backward_dataflow import BackwardDataflow
from paddle_upgrade.semantic.call_graph import CallGraph
from paddle_upgrade.semantic.era_inference import EraInference
from paddle_upgrade.semantic.file_features import LEGACY, UNMARKED_LEGACY
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.in_place_writes import InPlaceWrites
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.program_analysis import ProgramAnalysis
from paddle_upgrade.semantic.source_release import ReleaseEvidence
from paddle_upgrade.semantic.type_inference import TypeInference
from paddle_upgrade.semantic.value_analysis import ValueAnalysis
from paddle_upgrade.syntax.document import SourceError
lazy from paddle_upgrade.semantic.later_value_analysis import LaterValueAnalysis

# A syntax tree takes about fifty times the memory of its source.
_INITIAL_CACHE_LIMIT = 2_500_000


class Project:
    def __init__(self, graph: ImportGraph, state: ProjectState, target: str, era: str | None) -> None:
        self.graph = graph
        self.state = state
        self.target = target
        self.has_legacy_semantics = True
        """Whether `values` and `writes` model the legacy release. Set for each file before it is planned."""
        self._cached_modules: dict[str, ParsedModule] = {}
        self._live_modules: WeakValueDictionary[str, ParsedModule] = WeakValueDictionary()
        self._errors: dict[str, SourceError] = {}
        self._cached_source_size = 0
        self._cache_limit = _INITIAL_CACHE_LIMIT
        self._parsed_files: set[str] = set()
        former_exports = {graph.finder.get_absolute_path(path): names for path, names in state.passed_on.items()}
        self.names = NameResolver(graph, self.load_module, self.trim_cache, former_exports)
        self.dataflow = BackwardDataflow(graph, self.names, self.load_module)
        self.types = TypeInference(self.names, self.dataflow)
        self.programs = ProgramAnalysis(graph, self.names, self._trim_and_load, target)
        evidence = ReleaseEvidence(graph, self.names, self.programs, self.load_module)
        self.eras = EraInference(graph, state, self.programs, evidence, era)
        self._reset_value_analyses()

    def _reset_value_analyses(self) -> None:
        """They are replaced and not cleared, since a fixpoint may be in progress."""
        self.calls = CallGraph(self.graph, self.names, self.dataflow, self.load_module)
        self._value_analyses: dict[bool, tuple[ValueAnalysis, InPlaceWrites]] = {}
        self._component_results: dict[tuple[frozenset[str], object], Any] = {}

    def _get_value_analyses(self) -> tuple[ValueAnalysis, InPlaceWrites]:
        if self.has_legacy_semantics not in self._value_analyses:
            analysis_class = ValueAnalysis if self.has_legacy_semantics else LaterValueAnalysis
            values = analysis_class(self.names, self.dataflow, self.types, self.calls)
            self._value_analyses[self.has_legacy_semantics] = values, InPlaceWrites(self.names, self.calls, values)
        return self._value_analyses[self.has_legacy_semantics]

    @property
    def values(self) -> ValueAnalysis:
        return self._get_value_analyses()[0]

    @property
    def writes(self) -> InPlaceWrites:
        return self._get_value_analyses()[1]

    def get_component_result[Result](
        self, module: ParsedModule, analyze: Callable[[Project, ParsedModule], Result]
    ) -> Result:
        """Memoizes `analyze`, whose result must be the same for all modules of a connected component."""
        cache, key = self._component_results, (self.graph.get_connected_component(module.path), analyze)
        if key not in cache:
            cache[key] = analyze(self, module)
        return cast(Result, cache[key])

    def get_module(self, file: str) -> ParsedModule:
        """While a module is referenced it is the only one of its file, so nodes can be compared by identity."""
        if file in self._errors:
            raise self._errors[file]
        if file not in self._cached_modules:
            try:
                module = self._live_modules.get(file) or ParsedModule(file, self.graph.finder.read_file(file))
            except SourceError as error:
                self._errors[file] = error
                raise
            self._cached_modules[file] = self._live_modules[file] = module
            self._cached_source_size += len(module.text)
            if file in self._parsed_files:
                # The working set exceeds the cache. Growing it keeps all parsing linear in the size of the project.
                self._cache_limit += len(module.text)
            self._parsed_files.add(file)
        return self._cached_modules[file]

    def load_module(self, file: str) -> ParsedModule | None:
        try:
            return self.get_module(file)
        except SourceError:
            return None

    def _trim_and_load(self, file: str) -> ParsedModule | None:
        self.trim_cache()
        return self.load_module(file)

    def trim_cache(self) -> None:
        """Drops the syntax trees once they take too much memory; they are parsed again when needed."""
        if self._cached_source_size > self._cache_limit:
            self.release_modules()
            gc.collect()

    def release_modules(self) -> None:
        self.names.clear_cache()
        self.dataflow.clear_cache()
        self.types.clear_cache()
        self._reset_value_analyses()
        self._cached_modules.clear()
        self._cached_source_size = 0

    def has_legacy_names(self, file: str) -> bool:
        return self.programs.file_has_feature(file, LEGACY)

    def get_era(self, file: str) -> str:
        """`current` for code that shows no sign of an old release."""
        return self.eras.infer_era(file).label

    def is_finished(self, file: str) -> bool:
        """Whether an earlier run upgraded the file. Code added since then is not old, unless it leads to old names."""
        path = self.graph.finder.get_relative_path(file)
        if self.state.get_era(path) in (None, CURRENT) or path in self.state.pending:
            return False
        return not self.programs.imports_have_feature(file, UNMARKED_LEGACY)
