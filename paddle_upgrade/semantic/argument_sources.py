"""Follows a value across functions and files, only as far as every assignment and every caller is known."""

import ast
import re
from collections.abc import Callable

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.backward_dataflow import bind_parameters, get_default_value
from paddle_upgrade.semantic.call_graph import CallSite
from paddle_upgrade.semantic.parsed_module import ModuleRef, NodeRef, ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.ast_matchers import get_assigned_value, get_called_name, get_string_literal, is_self

_MAX_STEPS = 200
_NAMESPACE_FUNCTIONS = ("globals", "locals", "eval", "exec")
_LOOKUP_TEXTS = (*(f"{name}(" for name in _NAMESPACE_FUNCTIONS), "getattr(", "vars(", ".__dict__")


class SourceTracer:
    def __init__(self, project: Project, is_library: Callable[[ParsedModule], bool]) -> None:
        """`is_library` tells whether code outside the project may use a module."""
        self._project = project
        self._is_library = is_library

    def find_sources(self, module: ParsedModule, node: ast.AST) -> list[NodeRef]:
        """The value of `node` is always that of one of these. A node that cannot be followed is a source itself."""
        worklist, sources = [NodeRef(module, node)], []
        visited = set(worklist)
        for reference in worklist:
            predecessors = self._find_predecessors(*reference) if len(worklist) < _MAX_STEPS else []
            if not predecessors:
                sources.append(reference)
            for predecessor in predecessors:
                if predecessor not in visited:
                    visited.add(predecessor)
                    worklist.append(predecessor)
        return sources or [NodeRef(module, node)]

    def _find_predecessors(self, module: ParsedModule, node: ast.AST) -> list[NodeRef]:
        match node:
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                value = get_assigned_value(module, node)
                return [NodeRef(module, value)] if value and not self._is_assigned_elsewhere(module, node) else []
            case ast.Attribute(value=owner, attr=name) if is_self(owner):
                return self._find_attribute_stores(module, node, name)
            case ast.Name() | ast.Attribute():
                if isinstance(symbol := self._project.names.resolve_symbol(module, node), NodeRef):
                    return [symbol]
                bindings = self._project.names.get_bindings(module, node) if isinstance(node, ast.Name) else []
                return [NodeRef(module, binding) for binding in bindings]
            case ast.IfExp(_, body, orelse):
                return [NodeRef(module, body), NodeRef(module, orelse)]
            case ast.arg():
                return self._find_arguments(module, node)
        return []

    def _list_modules_mentioning(self, module: ParsedModule, name: str) -> list[ParsedModule]:
        paths = self._project.graph.find_files_containing(module.path, name)
        return list(filter(None, map(self._project.load_module, paths)))

    def _is_assigned_elsewhere(self, module: ParsedModule, target: ast.AST) -> bool:
        """Whether `target` is a global variable that an importer may assign."""
        if not isinstance(target, ast.Name) or module.get_defining_scope(target) is not module.module_scope:
            return False
        others = self._list_modules_mentioning(module, f".{target.id}")
        return any(target.id in other.stores for other in others) or self._is_library(module)

    def _find_attribute_stores(self, module: ParsedModule, load: ast.AST, name: str) -> list[NodeRef]:
        """Every assignment to an attribute of this name counts, whatever its object."""
        cls = module.find_ancestor(load, ast.ClassDef)
        if cls is None or name not in module.stores_on_self[cls] or self._is_library(module):
            return []
        if self._project.graph.find_files_containing(module.path, "setattr("):
            return []
        stores = []
        for other in self._list_modules_mentioning(module, name):
            variables = (node for node in other.bindings.get(name, ()) if not isinstance(node, ast.arg))
            if any(isinstance(other.get_scope(node).node, ast.ClassDef) for node in variables):
                return []
            stores += [NodeRef(other, store) for store in other.stores.get(name, ())]
        return stores

    def _find_arguments(self, module: ParsedModule, parameter: ast.arg) -> list[NodeRef]:
        function = module.parents[parameter]
        if not isinstance(function, ast.FunctionDef) or parameter.arg in ("self", "cls"):
            return []
        arguments = []
        for caller, call in self._find_all_callers(module, function):
            if any(isinstance(value, ast.Starred) for value in call.args) or not all(k.arg for k in call.keywords):
                return []
            if argument := bind_parameters(function, call).get(parameter):
                arguments.append(NodeRef(caller, argument))
            elif default := get_default_value(function.args, parameter):
                arguments.append(NodeRef(module, default))
            else:
                return []
        return arguments

    def _find_all_callers(self, module: ParsedModule, function: ast.FunctionDef) -> list[CallSite]:
        """Every call by the name of `function`, or none if it may also be called in another way."""
        owner = module.parents[function]
        is_method = isinstance(owner, ast.ClassDef)
        definition = owner if is_method and function.name == "__init__" else function
        assert isinstance(definition, (ast.ClassDef, ast.FunctionDef))
        name = definition.name
        is_implicit = name.startswith("__") or name in api_categories.get_category_table("called methods")
        has_self = any(parameter.arg == "self" for parameter in function.args.args[:1])
        if is_implicit or function.decorator_list or definition.decorator_list or has_self != is_method:
            return []
        if self._is_library(module) or self._project.get_component_result(module, _has_lookups_by_name):
            return []
        call_sites = []
        renamed_or_quoted = re.compile(rf"""\b{name}(?:\s+as\s|["'])""")
        for other in self._list_modules_mentioning(module, name):
            if renamed_or_quoted.search(other.text):
                return []
            for use in (*other.loads.get(name, ()), *other.attributes.get(name, ())):
                call = other.get_parent_call(use)
                if call and not self._is_class_member(other, use):
                    call_sites.append((other, call))
                elif not _is_super_argument(other, use):
                    return []
        return call_sites

    def _is_class_member(self, module: ParsedModule, use: ast.expr) -> bool:
        """`Class.method(instance, ...)` passes its arguments at other positions."""
        owner = self._project.names.resolve_symbol(module, use.value) if isinstance(use, ast.Attribute) else None
        return isinstance(owner, NodeRef) and isinstance(owner.node, ast.ClassDef)


def _is_super_argument(module: ParsedModule, use: ast.expr) -> bool:
    parent = module.parents[use]
    return isinstance(parent, ast.Call) and get_called_name(parent) == "super"


def _has_lookups_by_name(project: Project, module: ParsedModule) -> bool:
    """Whether the component may reach a function through a name that is computed at run time."""
    paths = {path for text in _LOOKUP_TEXTS for path in project.graph.find_files_containing(module.path, text)}
    return any(_looks_up_by_name(project, other) for other in filter(None, map(project.load_module, sorted(paths))))


def _looks_up_by_name(project: Project, module: ParsedModule) -> bool:
    names = project.names
    owners = [node.value for node in module.attributes.get("__dict__", ())]
    for name in (*_NAMESPACE_FUNCTIONS, "getattr", "vars"):
        for load in module.loads.get(name, ()):
            call = module.get_parent_call(load)
            if call is None or not names.is_builtin(module, load, name):
                continue
            if name in _NAMESPACE_FUNCTIONS:
                return True
            if name == "vars":
                owners += call.args
            elif len(call.args) > 1 and get_string_literal(call.args[1]) is None and _is_called(module, call):
                return True
            else:
                owners += call.args[:1]
    return any(isinstance(names.resolve_symbol(module, owner), ModuleRef) for owner in owners)


def _is_called(module: ParsedModule, lookup: ast.Call) -> bool:
    """Whether the result of `lookup` is called at once, or is stored and so may be called later."""
    return bool(module.get_parent_call(lookup)) or isinstance(module.parents[lookup], (ast.Assign, ast.Return))
