"""Operators on integer tensors in dygraph mode, which returned integers rounded toward zero."""

import ast

from paddle_upgrade.core.findings import HELPER
from paddle_upgrade.passes.call_matching import get_call_category
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, build_literal, build_statements, evaluate_literal
from paddle_upgrade.semantic.abstract_values import NUMBER, AbstractValue, Trait
from paddle_upgrade.semantic.type_inference import NUMBERS

RULE = "operator.integer"
_MESSAGE = "an operator on an integer tensor returned an integer, rounded toward zero"
_REVIEW = (
    "An operator on an integer tensor truncated its float operand; convert that operand with int() for such a tensor."
)
_DIVISION_REVIEW = (
    "Dividing an integer tensor gave an integer, rounded toward zero; convert the result if this may be one."
)
_DIVISION_FUNCTIONS = ("truediv", "floordiv", "mod", "itruediv", "ifloordiv", "imod")
_INTEGER_HELPERS: dict[type, str] = {
    ast.Div: "integer_divide",
    ast.FloorDiv: "integer_divide",
    ast.Mod: "integer_remainder",
}
_CHECKING_HELPERS: dict[type, str] = {ast.Div: "divide", ast.FloorDiv: "floor_divide", ast.Mod: "remainder"}
_OTHER_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Pow, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_CATEGORY_BY_TUPLE_INDEX = {None: "result", 1: "second result"}


def rewrite_integer_operators(plan: FilePlan) -> None:
    module = plan.module
    _mark_operator_functions(plan)
    for node in module.get_nodes_of_type(ast.BinOp):
        if type(node.op) in _INTEGER_HELPERS:
            _rewrite_division(plan, node)
        else:
            _rewrite_float_operands(plan, node.op, node.left, node.right)
    for comparison in module.get_nodes_of_type(ast.Compare):
        if len(comparison.ops) == 1:
            _rewrite_float_operands(plan, comparison.ops[0], comparison.left, comparison.comparators[0])
    for assignment in module.get_nodes_of_type(ast.AugAssign):
        if type(assignment.op) in _INTEGER_HELPERS:
            _rewrite_in_place_division(plan, assignment)
        elif isinstance(assignment.op, _OTHER_OPERATORS) and _is_float_number(plan, assignment.value):
            previous_value = plan.project.values.infer_previous_value(module, assignment)
            _truncate_float(plan, assignment.value, assignment.target, previous_value)


def _mark_operator_functions(plan: FilePlan) -> None:
    """The functions of the `operator` module, whose operands the source may not show."""
    module, names = plan.module, plan.project.names
    if "operator" not in module.text or not plan.references:
        return
    attributes = module.find_attributes(_DIVISION_FUNCTIONS)
    for node in (*attributes, *(load for name in _DIVISION_FUNCTIONS for load in module.loads.get(name, ()))):
        if (names.resolve_qualified_name(module, node) or "").startswith("operator."):
            call = module.get_parent_call(node)
            if not call or any(plan.project.values.may_be_integer_tensor(module, operand) for operand in call.args):
                plan.add_review(node, RULE, _DIVISION_REVIEW)
    for lookup in filter(None, map(module.get_parent_call, module.loads.get("getattr", ()))):
        if lookup.args and names.resolve_qualified_name(module, lookup.args[0]) == "operator":
            plan.add_review(lookup, RULE, _DIVISION_REVIEW)


def _infer_value(plan: FilePlan, node: ast.expr) -> AbstractValue:
    return plan.project.values.infer_value(plan.module, node)


def _is_integer_tensor(value: AbstractValue) -> bool:
    other_dtypes = Trait.FLOAT | Trait.BOOLEAN | Trait.UNKNOWN_DTYPE
    return value.is_only(Trait.TENSOR) and value.may_be(Trait.INTEGER) and not value.may_be(other_dtypes)


def _is_float(value: AbstractValue) -> bool:
    return value.may_be(Trait.FLOAT) and not value.may_be(Trait.INTEGER | Trait.UNKNOWN_DTYPE | Trait.UNKNOWN | NUMBER)


def _may_be_integer_tensor(plan: FilePlan, node: ast.expr, value: AbstractValue, other: AbstractValue) -> bool:
    """Two tensors had to have one dtype, so a float tensor as the `other` operand rules it out."""
    if not value.may_be(Trait.TENSOR) or _is_float(other):
        return False
    if value.may_be(Trait.ARRAY):
        # Both types come out of any function that takes either, so some origin must be a tensor by itself.
        origins = plan.project.dataflow.find_origins(plan.module, node, through_callers=True)
        if not any(
            plan.project.values.infer_value(origin.module, origin.node).is_only(Trait.TENSOR) for origin in origins
        ):
            return False
    if value.may_be(Trait.INTEGER):
        return True
    return value.may_be(Trait.UNKNOWN_DTYPE) and not (value.traits | other.traits) & (Trait.FLOAT | Trait.PYTHON_FLOAT)


def _select_helper(plan: FilePlan, node: ast.BinOp | ast.AugAssign, left: ast.expr, right: ast.expr) -> str | None:
    if isinstance(evaluate_literal(left), str):
        return None
    values = plan.project.values
    left_value = (
        values.infer_previous_value(plan.module, node) if isinstance(node, ast.AugAssign) else _infer_value(plan, left)
    )
    if left_value.may_be(Trait.STRING) and isinstance(node.op, ast.Mod):
        return None
    right_value = _infer_value(plan, right)
    if _is_integer_tensor(left_value) or (left_value.is_only(NUMBER) and _is_integer_tensor(right_value)):
        return _INTEGER_HELPERS[type(node.op)]
    is_possible = _may_be_integer_tensor(plan, left, left_value, right_value) or _may_be_integer_tensor(
        plan, right, right_value, left_value
    )
    return _CHECKING_HELPERS[type(node.op)] if is_possible else None


def _rewrite_division(plan: FilePlan, node: ast.BinOp) -> None:
    helper = _select_helper(plan, node, node.left, node.right)
    if helper is None:
        return
    divisor = _infer_value(plan, node.right)
    divides_by_size = divisor.may_be(Trait.PYTHON_INT) and divisor.is_only(Trait.PYTHON_INT | Trait.UNKNOWN)
    if not divides_by_size or isinstance(node.right, ast.UnaryOp) or not _is_non_negative(plan, node.left):
        template = f"helpers.{helper}(x, y)"
    elif isinstance(node.op, ast.Div):
        template = "x // y"
    else:
        return
    plan.replace_and_report(node, build_expression(template, x=node.left, y=node.right), RULE, _MESSAGE)


def _rewrite_in_place_division(plan: FilePlan, assignment: ast.AugAssign) -> None:
    helper = _select_helper(plan, assignment, assignment.target, assignment.value)
    if helper is None:
        return
    if plan.effects.may_have_effects(assignment.target):
        plan.add_review(assignment, RULE, _DIVISION_REVIEW)
    elif plan.is_rule_enabled(assignment, RULE):
        statements = build_statements(f"x = helpers.{helper}(x, y)", x=assignment.target, y=assignment.value)
        plan.replace_statement(assignment, *statements)
        plan.add_finding(assignment, RULE, HELPER, _MESSAGE)


def _is_float_number(plan: FilePlan, node: ast.expr) -> bool:
    if isinstance(node, ast.Constant):
        return isinstance(node.value, float)
    project = plan.project
    if not isinstance(node, (ast.Name, ast.Attribute)):
        return project.types.infer_type(plan.module, node) == "float"
    types = set(
        map(project.types.infer_origin_type, project.dataflow.find_origins(plan.module, node, through_callers=True))
    )
    return "float" in types and types <= set(NUMBERS)


def _rewrite_float_operands(plan: FilePlan, operator: ast.AST, left: ast.expr, right: ast.expr) -> None:
    if not isinstance(operator, _OTHER_OPERATORS):
        return
    for number, tensor in ((left, right), (right, left)):
        if not isinstance(tensor, ast.Constant) and _is_float_number(plan, number):
            _truncate_float(plan, number, tensor, _infer_value(plan, tensor))


def _truncate_float(plan: FilePlan, number: ast.expr, tensor: ast.expr, value: AbstractValue) -> None:
    """`1.0 - mask` kept the dtype of the mask."""
    if Trait.TENSOR | Trait.INTEGER not in value.traits or value.may_be(Trait.ARRAY):
        return
    literal = evaluate_literal(number)
    is_integral = isinstance(literal, float) and literal.is_integer()
    if isinstance(literal, float) and (_is_integer_tensor(value) or (is_integral and value.is_only(Trait.TENSOR))):
        replacement = build_literal(int(literal))
    elif _is_integer_tensor(value):
        replacement = build_expression("int(x)", x=number)
    elif not is_integral and isinstance(plan.module.parents[number], (ast.BinOp, ast.AugAssign)):
        return  # Arithmetic with a fraction raised an error for an integer tensor.
    elif plan.effects.may_have_effects(tensor):
        plan.add_review(number, RULE, _REVIEW)
        return
    else:
        replacement = build_expression("helpers.match_dtype(x, y)", x=number, y=tensor)
    plan.replace_and_report(number, replacement, RULE, _MESSAGE)


def _is_non_negative(plan: FilePlan, node: ast.expr) -> bool:
    for module, source_node, tuple_index in plan.project.dataflow.find_origins(plan.module, node):
        category = get_call_category(plan, "non-negative results", module, source_node)
        if category is None or category != _CATEGORY_BY_TUPLE_INDEX.get(tuple_index):
            return False
    return True
