"""Slices, transposes and `astype`, which returned copies in the later era and now share the memory of their input."""

import ast
from collections.abc import Iterator

from paddle_upgrade.passes.operation_matching import find_operations, infer_value, is_certain_tensor
from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.aliasing import is_written_while_live
from paddle_upgrade.semantic.later_results import may_keep_dtype
from paddle_upgrade.semantic.later_value_analysis import get_indices

RULE = "tensor.view"
_MESSAGE = "this returned a copy, and now shares the memory of its input"
_REVIEW = (
    "This assignment changed a temporary copy, and now changes the tensor; delete it, or use one index as in x[i, j]."
)


def copy_written_views(plan: FilePlan) -> None:
    if is_pass_condition_true(plan, __name__, "indexing_copied"):
        for view, base in (*_find_basic_indexing(plan), *_find_view_operations(plan)):
            _copy_if_written(plan, view, base)
        _copy_written_rows(plan)
    if is_pass_condition_true(plan, __name__, "astype_copied"):
        _copy_identity_casts(plan)


def _find_basic_indexing(plan: FilePlan) -> Iterator[tuple[ast.expr, ast.expr]]:
    for subscript in plan.module.get_nodes_of_type(ast.Subscript):
        indices = get_indices(subscript)
        is_whole = all(
            isinstance(index, ast.Slice) and not (index.lower or index.upper or index.step) for index in indices
        )
        has_key = any(isinstance(evaluate_literal(index), str) for index in indices)
        if (
            isinstance(subscript.ctx, ast.Load)
            and not is_whole
            and not has_key
            and _may_outlive_statement(plan, subscript)
        ):
            yield subscript, subscript.value


def _may_outlive_statement(plan: FilePlan, view: ast.expr) -> bool:
    """An operand, or a value that is at once copied into another tensor, needs no analysis."""
    match plan.module.parents[view]:
        case ast.BinOp() | ast.Compare() | ast.UnaryOp() | ast.AugAssign() | ast.Slice():
            return False
        case ast.Assign(targets):
            return not all(isinstance(target, ast.Subscript) and _is_tensor(plan, target.value) for target in targets)
    return True


def _is_tensor(plan: FilePlan, node: ast.expr) -> bool:
    value = infer_value(plan, node)
    return value.may_be(Trait.TENSOR) and not value.may_be(Trait.CONTAINER | Trait.ARRAY)


def _find_view_operations(plan: FilePlan) -> Iterator[tuple[ast.expr, ast.expr]]:
    for operation in find_operations(plan, api_categories.get_names("later views", "operations")):
        if operation.first_input:
            yield operation.call, operation.first_input
    yield from ((attribute, attribute.value) for attribute in plan.module.attributes.get("T", ()))


def _copy_if_written(plan: FilePlan, view: ast.expr, base: ast.expr) -> None:
    parent = plan.module.parents[view]
    is_indexed = isinstance(parent, ast.Subscript) and parent.value is view
    if is_indexed and isinstance(getattr(parent, "ctx", None), ast.Load):
        return  # One copy of the outermost view is enough.
    if not _is_tensor(plan, base) or not _shares_memory(plan, view, base):
        return
    is_certain = is_certain_tensor(infer_value(plan, base))
    if not is_certain and isinstance(view, ast.Subscript) and not isinstance(view.slice, (ast.Slice, ast.Tuple)):
        return  # It may be an item of a list, which was no copy.
    if is_indexed:
        plan.add_review(view, RULE, _REVIEW)
    elif _is_swapped(plan, view, base) or is_written_while_live(plan.project, plan.module, view, base):
        template = "x.clone()" if is_certain else "helpers.copy_tensor(x)"
        plan.replace_and_report(view, build_expression(template, x=view), RULE, _MESSAGE)


def _copy_written_rows(plan: FilePlan) -> None:
    """Iteration and `unbind` yield views too."""
    project, module = plan.project, plan.module
    for loop in module.get_nodes_of_type(ast.For):
        is_tensor_loop = isinstance(loop.target, ast.Name) and is_certain_tensor(infer_value(plan, loop.iter))
        if is_tensor_loop and is_written_while_live(project, module, loop.target, loop.iter):
            plan.replace_and_report(loop.iter, build_expression("map(paddle.clone, x)", x=loop.iter), RULE, _MESSAGE)
    for operation in find_operations(plan, api_categories.get_names("later views", "lists")):
        call, base = operation.call, operation.first_input
        if base and is_written_while_live(project, module, call, base):
            plan.replace_and_report(call, build_expression("list(map(paddle.clone, x))", x=call), RULE, _MESSAGE)


def _is_swapped(plan: FilePlan, view: ast.expr, base: ast.expr) -> bool:
    """Whether an earlier target of a tuple assignment overwrites the memory of `view`, as in a swap."""
    values = plan.module.parents[view]
    match plan.module.parents.get(values), values:
        case ast.Assign([ast.Tuple(targets)]), ast.Tuple(items) if view in items:
            written = (target.value for target in targets[: items.index(view)] if isinstance(target, ast.Subscript))
            return any(_shares_memory(plan, tensor, base) for tensor in written)
    return False


def _shares_memory(plan: FilePlan, view: ast.expr, base: ast.expr) -> bool:
    """False for indexing with a tensor or a list, which still copies."""
    view_value = infer_value(plan, view)
    return view_value.may_be(Trait.MANY_SOURCES) or not view_value.sources.isdisjoint(infer_value(plan, base).sources)


def _copy_identity_casts(plan: FilePlan) -> None:
    module = plan.module
    flagged_casts = _find_flagged_values(plan)
    for base, call in module.find_method_calls("astype"):
        if not isinstance(base, (ast.Name, ast.Attribute, ast.Subscript)) or _is_rebinding(plan, call, base):
            continue
        if not is_certain_tensor(source := infer_value(plan, base)) or not may_keep_dtype(
            source, infer_value(plan, call)
        ):
            continue
        is_flag_shared = call in flagged_casts and source.may_be(Trait.DIFFERENTIABLE)
        if is_flag_shared or is_written_while_live(plan.project, module, call, base):
            plan.replace_and_report(call, build_expression("x.clone()", x=call), RULE, _MESSAGE)


def _is_rebinding(plan: FilePlan, call: ast.Call, base: ast.expr) -> bool:
    """Whether `x = x.astype(...)` replaces the only reference to a temporary result."""
    match plan.module.parents[call], base:
        case ast.Assign([ast.Name(target)]), ast.Name(name) if target == name:
            origins = plan.project.dataflow.find_origins(plan.module, base)
            return all(isinstance(origin.node, (ast.BinOp, ast.Compare)) for origin in origins)
    return False


def _find_flagged_values(plan: FilePlan) -> set[ast.AST]:
    """The expressions on whose result `stop_gradient` is set."""
    stores = plan.module.stores.get(api_categories.get_category_table("gradient stopping")["flag"], ())
    return {origin.node for store in stores for origin in plan.project.dataflow.find_origins(plan.module, store.value)}
