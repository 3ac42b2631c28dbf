"""`loss.numpy()[0]` in code whose reductions had shape [1]. They are now 0-D."""

import ast
from collections.abc import Iterator
from functools import partial

from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait, get_rank_bit
from paddle_upgrade.semantic.forward_dataflow import ValueUse, find_final_uses
from paddle_upgrade.semantic.scalar_uses import get_numpy_receiver
from paddle_upgrade.semantic.type_inference import NUMBERS

RULE = "scalar.index"
_MESSAGE = "a reduction is now 0-D, and cannot be indexed"


def rewrite_reduction_indexing(plan: FilePlan) -> None:
    module = plan.module
    if "numpy" not in module.attributes:
        return
    subscripts = [node for node in module.get_nodes_of_type(ast.Subscript) if evaluate_literal(node.slice) == 0]
    if not subscripts:
        return
    zero_dimensional_nodes = _find_zero_dimensional_nodes(plan)
    for subscript in subscripts:
        value, tensor = subscript.value, get_numpy_receiver(subscript.value)
        is_zero_dimensional = value in zero_dimensional_nodes
        if tensor and ((is_zero_dimensional and _has_single_origin(plan, tensor)) or _is_reduced(plan, tensor)):
            plan.replace_and_report(subscript, build_expression("x.item()", x=tensor), RULE, _MESSAGE)
        elif is_zero_dimensional and plan.project.types.infer_type(module, value) == "tensor":
            plan.replace_and_report(value, build_expression("paddle.atleast_1d(x)", x=value), RULE, _MESSAGE)
        elif is_zero_dimensional or (tensor and is_pass_condition_true(plan, __name__, "reductions_had_an_axis")):
            plan.replace_and_report(value, build_expression("np.atleast_1d(x)", x=value), RULE, _MESSAGE)


def _is_reduced(plan: FilePlan, tensor: ast.expr) -> bool:
    """Whether only reductions flow here, such as through the result of a layer."""
    if plan.project.has_legacy_semantics:
        return False
    value = plan.project.values.infer_value(plan.module, tensor)
    return value.is_only(Trait.TENSOR) and value.may_be(Trait.REDUCED) and value.ranks == get_rank_bit(0)


def _has_single_origin(plan: FilePlan, node: ast.expr) -> bool:
    return len(plan.project.dataflow.find_origins(plan.module, node)) == 1


def _find_zero_dimensional_nodes(plan: FilePlan) -> set[ast.AST]:
    """The expressions of this file that a 0-D reduction reaches."""
    nodes: set[ast.AST] = set()
    for call in _find_reductions(plan):
        uses = find_final_uses(plan.project, ValueUse(plan.module, call), partial(_get_propagating_node, plan))
        nodes.update(use.node for use in uses if use.module is plan.module and not use.container_path)
    return nodes


def _find_reductions(plan: FilePlan) -> Iterator[ast.Call]:
    """The calls whose result is certainly 0-D."""
    module = plan.module
    for reference in plan.references:
        call = module.get_parent_call(reference.node)
        if call is None:
            continue
        category = api_categories.get_category("zero-dimensional", reference.name)
        if category == "full reductions" and len(call.args) + len(call.keywords) == 1:
            yield call
        elif category == "losses" and _has_default_reduction(call):
            if "layer" not in api_categories.get_categories("kinds", reference.name):
                yield call
            elif not call.args:
                yield from _find_layer_calls(plan, call)
    for method_name in api_categories.get_category_table("reduction methods"):
        for receiver, call in module.find_method_calls(method_name):
            if not call.args and not call.keywords and plan.project.types.infer_type(module, receiver) == "tensor":
                yield call


def _has_default_reduction(call: ast.Call) -> bool:
    return len(call.args) <= 2 and all(keyword.arg not in ("reduction", None) for keyword in call.keywords)


def _find_layer_calls(plan: FilePlan, constructor_call: ast.Call) -> Iterator[ast.Call]:
    for call in plan.module.get_nodes_of_type(ast.Call):
        origins = plan.project.dataflow.find_origins(plan.module, call.func)
        if [origin.node for origin in origins] == [constructor_call]:
            yield call


def _get_propagating_node(plan: FilePlan, use: ValueUse) -> ast.AST | None:
    module, node, _ = use
    parent = module.parents[node]
    if isinstance(parent, ast.BinOp):
        other_operand = parent.right if node is parent.left else parent.left
        return parent if plan.project.types.infer_type(module, other_operand) in NUMBERS else None
    if isinstance(parent, ast.Attribute) and parent.attr in api_categories.get_names(
        "scalar members", "propagating methods"
    ):
        return module.get_parent_call(parent)
    return None
