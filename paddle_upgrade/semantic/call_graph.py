"""Which of the project's functions a call may run, and which calls may run a function."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.backward_dataflow import BackwardDataflow, Function
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import ModuleRef, NodeRef, ParsedModule, ValueOrigin
from paddle_upgrade.syntax.parsed_source import get_start
from paddle_upgrade.syntax.scopes import FUNCTIONS

_IDENTIFIER = re.compile(rb"[A-Za-z_]\w*")
# A method of an untraced receiver is matched by its name only if the name is this specific.
_MAX_METHODS_BY_NAME = 6
_BUILTIN_METHODS = frozenset(name for cls in (str, list, dict, set) for name in dir(cls))

type CallSite = tuple[ParsedModule, ast.Call]
type Component = frozenset[str]


def get_enclosing_function(module: ParsedModule, node: ast.AST) -> ast.AST:
    """The module's tree for a node outside any function."""
    return module.find_ancestor(node, *FUNCTIONS) or module.tree


class CallGraph:
    """Edges are found on demand, within the connected component of the import graph."""

    def __init__(
        self,
        graph: ImportGraph,
        names: NameResolver,
        dataflow: BackwardDataflow,
        load_module: Callable[[str], ParsedModule | None],
    ) -> None:
        self._graph = graph
        self._names = names
        self._dataflow = dataflow
        self._load_module = load_module
        self._files_by_identifier: dict[Component, dict[bytes, list[str]]] = {}
        self._modules_by_identifier: dict[tuple[Component, str], list[ParsedModule]] = {}
        self._callees: dict[ast.Call, list[NodeRef]] = {}
        self._methods: dict[tuple[Component, str], list[NodeRef]] = {}
        self._call_sites: dict[tuple[Component, str], dict[ast.AST, list[CallSite]]] = {}
        self._instance_calls: dict[ParsedModule, dict[ast.AST, list[CallSite]]] = {}
        self._escaping_functions: dict[ParsedModule, frozenset[ast.AST]] = {}
        self._indirect_calls: dict[ParsedModule, list[ast.Call]] = {}
        self._leading_calls: dict[tuple[Component, str], dict[ParsedModule, set[ast.Call]]] = {}

    def list_modules_mentioning(self, module: ParsedModule, identifier: str) -> list[ParsedModule]:
        """The modules in the component of `module` whose text contains `identifier`."""
        component = self._graph.get_connected_component(module.path)
        if len(component) == 1 or not identifier.isascii():
            return [module]
        if component not in self._files_by_identifier:
            index = self._files_by_identifier[component] = defaultdict(list)
            for path in sorted(component):
                for word in set(_IDENTIFIER.findall(self._graph.finder.read_code_bytes(path))):
                    index[word].append(path)
        if (component, identifier) not in self._modules_by_identifier:
            paths = self._files_by_identifier[component].get(identifier.encode(), ())
            self._modules_by_identifier[component, identifier] = list(filter(None, map(self._load_module, paths)))
        return self._modules_by_identifier[component, identifier]

    def find_callees(self, module: ParsedModule, call: ast.Call) -> list[NodeRef]:
        """A class stands for its `__init__`, and an instance for its `__call__` or `forward`."""
        if call not in self._callees:
            self._callees[call] = list(dict.fromkeys(self._resolve_callees(module, call.func)))
        return self._callees[call]

    def _resolve_callees(self, module: ParsedModule, function: ast.expr) -> Iterator[NodeRef]:
        if self._names.resolve_qualified_name(module, function):
            return
        if isinstance(function, ast.Attribute) and self._is_super_call(module, function.value):
            yield from self._find_inherited_methods(module, function)
            return
        if isinstance(function, ast.Attribute) and function.attr in _BUILTIN_METHODS:
            origins = self._dataflow.find_origins(module, function)
        else:
            origins = self._dataflow.find_origins(module, function, through_callers=True)
        for origin in origins:
            yield from self._resolve_origin(origin)

    def _resolve_origin(self, origin: ValueOrigin) -> list[NodeRef]:
        module, node, _ = origin
        if isinstance(node, FUNCTIONS):
            return [NodeRef(module, node)]
        if isinstance(node, ast.ClassDef):
            return self._find_methods(NodeRef(module, node), ["__init__"])
        if cls := self._dataflow.get_origin_class(origin):
            return self._find_methods(cls, api_categories.get_category_table("called methods"))
        if isinstance(node, ast.alias) and isinstance(statement := module.parents[node], ast.ImportFrom):
            path = self._graph.find_module(module.path, statement.level, statement.module or "")
            return self._find_module_functions(path, node.name)
        if not isinstance(node, ast.Attribute) or node.attr in _BUILTIN_METHODS:
            return []
        if isinstance(owner := self._names.resolve_symbol(module, node.value), ModuleRef):
            return self._find_module_functions(owner.path, node.attr)
        return self._find_methods_by_name(module, node.attr)

    def _find_module_functions(self, path: str | None, name: str) -> list[NodeRef]:
        """The name resolver skips a module that never imports Paddle, but its functions may still take tensors."""
        module = self._load_module(path) if path and path.endswith(".py") else None
        if module is None:
            return []
        return [
            NodeRef(module, node) for node in module.module_scope.bindings.get(name, ()) if isinstance(node, Function)
        ]

    def _is_super_call(self, module: ParsedModule, node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and self._names.is_builtin(module, node.func, "super")

    def _find_inherited_methods(self, module: ParsedModule, attribute: ast.Attribute) -> list[NodeRef]:
        cls = module.find_ancestor(attribute, ast.ClassDef)
        bases = self._dataflow.list_class_hierarchy(NodeRef(module, cls))[1:2] if cls else []
        return [
            method
            for base in bases
            if isinstance(base, NodeRef)
            for method in self._find_methods(base, [attribute.attr])
        ]

    def _find_methods(self, cls: NodeRef, names: Iterable[str]) -> list[NodeRef]:
        members = [member for name in names for member in self._dataflow.find_members(cls, name)]
        return [member for member in members if isinstance(member.node, Function)][:1]

    def _find_methods_by_name(self, module: ParsedModule, name: str) -> list[NodeRef]:
        key = self._graph.get_connected_component(module.path), name
        if key not in self._methods:
            has_definition = self._graph.defines_function(module.path, name)
            modules = self.list_modules_mentioning(module, name) if has_definition else []
            methods = [
                NodeRef(other, binding)
                for other in modules
                for binding in other.bindings.get(name, ())
                if isinstance(binding, Function) and isinstance(other.parents[binding], ast.ClassDef)
            ]
            self._methods[key] = methods if len(methods) <= _MAX_METHODS_BY_NAME else []
        return self._methods[key]

    def find_call_sites(self, module: ParsedModule, function: ast.AST) -> list[CallSite]:
        """Empty for a function that is only called indirectly, or from outside the project."""
        owner = module.parents.get(function)
        if isinstance(function, ast.Lambda) and isinstance(owner, ast.Assign):
            names = [target.id for target in owner.targets if isinstance(target, ast.Name)]
        else:
            names = [function.name] if isinstance(function, Function) else []
        call_sites: list[CallSite] = []
        called_methods = api_categories.get_category_table("called methods")
        if isinstance(owner, ast.ClassDef) and names == ["__init__"]:
            names.append(owner.name)
        elif isinstance(owner, ast.ClassDef) and any(name in called_methods for name in names):
            for other in self.list_modules_mentioning(module, owner.name):
                call_sites += self._index_instance_calls(other).get(function, ())
        for name in names:
            call_sites += self._index_calls_by_name(module, name).get(function, ())
        return call_sites

    def _index_calls_by_name(self, module: ParsedModule, name: str) -> dict[ast.AST, list[CallSite]]:
        key = self._graph.get_connected_component(module.path), name
        if key not in self._call_sites:
            self._call_sites[key] = self._index_calls(
                (other, call)
                for other in self.list_modules_mentioning(module, name)
                for use in _list_uses(other, name)
                if (call := other.get_parent_call(use))
            )
        return self._call_sites[key]

    def _index_instance_calls(self, module: ParsedModule) -> dict[ast.AST, list[CallSite]]:
        if module not in self._instance_calls:
            calls = module.get_nodes_of_type(ast.Call)
            self._instance_calls[module] = self._index_calls(
                (module, call) for call in calls if _may_call_instance(module, call.func)
            )
        return self._instance_calls[module]

    def _index_calls(self, call_sites: Iterable[CallSite]) -> dict[ast.AST, list[CallSite]]:
        index = defaultdict(list)
        for module, call in call_sites:
            for callee in self.find_callees(module, call):
                index[callee.node].append((module, call))
        return index

    def get_escaping_functions(self, module: ParsedModule) -> frozenset[ast.AST]:
        """The lambdas of `module`, and its functions whose names are used other than in a call."""
        if module not in self._escaping_functions:
            functions = module.get_nodes_of_type(ast.FunctionDef)
            names = {function.name for function in functions}
            escaping_names = {
                name for name in names if not all(map(module.get_parent_call, module.loads.get(name, ())))
            }
            escaping = [function for function in functions if function.name in escaping_names]
            self._escaping_functions[module] = frozenset([*escaping, *module.get_nodes_of_type(ast.Lambda)])
        return self._escaping_functions[module]

    def get_indirect_calls(self, module: ParsedModule) -> list[ast.Call]:
        """The calls of a variable or of an item of a container, and the calls of `map`."""
        if module not in self._indirect_calls:
            self._indirect_calls[module] = [
                call
                for call in module.get_nodes_of_type(ast.Call)
                if (_may_call_instance(module, call.func) and not isinstance(call.func, ast.Attribute))
                or (call.args and self._names.is_builtin(module, call.func, "map"))
            ]
        return self._indirect_calls[module]

    def find_method_calls(self, module: ParsedModule, names: Iterable[str]) -> list[CallSite]:
        """Every `receiver.NAME(...)` in the component of `module`."""
        return [
            (other, call)
            for name in names
            for other in self.list_modules_mentioning(module, name)
            for _, call in other.find_method_calls(name)
        ]

    def find_calls_leading_to(
        self, module: ParsedModule, cache_key: str, find_targets: Callable[[], Iterable[CallSite]]
    ) -> dict[ParsedModule, set[ast.Call]]:
        """The calls that `find_targets` returns, and those that may run one of them at any depth."""
        key = self._graph.get_connected_component(module.path), cache_key
        if key not in self._leading_calls:
            worklist = list(find_targets())
            visited_functions = set()
            for caller_module, call in worklist:
                function = get_enclosing_function(caller_module, call)
                if function not in visited_functions:
                    visited_functions.add(function)
                    worklist += self.find_call_sites(caller_module, function)
            calls_by_module = self._leading_calls[key] = {}
            for caller_module, call in worklist:
                calls_by_module.setdefault(caller_module, set()).add(call)
        return self._leading_calls[key]


def group_by_function[Node: ast.AST](module: ParsedModule, nodes: Iterable[Node]) -> dict[ast.AST, list[Node]]:
    """The nodes of each function in source order, under the key that `get_enclosing_function` gives."""
    groups = defaultdict(list)
    for node in sorted(nodes, key=get_start):
        groups[get_enclosing_function(module, node)].append(node)
    return groups


def _list_uses(module: ParsedModule, name: str) -> list[ast.expr]:
    local_names = [alias.asname for alias in module.get_nodes_of_type(ast.alias) if alias.name == name and alias.asname]
    loads = [load for local_name in (name, *local_names) for load in module.loads.get(local_name, ())]
    return [*loads, *module.attributes.get(name, ())]


def _may_call_instance(module: ParsedModule, function: ast.expr) -> bool:
    if isinstance(function, ast.Attribute):
        return function.attr in module.stores
    if isinstance(function, ast.Name):
        return any(isinstance(binding, (ast.Name, ast.arg)) for binding in module.bindings.get(function.id, ()))
    return True
