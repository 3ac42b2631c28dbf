"""Loops and branches of PIR over plain lists of values, whose static shapes need not agree."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import paddle
from paddle.base.libpaddle import pir

from .lod import create_range, get_size, lengths_to_offsets, unpad_sequences
from .translation import Value, get_dtype, set_static_shape

Step = Callable[[Value, list[Value]], tuple[list[Value], list[Value]]]


def _copy_tensor(value: Value) -> Value:
    """A copy can take another static type, and is safe from in-place optimizations."""
    return paddle.assign(value) if value.is_dense_tensor_type() else value


def _copy_condition(condition: Value) -> Value:
    """The predictor raises when it folds a loop or branch whose operands are all constant. A random draw is not."""
    return paddle.logical_and(condition, paddle.uniform([1], "float64") < 2)


def _set_array_dtype(array: Value, dtype: str) -> None:
    """An array that a loop fills is created before the dtype of its elements is known."""
    if get_dtype(array) == dtype:
        return
    template = create_array(dtype)
    array.set_type(template.type())
    if array.get_defining_op() is not None and array.get_defining_op().name() == "pd_op.create_array":
        array.get_defining_op().copy_attrs_from(template.get_defining_op())


def _unify_types(values: Sequence[Value]) -> None:
    if not values[0].is_dense_tensor_type():
        for array in values:
            _set_array_dtype(array, get_dtype(values[0]))
        return
    shapes = [value.shape for value in values]
    highest_rank = max(map(len, shapes))
    candidates = [shape for shape in shapes if len(shape) == highest_rank]
    shape = [sizes[0] if len(set(sizes)) == 1 else -1 for sizes in zip(*candidates)]
    for value in values:
        value.set_type(values[0].type())
        set_static_shape(value, shape)


def append_while(
    condition: Value, initial: Sequence[Value], body: Callable[[list[Value]], tuple[Value, list[Value]]]
) -> list[Value]:
    """`body` maps the loop variables to the next condition and their next values."""
    operands = [_copy_tensor(value) for value in initial]
    loop = pir.build_while_op(_copy_condition(condition), operands)
    with loop.body() as block:
        arguments = list(block.args())
        next_condition, next_values = body(arguments)
        yielded = [_copy_tensor(value) for value in next_values]
        pir.cf_yield([_copy_tensor(next_condition), *yielded])
    results = loop.as_operation().results()
    for occurrences in zip(yielded, operands, arguments, results):
        _unify_types(occurrences)
    return list(results)


def append_if(
    condition: Value, true_branch: Callable[[], list[Value]], false_branch: Callable[[list[Value]], list[Value]]
) -> list[Value]:
    """`false_branch` gets the values of the true branch, for their types only."""
    branch = pir.build_if_op(_copy_condition(condition))
    with branch.true_block():
        true_values = [_copy_tensor(value) for value in true_branch()]
        pir.cf_yield(true_values)
    with branch.false_block():
        false_values = []
        for true_value, false_value in zip(true_values, false_branch(true_values)):
            if false_value.is_dense_tensor_type():
                false_value = paddle.assign(paddle.cast(false_value, get_dtype(true_value)))
            _unify_types([true_value, false_value])
            false_values.append(false_value)
        pir.cf_yield(false_values)
    branch.update_output()
    return list(branch.results())


def create_array(dtype: str = "float32") -> Value:
    return paddle.tensor.create_array(dtype)


def write_array(array: Value, index: Value, element: Value) -> None:
    _set_array_dtype(array, get_dtype(element))
    pir.ops.array_write_(array, element, paddle.cast(index, "int64").reshape([1]))


def read_array(array: Value, index: Value, shape: list[int]) -> Value:
    element = pir.ops.array_read(array, paddle.cast(index, "int64").reshape([1]))
    set_static_shape(element, shape)
    return element


def stack_array(array: Value, element_shape: list[int]) -> Value:
    tensor, _ = pir.ops.array_to_tensor(array, 0, True)
    # Its static type is float32 whatever the array holds.
    tensor.set_type(pir.create_shaped_type(paddle.zeros([1], array.dtype).type(), [-1, *element_shape]))
    return tensor


def append_scan(
    step_count: Value, initial_states: Sequence[Value], output_count: int, step: Step
) -> tuple[list[Value], list[Value]]:
    """`step` maps its index and the states to the next states and its outputs, which are stacked along axis 0.

    Returns the last states and the stacked outputs.
    """
    state_count = len(initial_states)
    output_shapes: list[list[int]] = []
    step_count = paddle.cast(step_count, "int64").reshape([1])

    def run_step(variables: list[Value]) -> tuple[Value, list[Value]]:
        index, states, arrays = variables[0], variables[1 : 1 + state_count], variables[1 + state_count :]
        next_states, outputs = step(index, states)
        for array, output in zip(arrays, outputs):
            write_array(array, index, output)
            output_shapes.append(output.shape)
        next_index = index + paddle.ones([1], "int64")
        return next_index < step_count, [next_index, *next_states, *arrays]

    first_index = paddle.zeros([1], "int64")
    initial = [first_index, *initial_states, *(create_array() for _ in range(output_count))]
    _, *results = append_while(first_index < step_count, initial, run_step)
    arrays = results[state_count:]
    stacked = [stack_array(array, shape) for array, shape in zip(arrays, output_shapes)]
    return results[:state_count], stacked


def concatenate_array(array: Value, element_shape: list[int], axis: int = 0) -> tuple[Value, Value]:
    """Returns the tensor, and the size of each element along `axis`.

    Paddle's array_to_tensor needs elements of one shape, so they are padded first.
    """
    element_count = pir.ops.array_length(array)

    def read_element(index: Value) -> Value:
        return paddle.moveaxis(read_array(array, index, element_shape), axis, 0)

    _, (sizes,) = append_scan(element_count, [], 1, lambda index, _: ([], [get_size(read_element(index))]))
    positions = create_range(paddle.max(sizes))

    def pad_element(index: Value, _: list[Value]) -> tuple[list[Value], list[Value]]:
        element = read_element(index)
        return [], [paddle.gather(element, positions % get_size(element))]

    _, (padded,) = append_scan(element_count, [], 1, pad_element)
    return paddle.moveaxis(unpad_sequences(padded, lengths_to_offsets(sizes)), 0, axis), sizes.reshape([-1])
