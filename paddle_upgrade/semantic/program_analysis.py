"""Facts about the programs that a file is part of: what they use, their mode, and where they start."""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable

from paddle_upgrade.core.graph_search import can_reach
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.rule_loader.package_names import REMOVED, is_legacy_era
from paddle_upgrade.semantic.file_features import NEWER, extract_features
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.name_resolver import NameResolver, is_paddle_or_helper
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.semantic.text_prefilter import TextPrefilter, find_renamed_imports
from paddle_upgrade.syntax.loader import is_notebook
from paddle_upgrade.syntax.parsed_source import get_end, get_start
from paddle_upgrade.syntax.traversal import walk_nodes


class ProgramAnalysis:
    """Its results outlive the syntax trees that they came from."""

    def __init__(
        self, graph: ImportGraph, names: NameResolver, load_module: Callable[[str], ParsedModule | None], target: str
    ) -> None:
        self._graph = graph
        self._names = names
        self._load_module = load_module
        self._target = target
        self._features: dict[str, set[str]] = {}
        self._is_entry: dict[str, bool] = {}
        self._prefilters: dict[str, TextPrefilter] = {}
        self._renamed_imports: dict[frozenset[str], frozenset[str]] = {}
        self._in_imports: dict[str, dict[str, bool]] = defaultdict(dict)
        self._in_programs: dict[str, dict[str, bool]] = defaultdict(dict)
        self._counts: dict[tuple[frozenset[str], str], int] = {}
        self._are_outliers: dict[frozenset[str], bool] = {}
        self._in_component: dict[tuple[frozenset[str], str], bool] = {}

    def _load_if_relevant(self, file: str) -> ParsedModule | None:
        return self._load_module(file) if self._graph.reaches_package(file) else None

    def get_features(self, file: str) -> set[str]:
        """The features of the file itself."""
        if file not in self._features:
            module = self._load_if_relevant(file)
            self._features[file] = extract_features(self._names, module, self._target) if module else set()
        return self._features[file]

    def does_work(self, module: ParsedModule, statement: ast.stmt) -> bool:
        """Whether a top-level statement calls Paddle, or the project, for more than a setting."""
        if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
            return False
        is_action = isinstance(statement, (ast.Expr, ast.For, ast.With, ast.While, ast.Try))
        for call in walk_nodes(statement):
            if isinstance(call, ast.Call) and module.runs_on_import(call):
                called = self._names.resolve_symbol(module, call.func)
                if isinstance(called, NodeRef) and (is_action or self._uses_package(called)):
                    return True
                if (
                    called is None
                    and isinstance(statement, (ast.For, ast.While))
                    and isinstance(call.func, ast.Attribute)
                ):
                    return True  # A method of a variable, which may be anything.
                if (
                    isinstance(called, str)
                    and is_paddle_or_helper(called)
                    and api_categories.get_categories("uses", called)
                ):
                    return True
        return False

    def _uses_package(self, definition: NodeRef) -> bool:
        module, node = definition
        references = get_references(self._names, module)
        index = bisect_left(references, get_start(node), key=lambda reference: get_start(reference.node))
        return index < len(references) and get_start(references[index].node) < get_end(node)

    def is_entry(self, file: str) -> bool:
        if file not in self._is_entry:
            self._is_entry[file] = is_notebook(file) or file.endswith("__main__.py") or self._starts_work(file)
        return self._is_entry[file]

    def _starts_work(self, file: str) -> bool:
        """Whether it has a `__main__` test, or else is imported by nothing and works at top level."""
        is_top = not self._graph.is_imported(file) and not file.endswith("__init__.py")
        module = (
            self._load_if_relevant(file) if is_top or b"__main__" in self._graph.finder.read_code_bytes(file) else None
        )
        if module is None or module.main_guard:
            return module is not None
        return is_top and any(self.does_work(module, statement) for statement in module.tree.body)

    def file_has_feature(self, file: str, feature: str) -> bool:
        """A file that was not given is parsed only if its text may have the feature."""
        return (
            file in self._graph.finder.given or self._get_prefilter(file).may_have_feature(feature)
        ) and feature in self.get_features(file)

    def _get_prefilter(self, file: str) -> TextPrefilter:
        graph, component = self._graph, self._graph.get_connected_component(file)
        if component not in self._renamed_imports:
            self._renamed_imports[component] = find_renamed_imports(map(graph.finder.read_code_bytes, component))
        if file not in self._prefilters:
            self._prefilters[file] = TextPrefilter(graph.finder.read_code_bytes(file), self._renamed_imports[component])
        return self._prefilters[file]

    def imports_have_feature(self, file: str, feature: str) -> bool:
        """Whether the file, or one that it imports at any depth, has this feature."""
        return can_reach(
            file, self._graph.get_imports, lambda path: self.file_has_feature(path, feature), self._in_imports[feature]
        )

    def program_has_feature(self, file: str, feature: str) -> bool:
        """Whether any program that includes the file has this feature."""
        return can_reach(
            file,
            self._graph.get_importers,
            lambda path: self.imports_have_feature(path, feature),
            self._in_programs[feature],
        )

    def component_has_feature(self, file: str, feature: str) -> bool:
        key = self._graph.get_connected_component(file), feature
        if key not in self._in_component:
            self._in_component[key] = any(self.file_has_feature(path, feature) for path in key[0])
        return self._in_component[key]

    def count_files_with_feature(self, file: str, feature: str) -> int:
        """How many files of the connected component have this feature."""
        key = self._graph.get_connected_component(file), feature
        if key not in self._counts:
            self._counts[key] = sum(self.file_has_feature(path, feature) for path in key[0])
        return self._counts[key]

    def are_newer_names_outliers(self, file: str) -> bool:
        """Whether the files with later names are fewer than the scripts that require the legacy release."""
        component = self._graph.get_connected_component(file)
        if component not in self._are_outliers:
            static_scripts = (
                []
                if self.component_has_feature(file, "own switch")
                else list(filter(self._starts_in_static_mode, component))
            )
            self._are_outliers[component] = bool(static_scripts) and len(
                static_scripts
            ) > self.count_files_with_feature(file, NEWER)
        return self._are_outliers[component]

    def _starts_in_static_mode(self, file: str) -> bool:
        names_removed_package = REMOVED.rpartition(".")[2].encode() in self._graph.finder.read_code_bytes(file)
        return names_removed_package and self.file_has_feature(file, "static") and self.is_entry(file)

    def is_static(self, file: str, era: str) -> bool:
        if self.program_has_feature(file, "dynamic") or self.program_has_feature(file, "layers"):
            return False
        return self.program_has_feature(file, "static") or (
            is_legacy_era(era) and self.program_has_feature(file, "graph layers")
        )

    def is_dynamic(self, file: str, era: str) -> bool:
        if self.program_has_feature(file, "static"):
            return False
        if is_legacy_era(era):
            return self.program_has_feature(file, "dynamic") or (
                self.program_has_feature(file, "layers") and not self.program_has_feature(file, "graph layers")
            )
        return not self.program_has_feature(file, "graph layers")
