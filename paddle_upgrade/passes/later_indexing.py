"""Indices whose meaning changed in the later era, and item assignment in a static graph."""

import ast

from paddle_upgrade.core.findings import REWRITTEN
from paddle_upgrade.passes.operation_matching import infer_value, is_certain_tensor
from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, build_statements
from paddle_upgrade.semantic.abstract_values import Trait, get_rank_bit

RULE = "tensor.index"
_REVIEW = "Item assignment now raises in a static graph; continue with the result of paddle.static.setitem."


def rewrite_indices(plan: FilePlan) -> None:
    assignment_raises = is_pass_condition_true(plan, __name__, "item_assignment_raises")
    for subscript in plan.module.get_nodes_of_type(ast.Subscript):
        if isinstance(subscript.slice, (ast.Name, ast.Attribute, ast.List, ast.Call)):
            _rewrite_index(plan, subscript)
        is_store = isinstance(subscript.ctx, ast.Store)
        if assignment_raises and is_store and is_certain_tensor(infer_value(plan, subscript.value)):
            _rewrite_item_assignment(plan, subscript)


def _rewrite_index(plan: FilePlan, subscript: ast.Subscript) -> None:
    index = infer_value(plan, subscript.slice)
    if index.is_only(Trait.CONTAINER) and index.get_item().is_only(Trait.CONTAINER):
        template, message = "tuple(x)", "a nested list was one index for each axis"
    elif index.is_only(Trait.TENSOR) and index.may_be(Trait.ONE_ELEMENT) and index.ranks == get_rank_bit(1):
        if index.may_be(Trait.BOOLEAN) or not isinstance(subscript.ctx, ast.Load):
            return
        template, message = "x.squeeze(0)", "an index tensor of shape [1] removed the axis"
    else:
        return
    base = infer_value(plan, subscript.value)
    # A vector kept its axis under any index.
    is_vector_lookup = index.may_be(Trait.TENSOR) and base.ranks == get_rank_bit(1)
    if is_certain_tensor(base) and not is_vector_lookup:
        plan.replace_and_report(subscript.slice, build_expression(template, x=subscript.slice), RULE, message)


def _rewrite_item_assignment(plan: FilePlan, target: ast.Subscript) -> None:
    statement = plan.module.parents[target]
    # Rebinding a name reaches no other reference to the variable, such as that of a caller.
    bindings = plan.project.names.get_bindings(plan.module, target.value) if isinstance(target.value, ast.Name) else []
    is_local = bool(bindings) and not any(isinstance(binding, ast.arg) for binding in bindings)
    if not is_local or not isinstance(statement, ast.Assign) or len(statement.targets) > 1:
        plan.add_review(target, RULE, _REVIEW)
    elif plan.is_rule_enabled(statement, RULE):
        template = "x = paddle.static.setitem(x, index, value)"
        index = _build_index(target.slice)
        plan.replace_statement(
            statement, *build_statements(template, x=target.value, index=index, value=statement.value)
        )
        plan.add_finding(statement, RULE, REWRITTEN, "item assignment in a static graph now returns a new variable")


def _build_index(index: ast.expr) -> ast.expr:
    """Spells a subscript's index as an ordinary expression."""
    if isinstance(index, ast.Tuple):
        items = {f"item_{position}": _build_index(item) for position, item in enumerate(index.elts)}
        return build_expression(f"({', '.join(items)},)" if items else "()", **items)
    if not isinstance(index, ast.Slice):
        return index
    start, stop, step = (bound or ast.Constant(None) for bound in (index.lower, index.upper, index.step))
    return build_expression("slice(a, b, c)" if index.step else "slice(a, b)", a=start, b=stop, c=step)
