"""One walk over a syntax tree that records parents, scopes, bindings and uses."""

import ast
from ast import Attribute, Call, Constant, Load, Name, Store
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from paddle_upgrade.syntax.traversal import get_child_fields

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = frozenset((*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef))
_NAMING = frozenset(
    (ast.alias, ast.ExceptHandler, ast.Global, ast.Nonlocal, ast.MatchAs, ast.MatchStar, ast.MatchMapping)
)


@dataclass(eq=False)
class Scope:
    node: ast.AST
    parent: Scope | None
    bindings: dict[str, list[ast.AST]] = field(default_factory=dict)
    declared_outside: set[str] = field(default_factory=set)


def get_bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


class ScopeIndex:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.parents: dict[ast.AST, ast.AST] = {}
        self.loads: dict[str, list[ast.Name]] = defaultdict(list)
        self.bindings: dict[str, list[ast.AST]] = defaultdict(list)
        """Every binding of each name, in any scope."""
        self.attributes: dict[str, list[ast.Attribute]] = defaultdict(list)
        self.stores: dict[str, list[ast.Attribute]] = defaultdict(list)
        """The assignments to an attribute of each name, on any object."""
        self._nodes: dict[type, list[Any]] = defaultdict(list)
        self._scope_by_root: dict[ast.AST, Scope] = {}
        self.module_scope = Scope(tree, None)
        self._worklist: list[tuple[Scope, list[Any]]] = []
        self._open_scope(self.module_scope, self._set_parents(tree, tree.body))
        while self._worklist:
            self._index_nodes(*self._worklist.pop())

    def _set_parents(self, parent: ast.AST, children: list[Any]) -> list[Any]:
        nodes = [child for child in children if child is not None]
        self.parents.update(dict.fromkeys(nodes, parent))
        return nodes

    def _open_scope(self, scope: Scope, children: list[Any]) -> None:
        self._scope_by_root.update(dict.fromkeys(children, scope))
        self._worklist.append((scope, children))

    def _add_binding(self, scope: Scope, name: str, node: ast.AST) -> None:
        scope.bindings.setdefault(name, []).append(node)
        self.bindings[name].append(node)

    def _index_nodes(self, scope: Scope, worklist: list[Any]) -> None:
        # The hottest loop of the tool: the list grows as it is read, and the commonest nodes have a branch each.
        parents, loads, nodes, attributes = self.parents, self.loads, self._nodes, self.attributes
        for node in worklist:
            node_type = type(node)
            if node_type is Name:
                if type(node.ctx) is Load:
                    loads[node.id].append(node)
                elif type(node.ctx) is Store:
                    self._add_binding(scope, node.id, node)
            elif node_type is Constant:
                pass
            elif node_type is Attribute:
                attributes[node.attr].append(node)
                if type(node.ctx) is Store:
                    self.stores[node.attr].append(node)
                parents[child := node.value] = node
                worklist.append(child)
            elif node_type is Call:
                nodes[node_type].append(node)
                parents[child := node.func] = node
                worklist.append(child)
                for child in node.args:
                    parents[child] = node
                    worklist.append(child)
                for keyword in node.keywords:
                    parents[keyword] = node
                    parents[child := keyword.value] = keyword
                    worklist.append(child)
            elif node_type in _SCOPES:
                nodes[node_type].append(node)
                worklist += self._enter_scope(scope, node)
            else:
                nodes[node_type].append(node)
                if node_type in _NAMING:
                    self._declare_names(scope, node)
                for name in get_child_fields(node_type):
                    value = getattr(node, name)
                    if type(value) is list:
                        for child in value:
                            if child is not None:
                                parents[child] = node
                                worklist.append(child)
                    elif value is not None:
                        parents[value] = node
                        worklist.append(value)
        if scope.declared_outside:
            self._move_nonlocal_bindings(scope)

    def _declare_names(self, scope: Scope, node: Any) -> None:
        if isinstance(node, ast.alias):
            self._add_binding(scope, get_bound_name(node), node)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.declared_outside.update(node.names)
        elif name := node.rest if isinstance(node, ast.MatchMapping) else node.name:
            self._add_binding(scope, name, node)

    def _enter_scope(self, outer: Scope, node: Any) -> list[Any]:
        """Opens the scope of `node`, and returns its children that are evaluated outside it."""
        scope = Scope(node, outer)
        if isinstance(node, COMPREHENSIONS):
            results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
            self._open_scope(scope, self._set_parents(node, [*results, *node.generators]))
            self._scope_by_root[node.generators[0].iter] = outer
            return []
        if isinstance(node, ast.Lambda):
            self._open_scope(scope, self._set_parents(node, [node.body]))
            return self._bind_parameters(scope, node)
        self._open_scope(scope, self._set_parents(node, node.body))
        self._add_binding(outer, node.name, node)
        for type_parameter in node.type_params:
            self._add_binding(scope, type_parameter.name, type_parameter)
        outer_nodes = self._set_parents(node, [*node.decorator_list, *node.type_params])
        if isinstance(node, ast.ClassDef):
            return outer_nodes + self._set_parents(node, [*node.bases, *node.keywords])
        return outer_nodes + self._set_parents(node, [node.returns]) + self._bind_parameters(scope, node)

    def _bind_parameters(self, scope: Scope, node: Any) -> list[Any]:
        """Returns the defaults and the annotations, which are evaluated in the enclosing scope."""
        arguments = node.args
        parameters = self._set_parents(
            node, [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs, arguments.vararg, arguments.kwarg]
        )
        annotations = []
        for parameter in parameters:
            self._add_binding(scope, parameter.arg, parameter)
            if parameter.annotation:
                annotations += self._set_parents(parameter, [parameter.annotation])
        return self._set_parents(node, [*arguments.defaults, *arguments.kw_defaults]) + annotations

    def _move_nonlocal_bindings(self, scope: Scope) -> None:
        if scope.parent is None:
            return
        for name in scope.declared_outside.intersection(scope.bindings):
            bindings = scope.bindings.pop(name)
            owner = self.find_owning_scope(scope, name) or self.module_scope
            owner.bindings.setdefault(name, []).extend(bindings)

    def get_scope(self, node: ast.AST) -> Scope:
        while node not in self._scope_by_root:
            node = self.parents[node]
        return self._scope_by_root[node]

    @staticmethod
    def find_owning_scope(start: Scope, name: str) -> Scope | None:
        """The scope whose variable `name` means in `start`. A class body is not visible from the scopes inside it."""
        scope: Scope | None = start
        while scope:
            if name in scope.bindings and (scope is start or not isinstance(scope.node, ast.ClassDef)):
                return scope
            scope = scope.parent
        return None

    def get_defining_scope(self, use: ast.Name) -> Scope | None:
        return self.find_owning_scope(self.get_scope(use), use.id)
