"""Finds the calls of backward() that may meet a gradient which an earlier call left behind."""

import ast
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.backward_dataflow import bind_parameters
from paddle_upgrade.semantic.call_graph import get_enclosing_function, group_by_function
from paddle_upgrade.semantic.gradient_consumers import GradientConsumer, GradientConsumers, get_root_name
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.statement_flow import StatementFlow
from paddle_upgrade.semantic.training_calls import (
    find_backward_calls,
    find_calls_leading_to,
    find_training_calls,
    get_call_order,
)
from paddle_upgrade.syntax.ast_matchers import is_none
from paddle_upgrade.syntax.parsed_source import get_end
from paddle_upgrade.syntax.scopes import COMPREHENSIONS, FUNCTIONS

type _Cleared = frozenset[str]
"""The source text of each object that was cleared, or bound to a new value, since the last backward()."""

_EVERYTHING = frozenset(["<everything>"])
_ANY_OBJECT = "<any object>"
_REBOUND = "<rebound>"


class StaleBackward(NamedTuple):
    call: ast.Call
    consumers: list[GradientConsumer]
    """Those whose gradients are not cleared before `call`. Empty if the function shows none."""
    is_exclusive: bool
    """Whether `consumers` read the gradients of this call only."""
    used_layers: tuple[NodeRef, ...]


def find_stale_backward_calls(project: Project, module: ParsedModule) -> Iterator[StaleBackward]:
    backward_calls = [call for _, call in find_backward_calls(project, module)]
    if backward_calls:
        yield from _ClearingAnalysis(project, module, backward_calls).find_stale_calls()


def _intersect_cleared(first: _Cleared, second: _Cleared) -> _Cleared:
    if _EVERYTHING in (first, second):
        return second if first == _EVERYTHING else first
    return first & second


class _ClearingAnalysis:
    def __init__(self, project: Project, module: ParsedModule, backward_calls: list[ast.Call]) -> None:
        self._project = project
        self._module = module
        self._backward_calls = group_by_function(module, backward_calls)
        self._direct_calls = set(backward_calls)
        self._cleared_objects = {call: receiver for receiver, call in find_training_calls(module, "clear")}
        self._leading_to_backward = find_calls_leading_to(project, module, "backward")
        self._leading_to_step = find_calls_leading_to(project, module, "step")
        events = self._leading_to_backward | find_calls_leading_to(project, module, "clear")
        self._events = group_by_function(module, events)
        self._consumers = GradientConsumers(project, module)
        self._has_several_optimizers = len(self._consumers.optimizer_names) > 1

    def find_stale_calls(self) -> Iterator[StaleBackward]:
        consumers = {function: self._consumers.list_consumers(function) for function in self._backward_calls}
        exits = {function: self._find_exit_state(function, consumers[function]) for function in consumers}
        # Any function of the module may have run before. With one optimizer, its name for the model does not matter.
        common_exit = _EVERYTHING
        for exit_state in exits.values():
            if self._has_several_optimizers or not exit_state:
                common_exit = _intersect_cleared(common_exit, exit_state)
        for function, calls in self._backward_calls.items():
            previous_exit = _intersect_cleared(common_exit, exits[function])
            entry_state = self._get_entry_state(function, consumers[function], previous_exit)
            flow = self._create_flow(function, consumers[function])
            flow.run_function(function, entry_state)
            yield from self._check_function(calls, consumers[function], flow)

    def _find_exit_state(self, function: ast.AST, consumers: list[GradientConsumer]) -> _Cleared:
        state = self._create_flow(function, consumers).run_function(function, _EVERYTHING)
        return _EVERYTHING if state is None else frozenset(name for name in state if not name.startswith(_REBOUND))

    def _get_entry_state(
        self, function: ast.AST, consumers: list[GradientConsumer], previous_exit: _Cleared
    ) -> _Cleared:
        if function is self._module.tree or _runs_once(self._project, self._module, function):
            return _EVERYTHING
        callers = self._project.get_component_result(self._module, _CallerClearing)
        if self._is_shared_by_optimizers(function, consumers) or callers.has_competitor(self._module, function):
            return frozenset()
        if not self._has_several_optimizers and callers.is_cleared_by_callers(self._module, function):
            return _EVERYTHING
        return previous_exit

    def _is_shared_by_optimizers(self, function: ast.AST, consumers: list[GradientConsumer]) -> bool:
        """Whether callers pass different optimizers, as to the one `step(loss, optimizer)` of a GAN."""
        assert isinstance(function, FUNCTIONS)
        optimizer_names = {getattr(consumer.optimizer, "id", None) for consumer in consumers}
        passed_optimizers = {
            ast.unparse(argument)
            for _, call in self._project.calls.find_call_sites(self._module, function)
            for parameter, argument in bind_parameters(function, call).items()
            if parameter.arg in optimizer_names and not is_none(argument)
        }
        return len(passed_optimizers) > 1

    def _create_flow(self, function: ast.AST, consumers: list[GradientConsumer]) -> StatementFlow[_Cleared]:
        module = self._module
        roots = {
            get_root_name(owner.node) for consumer in consumers for owner in consumer.owners if owner.module is module
        }
        scopes_and_names = {(module.get_defining_scope(root), root.id) for root in roots if root}
        bindings = [
            binding
            for scope, name in scopes_and_names
            if scope and scope.node is function
            for binding in scope.bindings[name]
            if isinstance(binding, ast.Name) and _binds_new_value(module, binding)
        ]
        return StatementFlow(module, [*self._events[function], *bindings], self._apply_event, _intersect_cleared)

    def _apply_event(self, state: _Cleared, event: ast.AST) -> _Cleared:
        if event in self._direct_calls:
            return frozenset()
        if isinstance(event, ast.Call) and event in self._leading_to_backward:
            callees = self._project.calls.find_callees(self._module, event)
            is_cleared = all(_ends_with_clearing(self._project, *callee) for callee in callees)
            # A callee with a step of its own may clear only the parameters of that optimizer.
            has_other_optimizer = self._has_several_optimizers or event in self._leading_to_step
            return state if is_cleared and not has_other_optimizer else frozenset()
        if state == _EVERYTHING:
            return state
        if isinstance(event, ast.Name):
            return state | {_REBOUND + event.id}
        assert isinstance(event, ast.Call)
        receiver = self._cleared_objects.get(event)
        return state | {_ANY_OBJECT, ast.unparse(receiver) if receiver else _ANY_OBJECT}

    def _check_function(
        self, calls: list[ast.Call], consumers: list[GradientConsumer], flow: StatementFlow[_Cleared]
    ) -> Iterator[StaleBackward]:
        following: list[list[GradientConsumer]] = [[] for _ in calls]
        for consumer in consumers:
            index = bisect_left(calls, get_end(consumer.call), key=get_end) if consumer.call else 0
            if index:
                following[index - 1].append(consumer)
        has_own_consumers = all(following)
        external_consumers = [consumer for consumer in consumers if not consumer.call]
        distinct_consumers = list(
            {frozenset(_list_owner_names([consumer])): consumer for consumer in consumers}.values()
        )
        owner_counts = Counter(name for group in following for name in _list_owner_names(group))
        for call, own_consumers in zip(calls, following, strict=True):
            state = flow.states.get(call, _EVERYTHING)
            candidates = own_consumers + external_consumers if own_consumers else distinct_consumers
            stale = [consumer for consumer in candidates if not self._is_cleared(consumer, state)]
            if stale or not (consumers or state):
                is_exclusive = has_own_consumers and all(owner_counts[name] <= 1 for name in _list_owner_names(stale))
                yield StaleBackward(
                    call,
                    stale,
                    is_exclusive,
                    self._consumers.find_used_layers(get_enclosing_function(self._module, call)),
                )

    def _is_cleared(self, consumer: GradientConsumer, state: _Cleared) -> bool:
        if state == _EVERYTHING or (consumer.optimizer and ast.unparse(consumer.optimizer) in state):
            return True
        function = consumer.function
        local_owners = [
            owner
            for owner in consumer.owners
            if owner.module is self._module and get_enclosing_function(*owner) is function
        ]
        if consumer.owners and all(
            self._is_owner_cleared(owner, state, owner in local_owners) for owner in consumer.owners
        ):
            return True
        layers = () if consumer.owners else self._consumers.find_used_layers(function)
        if layers and all(self._is_owner_cleared(layer, state, False) for layer in layers):
            return True
        # Another function may have another name for the same model, and an optimizer clears its model.
        if self._has_several_optimizers or _ANY_OBJECT not in state:
            return False
        is_cleared_indirectly = len(state) == 1 or not self._consumers.optimizer_names.isdisjoint(state)
        if self._is_partly_cleared(consumer, state):
            return False
        is_parameter = consumer.optimizer is not None or self._are_parameters(consumer.owners)
        return is_parameter and (is_cleared_indirectly or len(_list_owner_names([consumer])) <= 1)

    def _is_partly_cleared(self, consumer: GradientConsumer, state: _Cleared) -> bool:
        """Whether only a sublayer of the model is cleared, or only one of several models."""
        layers = consumer.owners or self._consumers.find_used_layers(consumer.function)
        prefixes = tuple(f"{ast.unparse(layer.node)}." for layer in layers)
        clears_sublayer = any(name.startswith(prefixes) for name in state)
        return clears_sublayer or any(self._is_owner_cleared(layer, state, False) for layer in layers)

    def _are_parameters(self, owners: tuple[NodeRef, ...]) -> bool:
        return all(self._project.values.infer_value(*owner).may_be(Trait.PARAMETER | Trait.LAYER) for owner in owners)

    @staticmethod
    def _is_owner_cleared(owner: NodeRef, state: _Cleared, is_local: bool) -> bool:
        node = owner.node
        while isinstance(node, (ast.Attribute, ast.Subscript)):
            if ast.unparse(node) in state:
                return True
            node = node.value
        return isinstance(node, ast.Name) and (node.id in state or (is_local and _REBOUND + node.id in state))


def _binds_new_value(module: ParsedModule, binding: ast.Name) -> bool:
    statement = module.get_enclosing_statement(binding)
    return isinstance(statement, ast.AugAssign) or isinstance(getattr(statement, "value", None), (ast.Call, ast.BinOp))


def _list_owner_names(consumers: list[GradientConsumer]) -> set[str]:
    names = {ast.unparse(owner.node) for consumer in consumers for owner in consumer.owners}
    return names | {
        ast.unparse(consumer.optimizer) for consumer in consumers if consumer.optimizer and not consumer.owners
    }


def _ends_with_clearing(project: Project, module: ParsedModule, function: ast.AST) -> bool:
    """Whether the last call in `function` that leads to clearing is not before the last that leads to backward()."""
    order = get_call_order(project, module)
    return order.find_last_end(module, function, "backward") <= order.find_last_end(module, function, "clear")


class _CallerClearing:
    """Whether callers clear gradients between any two of their calls that lead to backward()."""

    def __init__(self, project: Project, _module: ParsedModule) -> None:
        self._project = project
        self._flows: dict[ast.AST, StatementFlow[bool]] = {}
        self._backward_modules: dict[ast.AST, set[ParsedModule]] = {}

    def has_competitor(self, module: ParsedModule, function: ast.AST) -> bool:
        """Whether a caller also runs a backward() of another module, which may leave these gradients uncleared."""
        worklist, visited = [NodeRef(module, function)], {function}
        while worklist:
            for caller, call in self._project.calls.find_call_sites(*worklist.pop()):
                caller_function = get_enclosing_function(caller, call)
                if len(self._list_backward_modules(caller, caller_function)) > 1:
                    return True
                if caller_function not in visited:
                    visited.add(caller_function)
                    worklist.append(NodeRef(caller, caller_function))
        return False

    def _list_backward_modules(self, module: ParsedModule, function: ast.AST) -> set[ParsedModule]:
        """The modules of the calls of backward() in `function`, and of its callees that lead to one."""
        if function not in self._backward_modules:
            modules = self._backward_modules[function] = set()
            for call in get_call_order(self._project, module).list_calls(module, function, "backward"):
                callees = self._project.calls.find_callees(module, call)
                modules.add(callees[0].module if callees else module)
        return self._backward_modules[function]

    def is_cleared_by_callers(self, module: ParsedModule, function: ast.AST) -> bool:
        call_sites = self._project.calls.find_call_sites(module, function)
        return bool(call_sites) and all(
            self._get_flow(caller, call).states.get(call, True) for caller, call in call_sites
        )

    def _get_flow(self, module: ParsedModule, call: ast.Call) -> StatementFlow[bool]:
        function = get_enclosing_function(module, call)
        if function not in self._flows:
            order = get_call_order(self._project, module)
            backward_calls = set(order.list_calls(module, function, "backward"))
            events = backward_calls.union(order.list_calls(module, function, "clear"))
            flow = self._flows[function] = StatementFlow[bool](
                module, events, lambda _, event: event not in backward_calls, bool.__and__
            )
            if flow.run_function(function, True) is False and not _runs_once(self._project, module, function):
                flow.run_function(function, False)
        return self._flows[function]


def _runs_once(project: Project, module: ParsedModule, function: ast.AST) -> bool:
    """Whether sole call sites lead from module level to `function`, with no loop and no other backward()."""
    visited = set()
    while function is not module.tree:
        call_sites = project.calls.find_call_sites(module, function)
        if len(call_sites) != 1 or function in visited:
            return False
        visited.add(function)
        module, call = call_sites[0]
        function = get_enclosing_function(module, call)
        repeating_node = module.find_ancestor(call, ast.For, ast.While, *COMPREHENSIONS, *FUNCTIONS)
        backward_calls = get_call_order(project, module).list_calls(module, function, "backward")
        if repeating_node not in (None, function) or len(backward_calls) > 1:
            return False
    return True
