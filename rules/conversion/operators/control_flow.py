"""Loops, branches and tensor arrays. Legacy sub-blocks assign outer variables; those of PIR yield new values."""

from __future__ import annotations

import paddle
from paddle.base.libpaddle import pir

from ..errors import ConversionError
from ..graph_builder import Binding, OperatorCall, Outputs
from ..legacy_program import Variable
from ..lod import get_size
from ..structured_flow import (
    append_if,
    append_while,
    concatenate_array,
    create_array,
    read_array,
    stack_array,
    write_array,
)
from ..translation import Value, get_dtype, set_static_shape
from .dynamic_rnn import StepArray
from .registry import rebuilds


def _find_assigned_variables(call: OperatorCall) -> list[Variable]:
    """The tensors and arrays of enclosing blocks that the sub-block assigns."""
    block = call.get_sub_block()
    names = {name for operator in call.builder.program.walk_operators(block) for name in operator.output_names}
    variables = [call.block.find_variable(name) for name in sorted(names) if call.block.can_see(name)]
    outer_variables = [variable for variable in variables if variable.name not in block.variables]
    return [variable for variable in outer_variables if variable.is_tensor or variable.is_array]


def _create_placeholder(shape: list[int], dtype: str) -> Value:
    """The value of a variable on a path that never assigns it."""
    placeholder = paddle.zeros([1] * len(shape), dtype)
    set_static_shape(placeholder, shape)
    return placeholder


def _get_array(call: OperatorCall, variable: Variable) -> Value:
    """No operator creates a legacy array."""
    if variable.name not in call.bindings:
        call.bindings[variable.name] = Binding(create_array(variable.dtype))
    return call.bindings[variable.name].value


def _get_initial_value(call: OperatorCall, variable: Variable) -> Value:
    if variable.is_array:
        return _get_array(call, variable)
    if variable.name in call.bindings:
        return call.bindings[variable.name].value
    return _create_placeholder(variable.shape, variable.dtype)


@rebuilds("while")
def rebuild_while(call: OperatorCall) -> Outputs:
    variables = _find_assigned_variables(call)
    names = [variable.name for variable in variables]
    (condition_name,) = call.operator.inputs["Condition"]

    def run_body(arguments: list[Value]) -> tuple[Value, list[Value]]:
        bindings = {**call.bindings, **dict(zip(names, map(Binding, arguments)))}
        call.builder.convert_block(call.get_sub_block(), bindings)
        return bindings[condition_name].value, [bindings[name].value for name in names]

    initial = [_get_initial_value(call, variable) for variable in variables]
    call.bindings.update(zip(names, map(Binding, append_while(call.get_input("Condition"), initial, run_body))))
    return {}


@rebuilds("conditional_block", "conditional_block_infer")
def rebuild_conditional_block(call: OperatorCall) -> Outputs:
    if not call.get_attribute("is_scalar_condition", False):
        raise ConversionError("a condition for each row, as in IfElse, is not supported")
    variables = _find_assigned_variables(call)
    for variable in variables:
        if variable.is_array:
            _get_array(call, variable)

    def run_block() -> list[Value]:
        bindings = dict(call.bindings)
        call.builder.convert_block(call.get_sub_block(), bindings)
        # A side output that no rebuilt operator provides has no binding.
        variables[:] = [variable for variable in variables if variable.name in bindings]
        return [bindings[variable.name].value for variable in variables]

    def skip_block(assigned_values: list[Value]) -> list[Value]:
        return [
            call.bindings[variable.name].value
            if variable.name in call.bindings
            else _create_placeholder(value.shape, get_dtype(value))
            for variable, value in zip(variables, assigned_values)
        ]

    results = append_if(call.get_input("Cond"), run_block, skip_block)
    call.bindings.update((variable.name, Binding(result)) for variable, result in zip(variables, results))
    return {}


@rebuilds("select_input")
def rebuild_select_input(call: OperatorCall) -> Outputs:
    if len(call.operator.inputs["X"]) != 2:
        raise ConversionError("it selects from more than two inputs")
    false_value, true_value = call.get_inputs("X")
    output = call.get_output_variable()
    if output.is_tensor:
        true_value = paddle.cast(true_value, output.dtype)
    condition = paddle.cast(call.get_input("Mask"), "bool")
    return {"Out": Binding(append_if(condition, lambda: [true_value], lambda _: [false_value])[0])}


@rebuilds("write_to_array")
def rebuild_write_to_array(call: OperatorCall) -> Outputs:
    write_array(_get_array(call, call.get_output_variable()), call.get_input("I"), call.get_input("X"))
    return {}


@rebuilds("read_from_array")
def rebuild_read_from_array(call: OperatorCall) -> Outputs:
    array, index = call.get_input("X"), paddle.cast(call.get_input("I"), "int64").reshape([1])
    if isinstance(array, StepArray):
        return {"Out": Binding(array.read(index))}
    return {"Out": Binding(read_array(array, index, call.get_output_variable().shape or _get_element_shape(call)))}


def _get_element_shape(call: OperatorCall) -> list[int]:
    array = call.block.find_variable(call.operator.inputs["X"][0])
    return [-1] * len(call.builder.program.find_element_variable(array).shape or [-1])


@rebuilds("lod_array_length")
def rebuild_lod_array_length(call: OperatorCall) -> Outputs:
    return {"Out": pir.ops.array_length(_get_array(call, call.block.find_variable(call.operator.inputs["X"][0])))}


@rebuilds("tensor_array_to_tensor")
def rebuild_tensor_array_to_tensor(call: OperatorCall) -> Outputs:
    array, axis, element_shape = call.get_input("X"), call.get_attribute("axis", 0), _get_element_shape(call)
    if call.get_attribute("use_stack", False):
        stacked = stack_array(array, element_shape)
        # OutIndex held the size of each element along the axis, also when stacking.
        size = get_size(stacked, min(axis + 1, len(element_shape)))
        tensor, sizes = paddle.moveaxis(stacked, 0, axis), paddle.tile(size, [get_size(stacked)])
    else:
        tensor, sizes = concatenate_array(array, element_shape, axis)
    return {"Out": tensor, "OutIndex": paddle.cast(sizes, "int32")}
