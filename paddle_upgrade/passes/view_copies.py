"""Reshapes, slices and `detach()`, which returned copies and now share the memory of their input or return it."""

import ast
from collections.abc import Iterator
from itertools import chain

from paddle_upgrade.passes.call_matching import get_call_category, resolve_called_api
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import NOT_CONSTANT, build_expression, evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.aliasing import get_view_base, is_written_while_live
from paddle_upgrade.semantic.forward_dataflow import get_receiving_call
from paddle_upgrade.semantic.type_inference import get_first_input
from paddle_upgrade.syntax.parsed_source import get_argument_values, get_start

RULE = "tensor.copy"


def copy_shared_results(plan: FilePlan) -> None:
    messages = dict.fromkeys(_find_flagged_identities(plan), "this returned a new tensor, with its own stop_gradient")
    views = [*_find_written_views(plan), *_find_iterated_parameters(plan)]
    messages |= dict.fromkeys(views, "this returned a copy, which later writes left unchanged")
    for node in sorted(messages, key=get_start):
        is_tensor = resolve_called_api(plan, plan.module, node) or _is_tensor_operand(plan, node)
        template = "x.clone()" if is_tensor else "helpers.copy_tensor(x)"
        plan.replace_and_report(node, build_expression(template, x=node), RULE, messages[node])


def _is_tensor_operand(plan: FilePlan, node: ast.expr) -> bool:
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "detach":
        return True
    return plan.project.values.infer_value(plan.module, node).is_only(Trait.TENSOR)


def _find_written_views(plan: FilePlan) -> Iterator[ast.expr]:
    project, module = plan.project, plan.module
    for view in _list_candidate_views(plan):
        base = get_view_base(project, module, view)
        if base is None or _is_viewed_again(plan, view):
            continue
        if is_written_while_live(project, module, view, base) and not _keeps_array_type(plan, view):
            yield view


def _find_iterated_parameters(plan: FilePlan) -> Iterator[ast.expr]:
    """The rows that a loop takes from a parameter are views too."""
    module = plan.module
    for loop in chain[ast.For | ast.comprehension](
        module.get_nodes_of_type(ast.For), module.get_nodes_of_type(ast.comprehension)
    ):
        value = plan.project.values.infer_value(module, loop.iter)
        if value.is_only(Trait.TENSOR) and value.may_be(Trait.PARAMETER_MEMORY):
            yield loop.iter


def _list_candidate_views(plan: FilePlan) -> Iterator[ast.expr]:
    module = plan.module
    for reference in plan.references:
        if api_categories.get_categories("views", reference.name) and (call := module.get_parent_call(reference.node)):
            yield call
    for name in api_categories.get_category_table("view methods"):
        yield from (call for _, call in module.find_method_calls(name))
    for subscript in module.get_nodes_of_type(ast.Subscript):
        indices = subscript.slice.elts if isinstance(subscript.slice, ast.Tuple) else [subscript.slice]
        # `x[:]` was `x` itself.
        is_whole = all(isinstance(index, ast.Slice) and not (index.lower or index.upper) for index in indices)
        if not is_whole and not any(isinstance(evaluate_literal(index), str) for index in indices):
            yield subscript


def _is_viewed_again(plan: FilePlan, view: ast.expr) -> bool:
    """One copy of the outermost view is enough."""
    module = plan.module
    parent = module.parents[view]
    users = (parent, get_receiving_call(module, view), module.get_parent_call(parent))
    return any(user and get_view_base(plan.project, module, user) is view for user in users)


def _keeps_array_type(plan: FilePlan, view: ast.expr) -> bool:
    """Whether `view` selects from a container or an array, and not from a tensor."""
    if resolve_called_api(plan, plan.module, view):
        return False
    base = get_view_base(plan.project, plan.module, view)
    assert base is not None
    value = plan.project.values.infer_value(plan.module, base)
    return not value.may_be(Trait.TENSOR) or value.may_be(Trait.CONTAINER | Trait.ARRAY)


def _find_flagged_identities(plan: FilePlan) -> Iterator[ast.expr]:
    """Calls that may now return their differentiable input itself, on whose result `stop_gradient` is set."""
    module, project = plan.module, plan.project
    for store in module.stores.get(api_categories.get_category_table("gradient stopping")["flag"], ()):
        is_eager = plan.is_dynamic or module.find_ancestor(store, ast.ClassDef, ast.With) is not None
        if not is_eager or evaluate_literal(getattr(module.parents[store], "value", store)) is False:
            continue
        for origin_module, node, _ in project.dataflow.find_origins(module, store.value):
            if origin_module is module and isinstance(node, ast.Call):
                operand = _get_identity_operand(plan, node)
                is_named = isinstance(operand, (ast.Name, ast.Attribute))
                if operand and is_named and project.values.infer_value(module, operand).may_be(Trait.DIFFERENTIABLE):
                    yield node


def _get_identity_operand(plan: FilePlan, call: ast.Call) -> ast.expr | None:
    module = plan.module
    if api := resolve_called_api(plan, module, call):
        return get_first_input(call) if "identity" in api_categories.get_categories("views", api) else None
    if api_categories.get_category_table("view methods").get(getattr(call.func, "attr", "")) == "identity":
        return get_view_base(plan.project, module, call)
    for layer_module, layer, _ in plan.project.dataflow.find_origins(module, call.func):
        if isinstance(layer, ast.Call) and get_call_category(plan, "dropout layers", layer_module, layer):
            rates = map(evaluate_literal, get_argument_values(layer)[:1])
            if any(rate is NOT_CONSTANT or rate == 0 for rate in rates):
                return get_first_input(call)
    return None
