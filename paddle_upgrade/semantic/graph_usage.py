"""How a function or statement uses static graphs, directly or through the project code that it refers to."""

import ast
from collections.abc import Iterator
from enum import Flag, auto

from paddle_upgrade.rule_loader.api_categories import get_categories, get_category, get_names
from paddle_upgrade.semantic.name_resolver import is_paddle_or_helper
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.ast_matchers import is_self
from paddle_upgrade.syntax.parsed_source import IMPORTS
from paddle_upgrade.syntax.scopes import FUNCTIONS
from paddle_upgrade.syntax.traversal import walk_nodes


class GraphUsage(Flag):
    NONE = 0
    OPERATIONS = auto()
    """Appends operators to the current graph, or would run them eagerly in dynamic mode."""
    PROGRAMS = auto()
    """Handles a program, an optimizer or a checkpoint."""
    STATIC_ONLY = auto()
    """Uses an API that exists in static mode only."""
    EXECUTOR = auto()
    """Creates an executor."""
    MODE = auto()
    """Uses dynamic mode, or tests or switches the mode."""


def get_api_usage(api: str) -> GraphUsage:
    features, extra_features = get_categories("uses", api), get_categories("graph usage", api)
    if "mode" in extra_features or {"dynamic", "layers", "own switch", "switch"}.intersection(features):
        return GraphUsage.MODE
    result_type = get_category("kinds", api)
    if "static" in features or "static" in extra_features:
        executor_usage = GraphUsage.EXECUTOR if result_type == "executor" else GraphUsage.NONE
        return GraphUsage.PROGRAMS | GraphUsage.STATIC_ONLY | executor_usage
    if "programs" in extra_features:
        return GraphUsage.PROGRAMS
    return GraphUsage.OPERATIONS if {"operations", "graph layers"}.intersection(features) else GraphUsage.NONE


def list_top_level_actions(module: ParsedModule) -> list[ast.stmt]:
    """Return the top-level statements, without imports, definitions and the `__main__` block."""
    skipped_types = (*IMPORTS, *FUNCTIONS, ast.ClassDef)
    return [node for node in module.tree.body if not isinstance(node, skipped_types) and node is not module.main_guard]


class GraphUsageAnalysis:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._direct_usage: dict[NodeRef, tuple[GraphUsage, list[NodeRef]]] = {}

    def get_usage(self, code: NodeRef) -> GraphUsage:
        total_usage, visited, worklist = GraphUsage.NONE, {code}, [code]
        while worklist:
            current = worklist.pop()
            if current not in self._direct_usage:
                self._direct_usage[current] = self._scan_code(current)
            usage, functions = self._direct_usage[current]
            total_usage |= usage
            worklist += set(functions) - visited
            visited.update(functions)
        return total_usage

    def get_import_time_usage(self, module: ParsedModule, statement: ast.stmt) -> GraphUsage:
        """Return the usage of the calls in a top-level statement, without the functions that it only stores."""
        usage = GraphUsage.NONE
        for call in walk_nodes(statement):
            if isinstance(call, ast.Call) and module.runs_on_import(call):
                usage |= self._get_method_usage(module, call) | self.get_usage(NodeRef(module, call.func))
                for function in self._project.calls.find_callees(module, call):
                    usage |= self.get_usage(function)
        return usage

    def _scan_code(self, code: NodeRef) -> tuple[GraphUsage, list[NodeRef]]:
        """Return the usage of `code` itself, and the project's functions that it refers to."""
        module, usage = code.module, GraphUsage.NONE
        functions: list[NodeRef] = []
        for node in walk_nodes(code.node):
            if isinstance(node, ast.Call):
                usage |= self._get_method_usage(module, node)
            is_whole_name = not isinstance(module.parents.get(node), ast.Attribute)
            if not (isinstance(node, ast.Attribute) or (isinstance(node, ast.Name) and is_whole_name)):
                continue
            symbol = self._project.names.resolve_symbol(module, node)
            if isinstance(symbol, str) and is_paddle_or_helper(symbol):
                usage |= get_api_usage(symbol)
            elif isinstance(symbol, NodeRef):
                functions += self._find_functions(symbol)
            elif isinstance(node, ast.Attribute) and is_self(node.value):
                functions += self._find_methods(module, module.find_ancestor(node, ast.ClassDef), node.attr)
        return usage, functions

    def _get_method_usage(self, module: ParsedModule, call: ast.Call) -> GraphUsage:
        if not isinstance(call.func, ast.Attribute):
            return GraphUsage.NONE
        if call.func.attr in get_names("graph usage words", "executor methods"):
            keywords = get_names("graph usage words", "executor keywords")
            has_executor_keyword = any(keyword.arg in keywords for keyword in call.keywords)
            if has_executor_keyword or self._may_be_executor(module, call.func.value):
                return GraphUsage.PROGRAMS | GraphUsage.STATIC_ONLY
        is_program_method = call.func.attr in get_names("graph usage words", "program methods")
        return GraphUsage.PROGRAMS if is_program_method else GraphUsage.NONE

    def _may_be_executor(self, module: ParsedModule, receiver: ast.expr) -> bool:
        name = module.get_source_segment(receiver).rpartition(".")[2]
        has_executor_name = not set(name.lower().split("_")).isdisjoint(
            get_names("graph usage words", "executor names")
        )
        return has_executor_name or self._project.types.infer_type(module, receiver) == "executor"

    def _find_functions(self, definition: NodeRef) -> Iterator[NodeRef]:
        if isinstance(definition.node, FUNCTIONS):
            yield definition
        elif isinstance(definition.node, ast.ClassDef):
            for name in ("__init__", "__call__"):
                yield from self._find_methods(definition.module, definition.node, name)

    def _find_methods(self, module: ParsedModule, cls: ast.ClassDef | None, name: str) -> list[NodeRef]:
        members = self._project.dataflow.find_members(NodeRef(module, cls), name) if cls else []
        return [member for member in members if isinstance(member.node, FUNCTIONS)]
