"""The graph of which file imports which. Each file is summarized on first use."""

import ast
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property

from paddle_upgrade.core.graph_search import can_reach, find_reachable
from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.semantic.import_summary import ImportSummary, TextHint, summarize_imports
from paddle_upgrade.semantic.module_finder import ModuleFinder
from paddle_upgrade.syntax.import_scanner import list_imported_modules
from paddle_upgrade.syntax.parsed_source import list_function_names

# With more given files than this, summarizing every file once is faster than searching for each one's importers.
_MAX_FILES_FOR_SEARCH = 50
_FUNCTION_HEADER = re.compile(rb"def[\s\\]+([\w\x80-\xff]+)")


class ImportGraph:
    def __init__(
        self, root: str, given: Collection[str], hints: Collection[TextHint], unsaved: dict[str, bytes]
    ) -> None:
        self.finder = ModuleFinder(root, given, unsaved)
        self._hints = hints
        self.formerly_mentioning: set[str] = set()
        """Upgraded files that no longer mention Paddle, although others still import its names from them."""
        self._summaries: dict[str, ImportSummary] = {}
        self._components: dict[str, frozenset[str]] = {}
        self._known_importers: dict[str, list[str]] = defaultdict(list)
        self._searched_paths: set[str] = set()
        self._importers: dict[str, list[str]] = {}
        self._reaches_package: dict[str, bool] = {}
        self._is_in_program: dict[str, bool] = {}
        self._is_imported_from_outside: dict[str, bool] = {}
        self._files_containing: dict[tuple[frozenset[str], str], list[str]] = {}
        self._definition_candidates: dict[frozenset[str], dict[bytes, list[str]]] = {}
        self._function_names: dict[str, set[str]] = {}

    def find_module(self, file: str, level: int, name: str) -> str | None:
        """The project's module that an import in `file` resolves to. `level` counts the leading dots."""
        paths, _ = self.finder.find_modules_along(file, self.get_import_summary(file).search_path, level, name)
        return paths[-1] if paths else None

    def get_loaded_files(self, file: str, statement: ast.Import | ast.ImportFrom) -> list[str]:
        """The project's files that an import statement runs directly."""
        summary, loaded_files = self.get_import_summary(file), []
        for level, name in list_imported_modules(statement):
            paths, _ = self.finder.find_modules_along(file, summary.search_path, level, name)
            loaded_files += [path for path in paths if path in summary.imports]
        return loaded_files

    def get_import_summary(self, file: str) -> ImportSummary:
        if file not in self._summaries:
            summary = self._summaries[file] = summarize_imports(self.finder, file, self._hints)
            summary.mentions_package |= summary.is_readable and file in self.formerly_mentioning
            for imported_file in summary.imports:
                self._known_importers[imported_file].append(file)
        return self._summaries[file]

    def get_imports(self, file: str) -> Iterable[str]:
        return self.get_import_summary(file).imports

    def _summarize_possible_importers(self, path: str) -> None:
        """To import a path from its directory or from below a sibling, a file has to contain its name."""
        while len(path) > len(self.finder.root) and path not in self._searched_paths and not self._is_complete:
            self._searched_paths.add(path)
            directory, name = os.path.split(path)
            # A package is also imported by dots alone, and src/ by no name at all.
            word = b"import" if name in ("__init__.py", "src") else os.fsencode(name.removesuffix(".py"))
            for file in self.finder.list_files_below(directory):
                if file not in self._summaries and word in self.finder.read_code_bytes(file):
                    self.get_import_summary(file)
            path = directory

    @cached_property
    def _is_complete(self) -> bool:
        if len(self.finder.given) <= _MAX_FILES_FOR_SEARCH:
            return False
        for file in self.finder.files:
            self.get_import_summary(file)
        return True

    @cached_property
    def _project_files(self) -> frozenset[str]:
        return frozenset(self.finder.files)

    def get_importers(self, file: str) -> list[str]:
        if file not in self._importers:
            self._summarize_possible_importers(file)
            self._importers[file] = sorted(self._project_files.intersection(self._known_importers[file]))
        return self._importers[file]

    def is_imported(self, file: str) -> bool:
        """A script that notebooks only start with `%run` is not."""
        return any(file not in self._summaries[importer].run_scripts for importer in self.get_importers(file))

    def mentions_package(self, file: str) -> bool:
        if file in self._summaries:
            return self._summaries[file].mentions_package
        return PACKAGE.encode() in self.finder.read_code_bytes(file)

    def reaches_package(self, file: str) -> bool:
        """Whether the file, or one that it imports at any depth, mentions Paddle."""
        return can_reach(
            file, self.get_imports, lambda path: self.get_import_summary(path).mentions_package, self._reaches_package
        )

    def may_matter(self, file: str) -> bool:
        summary = self.get_import_summary(file)
        if self.reaches_package(file) or not summary.is_readable:
            return True
        return summary.has_hints and can_reach(file, self.get_importers, self.reaches_package, self._is_in_program)

    def is_imported_from_outside(self, directory: str) -> bool:
        if directory not in self._is_imported_from_outside:
            files = self.finder.list_files_below(directory)
            importers = (importer for file in files for importer in self.get_importers(file))
            is_imported = any(not importer.startswith(directory + os.sep) for importer in importers)
            self._is_imported_from_outside[directory] = is_imported
        return self._is_imported_from_outside[directory]

    def find_files_containing(self, file: str, text: str) -> list[str]:
        """Among the files of the connected component."""
        component, word = self.get_connected_component(file), text.encode()
        if (component, text) not in self._files_containing:
            matches = (member for member in component if word in self.finder.read_code_bytes(member))
            self._files_containing[component, text] = sorted(matches)
        return self._files_containing[component, text]

    def defines_function(self, file: str, name: str) -> bool:
        """Whether any file of the connected component has a function or method of this name."""
        component = self.get_connected_component(file)
        if component not in self._definition_candidates:
            candidates = self._definition_candidates[component] = defaultdict(list)
            for path in component:
                for word in set(_FUNCTION_HEADER.findall(self.finder.read_code_bytes(path))):
                    candidates[word].append(path)
        paths = self._definition_candidates[component].get(name.encode(), ())
        return any(name in self._get_function_names(path) for path in paths)

    def _get_function_names(self, file: str) -> set[str]:
        if file not in self._function_names:
            self._function_names[file] = list_function_names(self.finder.read_text(file) or "")
        return self._function_names[file]

    def get_connected_component(self, file: str) -> frozenset[str]:
        """The files that are connected to this one by imports, in either direction."""
        if file not in self._components:
            members = frozenset(
                find_reachable([file], lambda path: [*self.get_imports(path), *self.get_importers(path)])
            )
            self._components.update(dict.fromkeys(members, members))
        return self._components[file]
