"""The calls that make up a training step: backward passes, gradient clearing and optimizer steps."""

import ast
from bisect import bisect_right

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.call_graph import CallSite, group_by_function
from paddle_upgrade.semantic.in_place_writes import Position
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.parsed_source import END_OF_FILE, get_end

COMPUTATION = "computation"
START_OF_FILE = (0, 0)

type MethodCall = tuple[ast.expr, ast.Call]
"""The receiver and the call."""


def find_training_calls(module: ParsedModule, role: str) -> list[MethodCall]:
    """`role` is a label of the `training methods` table."""
    names = api_categories.get_names("training methods", role)
    return [method_call for name in names for method_call in module.find_method_calls(name)]


def find_backward_calls(project: Project, module: ParsedModule) -> list[MethodCall]:
    """`tensor.backward()`, as opposed to the method of an optimizer or of the project's own class."""
    backward_calls = []
    for receiver, call in find_training_calls(module, "backward"):
        value = project.values.infer_value(module, receiver)
        is_statement = isinstance(module.parents[call], (ast.Expr, ast.Lambda))
        if value.may_be(Trait.TENSOR) or (
            is_statement and value.may_be(Trait.UNKNOWN) and not project.calls.find_callees(module, call)
        ):
            backward_calls.append((receiver, call))
    return backward_calls


def find_calls_leading_to(project: Project, module: ParsedModule, role: str) -> set[ast.Call]:
    """The calls in `module` that are of `role`, or that may run such a call at any depth."""

    def find_targets() -> list[CallSite]:
        call_sites = project.calls.find_method_calls(module, api_categories.get_names("training methods", role))
        if role != "backward":
            return call_sites
        modules = dict.fromkeys(other for other, _ in call_sites)
        return [(other, call) for other in modules for _, call in find_backward_calls(project, other)]

    return project.calls.find_calls_leading_to(module, role, find_targets).get(module, set())


def get_call_order(project: Project, module: ParsedModule) -> CallOrder:
    return project.get_component_result(module, CallOrder)


class CallOrder:
    """Where the calls of each role end within a function. The role COMPUTATION has those that record gradients."""

    def __init__(self, project: Project, _module: ParsedModule) -> None:
        self._project = project
        self._calls: dict[tuple[ParsedModule, str], dict[ast.AST, list[ast.Call]]] = {}
        self._ends: dict[tuple[ast.AST, str], list[Position]] = {}

    def list_calls(self, module: ParsedModule, function: ast.AST, role: str) -> list[ast.Call]:
        """For COMPUTATION, all calls of `function`."""
        if (module, role) not in self._calls:
            is_any_call = role == COMPUTATION
            calls = (
                module.get_nodes_of_type(ast.Call)
                if is_any_call
                else find_calls_leading_to(self._project, module, role)
            )
            self._calls[module, role] = group_by_function(module, calls)
        return self._calls[module, role].get(function, [])

    def _list_ends(self, module: ParsedModule, function: ast.AST, role: str) -> list[Position]:
        if (function, role) not in self._ends:
            calls = self.list_calls(module, function, role)
            if role == COMPUTATION:
                recorded = Trait.INTERMEDIATE | Trait.DIFFERENTIABLE
                calls = [call for call in calls if recorded in self._project.values.infer_value(module, call).traits]
            self._ends[function, role] = sorted(map(get_end, calls))
        return self._ends[function, role]

    def find_last_end(
        self, module: ParsedModule, function: ast.AST, role: str, limit: Position = END_OF_FILE
    ) -> Position:
        """The end of the last call of `role` up to `limit`, or START_OF_FILE."""
        ends = self._list_ends(module, function, role)
        index = bisect_right(ends, limit)
        return ends[index - 1] if index else START_OF_FILE
