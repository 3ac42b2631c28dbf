"""Scalars that had shape [1] and are now 0-D, at each use whose result depends on that axis."""

import ast
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from paddle_upgrade.passes.call_matching import resolve_called_api
from paddle_upgrade.passes.operation_matching import find_operations, infer_value, note_unknown_release
from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import SCALARS, AbstractValue, Trait, get_rank_bit
from paddle_upgrade.semantic.later_results import Operation
from paddle_upgrade.syntax.ast_matchers import is_self

RULE = "scalar.axis"
_MESSAGE = "this scalar had shape [1], and is now 0-D"
_TABLE = "axis uses"


class _Need(Enum):
    """What a use does with a 0-D value."""

    RAISES = auto()
    CHANGES_SHAPE = auto()


class _Use(NamedTuple):
    node: ast.expr
    need: _Need
    is_joined: bool = False
    """Whether `node` is an operand of a join, where even an item of a tensor of unknown rank is suspect."""


def restore_scalar_axes(plan: FilePlan) -> None:
    for use in (*_find_operation_uses(plan), *_find_member_uses(plan), *_find_sample_fields(plan)):
        _restore_axis(plan, use, infer_value(plan, use.node), "paddle.atleast_1d(x)")
    for use, function in _find_joins(plan):
        _restore_item_axes(plan, use, function)
    _restore_indexed_axes(plan)
    if is_pass_condition_true(plan, __name__, "elements_had_an_axis"):
        _restore_dataset_axes(plan)


def _get_names(label: str) -> tuple[str, ...]:
    return api_categories.get_names(_TABLE, label)


def _restore_axis(plan: FilePlan, use: _Use, value: AbstractValue, template: str) -> None:
    is_known_scalar = value.has_known_rank and value.may_have_rank(0) and value.may_be(Trait.TENSOR | Trait.FROM_TENSOR)
    is_element = value.may_be(Trait.ELEMENT) and (is_known_scalar or use.is_joined)
    if not (is_element or is_known_scalar or value.may_be(Trait.REDUCED)) or value.is_only(Trait.LAYER):
        return
    # An array kept the axis of a reduction for as long as an element did.
    is_late_change = value.may_be(Trait.ARRAY) or (is_element and not value.may_be(Trait.REDUCED))
    condition = "elements_had_an_axis" if is_late_change else "reductions_had_an_axis"
    if use.need is _Need.RAISES or is_pass_condition_true(plan, __name__, condition):
        plan.replace_and_report(use.node, build_expression(template, x=use.node), RULE, _MESSAGE)
    elif is_pass_condition_true(plan, __name__, f"possibly_{condition}"):
        note_unknown_release(plan, use.node, RULE, "The rank of this scalar")


def _find_operation_uses(plan: FilePlan) -> Iterator[_Use]:
    for operation in find_operations(plan, _get_names("first input")):
        if operation.first_input:
            yield _Use(operation.first_input, _Need.CHANGES_SHAPE)
    for operation in find_operations(plan, _get_names("index")):
        if index := operation.get_argument(1, "index"):
            yield _Use(index, _Need.CHANGES_SHAPE)


def _find_member_uses(plan: FilePlan) -> Iterator[_Use]:
    module = plan.module
    for attribute in module.find_attributes(_get_names("attributes")):
        if infer_value(plan, attribute.value).is_only(Trait.TENSOR):
            yield _Use(attribute.value, _Need.CHANGES_SHAPE)
    for name in _get_names("registering methods"):
        yield from (
            _Use(call.args[1], _Need.CHANGES_SHAPE) for _, call in module.find_method_calls(name) if call.args[1:]
        )
    if not any(name.rpartition(".")[2] in module.text for name in _get_names("layers")):
        return
    for call in module.get_nodes_of_type(ast.Call):
        is_variable = isinstance(call.func, ast.Name) or is_self(getattr(call.func, "value", call))
        if is_variable and len(call.args) == 1 and _is_lookup_layer(plan, call.func):
            yield _Use(call.args[0], _Need.CHANGES_SHAPE)


def _is_lookup_layer(plan: FilePlan, function: ast.expr) -> bool:
    origins = plan.project.dataflow.find_origins(plan.module, function)
    return any(resolve_called_api(plan, origin.module, origin.node) in _get_names("layers") for origin in origins)


def _find_sample_fields(plan: FilePlan) -> Iterator[_Use]:
    """A data loader stacks what `__getitem__` returns."""
    for function in plan.module.bindings.get("__getitem__", ()):
        for value in plan.module.return_values.get(function, ()):
            fields = value.values if isinstance(value, ast.Dict) else getattr(value, "elts", [value])
            tensors = (field for field in fields if infer_value(plan, field).is_only(Trait.TENSOR))
            yield from (_Use(field, _Need.CHANGES_SHAPE) for field in tensors)


def _find_joins(plan: FilePlan) -> Iterator[tuple[_Use, str]]:
    """Each list of operands, with the function that gives one of them an axis."""
    for need, label in ((_Need.RAISES, "concatenation"), (_Need.CHANGES_SHAPE, "stacking")):
        for operation in find_operations(plan, _get_names(label)):
            if operation.first_input and not _requires_more_axes(operation, is_concatenation=need is _Need.RAISES):
                is_joined = need is _Need.RAISES and _get_axis(operation) == 0
                yield _Use(operation.first_input, need, is_joined), "paddle.atleast_1d"
        for attribute in plan.module.find_attributes(_get_names(f"array {label}")):
            call = plan.module.get_parent_call(attribute)
            if call and call.args and resolve_called_api(plan, plan.module, call) == f"numpy.{attribute.attr}":
                yield _Use(call.args[0], need), "np.atleast_1d"


def _get_axis(operation: Operation) -> object:
    return evaluate_literal(operation.get_argument(1, "axis") or ast.Constant(0))


def _requires_more_axes(operation: Operation, *, is_concatenation: bool) -> bool:
    axis = _get_axis(operation)
    return isinstance(axis, int) and axis > (0 if is_concatenation else 1)


def _restore_item_axes(plan: FilePlan, use: _Use, function: str) -> None:
    sequence = use.node
    is_numpy = function.startswith("np.")
    match sequence:
        case ast.List(items) | ast.Tuple(items) if not any(isinstance(item, ast.Starred) for item in items):
            operands = [(item, infer_value(plan, item), f"{function}(x)") for item in items]
        case ast.ListComp(item):
            operands = [(item, infer_value(plan, item), f"{function}(x)")]
        case _:
            container = infer_value(plan, sequence)
            is_list = container.may_be(Trait.CONTAINER) and not container.may_be(Trait.TENSOR | Trait.ARRAY)
            operands = [(sequence, container.get_item(), f"list(map({function}, x))")] if is_list else []
    for node, value, template in operands:
        if not is_numpy or value.is_only(Trait.TENSOR | Trait.ARRAY | Trait.UNKNOWN):
            _restore_axis(plan, use._replace(node=node), value, template)


def _restore_indexed_axes(plan: FilePlan) -> None:
    for subscript in plan.module.get_nodes_of_type(ast.Subscript):
        is_edited = subscript in plan.replacements or subscript.value in plan.replacements
        if is_edited or not isinstance(subscript.ctx, ast.Load) or evaluate_literal(subscript.slice) not in (0, -1):
            continue
        value = infer_value(plan, subscript.value)
        if value.may_be(Trait.CONTAINER | Trait.STRING) or not value.may_be(SCALARS):
            continue
        use = _Use(subscript.value, _Need.RAISES)
        if value.may_be(Trait.FROM_TENSOR) and not value.may_be(Trait.TENSOR):
            _restore_axis(plan, use, value, "np.atleast_1d(x)")
        elif value.is_only(Trait.TENSOR):
            _restore_axis(plan, use, value, "paddle.atleast_1d(x)")


def _restore_dataset_axes(plan: FilePlan) -> None:
    for reference in plan.references:
        call = plan.module.get_parent_call(reference.node) if reference.name in _get_names("datasets") else None
        if call is None or not call.args:
            continue
        for tensor in getattr(call.args[0], "elts", ()):
            value = infer_value(plan, tensor)
            if value.is_only(Trait.TENSOR) and value.ranks == get_rank_bit(1):
                message = "an item of a vector had shape [1]"
                plan.replace_and_report(tensor, build_expression("x.unsqueeze(1)", x=tensor), RULE, message)
