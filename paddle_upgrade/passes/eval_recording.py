"""Code that runs after a layer's eval(), which stopped the recording of all gradients until any layer's train()."""

import ast
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby

from paddle_upgrade.core.findings import REWRITTEN
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.recording_mode import Mode, ModeAnalysis, get_mode_analysis
from paddle_upgrade.semantic.tensor_results import flatten_value
from paddle_upgrade.semantic.training_calls import find_calls_leading_to, get_call_order
from paddle_upgrade.syntax.parsed_source import IMPORTS, get_end, get_start
from paddle_upgrade.syntax.traversal import walk_nodes

RULE = "gradient.eval"
_UNTRAINED_REVIEW = (
    "This backward() follows eval(), which stopped the recording of gradients; call train() first if it should learn."
)
_CONDITIONAL_REVIEW = (
    "If this runs after a layer's eval(), no gradients were recorded here; use paddle.no_grad() in that case."
)
_TRAIN_IN_NO_GRAD_REVIEW = (
    "train() turned the recording of gradients on again, even under no_grad; move the training code out of this block."
)
_MAX_CALL_DEPTH = 2
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal, *IMPORTS)


def disable_gradients_after_eval(plan: FilePlan) -> None:
    module = plan.module
    if not plan.project.programs.component_has_feature(module.path, "eval"):
        return
    modes = get_mode_analysis(plan.project, module)
    for function, events in modes.get_events(module).items():
        if isinstance(function, (ast.FunctionDef, ast.Module)):
            _FunctionPlanner(plan, modes, function, events).plan_function()


class _FunctionPlanner:
    def __init__(
        self, plan: FilePlan, modes: ModeAnalysis, function: ast.FunctionDef | ast.Module, events: list[ast.Call]
    ) -> None:
        self._plan = plan
        self._module = module = plan.module
        self._modes = modes
        self._function = function
        self._events = events
        self._storing_functions: dict[tuple[ast.AST, int], bool] = {}
        self._scopes = modes.get_scopes(module)
        self._states = modes.get_flow(module, function).states
        self._backward_calls = find_calls_leading_to(plan.project, module, "backward")
        train_events = [event for event in events if modes.may_switch_to_train(module, event)]
        self._may_switch_to_train = bool(train_events)
        switches = [*train_events, *(event for event in events if self._states.get(event) != Mode.EVAL)]
        scopes = [statement for statement in self._states if statement in self._scopes]
        self._switching_nodes = {
            *scopes,
            *(node for event in (*switches, *scopes) for node in module.get_ancestors(event)),
        }

    def plan_function(self) -> None:
        if self._function in self._scopes:
            self._plan_no_grad_scope(self._function)
        else:
            self._plan_block(self._function.body)

    def _plan_block(self, block: list[ast.stmt]) -> None:
        for modes, group in groupby(block, key=self._get_constant_modes):
            statements = list(group)
            if modes is None:
                for statement in statements:
                    self._plan_nested_blocks(statement)
            elif modes == Mode.EVAL:
                self._wrap_evaluation(statements)
            elif modes & Mode.EVAL:
                self._mark_possible_evaluation(statements)

    def _get_constant_modes(self, statement: ast.stmt) -> Mode | None:
        """None if the mode may change within `statement`."""
        if statement in self._switching_nodes or isinstance(statement, _DEFINITIONS):
            return None
        modes = self._states.get(statement)
        # A caller wraps the whole call of a function that cannot switch to train mode.
        if modes and self._may_switch_to_train:
            return self._modes.resolve_inherited(self._module, self._function, modes)
        return modes

    def _plan_nested_blocks(self, statement: ast.stmt) -> None:
        if isinstance(statement, _DEFINITIONS):
            return
        if self._scopes.get(statement) == Mode.INHERITED:
            self._plan_no_grad_scope(statement)
            return
        for owner in (statement, *getattr(statement, "handlers", ()), *getattr(statement, "cases", ())):
            for field in ("body", "orelse", "finalbody"):
                self._plan_block(getattr(owner, field, []))

    def _plan_no_grad_scope(self, scope: ast.AST) -> None:
        """`no_grad` shared its switch with train() and eval(), and restored it on exit."""
        first, last = (
            bisect_left(self._events, position, key=get_start) for position in (get_start(scope), get_end(scope))
        )
        events = self._events[first:last]
        if not events:
            return
        final_modes = self._modes.apply_call(self._module, self._states.get(events[-1], Mode.INHERITED), events[-1])
        if any(self._states.get(node) == Mode.TRAIN for node in self._list_backward_statements(scope)):
            self._plan.add_review(scope, RULE, _TRAIN_IN_NO_GRAD_REVIEW)
        elif Mode.EVAL in final_modes and self._plan.project.programs.program_has_feature(self._module.path, "dropout"):
            contexts = [item.context_expr for item in getattr(scope, "items", ())]
            for context in (*contexts, *getattr(scope, "decorator_list", ())):
                api = self._plan.project.names.resolve_qualified_name(self._module, getattr(context, "func", context))
                if api and api_categories.get_category("mode scopes", api) == "no_grad":
                    message = "no_grad restored the switch that eval() turns off for functional dropout"
                    self._plan.replace_and_report(context, build_expression("helpers.inference_mode()"), RULE, message)

    def _list_backward_statements(self, root: ast.AST) -> list[ast.AST]:
        calls = (node for node in walk_nodes(root) if node in self._backward_calls)
        return [self._module.get_enclosing_statement(call) for call in calls]

    def _wrap_evaluation(self, statements: list[ast.stmt]) -> None:
        observed = [statement for statement in statements if self._is_observed(statement, statements)]
        computing = [statement for statement in statements if any(self._list_differentiable_results(statement))]
        if not observed or not computing or get_start(computing[0]) > get_start(observed[-1]):
            return
        wrapped = statements[statements.index(computing[0]) : statements.index(observed[-1]) + 1]
        nodes = [node for statement in wrapped for node in walk_nodes(statement)]
        if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes):
            # A suspended `with` would also disable gradients in the consumer of the generator.
            self._plan.add_review(observed[0], RULE, _CONDITIONAL_REVIEW)
        elif self._plan.is_rule_enabled(wrapped[0], RULE):
            self._plan.wrap_statements(wrapped, build_expression("paddle.no_grad()"))
            self._plan.add_finding(wrapped[0], RULE, REWRITTEN, "no gradients were recorded after eval()")
            for call in self._backward_calls.intersection(nodes):
                self._plan.add_review(call, RULE, _UNTRAINED_REVIEW)

    def _mark_possible_evaluation(self, statements: list[ast.stmt]) -> None:
        """A backward() under a condition is assumed to share that condition with train()."""
        module, order = self._module, get_call_order(self._plan.project, self._module)
        is_later = order.find_last_end(module, self._function, "backward") > get_end(statements[-1])
        backward_indices = [
            index
            for index, statement in enumerate(statements)
            if not hasattr(statement, "body") and not self._backward_calls.isdisjoint(walk_nodes(statement))
        ]
        for index, statement in enumerate(statements):
            results = list(self._list_differentiable_results(statement))
            is_unconditional = bool(backward_indices) and index <= backward_indices[-1]
            escapes = is_later and any(self._escapes(result, statements) for result in results)
            if results and (is_unconditional or escapes):
                self._plan.add_review(statement, RULE, _CONDITIONAL_REVIEW)
                return

    def _is_observed(self, statement: ast.stmt, region: list[ast.stmt]) -> bool:
        """Whether it runs backward(), reads a gradient flag, or lets a differentiable tensor outlive `region`."""
        flag = api_categories.get_category_table("gradient stopping")["flag"]
        for node in walk_nodes(statement):
            reads_flag = isinstance(node, ast.Attribute) and node.attr == flag and isinstance(node.ctx, ast.Load)
            if reads_flag or node in self._backward_calls or self._stores_result_elsewhere(self._module, node):
                return True
        return any(
            self._escapes(value, region) for value in _list_stored_values(statement) if self._is_differentiable(value)
        )

    def _list_differentiable_results(self, statement: ast.stmt) -> Iterator[ast.expr]:
        operations = (node for node in walk_nodes(statement) if isinstance(node, (ast.Call, ast.BinOp)))
        return (
            node
            for node in operations
            if self._is_differentiable(node) or self._stores_result_elsewhere(self._module, node)
        )

    def _stores_result_elsewhere(self, module: ParsedModule, call: ast.AST, depth: int = 0) -> bool:
        """Whether `call` runs a function that keeps a differentiable tensor in an attribute."""
        if not isinstance(call, ast.Call) or depth == _MAX_CALL_DEPTH:
            return False
        for callee_module, callee in self._plan.project.calls.find_callees(module, call):
            if (callee, depth) not in self._storing_functions:
                nodes = walk_nodes(callee) if getattr(callee, "name", "") != "__init__" else []
                self._storing_functions[callee, depth] = any(
                    self._is_differentiable(value, callee_module) for value in _list_attribute_values(nodes)
                ) or any(self._stores_result_elsewhere(callee_module, node, depth + 1) for node in nodes)
            if self._storing_functions[callee, depth]:
                return True
        return False

    def _is_differentiable(self, node: ast.expr, module: ParsedModule | None = None) -> bool:
        value = flatten_value(self._plan.project.values.infer_value(module or self._module, node))
        is_computed = value.may_be(Trait.INTERMEDIATE) or (
            value.may_be(Trait.UNKNOWN) and not value.may_be(Trait.PARAMETER)
        )
        return is_computed and value.may_be(Trait.DIFFERENTIABLE)

    def _escapes(self, value: ast.expr, region: list[ast.stmt]) -> bool:
        module = self._module
        statement = module.get_enclosing_statement(value)
        if not isinstance(statement, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
            return True
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        for target in (node for root in targets for node in walk_nodes(root)):
            if not isinstance(getattr(target, "ctx", None), ast.Store) or isinstance(target, (ast.Tuple, ast.List)):
                continue
            if not isinstance(target, ast.Name) or isinstance(statement, ast.AugAssign):
                return True
            scope = module.get_defining_scope(target)
            if scope and scope.node is not self._function:
                return True
            for read in module.definitions.get_loads(scope, target.id):
                is_outside = not get_start(region[0]) <= get_start(read) < get_end(region[-1])
                attribute = getattr(module.parents[read], "attr", None)
                is_converted = attribute in api_categories.get_names("training methods", "conversions")
                if is_outside and not is_converted and target in module.definitions.get_reaching_bindings(read):
                    return True
        return False


def _list_stored_values(statement: ast.stmt) -> Iterator[ast.expr]:
    """The expressions whose values `statement` assigns, returns or adds to a container."""
    for node in walk_nodes(statement):
        match node:
            case ast.Assign(value=value) | ast.AugAssign(value=value):
                yield value
            case (
                ast.AnnAssign(value=ast.expr() as value)
                | ast.Return(ast.expr() as value)
                | ast.Yield(ast.expr() as value)
            ):
                yield value
            case ast.Call(func=ast.Attribute(attr="append" | "extend" | "insert"), args=[*_, value]):
                yield value


def _list_attribute_values(nodes: list[ast.AST]) -> Iterator[ast.expr]:
    """The expressions that `nodes` assign to an attribute, or add to a container in one."""
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Attribute() | ast.Subscript(value=ast.Attribute()), *_], value=value):
                yield value
            case ast.AugAssign(target=ast.Attribute(), value=value):
                yield value
            case ast.Call(func=ast.Attribute(value=ast.Attribute(), attr="append" | "extend"), args=[value]):
                yield value
