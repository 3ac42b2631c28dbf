"""Operators that create, reshape or index tensors."""

from __future__ import annotations

import paddle
from paddle.base.libpaddle import pir

from ..errors import ConversionError
from ..graph_builder import Binding, OperatorCall, Outputs
from ..legacy_program import DTYPE_NAMES
from ..lod import create_range, get_size, lengths_to_offsets, offsets_to_lengths, sum_sequences
from ..structured_flow import read_array
from ..translation import TensorType, Value, get_dtype, set_static_shape
from .registry import rebuilds

_BEFORE_FIRST = -(2**31) + 1
# These can now give a 0-D result where the shape was [1].
_OPERATORS_WITH_SCALAR_RESULTS = (
    "accuracy arg_max arg_min auc dist frobenius_norm gather_nd kldiv_loss l1_norm logsumexp mean p_norm size "
    "squeeze2 trace unbind unstack equal_all allclose matmul_v2 nll_loss determinant reduce_amax reduce_amin"
).split()


@rebuilds(*_OPERATORS_WITH_SCALAR_RESULTS)
def rebuild_scalar_operator(call: OperatorCall) -> Outputs:
    return _keep_unit_axis(call, call.translate())


def _keep_unit_axis(call: OperatorCall, outputs: dict[str, list[Value]]) -> Outputs:
    if call.builder.program.has_scalars:
        return outputs
    for values in outputs.values():
        for index, value in enumerate(values):
            if value.shape == [1]:
                set_static_shape(value, [-1])
                values[index] = value.reshape([1])
    return outputs


@rebuilds("slice")
def rebuild_slice(call: OperatorCall) -> Outputs:
    if call.block.find_variable(call.operator.inputs["Input"][0]).is_array:
        if not call.get_attribute("decrease_axis"):
            raise ConversionError("a range of a tensor array is not supported")
        array = call.get_input("Input")
        starts = call.get_inputs("StartsTensor") + call.get_inputs("StartsTensorList")
        index = (
            paddle.cast(starts[0], "int64") if starts else paddle.full([1], call.get_attribute("starts")[0], "int64")
        )
        return {
            "Out": Binding(read_array(array, index % pir.ops.array_length(array), call.get_output_variable().shape))
        }
    rank = len(call.get_input("Input").shape)
    return _keep_unit_axis(
        call, call.translate(attributes={"axes": [axis % rank for axis in call.get_attribute("axes")]})
    )


@rebuilds("strided_slice")
def rebuild_strided_slice(call: OperatorCall) -> Outputs:
    """With a negative stride, an end of -1 meant past the first element."""
    bounds = zip(call.get_attribute("ends"), call.get_attribute("strides"))
    ends = [_BEFORE_FIRST if end == -1 and stride < 0 else end for end, stride in bounds]
    strides = call.get_attribute("strides")
    if call.builder.program.release >= (2, 2) or min(strides, default=0) >= -1:
        return _keep_unit_axis(call, call.translate(attributes={"ends": ends} if ends else None))
    # Earlier releases stepped up from the low end of the range, and then reversed the selection.
    unknown_type = TensorType([-1] * len(call.get_input("Input").shape), get_dtype(call.get_input("Input")))
    attributes = {"ends": ends, "strides": [max(stride, -1) for stride in strides]}
    (selection,) = call.translate(attributes=attributes, outputs={"Out": [unknown_type]})["Out"]
    for axis, stride in zip(call.get_attribute("axes"), strides):
        if stride < -1:
            indices = create_range((get_size(selection, axis) - stride - 1) // -stride) * -stride
            selection = paddle.flip(paddle.gather(paddle.flip(selection, axis), indices, axis), axis)
    return {"Out": selection}


@rebuilds("dot")
def rebuild_dot(call: OperatorCall) -> Outputs:
    product = call.get_input("X") * call.get_input("Y")
    return {"Out": paddle.sum(product, -1, keepdim=not call.builder.program.has_scalars)}


@rebuilds("flip", "roll")
def rebuild_with_renamed_axes(call: OperatorCall) -> Outputs:
    axes = call.get_attribute("dims")
    if axes is None:
        return call.translate()
    if call.operator.type == "flip":
        return {"Out": paddle.flip(call.get_input("X"), axes)}
    return {"Out": paddle.roll(call.get_input("X"), call.get_attribute("shifts"), axes or None)}


@rebuilds("linspace")
def rebuild_linspace(call: OperatorCall) -> Outputs:
    bounds = (call.get_input(slot) for slot in ("Start", "Stop", "Num"))
    return {"Out": paddle.linspace(*bounds, call.get_output_variable().dtype)}


@rebuilds("assign", "share_data", "rnn_memory_helper", "print")
def rebuild_assign(call: OperatorCall) -> Outputs:
    slot = "In" if call.operator.type == "print" else "X"
    source = call.look_up(call.operator.inputs[slot][0])
    if call.get_output_variable().is_array:
        return {"Out": source}
    return {"Out": Binding(paddle.assign(source.value), source.lod)}


@rebuilds("delete_var")
def skip_operator(call: OperatorCall) -> Outputs:
    return {}


@rebuilds("reshape", "transpose", "squeeze", "unsqueeze")
def rebuild_first_version(call: OperatorCall) -> Outputs:
    """Their successors only add the output XShape."""
    x = call.get_input("X")
    return call.translate(call.operator.type + "2", outputs={"XShape": [TensorType([0, *x.shape], get_dtype(x))]})


@rebuilds("flatten", "flatten2")
def rebuild_flatten(call: OperatorCall) -> Outputs:
    x, axis = call.get_input("X"), call.get_attribute("axis", 1)
    if axis == 0:
        return {"Out": x.reshape([1, -1])}
    if axis == len(x.shape):
        return {"Out": x.reshape([-1, 1])}
    return {"Out": paddle.flatten(paddle.flatten(x, axis), 0, axis - 1)}


@rebuilds("concat")
def rebuild_concat(call: OperatorCall) -> Outputs:
    names = call.operator.inputs["X"]
    (result,) = call.translate()["Out"]
    if call.get_attribute("axis", 0) != 0 or "AxisTensor" in call.operator.inputs:
        return {"Out": result}
    lods = [call.look_up(name).lod for name in names]
    levels = [lengths_to_offsets(paddle.concat(list(map(offsets_to_lengths, level)))) for level in zip(*lods)]
    if any(offsets in call.builder.optional_offsets for lod in lods for offsets in lod):
        call.builder.optional_offsets.update(levels)
    return {"Out": Binding(result, tuple(levels))}


@rebuilds("expand")
def rebuild_expand(call: OperatorCall) -> Outputs:
    repeats = call.get_input("ExpandTimes")
    if repeats is None:
        repeats = call.get_inputs("expand_times_tensor") or call.get_attribute("expand_times")
    return {"Out": _tile(call.get_input("X"), repeats)}


@rebuilds("expand_as")
def rebuild_expand_as(call: OperatorCall) -> Outputs:
    x = call.get_input("X")
    return {"Out": _tile(x, paddle.shape(call.get_input("target_tensor")) // paddle.shape(x))}


def _tile(x: Value, repeats: Value) -> Value:
    x.stop_gradient = True  # paddle.tile refuses a bool tensor otherwise.
    tiled = paddle.tile(x, repeats)
    if not isinstance(repeats, list) or not all(isinstance(count, int) for count in repeats):
        set_static_shape(tiled, [-1] * len(x.shape))
    return tiled


@rebuilds("fill_zeros_like", "fill_zeros_like2")
def rebuild_fill_zeros_like(call: OperatorCall) -> Outputs:
    return {"Out": paddle.zeros_like(call.get_input("X"))}


def _get_batch_shape(call: OperatorCall, batch_size: Value) -> list[int | Value]:
    shape = call.get_attribute("shape")
    shape[call.get_attribute("output_dim_idx", 0)] = batch_size
    return list(shape)


@rebuilds("fill_constant_batch_size_like")
def rebuild_fill_constant_batch_size_like(call: OperatorCall) -> Outputs:
    input_axis = call.get_attribute("input_dim_idx", 0)
    batch_size = get_size(call.get_input("Input"), input_axis)
    if input_axis == 0 and call.get_lod("Input"):  # One row for each sequence.
        batch_size = get_size(call.require_offsets("Input")[1:])
    dtype = DTYPE_NAMES[call.get_attribute("dtype")]
    text = call.get_attribute("str_value", "")
    value = float(text) if text else call.get_attribute("value")
    return {"Out": paddle.full(_get_batch_shape(call, batch_size), value, dtype)}


@rebuilds("gaussian_random_batch_size_like", "uniform_random_batch_size_like")
def rebuild_random_batch_size_like(call: OperatorCall) -> Outputs:
    shape = _get_batch_shape(call, get_size(call.get_input("Input"), call.get_attribute("input_dim_idx", 0)))
    dtype = DTYPE_NAMES[call.get_attribute("dtype")]
    if call.operator.type.startswith("uniform"):
        return {"Out": paddle.uniform(shape, dtype, call.get_attribute("min"), call.get_attribute("max"))}
    return {"Out": paddle.randn(shape, dtype) * call.get_attribute("std") + call.get_attribute("mean")}


@rebuilds("sampling_id")
def rebuild_sampling_id(call: OperatorCall) -> Outputs:
    x = call.get_input("X")
    draws = paddle.uniform([get_size(x), 1], x.dtype, call.get_attribute("min", 0.0), call.get_attribute("max", 1.0))
    passed_count = paddle.sum(paddle.cast(paddle.cumsum(x, 1) <= draws, "int64"), 1)
    return {"Out": paddle.minimum(passed_count, get_size(x, 1) - 1)}


@rebuilds("diag")
def rebuild_diag(call: OperatorCall) -> Outputs:
    return {"Out": paddle.diag(call.get_input("Diagonal"))}


@rebuilds("one_hot", "one_hot_v2")
def rebuild_one_hot(call: OperatorCall) -> Outputs:
    ids, depth = call.get_input("X"), call.get_input("depth_tensor")
    if call.operator.type == "one_hot":
        ids = ids.squeeze(-1)
    if depth is None:
        depth = call.get_attribute("depth")
    if not call.get_attribute("allow_out_of_range", False):
        return {"Out": paddle.nn.functional.one_hot(ids, depth)}
    return {"Out": paddle.cast(ids.unsqueeze(-1) == paddle.arange(0, depth, 1, ids.dtype), "float32")}


@rebuilds("lookup_table", "lookup_table_v2", "fused_embedding_seq_pool")
def rebuild_lookup_table(call: OperatorCall) -> Outputs:
    if call.get_attribute("remote_prefetch", False) and call.get_attribute("epmap"):
        raise ConversionError("its table is on a parameter server")
    ids = paddle.cast(call.get_input("Ids"), "int64")
    if call.operator.type != "lookup_table_v2":
        ids = ids.squeeze(-1)
    rows = paddle._C_ops.embedding(ids, call.get_input("W"), call.get_attribute("padding_idx", -1), False)
    if call.operator.type != "fused_embedding_seq_pool":
        return {"Out": rows}
    return {"Out": Binding(sum_sequences(rows.flatten(1), call.require_offsets("Ids")))}


@rebuilds("gather")
def rebuild_gather(call: OperatorCall) -> Outputs:
    if not call.builder.program.is_first_generation:
        return call.translate()
    return {"Out": paddle.gather(call.get_input("X"), call.get_input("Index").reshape([-1]))}


@rebuilds("crop")
def rebuild_crop(call: OperatorCall) -> Outputs:
    x, like, offsets = call.get_input("X"), call.get_input("Y"), call.get_input("Offsets")
    if offsets is None:
        offsets = call.get_attribute("offsets") or [0] * len(x.shape)
    return {
        "Out": paddle.crop(
            x, call.get_attribute("shape") if like is None else paddle.cast(paddle.shape(like), "int32"), offsets
        )
    }


@rebuilds("top_k")
def rebuild_top_k(call: OperatorCall) -> Outputs:
    count = call.get_input("K")
    values, indices = paddle.topk(call.get_input("X"), call.get_attribute("k") if count is None else count)
    return {"Out": values, "Indices": indices}


@rebuilds("pad_constant_like")
def rebuild_pad_constant_like(call: OperatorCall) -> Outputs:
    x, padded = call.get_input("X"), call.get_input("Y")
    for axis in range(len(x.shape)):
        sizes = [get_size(padded, other_axis) for other_axis in range(len(x.shape))]
        sizes[axis] = get_size(x, axis) - sizes[axis]
        padded = paddle.concat([padded, paddle.full(sizes, call.get_attribute("pad_value", 0.0), padded.dtype)], axis)
    return {"Out": padded}
