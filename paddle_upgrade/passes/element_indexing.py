"""`vector[i]`, which had shape [1] and is now 0-D."""

import ast

from paddle_upgrade.passes.call_matching import resolve_called_api
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.forward_dataflow import ValueUse, find_final_uses, get_receiving_call
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.scalar_uses import ScalarUseAnalysis, get_numpy_receiver
from paddle_upgrade.syntax.ast_matchers import get_string_literal

RULE = "scalar.element"
_MESSAGE = "an element of a tensor had shape [1]"


def rewrite_element_indexing(plan: FilePlan) -> None:
    module = plan.module
    for subscript in _list_candidate_subscripts(plan):
        indices = subscript.slice.elts if isinstance(subscript.slice, ast.Tuple) else [subscript.slice]
        selects_element = not any(isinstance(index, ast.Slice) or get_string_literal(index) for index in indices)
        is_index = getattr(module.parents[subscript], "slice", None) is subscript
        if not selects_element or is_index or not isinstance(subscript.ctx, ast.Load):
            continue
        if _may_lose_its_axis(plan, subscript.value, len(indices), subscript):
            plan.replace_and_report(subscript, build_expression("paddle.atleast_1d(x)", x=subscript), RULE, _MESSAGE)
    loops: list[ast.For | ast.comprehension] = [
        *module.get_nodes_of_type(ast.For),
        *module.get_nodes_of_type(ast.comprehension),
    ]
    for loop in loops:
        if isinstance(loop.target, ast.Name) and _may_lose_its_axis(plan, loop.iter, 1, loop.target):
            plan.replace_and_report(
                loop.iter, build_expression("map(paddle.atleast_1d, x)", x=loop.iter), RULE, _MESSAGE
            )


def _may_lose_its_axis(plan: FilePlan, tensor: ast.expr, index_count: int, element: ast.expr) -> bool:
    """Whether `element` may be one element of `tensor`, and a use of it can tell shape [1] from 0-D."""
    project, module = plan.project, plan.module
    value = project.values.infer_value(module, tensor)
    if not value.is_only(Trait.TENSOR | Trait.UNKNOWN) or not value.may_be(Trait.TENSOR):
        return False
    if not any(value.may_have_rank(rank) for rank in range(index_count + 1)):
        return False
    scalar_uses = ScalarUseAnalysis(project, is_static=False)
    if value.has_known_rank:
        return not scalar_uses.are_rank_independent(module, element)
    final_uses = find_final_uses(project, ValueUse(module, element), scalar_uses.get_propagating_node)
    if value.is_only(Trait.TENSOR) and _is_converted_and_kept(scalar_uses, module, element):
        return True
    return any(_requires_an_axis(plan, use, is_certain=value.is_only(Trait.TENSOR)) for use in final_uses)


def _list_candidate_subscripts(plan: FilePlan) -> list[ast.Subscript]:
    """If no use in this file requires an axis, only values that leave it matter; dataflow never leaves a class."""
    module, subscripts = plan.module, plan.module.get_nodes_of_type(ast.Subscript)
    if "numpy" in module.attributes or any(_is_rank_dependent(reference.name) for reference in plan.references):
        return subscripts
    return [node for node in subscripts if not isinstance(module.get_top_level_statement(node), ast.ClassDef)]


def _is_rank_dependent(api: str) -> bool:
    return api_categories.get_category("scalar arguments", api) == "rank-dependent"


def _is_converted_and_kept(scalar_uses: ScalarUseAnalysis, module: ParsedModule, element: ast.expr) -> bool:
    """Whether it is `element.numpy()`, whose shape some later code may see."""
    conversion = module.get_parent_call(module.parents[element])
    if conversion is None or get_numpy_receiver(conversion) is not element:
        return False
    return not scalar_uses.are_rank_independent(module, conversion)


def _requires_an_axis(plan: FilePlan, use: ValueUse, *, is_certain: bool) -> bool:
    """`is_certain` says that the value is a tensor, and not possibly an item of a container of tensors."""
    module, node, container_path = use
    parent = module.parents[node]
    if isinstance(parent, ast.Subscript):
        is_converted = get_numpy_receiver(node) is not None
        return not container_path and parent.value is node and is_converted and evaluate_literal(parent.slice) == 0
    call = get_receiving_call(module, node)
    reads_shape = getattr(parent, "attr", "") == "shape" or (
        call and plan.project.names.is_builtin(module, call.func, "len")
    )
    if reads_shape and not container_path:
        return is_certain
    api = resolve_called_api(plan, module, call) if call else None
    if call and api and _is_rank_dependent(api):
        return (is_certain or not container_path) and not _joins_along_inner_axis(call, api)
    return is_certain and api in api_categories.get_names("array builders", "functions")


def _joins_along_inner_axis(call: ast.Call, api: str) -> bool:
    """Its operands then have at least two axes."""
    axes = [*call.args[1:2], *(keyword.value for keyword in call.keywords if keyword.arg == "axis")]
    is_inner_axis = any(isinstance(axis := evaluate_literal(node), int) and axis > 0 for node in axes)
    return is_inner_axis and api_categories.get_category("joining functions", api) is not None
