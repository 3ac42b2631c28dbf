"""`x.stop_gradient = True` after `x` was used. The flag was read in backward(); Paddle now reads it at each use."""

import ast
from bisect import bisect_left

from paddle_upgrade.core.findings import REWRITTEN
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.backward_dataflow import bind_parameters
from paddle_upgrade.semantic.call_graph import get_enclosing_function
from paddle_upgrade.semantic.forward_dataflow import get_receiving_call
from paddle_upgrade.semantic.in_place_writes import Position
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.training_calls import COMPUTATION, START_OF_FILE, get_call_order
from paddle_upgrade.syntax.parsed_source import get_end, get_start
from paddle_upgrade.syntax.scopes import FUNCTIONS

RULE = "gradient.late-stop"
(_FLAG,) = api_categories.get_names("gradient stopping", "flag")
_MESSAGE = f"{_FLAG} also applied to the uses before it was set"
_REVIEW = f"{_FLAG} now applies only to later uses of the tensor; set it before the first use."
_MAX_CALL_DEPTH = 3


def reorder_stop_gradient(plan: FilePlan) -> None:
    module = plan.module
    pending_uses = _PendingUses(plan.project, module)
    for store in module.stores.get(_FLAG, ()):
        assignment, tensor = module.parents[store], store.value
        if not isinstance(assignment, ast.Assign) or evaluate_literal(assignment.value) is False:
            continue
        if not _may_take_gradient(plan, tensor) or not pending_uses.has_pending_use(module, tensor, assignment):
            continue
        if definition := _find_move_target(plan, tensor, assignment):
            if plan.is_rule_enabled(assignment, RULE):
                plan.move_statement(assignment, after=definition)
                plan.add_finding(assignment, RULE, REWRITTEN, _MESSAGE)
        elif plan.effects.may_have_effects(tensor):
            plan.add_review(assignment, RULE, _REVIEW)
        else:
            hook = build_expression("helpers.stop_earlier_uses(x)", x=tensor)
            plan.insert_statement(assignment, hook, RULE, _MESSAGE, before=True)


def _may_take_gradient(plan: FilePlan, tensor: ast.expr) -> bool:
    value = plan.project.values.infer_value(plan.module, tensor)
    if value.may_be(Trait.INTEGER | Trait.BOOLEAN) and not value.may_be(Trait.FLOAT):
        return False
    return value.may_be(Trait.DIFFERENTIABLE)


class _PendingUses:
    """Finds out whether an operation may have used a tensor since the last backward()."""

    def __init__(self, project: Project, module: ParsedModule) -> None:
        self._project = project
        self._order = get_call_order(project, module)
        self._operand_uses: dict[tuple[ParsedModule, str], dict[tuple[ast.AST, str], list[ast.expr]]] = {}

    def has_pending_use(self, module: ParsedModule, tensor: ast.expr, point: ast.AST, depth: int = 0) -> bool:
        function = get_enclosing_function(module, point)
        start = self._order.find_last_end(module, function, "backward", get_start(point))
        if self._is_used_between(module, tensor, start, get_start(point)):
            return True
        if self._is_used_by_producer(module, tensor, start):
            return True
        is_parameter = self._project.values.infer_value(module, tensor).may_be(Trait.PARAMETER)
        has_backward = self._order.find_last_end(module, function, "backward") != START_OF_FILE
        if (
            is_parameter
            and self._follows_computation(module, point)
            and (self._precedes_backward(module, point) or not has_backward)
        ):
            return True
        if start != START_OF_FILE or depth == _MAX_CALL_DEPTH or not isinstance(function, FUNCTIONS):
            return False
        bindings = module.definitions.get_reaching_bindings(tensor) if isinstance(tensor, ast.Name) else []
        for caller, call in self._project.calls.find_call_sites(module, function):
            if is_parameter and self._follows_computation(caller, call) and self._precedes_backward(caller, call):
                return True
            for parameter, argument in bind_parameters(function, call).items():
                if parameter in bindings and self.has_pending_use(caller, argument, call, depth + 1):
                    return True
        return False

    def _is_used_by_producer(self, module: ParsedModule, tensor: ast.expr, start: Position) -> bool:
        """Whether another function computed `tensor` after `start`, and used it before it returned or stored it."""
        bindings = module.definitions.get_reaching_bindings(tensor) if isinstance(tensor, ast.Name) else []
        if start != START_OF_FILE and not any(get_start(binding) > start for binding in bindings):
            return False
        function = get_enclosing_function(module, tensor)
        for origin_module, node, _ in self._project.dataflow.find_origins(module, tensor):
            if get_enclosing_function(origin_module, node) is not function:
                for target in getattr(origin_module.parents.get(node), "targets", ()):
                    uses = self._list_operand_uses(origin_module, target)
                    if uses and get_start(uses[-1]) > get_end(node):
                        return True
        return False

    def _follows_computation(self, module: ParsedModule, point: ast.AST) -> bool:
        function = get_enclosing_function(module, point)
        last_computation, last_backward = (
            self._order.find_last_end(module, function, role, get_start(point)) for role in (COMPUTATION, "backward")
        )
        return last_computation > last_backward

    def _precedes_backward(self, module: ParsedModule, point: ast.AST) -> bool:
        return self._order.find_last_end(module, get_enclosing_function(module, point), "backward") > get_end(point)

    def _is_used_between(self, module: ParsedModule, tensor: ast.expr, start: Position, end: Position) -> bool:
        uses = self._list_operand_uses(module, tensor)
        index = bisect_left(uses, end, key=get_start)
        if index == 0 or get_start(last_use := uses[index - 1]) < start:
            return False
        if not isinstance(tensor, ast.Name) or not isinstance(last_use, ast.Name):
            return True
        get_bindings = module.definitions.get_reaching_bindings
        return not set(get_bindings(tensor)).isdisjoint(get_bindings(last_use))

    def _list_operand_uses(self, module: ParsedModule, tensor: ast.expr) -> list[ast.expr]:
        """The reads of the same variable or attribute, in the same function, whose value goes into an operation."""
        name = getattr(tensor, "id", None) or getattr(tensor, "attr", "")
        if (module, name) not in self._operand_uses:
            uses = self._operand_uses[module, name] = {}
            reads: list[ast.expr] = [*module.loads.get(name, ()), *module.attributes.get(name, ())]
            for read in sorted(reads, key=get_start):
                if _is_operand(module, read) and not _is_label(self._project, module, read):
                    uses.setdefault((get_enclosing_function(module, read), ast.unparse(read)), []).append(read)
        return self._operand_uses[module, name].get((get_enclosing_function(module, tensor), ast.unparse(tensor)), [])


def _is_label(project: Project, module: ParsedModule, read: ast.expr) -> bool:
    call = get_receiving_call(module, read)
    api = project.names.resolve_qualified_name(module, call.func) if call else None
    if not call or not api or not api_categories.get_category("classification losses", api):
        return False
    return read in call.args[1:] or getattr(module.parents[read], "arg", None) == "label"


def _is_operand(module: ParsedModule, read: ast.expr) -> bool:
    parent = module.parents[read]
    if isinstance(parent, ast.Attribute):
        return bool(parent.attr == api_categories.get_category_table("dtype syntax")["method"])
    if isinstance(parent, ast.Tuple):
        parent = module.parents[parent]
    is_inspected = isinstance(parent, ast.Call) and getattr(parent.func, "id", "") in ("isinstance", "print", "len")
    return not is_inspected and not isinstance(parent, (ast.Assign, ast.Compare, ast.If, ast.Return))


def _find_move_target(plan: FilePlan, tensor: ast.expr, assignment: ast.Assign) -> ast.stmt | None:
    """The definition of `tensor`, if setting the flag there has the same effect."""
    module, programs = plan.module, plan.project.programs
    # The earlier layers got zeros, and now get no gradient. Weight decay and gradient() can tell the difference.
    if any(programs.program_has_feature(module.path, feature) for feature in ("regularizer", "gradient read")):
        return None
    if (
        not isinstance(tensor, ast.Name)
        or len(assignment.targets) > 1
        or evaluate_literal(assignment.value) is not True
    ):
        return None
    bindings = module.definitions.get_reaching_bindings(tensor)
    definition = module.get_enclosing_statement(bindings[0]) if len(bindings) == 1 else None
    if not isinstance(definition, ast.Assign) or module.get_enclosing_block(
        definition
    ) is not module.get_enclosing_block(assignment):
        return None
    function = get_enclosing_function(module, assignment)
    last_backward = get_call_order(plan.project, module).find_last_end(
        module, function, "backward", get_start(assignment)
    )
    is_interrupted = last_backward > get_end(definition)
    is_new_tensor = isinstance(definition.value, (ast.Call, ast.BinOp))
    return definition if is_new_tensor and not is_interrupted else None
