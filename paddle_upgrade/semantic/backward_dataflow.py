"""Follows a value back to the expressions that may have produced it."""

import ast
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule, ValueOrigin
from paddle_upgrade.syntax.ast_matchers import get_assigned_value
from paddle_upgrade.syntax.scopes import FUNCTIONS

_MAX_STEPS = 120
_MAX_DEPTH = 12
Function = ast.FunctionDef | ast.AsyncFunctionDef


def bind_parameters(function: Function | ast.Lambda, call: ast.Call) -> dict[ast.arg, ast.expr]:
    """The value that a call gives each parameter, as far as the source shows."""
    positional = [*function.args.posonlyargs, *function.args.args]
    if positional and positional[0].arg in ("self", "cls"):
        del positional[0]
    positional_values = takewhile(lambda value: not isinstance(value, ast.Starred), call.args)
    keyword_values = {keyword.arg: keyword.value for keyword in call.keywords}
    values = dict(zip(positional, positional_values, strict=False))
    for parameter in (*positional, *function.args.kwonlyargs):
        if parameter.arg in keyword_values:
            values[parameter] = keyword_values[parameter.arg]
    return values


def get_default_value(arguments: ast.arguments, parameter: ast.arg) -> ast.expr | None:
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults: dict[ast.arg, ast.expr | None] = dict(zip(positional[::-1], arguments.defaults[::-1], strict=False))
    defaults.update(zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True))
    return defaults.get(parameter)


def _has_starred_element(sequence: ast.Tuple | ast.List) -> bool:
    return any(isinstance(element, ast.Starred) for element in sequence.elts)


class BackwardDataflow:
    def __init__(
        self, graph: ImportGraph, names: NameResolver, load_module: Callable[[str], ParsedModule | None]
    ) -> None:
        self._graph = graph
        self._names = names
        self._load_module = load_module
        self._depth = self._max_depth_reached = 0
        self._origins: dict[tuple[ast.AST, bool], tuple[list[ValueOrigin], int]] = {}
        """Each result, with the depth of nested searches that it took."""

    def clear_cache(self) -> None:
        self._origins.clear()

    def find_origins(self, module: ParsedModule, node: ast.AST, *, through_callers: bool = False) -> list[ValueOrigin]:
        """A node that cannot be followed further, such as a parameter, is an origin itself.

        `through_callers` assumes that the project's own calls show what a parameter holds.
        """
        # A search is truncated at _MAX_DEPTH, so a cached result is reused only where it would be complete too.
        key = node, through_callers
        origins, height = self._origins.get(key, ([], _MAX_DEPTH))
        if self._depth + height >= _MAX_DEPTH:
            outer_max_depth, self._max_depth_reached = self._max_depth_reached, self._depth
            origins = self._follow_origins(ValueOrigin(module, node), through_callers)
            height = self._max_depth_reached - self._depth
            self._max_depth_reached = outer_max_depth
            if self._depth + height < _MAX_DEPTH:
                self._origins[key] = origins, height
        self._max_depth_reached = max(self._max_depth_reached, self._depth + height)
        return origins

    def _follow_origins(self, start: ValueOrigin, through_callers: bool) -> list[ValueOrigin]:
        worklist, visited, origins = [start], set(), []
        self._depth += 1
        self._max_depth_reached = max(self._max_depth_reached, self._depth)
        try:
            while worklist:
                origin = worklist.pop()
                if origin not in visited:
                    visited.add(origin)
                    is_within_limits = len(visited) < _MAX_STEPS and self._depth < _MAX_DEPTH
                    if is_within_limits and (predecessors := self._step_backward(origin, through_callers)):
                        worklist += predecessors
                    else:
                        origins.append(origin)
        finally:
            self._depth -= 1
        return origins

    def _step_backward(self, origin: ValueOrigin, through_callers: bool) -> list[ValueOrigin]:
        module, node, item = origin
        if item is not None and isinstance(node, (ast.Tuple, ast.List)):
            is_known = item < len(node.elts) and not _has_starred_element(node)
            return [ValueOrigin(module, node.elts[item])] if is_known else []
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            parent = module.parents[node]
            if isinstance(parent, (ast.Tuple, ast.List)) and item is None:
                container = get_assigned_value(module, parent)
                if container is None or _has_starred_element(parent):
                    return []
                return [ValueOrigin(module, container, parent.elts.index(node))]
            value = parent if isinstance(parent, ast.AugAssign) else get_assigned_value(module, node)
            return [ValueOrigin(module, value, item)] if value else []
        sources = self._find_sources(module, node, through_callers)
        return [ValueOrigin(source_module, source, item) for source_module, source in sources]

    def _find_sources(
        self, module: ParsedModule, node: ast.AST, through_callers: bool
    ) -> Sequence[tuple[ParsedModule, ast.AST]]:
        if isinstance(node, (ast.Name, ast.Attribute)):
            symbol = self._names.resolve_symbol(module, node)
            if symbol is not None:
                return [symbol] if isinstance(symbol, NodeRef) else []
            if isinstance(node, ast.Name):
                bindings = self._names.get_bindings(module, node)
                return [(module, binding) for binding in bindings] if len(bindings) < _MAX_STEPS else []
            classes = self.find_classes(module, node.value, through_callers=through_callers)
            return [member for cls in classes or () for member in self.find_members(cls, node.attr)]
        if isinstance(node, ast.IfExp):
            return [(module, node.body), (module, node.orelse)]
        if isinstance(node, ast.BoolOp):
            return [(module, value) for value in node.values]
        if isinstance(node, ast.Call):
            return self._find_return_values(module, node)
        if isinstance(node, ast.arg) and through_callers and not self.get_self_class(module, node):
            return list(self._find_arguments(module, node))
        return []

    def _find_return_values(self, module: ParsedModule, call: ast.Call) -> list[NodeRef]:
        """Empty unless every function that the call may run returns a value."""
        return_values = []
        for defining_module, function in self.find_called_functions(module, call):
            values = defining_module.return_values[function]
            if not values:
                return []
            return_values += [NodeRef(defining_module, value) for value in values]
        return return_values

    def find_called_functions(self, module: ParsedModule, call: ast.Call) -> list[NodeRef]:
        """The project's functions that a call runs, or none if it may run something else."""
        if self._names.resolve_qualified_name(module, call.func):
            return []
        functions = []
        for origin in self.find_origins(module, call.func):
            if isinstance(origin.node, FUNCTIONS):
                functions.append(NodeRef(origin.module, origin.node))
                continue
            cls = self.get_origin_class(origin)
            methods = cls and [
                method
                for name in api_categories.get_category_table("called methods")
                for method in self.find_members(cls, name)
            ]
            if not methods:
                return []
            functions.append(methods[0])
        return functions

    def get_origin_class(self, origin: ValueOrigin) -> NodeRef | None:
        if isinstance(origin.node, ast.arg):
            return self.get_self_class(origin.module, origin.node)
        called = (
            self._names.resolve_symbol(origin.module, origin.node.func) if isinstance(origin.node, ast.Call) else None
        )
        return called if isinstance(called, NodeRef) and isinstance(called.node, ast.ClassDef) else None

    def find_classes(
        self, module: ParsedModule, node: ast.AST, *, through_callers: bool = False
    ) -> list[NodeRef] | None:
        """The project's classes that a value is an instance of, if it is nothing else."""
        classes = [
            self.get_origin_class(origin) for origin in self.find_origins(module, node, through_callers=through_callers)
        ]
        return [cls for cls in classes if cls] if all(classes) else None

    @staticmethod
    def get_self_class(module: ParsedModule, parameter: ast.arg) -> NodeRef | None:
        cls = module.parents[module.parents[parameter]]
        return NodeRef(module, cls) if parameter.arg == "self" and isinstance(cls, ast.ClassDef) else None

    def list_class_hierarchy(self, cls: NodeRef) -> list[NodeRef | str]:
        """A class and its bases at any depth: the project's own, and the qualified names of the others."""
        hierarchy: list[NodeRef | str] = [cls]
        for member in hierarchy:
            if isinstance(member, NodeRef):
                for base in self._find_bases(member):
                    if base not in hierarchy:
                        hierarchy.append(base)
        return hierarchy

    def _find_bases(self, cls: NodeRef) -> Iterator[NodeRef | str]:
        for base in getattr(cls.node, "bases", ()):
            for module, node, _ in self.find_origins(cls.module, base):
                if isinstance(node, ast.ClassDef):
                    yield NodeRef(module, node)
                elif name := self._names.resolve_qualified_name(module, node):
                    yield name

    def find_members(self, cls: NodeRef, name: str) -> list[NodeRef]:
        """The definitions of an attribute, and the assignments to it, in the nearest class that has any."""
        for owner in self.list_class_hierarchy(cls):
            if isinstance(owner, NodeRef) and (members := owner.module.get_members(owner.node, name)):
                return [NodeRef(owner.module, node) for node in members]
        return []

    def find_callers(self, module: ParsedModule, function: Function) -> Iterator[tuple[ParsedModule, ast.Call]]:
        """The calls of a function, in its module and in those that import it."""
        cls = module.parents[function]
        callee = cls if function.name == "__init__" and isinstance(cls, ast.ClassDef) else function
        paths = [module.path, *self._graph.get_importers(module.path)]
        if callee.name.isascii():  # An importer that does not contain the name need not be parsed.
            paths = [path for path in paths if callee.name.encode() in self._graph.finder.read_code_bytes(path)]
        for caller in filter(None, map(self._load_module, paths)):
            for load in (*caller.loads.get(callee.name, ()), *caller.attributes.get(callee.name, ())):
                call = caller.get_parent_call(load)
                if call and any(origin.node is callee for origin in self.find_origins(caller, load)):
                    yield caller, call

    def _find_arguments(self, module: ParsedModule, parameter: ast.arg) -> Iterator[NodeRef]:
        function = module.parents[parameter]
        if not isinstance(function, Function):
            return
        for caller, call in self.find_callers(module, function):
            if value := bind_parameters(function, call).get(parameter):
                yield NodeRef(caller, value)
