"""Finds the optimizer steps and reads that use gradients, and the layers or tensors that own those gradients."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.call_graph import group_by_function
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.training_calls import (
    COMPUTATION,
    find_training_calls,
    get_call_order,
)
from paddle_upgrade.syntax.parsed_source import get_argument_values


class GradientConsumer(NamedTuple):
    """An optimizer step or a read of a gradient."""

    function: ast.AST
    call: ast.Call | None
    """None if `function` shows no consumer, so that any caller may read the gradients."""
    optimizer: ast.expr | None
    owners: tuple[NodeRef, ...]
    """The layers and tensors whose gradients it reads, as far as the source names them."""


def get_root_name(node: ast.AST) -> ast.Name | None:
    """The `a` of `a.b[0].c`."""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node if isinstance(node, ast.Name) else None


class GradientConsumers:
    """The consumers in the functions of one module."""

    def __init__(self, project: Project, module: ParsedModule) -> None:
        self._project = project
        self._module = module
        self._steps = {call: receiver for receiver, call in self._find_optimizer_steps()}
        self.optimizer_names = set(map(ast.unparse, self._steps.values()))
        reads = [call for _, call in find_training_calls(module, "read") if not call.args]
        self._consuming_calls = group_by_function(module, [*self._steps, *reads])
        self._used_layers: dict[ast.AST, tuple[NodeRef, ...]] = {}

    def _find_optimizer_steps(self) -> Iterator[tuple[ast.expr, ast.Call]]:
        yield from find_training_calls(self._module, "step")
        for receiver, call in find_training_calls(self._module, "step without loss"):
            if self._project.types.infer_type(self._module, receiver) == "optimizer":
                yield receiver, call

    def list_consumers(self, function: ast.AST) -> list[GradientConsumer]:
        consumers = []
        for call in self._consuming_calls.get(function, ()):
            assert isinstance(call.func, ast.Attribute)
            receiver = call.func.value
            if call in self._steps:
                consumers.append(GradientConsumer(function, call, receiver, self._find_owners(receiver)))
            elif owners := self._find_tensor_owners(receiver) or self.find_used_layers(function):
                consumers.append(GradientConsumer(function, call, None, owners))
        # Without a step of its own, the function leaves the gradients of its layers to other code.
        has_step = any(consumer.optimizer for consumer in consumers)
        consumer_count = self._project.get_component_result(self._module, _count_consumers)
        if (
            not has_step
            and (not consumers or consumer_count > len(consumers))
            and (layers := self.find_used_layers(function))
        ):
            consumers.append(GradientConsumer(function, None, None, layers))
        return consumers

    def _find_tensor_owners(self, tensor: ast.expr) -> tuple[NodeRef, ...]:
        module = self._module
        is_parameter = self._project.values.infer_value(module, tensor).may_be(Trait.PARAMETER)
        if not is_parameter or not isinstance(tensor, ast.Name):
            return (NodeRef(module, tensor),) if get_root_name(tensor) else ()
        # The variable is only an alias, so rebinding it leaves the gradient as it is.
        origins = self._project.dataflow.find_origins(module, tensor)
        aliased = [NodeRef(origin.module, origin.node) for origin in origins if isinstance(origin.node, ast.Attribute)]
        return tuple(aliased) or self._find_owners(tensor)

    def _find_owners(self, start: ast.expr) -> tuple[NodeRef, ...]:
        """The receivers of the `.parameters()` calls that an optimizer or a parameter comes from."""
        parameter_methods = api_categories.get_names("training methods", "parameters")
        owners = []
        worklist, visited = [NodeRef(self._module, start)], set()
        followed_sources = set()
        while worklist:
            source = worklist.pop()
            if source in followed_sources:
                continue
            followed_sources.add(source)
            worklist += [NodeRef(source.module, added) for added in _list_added_items(*source)]
            for module, node, _ in self._project.dataflow.find_origins(*source, through_callers=True):
                if node in visited:
                    continue
                visited.add(node)
                match node:
                    case ast.Call(func=ast.Attribute(value=receiver, attr=name)) if name in parameter_methods:
                        owners.append(NodeRef(module, receiver))
                    case _:
                        worklist += [NodeRef(module, part) for part in _list_parameter_sources(module, node)]
        return tuple(owners)

    def find_used_layers(self, function: ast.AST) -> tuple[NodeRef, ...]:
        """The layers that `function` calls, or whose own methods it calls."""
        if function not in self._used_layers:
            state_methods = api_categories.get_names("training methods", "without forward pass")
            layers = {}
            for call in get_call_order(self._project, self._module).list_calls(self._module, function, COMPUTATION):
                candidates = [call.func]
                if isinstance(call.func, ast.Attribute) and call.func.attr not in state_methods:
                    candidates.append(call.func.value)
                if layer := next(filter(self._is_named_layer, candidates), None):
                    layers[ast.unparse(layer)] = NodeRef(self._module, layer)
            self._used_layers[function] = tuple(layers.values())
        return self._used_layers[function]

    def _is_named_layer(self, node: ast.expr) -> bool:
        return bool(get_root_name(node)) and self._project.values.infer_value(self._module, node).may_be(Trait.LAYER)


def _count_consumers(project: Project, module: ParsedModule) -> int:
    names = [name for role in ("step", "read") for name in api_categories.get_names("training methods", role)]
    return len(project.calls.find_method_calls(module, names))


def _list_added_items(module: ParsedModule, container: ast.AST) -> list[ast.expr]:
    """The arguments of `append` and `extend` on a variable."""
    if not isinstance(container, ast.Name):
        return []
    methods = (
        module.parents[load]
        for load in module.definitions.get_loads(module.get_defining_scope(container), container.id)
    )
    calls = (
        module.get_parent_call(method) for method in methods if getattr(method, "attr", "") in ("append", "extend")
    )
    return [argument for call in calls if call for argument in call.args]


def _list_parameter_sources(module: ParsedModule, node: ast.AST) -> list[ast.expr]:
    """The parts of an expression that a list of parameters may come from."""
    match node, module.parents.get(node):
        case ast.Call(), _:
            return [argument for argument in get_argument_values(node) if not isinstance(argument, ast.Constant)]
        case ast.BinOp(left=left, right=right), _:
            return [left, right]
        case ast.ListComp(generators=generators) | ast.GeneratorExp(generators=generators), _:
            return [generator.iter for generator in generators]
        case ast.Subscript(value=container), _:
            return [container]
        case ast.Name(), ast.For(iter=iterable) | ast.comprehension(iter=iterable):
            return [iterable]
        case ast.Name(), ast.Tuple() as targets:
            return _list_parameter_sources(module, targets)
        case ast.Tuple(), ast.For(iter=iterable) | ast.comprehension(iter=iterable):
            return [iterable]
    return []
