"""Follows a value forward, through variables, containers, calls and returns, to its final uses."""

import ast
from collections.abc import Callable, Iterator
from typing import NamedTuple

from paddle_upgrade.semantic.backward_dataflow import Function, bind_parameters
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.scopes import FUNCTIONS

_MAX_STEPS = 120
_ANY_KEY = -1


class ValueUse(NamedTuple):
    module: ParsedModule
    node: ast.AST
    container_path: tuple[object, ...] = ()
    """The value's positions or keys in the containers that `node` evaluates to, the outermost first."""


Propagator = Callable[[ValueUse], ast.AST | None]
"""The larger expression whose result still counts as the value, if there is one."""
Successors = list[ValueUse] | None
"""None at a final use."""


def get_receiving_call(module: ParsedModule, node: ast.AST) -> ast.Call | None:
    """The call that `node` is an argument of."""
    parent = module.parents[node]
    call = module.parents[parent] if isinstance(parent, ast.keyword) else parent
    return call if isinstance(call, ast.Call) and call.func is not node else None


def find_final_uses(
    project: Project, start: ValueUse, propagator: Propagator, *, by_name: bool = False
) -> Iterator[ValueUse]:
    """Each node where the value is consumed, or escapes the analysis.

    `by_name` takes every attribute or method of the same name in the project for the same one. That finds more
    uses than there are, but none outside the project.
    """
    dataflow = _ForwardDataflow(project, propagator, by_name)
    worklist, visited = [start], {start}
    while worklist:
        use = worklist.pop()
        successors = dataflow.find_successors(use) if len(visited) < _MAX_STEPS else None
        if successors is None:
            yield use
        for successor in successors or ():
            if successor not in visited:
                visited.add(successor)
                worklist.append(successor)


def _get_key(node: ast.AST | None) -> object:
    return node.value if isinstance(node, ast.Constant) else _ANY_KEY


class _ForwardDataflow(NamedTuple):
    project: Project
    propagator: Propagator
    by_name: bool

    def find_successors(self, use: ValueUse) -> Successors:
        module, node, container_path = use
        parent = module.parents[node]
        if isinstance(getattr(node, "ctx", None), ast.Store) or isinstance(node, ast.arg):
            return self._follow_store(use)
        if isinstance(parent, ast.Expr):
            return []
        if isinstance(parent, ast.Assign):
            return [ValueUse(module, target, container_path) for target in parent.targets]
        if isinstance(parent, (ast.List, ast.Tuple)):
            return [ValueUse(module, parent, (list[ast.AST](parent.elts).index(node), *container_path))]
        if isinstance(parent, ast.Dict) and node in parent.values:
            return [
                ValueUse(
                    module, parent, (_get_key(parent.keys[list[ast.AST](parent.values).index(node)]), *container_path)
                )
            ]
        if isinstance(parent, ast.IfExp) and node is not parent.test:
            return [ValueUse(module, parent, container_path)]
        if isinstance(parent, ast.Return):
            return self._follow_return(use)
        if (call := get_receiving_call(module, node)) and (parameters := self._follow_argument(use, call)):
            return parameters
        if container_path:
            return _follow_extraction(use, parent)
        propagated = self.propagator(use)
        return [ValueUse(module, propagated)] if propagated else None

    def _follow_store(self, use: ValueUse) -> Successors:
        module, target, container_path = use
        if isinstance(target, ast.Subscript):
            return self._find_reads(ValueUse(module, target.value, (_get_key(target.slice), *container_path)))
        if not isinstance(target, (ast.Tuple, ast.List)):
            return self._find_reads(use)
        if (
            not container_path
            or not isinstance(container_path[0], int)
            or any(isinstance(element, ast.Starred) for element in target.elts)
        ):
            return None
        receivers = (
            target.elts if container_path[0] == _ANY_KEY else target.elts[container_path[0] : container_path[0] + 1]
        )
        return [ValueUse(module, receiver, container_path[1:]) for receiver in receivers]

    def _find_reads(self, use: ValueUse) -> Successors:
        """`use` is a variable or an attribute that holds the value."""
        module, holder, container_path = use
        if isinstance(holder, ast.Attribute):
            return [
                ValueUse(reader, load, container_path)
                for reader, load in self._find_attribute_reads(module, holder.attr)
            ] or None
        name = holder.arg if isinstance(holder, ast.arg) else getattr(holder, "id", "")
        if isinstance(holder, ast.arg):
            scope = module.find_owning_scope(module.get_scope(_get_first_statement(module.parents[holder])), name)
        else:
            scope = module.get_defining_scope(holder) if isinstance(holder, ast.Name) else None
        if (
            scope is None
            or isinstance(scope.node, ast.ClassDef)
            or len(module.definitions.get_loads(scope, name)) > _MAX_STEPS
        ):
            return None
        loads, bindings = module.definitions.get_loads(scope, name), scope.bindings[name]
        # Importers read a module's constants, and a container that the module only fills.
        if scope is module.module_scope and (name.isupper() or all(_is_filled(module, load) for load in loads)):
            return None
        if holder in bindings and not any(isinstance(module.parents[b], ast.AugAssign) for b in bindings):
            loads = [load for load in loads if holder in module.definitions.get_reaching_bindings(load)]
        return [ValueUse(module, load, container_path) for load in loads] or None

    def _find_attribute_reads(self, module: ParsedModule, name: str) -> list[tuple[ParsedModule, ast.Attribute]]:
        if not self.by_name:
            return []
        paths = self.project.graph.find_files_containing(module.path, f".{name}")
        readers = filter(None, map(self.project.load_module, paths))
        return [
            (reader, node)
            for reader in readers
            for node in reader.attributes.get(name, ())
            if isinstance(node.ctx, ast.Load)
        ]

    def _follow_return(self, use: ValueUse) -> Successors:
        module, _, container_path = use
        function = module.find_ancestor(use.node, *FUNCTIONS)
        if not isinstance(function, Function):
            return None
        # A method may be called through any variable, so only the callers of plain functions can be traced.
        if not isinstance(module.parents[function], ast.ClassDef):
            return [
                ValueUse(reader, call, container_path)
                for reader, call in self.project.dataflow.find_callers(module, function)
            ] or None
        calls = [
            (reader, reader.get_parent_call(node)) for reader, node in self._find_attribute_reads(module, function.name)
        ]
        return [ValueUse(reader, call, container_path) for reader, call in calls if call] or None

    def _follow_argument(self, use: ValueUse, call: ast.Call) -> Successors:
        module, node, container_path = use
        if isinstance(call.func, ast.Attribute) and call.func.attr == "append":
            return self._find_reads(ValueUse(module, call.func.value, (_ANY_KEY, *container_path)))
        if not self.by_name:
            return None
        parameters = []
        for defining_module, function in self.project.dataflow.find_called_functions(module, call):
            values = bind_parameters(function, call) if isinstance(function, Function) else {}
            parameter = next((parameter for parameter, value in values.items() if value is node), None)
            if parameter is None:
                return None
            parameters.append(ValueUse(defining_module, parameter, container_path))
        return parameters


def _is_filled(module: ParsedModule, container: ast.Name) -> bool:
    parent = module.parents[container]
    return isinstance(getattr(parent, "ctx", None), ast.Store) or getattr(parent, "attr", "") == "append"


def _get_first_statement(function: ast.AST) -> ast.stmt:
    assert isinstance(function, Function)
    return function.body[0]


def _follow_extraction(use: ValueUse, parent: ast.AST) -> Successors:
    module, node, (position, *inner_path) = use
    if isinstance(parent, (ast.For, ast.comprehension)) and parent.iter is node:
        return [ValueUse(module, parent.target, tuple(inner_path))]
    if isinstance(parent, ast.Subscript) and parent.value is node and not isinstance(parent.slice, ast.Slice):
        is_selected = isinstance(parent.ctx, ast.Load) and (
            position == _ANY_KEY or _get_key(parent.slice) in (position, _ANY_KEY)
        )
        return [ValueUse(module, parent, tuple(inner_path))] if is_selected else []
    return [] if isinstance(parent, ast.Attribute) and parent.attr == "append" else None
