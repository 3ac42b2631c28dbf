"""Calls for which the old release's CPU kernel gave a wrong result. The upgraded code computes the right one."""

import ast

from paddle_upgrade.passes.call_matching import get_call_category
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import get_rank_bit
from paddle_upgrade.semantic.type_inference import get_first_input
from paddle_upgrade.syntax.parsed_source import get_argument_values

RULE = "kernel.bug"
_MIN_BROKEN_RANK = 5
_REDUCTION_REVIEW = (
    "The old CPU kernel never wrote the result of a reduction over these axes; check what relied on its values."
)
_PADDING_REVIEW = (
    "The old CPU kernel could give a wrong gradient for padding wider than the last axis; check the training results."
)


def mark_old_kernel_bugs(plan: FilePlan) -> None:
    for reference in plan.references:
        category = api_categories.get_category("faulty kernels", reference.name)
        call = plan.module.get_parent_call(reference.node) if category else None
        tensor = get_first_input(call) if call else None
        if not call or not tensor:
            continue
        keyword = api_categories.get_category_table("faulty kernel arguments")[category]
        arguments = [*call.args[1:2], *(item.value for item in call.keywords if item.arg == keyword)]
        if not arguments or evaluate_literal(arguments[0]) in (None, []):
            continue
        if category == "reduction" and _is_broken_reduction(plan, tensor, arguments[0]):
            plan.add_review(call, RULE, _REDUCTION_REVIEW)
        elif category == "padding" and _is_wider_than_last_axis(plan, tensor, arguments[0]):
            plan.add_review(call, RULE, _PADDING_REVIEW)


def _is_broken_reduction(plan: FilePlan, tensor: ast.expr, axes_node: ast.expr) -> bool:
    axes = evaluate_literal(axes_node)
    axes = axes if isinstance(axes, list) else [axes]
    if any(isinstance(axis, int) and axis >= _MIN_BROKEN_RANK - 1 for axis in axes):
        return True
    if plan.project.types.infer_min_rank(plan.module, tensor) >= _MIN_BROKEN_RANK:
        return True
    lists_first_axes = len(axes) > 1 and 0 in axes
    return lists_first_axes and plan.project.values.infer_value(plan.module, tensor).ranks == get_rank_bit(len(axes))


def _is_wider_than_last_axis(plan: FilePlan, tensor: ast.expr, paddings_node: ast.expr) -> bool:
    paddings = evaluate_literal(paddings_node)
    if not isinstance(paddings, list):
        return False
    for module, source, _ in plan.project.dataflow.find_origins(plan.module, tensor):
        if isinstance(source, ast.Call) and get_call_category(plan, "ranks", module, source) == "from shape list":
            shapes = (node for node in get_argument_values(source) if isinstance(node, (ast.List, ast.Tuple)))
            sizes = [evaluate_literal(shape.elts[-1]) for shape in shapes if len(shape.elts) > 2]
            is_permutation = get_call_category(plan, "permuting functions", module, source)
            if not is_permutation and any(isinstance(size, int) and 0 < size < paddings[-1] for size in sizes):
                return True
    return False
