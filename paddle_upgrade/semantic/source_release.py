"""The evidence of the release that a file was written for: pins, version checks, and the APIs in use."""

import ast
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from paddle_upgrade.core.releases import format_release_range, is_release
from paddle_upgrade.discovery.directory_walk import REQUIREMENTS_DIRECTORY, is_requirement_file
from paddle_upgrade.discovery.requirement_files import read_requirements
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.rule_loader.package_names import OLDEST_TARGET, RELEASE_SERIES, SOURCE_RELEASES
from paddle_upgrade.semantic.file_features import BEFORE_TARGETS
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.program_analysis import ProgramAnalysis
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.syntax.ast_matchers import get_string_literal
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.loader import is_notebook
from paddle_upgrade.syntax.parsed_source import get_argument_values
from paddle_upgrade.syntax.traversal import walk_nodes

_MINOR_VERSION = re.compile(r"\d+\.\d+")
_VERSION_CHECK_TEXT = (b"require_version(", b"assert paddle.__version__", b"assert paddle.version.")


class Evidence(NamedTuple):
    releases: frozenset[str]
    """The releases that the code may have been written for."""
    reason: str

    @property
    def label(self) -> str:
        return format_release_range(self.releases)


def _select_releases(operator: str, bound: str) -> frozenset[str]:
    return frozenset(release for release in RELEASE_SERIES if is_release(release, operator, bound))


def _merge_evidence(items: Iterable[Evidence]) -> Evidence | None:
    """Several statements of one kind are alternatives, such as a pin for CPUs and one for GPUs."""
    items = [item for item in items if item.releases]
    return Evidence(frozenset().union(*(item.releases for item in items)), items[0].reason) if items else None


class ReleaseEvidence:
    def __init__(
        self,
        graph: ImportGraph,
        names: NameResolver,
        programs: ProgramAnalysis,
        load_module: Callable[[str], ParsedModule | None],
    ) -> None:
        self._graph = graph
        self._names = names
        self._programs = programs
        self._load_module = load_module
        self._pins: dict[str, Evidence | None] = {}
        self._version_checks: dict[frozenset[str], Evidence | None] = {}

    def find_declaration(self, file: str) -> Evidence | None:
        """The nearest pin, or else the version checks, unless they admit a release after the later era."""
        declaration = self._find_pin(file) or self._find_version_check(file)
        if declaration is None or declaration.releases & _select_releases(">", SOURCE_RELEASES[-1]):
            return None
        return declaration

    def find_api_bound(self, file: str) -> Evidence | None:
        """The releases that still had the APIs which the programs of `file` use."""
        for method, last_release in api_categories.get_category_table("last releases").items():
            if self._programs.program_has_feature(file, method) and self._uses_name(file, method):
                releases = _select_releases("<=", last_release).intersection(SOURCE_RELEASES)
                return Evidence(releases, f"it uses {method}")
        if self._programs.program_has_feature(file, BEFORE_TARGETS):
            releases = _select_releases("<", OLDEST_TARGET).intersection(SOURCE_RELEASES)
            return Evidence(releases, f"it uses names that {OLDEST_TARGET} lacks")
        return None

    def _uses_name(self, file: str, name: str) -> bool:
        """Whether `name` is an attribute or a string literal, and not only in a comment."""
        modules = filter(None, map(self._load_module, self._graph.find_files_containing(file, name)))
        return any(
            name in module.attributes or name in map(get_string_literal, walk_nodes(module.tree)) for module in modules
        )

    def _find_pin(self, file: str) -> Evidence | None:
        if is_notebook(file) and (pin := _merge_evidence(self._read_pins(file))):
            return pin
        for directory in self._graph.finder.list_parent_directories(file):
            if directory not in self._pins:
                paths = self._list_requirement_files(directory)
                self._pins[directory] = _merge_evidence(pin for path in paths for pin in self._read_pins(path))
            if self._pins[directory]:
                return self._pins[directory]
        return None

    def _list_requirement_files(self, directory: str) -> Iterator[str]:
        for parent in (directory, os.path.join(directory, REQUIREMENTS_DIRECTORY)):
            names = (name for name in self._graph.finder.list_directory(parent) if is_requirement_file(parent, name))
            yield from (os.path.join(parent, name) for name in sorted(names))

    def _read_pins(self, path: str) -> Iterator[Evidence]:
        with suppress(SourceError):
            for _, requirement in read_requirements(path):
                reason = f"{self._graph.finder.get_relative_path(path)} requires {requirement.text}"
                yield Evidence(frozenset(filter(requirement.admits_release, RELEASE_SERIES)), reason)

    def _find_version_check(self, file: str) -> Evidence | None:
        component = self._graph.get_connected_component(file)
        if component not in self._version_checks:
            read_code = self._graph.finder.read_code_bytes
            paths = sorted(path for path in component if any(text in read_code(path) for text in _VERSION_CHECK_TEXT))
            modules = filter(None, map(self._load_module, paths))
            checks = (check for module in modules for check in self._read_version_checks(module))
            self._version_checks[component] = _merge_evidence(checks)
        return self._version_checks[component]

    def _read_version_checks(self, module: ParsedModule) -> Iterator[Evidence]:
        path = self._graph.finder.get_relative_path(module.path)
        for node, name, _, _ in get_references(self._names, module):
            statement = module.get_enclosing_statement(node)
            is_conditional = module.find_ancestor(statement, ast.If, ast.Try) not in (None, module.main_guard)
            category = api_categories.get_category("version checks", name.removesuffix(".startswith"))
            if category is None or is_conditional:
                continue
            call = module.get_parent_call(node)
            releases = _read_required_range(call) if category == "range" else _read_assertion(statement)
            yield Evidence(releases, f"{path}:{node.lineno} checks the version")


def _get_minor_version(node: ast.expr) -> str | None:
    match = _MINOR_VERSION.match(get_string_literal(node) or "")
    return match[0] if match else None


def _read_required_range(call: ast.Call | None) -> frozenset[str]:
    """For `require_version(minimum, maximum)`."""
    bounds = [_get_minor_version(argument) for argument in get_argument_values(call)] if call else []
    match bounds:
        case [str(first), str(second)]:
            return _select_releases(">=", min(first, second)) & _select_releases("<=", max(first, second))
    return frozenset()


def _read_assertion(statement: ast.AST) -> frozenset[str]:
    """For an assertion that the version equals a release, starts with one, or precedes one."""
    match statement.test if isinstance(statement, ast.Assert) else None:
        case ast.Compare(_, [ast.Eq()], [bound]) | ast.Call(ast.Attribute(attr="startswith"), [bound]):
            operator = "=="
        case ast.Compare(_, [ast.LtE()], [bound]):
            operator = "<="
        case ast.Compare(_, [ast.Lt()], [bound]):
            is_first_patch = (get_string_literal(bound) or "").split(".")[2:] in ([], ["0"])
            operator = "<" if is_first_patch else "<="
        case _:
            return frozenset()
    release = _get_minor_version(bound)
    return _select_releases(operator, release) if release else frozenset()
