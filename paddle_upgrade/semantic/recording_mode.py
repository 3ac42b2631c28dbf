"""Tracks the process-wide switch that any layer's eval() turned off and train() turned on, statement by statement."""

import ast
from collections.abc import Iterator
from enum import Flag, auto

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.call_graph import CallSite, get_enclosing_function, group_by_function
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.semantic.statement_flow import StatementFlow
from paddle_upgrade.syntax.ast_matchers import get_string_literal
from paddle_upgrade.syntax.traversal import walk_nodes


class Mode(Flag):
    """A set of possible modes."""

    INHERITED = auto()
    """The mode at the entry of the function, or of the `no_grad` block."""
    TRAIN = auto()
    EVAL = auto()


def get_mode_analysis(project: Project, module: ParsedModule) -> ModeAnalysis:
    return project.get_component_result(module, ModeAnalysis)


class ModeAnalysis:
    """The modes in one connected component."""

    def __init__(self, project: Project, module: ParsedModule) -> None:
        self._project = project
        self._switches: dict[ast.Call, Mode] = {}
        switch_sites = list(self._find_switches(module))
        has_eval = Mode.EVAL in self._switches.values()
        self._events = project.calls.find_calls_leading_to(
            module, "mode switches", lambda: switch_sites if has_eval else []
        )
        train_sites = [(other, call) for other, call in switch_sites if has_eval and Mode.TRAIN in self._switches[call]]
        self._train_events = project.calls.find_calls_leading_to(module, "train switches", lambda: train_sites)
        self._events_by_function: dict[ParsedModule, dict[ast.AST, list[ast.Call]]] = {}
        self._scopes: dict[ParsedModule, dict[ast.AST, Mode]] = {}
        self._flows: dict[ast.AST, StatementFlow[Mode]] = {}
        self._entry_modes: dict[ast.AST, Mode] = {}
        self._exit_modes: dict[ast.AST, Mode] = {}

    def _find_switches(self, module: ParsedModule) -> Iterator[CallSite]:
        calls = self._project.calls
        for mode in (Mode.EVAL, Mode.TRAIN):
            (name,) = api_categories.get_names("training methods", str(mode.name).lower())
            for other, call in calls.find_method_calls(module, [name]):
                if self._is_layer_switch(other, call):
                    self._switches[call] = mode
                    yield other, call
        # `getattr(layer, "train" if flag else "eval")()`
        for other in calls.list_modules_mentioning(module, "getattr"):
            for use in other.loads.get("getattr", ()):
                lookup = other.get_parent_call(use)
                switch = other.get_parent_call(lookup) if lookup else None
                if switch and (modes := _list_named_modes(switch.func)):
                    self._switches[switch] = modes
                    yield other, switch

    def _is_layer_switch(self, module: ParsedModule, call: ast.Call) -> bool:
        assert isinstance(call.func, ast.Attribute)
        if call.args or call.keywords or self._project.names.resolve_qualified_name(module, call.func):
            return False
        receiver = self._project.values.infer_value(module, call.func.value)
        is_discarded = isinstance(module.parents[call], ast.Expr)
        return receiver.may_be(Trait.LAYER) or (is_discarded and receiver.may_be(Trait.UNKNOWN))

    def get_events(self, module: ParsedModule) -> dict[ast.AST, list[ast.Call]]:
        """For each function, the calls that may switch the mode at any depth."""
        if module not in self._events_by_function:
            self._events_by_function[module] = group_by_function(module, self._events.get(module, ()))
        return self._events_by_function[module]

    def may_switch_to_train(self, module: ParsedModule, call: ast.Call) -> bool:
        return call in self._train_events.get(module, ())

    def get_scopes(self, module: ParsedModule) -> dict[ast.AST, Mode]:
        """The `with` statements and decorated functions that restored the mode on exit, each with its initial mode."""
        if module not in self._scopes:
            scopes = self._scopes[module] = {}
            for reference in get_references(self._project.names, module):
                if category := api_categories.get_category("mode scopes", reference.name):
                    owner = module.parents[module.get_parent_call(reference.node) or reference.node]
                    if isinstance(owner, (ast.withitem, ast.FunctionDef)):
                        statement = module.get_enclosing_statement(owner)
                        scopes[statement] = Mode.TRAIN if category == "guard" else Mode.INHERITED
        return self._scopes[module]

    def get_flow(self, module: ParsedModule, function: ast.AST) -> StatementFlow[Mode]:
        if function not in self._flows:

            def apply_event(modes: Mode, call: ast.AST) -> Mode:
                return self.apply_call(module, modes, call)

            events = self.get_events(module).get(function, [])
            flow = self._flows[function] = StatementFlow(
                module, events, apply_event, Mode.__or__, self.get_scopes(module)
            )
            self._exit_modes[function] = flow.run_function(function, Mode.INHERITED) or Mode.INHERITED
        return self._flows[function]

    def get_exit_modes(self, module: ParsedModule, function: ast.AST) -> Mode:
        """A recursive call counts as leaving the mode unchanged."""
        self.get_flow(module, function)
        return self._exit_modes.get(function, Mode.INHERITED)

    def get_entry_modes(self, module: ParsedModule, function: ast.AST) -> Mode:
        """The modes at the call sites of a function that switches the mode. Unseen callers give INHERITED."""
        if function not in self._entry_modes:
            self._entry_modes[function] = entry_modes = Mode(0)  # Ends a recursion.
            for caller, call in self._project.calls.find_call_sites(module, function):
                caller_function = get_enclosing_function(caller, call)
                modes = self.get_flow(caller, caller_function).states.get(call, Mode(0))
                entry_modes |= self.resolve_inherited(caller, caller_function, modes)
            self._entry_modes[function] = entry_modes or Mode.INHERITED
        return self._entry_modes[function]

    def resolve_inherited(self, module: ParsedModule, function: ast.AST, modes: Mode) -> Mode:
        if Mode.INHERITED not in modes or function in self.get_scopes(module):
            return modes
        return (modes & ~Mode.INHERITED) | self.get_entry_modes(module, function)

    def apply_call(self, module: ParsedModule, modes: Mode, call: ast.AST) -> Mode:
        """The modes after `call`."""
        assert isinstance(call, ast.Call)
        if call in self._switches:
            return self._switches[call]
        exit_modes = Mode(0)
        for callee in self._project.calls.find_callees(module, call):
            is_scoped = callee.node in self.get_scopes(callee.module)
            exit_modes |= Mode.INHERITED if is_scoped else self.get_exit_modes(*callee)
        return (exit_modes & ~Mode.INHERITED) | modes if Mode.INHERITED in exit_modes else exit_modes or modes


def _list_named_modes(lookup: ast.expr) -> Mode:
    strings = set(map(get_string_literal, walk_nodes(lookup)))
    modes = Mode(0)
    for mode in (Mode.EVAL, Mode.TRAIN):
        if not strings.isdisjoint(api_categories.get_names("training methods", str(mode.name).lower())):
            modes |= mode
    return modes
