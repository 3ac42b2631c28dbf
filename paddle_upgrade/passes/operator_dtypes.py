"""Operators on tensors of two dtypes, which cast the right operand to the left dtype, and `//`, which truncated."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from paddle_upgrade.core.findings import HELPER
from paddle_upgrade.passes.operation_matching import infer_value, is_certain_tensor, note_unknown_release
from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, build_statements
from paddle_upgrade.semantic.abstract_values import DTYPES, NUMBER, AbstractValue, Trait
from paddle_upgrade.semantic.exact_dtypes import DTYPES_BY_NAME
from paddle_upgrade.semantic.later_results import is_member
from paddle_upgrade.syntax.parsed_source import get_end, get_start

RULE = "operator.dtype"
TRUNCATION_RULE = "operator.truncation"
_MESSAGE = "this operator cast its right operand to the dtype of the left one"
_TRUNCATION_MESSAGE = "// rounded the quotient of integer tensors toward zero"
_REVIEW = "This operator cast its right operand to the left dtype, and // truncated; assign the operands to variables."
_MASK_REVIEW = (
    "A mask with a Python int gave a bool tensor, and now gives integers; cast the mask to the intended dtype."
)
_SYMBOLS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
_DISCRETE = Trait.INTEGER | Trait.BOOLEAN
_FAMILIES = _DISCRETE | Trait.FLOAT
_INTEGER_WIDTHS = Trait.INT32 | Trait.INT64 | Trait.SIZE_DTYPE
_FLOAT_WIDTHS = Trait.FLOAT32 | Trait.FLOAT64


class _Operator(NamedTuple):
    node: ast.BinOp | ast.Compare | ast.AugAssign
    operator: ast.AST
    left: ast.expr
    right: ast.expr


def restore_operator_dtypes(plan: FilePlan) -> None:
    marks_masks = is_pass_condition_true(plan, __name__, "masks_stayed_boolean")
    for operator in _list_operators(plan):
        is_floor_division = isinstance(operator.operator, ast.FloorDiv)
        has_constant = isinstance(operator.left, ast.Constant) or isinstance(operator.right, ast.Constant)
        if has_constant and marks_masks:
            _mark_mask_arithmetic(plan, operator)
        if has_constant and not is_floor_division:
            continue
        if isinstance(operator.node, ast.AugAssign):
            left = plan.project.values.infer_previous_value(plan.module, operator.node)
        else:
            left = infer_value(plan, operator.left)
        if isinstance(operator.left, ast.Name) and left.is_only(Trait.UNKNOWN) and _is_applied_mask(plan, operator):
            left = left._replace(traits=left.traits | Trait.TENSOR | Trait.UNKNOWN_DTYPE)
        if not _may_be_tensor(left):
            continue
        right = infer_value(plan, operator.right)
        if is_floor_division and _restore_truncation(plan, operator, left, right):
            continue
        conditions = list(_find_mismatch_conditions(operator.operator, left, right))
        if any(is_pass_condition_true(plan, __name__, condition) for condition in conditions):
            _cast_operands(plan, operator, left, right)
        elif "sum_kept_width" in conditions and is_pass_condition_true(plan, __name__, "possibly_sum_kept_width"):
            note_unknown_release(plan, operator.node, RULE, "The dtype of this result")


def _list_operators(plan: FilePlan) -> Iterator[_Operator]:
    get_nodes = plan.module.get_nodes_of_type
    operators = [
        *(_Operator(node, node.op, node.left, node.right) for node in get_nodes(ast.BinOp)),
        *(_Operator(node, node.op, node.target, node.value) for node in get_nodes(ast.AugAssign)),
        *(
            _Operator(node, node.ops[0], node.left, node.comparators[0])
            for node in get_nodes(ast.Compare)
            if len(node.ops) == 1
        ),
    ]
    # Innermost first, since replacing an operator discards a cast that was planned around it.
    operators.sort(key=lambda operator: get_start(operator.node), reverse=True)
    operators.sort(key=lambda operator: get_end(operator.node))
    return (operator for operator in operators if type(operator.operator) in _SYMBOLS)


def _mark_mask_arithmetic(plan: FilePlan, operator: _Operator) -> None:
    if not isinstance(operator.node, ast.BinOp) or not isinstance(operator.operator, (ast.Add, ast.Sub, ast.Mult)):
        return
    for number, mask in ((operator.left, operator.right), (operator.right, operator.left)):
        if isinstance(number, ast.Constant) and isinstance(number.value, int) and _is_mask(plan, mask):
            plan.add_review(operator.node, RULE, _MASK_REVIEW)


def _is_mask(plan: FilePlan, node: ast.expr) -> bool:
    value = infer_value(plan, node)
    return value.may_be(Trait.TENSOR) and value.traits & DTYPES == Trait.BOOLEAN and not value.may_be(Trait.ARRAY)


def _is_applied_mask(plan: FilePlan, operator: _Operator) -> bool:
    """Whatever is multiplied by a mask is most likely a tensor."""
    return isinstance(operator.operator, ast.Mult) and _is_mask(plan, operator.right)


def _may_be_tensor(value: AbstractValue) -> bool:
    """`labels.astype("int64")` has a dtype even if `labels` cannot be traced."""
    is_untraced_cast = value.may_be(Trait.UNKNOWN) and value.may_be(_FAMILIES) and not value.may_be(Trait.ARRAY)
    return is_untraced_cast or value.may_be(Trait.TENSOR)


def _may_differ(left: AbstractValue, right: AbstractValue, traits: Trait) -> bool:
    return left.may_be(traits) and right.may_be(traits) and ((left.traits | right.traits) & traits).bit_count() > 1


def _find_mismatch_conditions(operator: ast.AST, left: AbstractValue, right: AbstractValue) -> Iterator[str]:
    """For each way in which the dtypes may differ, the condition under which the target treats it differently."""
    if not _may_be_tensor(right) or not (left.may_be(Trait.TENSOR) or right.may_be(Trait.TENSOR)):
        return
    if _may_differ(left, right, _FAMILIES) or _may_differ(left, right, _INTEGER_WIDTHS):
        yield "mixed_dtypes_raise"
    # Most tensors of unknown dtype hold floats, so only an integer or a mask beside one is suspect.
    for known, unknown in ((left, right), (right, left)):
        if known.may_be(_DISCRETE) and not known.may_be(Trait.UNKNOWN_DTYPE) and unknown.may_be(Trait.UNKNOWN_DTYPE):
            yield "mixed_dtypes_raise"
    if _may_differ(left, right, _FLOAT_WIDTHS):
        yield "sum_kept_width" if isinstance(operator, (ast.Add, ast.Sub, ast.Mult)) else "mixed_dtypes_raise"


def _cast_operands(plan: FilePlan, operator: _Operator, left: AbstractValue, right: AbstractValue) -> None:
    # The quotient of two masks was a float.
    converts_left = isinstance(operator.operator, ast.Div) and left.may_be(Trait.BOOLEAN)
    holder = _find_dtype_holder(plan, operator.left) if is_certain_tensor(left) else None
    other_holder = _find_dtype_holder(plan, operator.right)
    if holder and other_holder and ast.unparse(holder) == ast.unparse(other_holder):
        return
    dtype_name = next((name for name, dtype in DTYPES_BY_NAME.items() if dtype == left.traits & DTYPES), None)
    has_exact_dtype = is_certain_tensor(left) and left.may_be(_INTEGER_WIDTHS | _FLOAT_WIDTHS) and dtype_name
    if converts_left or not (holder or (has_exact_dtype and is_certain_tensor(right))):
        symbol = _SYMBOLS[type(operator.operator)]
        _replace_operator(plan, operator, f"helpers.apply_operator(x, {symbol!r}, y)", RULE, _MESSAGE)
        return
    if holder is None:
        replacement = build_expression(f"y.astype({dtype_name!r})", y=operator.right)
    else:
        template = "y.astype(x.dtype)" if is_certain_tensor(right) else "helpers.cast_operand(y, x.dtype)"
        replacement = build_expression(template, x=_copy_dotted_name(holder), y=operator.right)
    plan.replace_and_report(operator.right, replacement, RULE, _MESSAGE)


def _copy_dotted_name(node: ast.expr) -> ast.expr:
    """A copy takes none of the edits of the original, and may stand for an assignment target."""
    return (
        ast.Attribute(_copy_dotted_name(node.value), node.attr)
        if isinstance(node, ast.Attribute)
        else ast.Name(getattr(node, "id", ""))
    )


def _find_dtype_holder(plan: FilePlan, node: ast.expr) -> ast.expr | None:
    """A dotted name within the tensor `node` that has its dtype."""
    match node:
        case ast.Name() | ast.Attribute():
            root: ast.expr = node
            while isinstance(root, ast.Attribute):
                root = root.value
            is_target = isinstance(node.ctx, ast.Store)
            return (
                node
                if isinstance(root, ast.Name) and (is_target or is_certain_tensor(infer_value(plan, node)))
                else None
            )
        case ast.Subscript(base) | ast.UnaryOp(ast.USub(), base):
            return _find_dtype_holder(plan, base)
        case ast.Call(ast.Attribute(base, method)) if is_member("dtype-preserving methods", method):
            return _find_dtype_holder(plan, base)
        case ast.BinOp(left, _, right):
            operand = right if infer_value(plan, left).is_only(NUMBER) else left
            is_float = not infer_value(plan, operand).may_be(_DISCRETE | Trait.UNKNOWN_DTYPE)
            return _find_dtype_holder(plan, operand) if is_float else None
    return None


def _restore_truncation(plan: FilePlan, operator: _Operator, left: AbstractValue, right: AbstractValue) -> bool:
    """Returns whether the operator was replaced. Flooring differs only for a negative quotient."""
    if Trait.TENSOR | Trait.INTEGER not in left.traits or not (
        left.may_be(Trait.NEGATIVE) or right.may_be(Trait.NEGATIVE)
    ):
        return False
    if is_pass_condition_true(plan, __name__, "division_truncated"):
        _replace_operator(plan, operator, "helpers.floor_divide(x, y)", TRUNCATION_RULE, _TRUNCATION_MESSAGE)
        return True
    if is_pass_condition_true(plan, __name__, "possibly_division_truncated"):
        note_unknown_release(plan, operator.node, TRUNCATION_RULE, "The rounding of this quotient")
    return False


def _replace_operator(plan: FilePlan, operator: _Operator, template: str, rule: str, message: str) -> None:
    node, _, left, right = operator
    if not isinstance(node, ast.AugAssign):
        plan.replace_and_report(node, build_expression(template, x=left, y=right), rule, message)
    elif plan.effects.may_have_effects(left):
        plan.add_review(node, rule, _REVIEW)
    elif plan.is_rule_enabled(node, rule):
        plan.replace_statement(node, *build_statements(f"x = {template}", x=left, y=right))
        plan.add_finding(node, rule, HELPER, message)
