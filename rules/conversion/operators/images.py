"""Operators on feature maps."""

from __future__ import annotations

import numpy as np
import paddle

from ..errors import ConversionError
from ..graph_builder import Binding, OperatorCall, Outputs
from ..lod import create_range, get_size
from ..translation import Value
from .registry import rebuilds

_PADDING_MODES = {"constant": "constant", "edge": "replicate", "reflect": "reflect"}


@rebuilds("pad2d")
def rebuild_pad2d(call: OperatorCall) -> Outputs:
    paddings = call.get_input("Paddings")
    if paddings is None:
        top, bottom, left, right = call.get_attribute("paddings")
        paddings = [left, right, top, bottom]
    else:
        paddings = paddle.concat([paddings[2:], paddings[:2]])
    mode, value = _PADDING_MODES[call.get_attribute("mode", "constant")], call.get_attribute("pad_value", 0.0)
    data_format = call.get_attribute("data_format", "NCHW")
    return {"Out": paddle.nn.functional.pad(call.get_input("X"), paddings, mode, value, data_format)}


def _get_resized_shape(call: OperatorCall) -> Value:
    """The inputs override the attributes. Unlike its successor, the operator derived its ratio from the new size."""
    x = call.get_input("X")
    if "SizeTensor" in call.operator.inputs:
        return paddle.concat([paddle.cast(size, "int32").reshape([1]) for size in call.get_inputs("SizeTensor")])
    if "OutSize" in call.operator.inputs:
        return call.get_input("OutSize")
    scale = call.get_input("Scale")
    if scale is None and call.get_attribute("scale", 0.0) <= 0:
        names = ("out_d", "out_h", "out_w")[5 - len(x.shape) :]
        return paddle.assign(np.array([call.get_attribute(name) for name in names], "int32"))
    sizes = paddle.shape(x)[1:-1] if call.get_attribute("data_layout", "NCHW").endswith("C") else paddle.shape(x)[2:]
    return paddle.cast(
        paddle.cast(sizes, "float32") * (call.get_attribute("scale") if scale is None else scale), "int32"
    )


@rebuilds("bicubic_interp", "bilinear_interp", "linear_interp", "trilinear_interp")
def rebuild_interpolation(call: OperatorCall) -> Outputs:
    inputs = {"OutSize": _get_resized_shape(call), "SizeTensor": None, "Scale": None}
    return call.translate(f"{call.operator.type}_v2", inputs, {"scale": None})


@rebuilds("nearest_interp")
def rebuild_nearest_interpolation(call: OperatorCall) -> Outputs:
    """The source indices are computed in float32, since rounding decides some of them."""
    resized, sizes = call.get_input("X"), _get_resized_shape(call)
    first_axis = 1 if call.get_attribute("data_layout", "NCHW").endswith("C") else 2
    for index, axis in enumerate((first_axis, first_axis + 1)):
        new_size = paddle.cast(sizes[index : index + 1], "int64")
        old_extent, new_extent = paddle.cast(get_size(resized, axis), "float32"), paddle.cast(new_size, "float32")
        positions = paddle.cast(create_range(new_size), "float32")
        if call.get_attribute("align_corners", False):
            ratio = (old_extent - 1) / paddle.maximum(new_extent - 1, paddle.ones([1]))
            positions = paddle.cast(positions * ratio, "float64") + 0.5
        else:
            positions = positions * (old_extent / new_extent)
        resized = paddle.gather(resized, paddle.cast(positions, "int64"), axis)
    return {"Out": resized}


@rebuilds("pool2d", "pool3d")
def rebuild_pooling(call: OperatorCall) -> Outputs:
    """In 1.x an inclusive average divided by the whole window, even where ceil_mode let it pass the padding."""
    is_inclusive = call.get_attribute("pooling_type") == "avg" and not call.get_attribute("exclusive", True)
    has_window = not call.get_attribute("global_pooling", False) and not call.get_attribute("adaptive", False)
    is_explicit = call.get_attribute("padding_algorithm", "EXPLICIT") == "EXPLICIT"
    if not (call.builder.program.is_first_generation and is_inclusive and has_window and is_explicit):
        return call.translate()
    strides, paddings = call.get_attribute("strides"), call.get_attribute("paddings")
    if len(paddings) == len(strides):
        paddings = [padding for padding in paddings for _ in range(2)]
    if call.get_attribute("ceil_mode", False):
        paddings[1::2] = [padding + stride - 1 for padding, stride in zip(paddings[1::2], strides)]
    if paddings[::2] == paddings[1::2]:
        return call.translate()
    is_channel_last = call.get_attribute("data_format", "NCHW").endswith("C")
    all_paddings = [0, 0, *paddings, 0, 0] if is_channel_last else [0, 0, 0, 0, *paddings]
    padded = paddle.nn.functional.pad(call.get_input("X"), all_paddings)
    return call.translate(inputs={"X": padded}, attributes={"paddings": [0] * len(strides), "ceil_mode": False})


@rebuilds("batch_norm", "sync_batch_norm", "inplace_abn")
def rebuild_batch_norm(call: OperatorCall) -> Outputs:
    """The statistics stay as they were saved."""
    (normalized,) = call.translate("batch_norm", {"MomentumTensor": None})["Y"]
    activation, alpha = call.get_attribute("activation", ""), call.get_attribute("alpha", 0.1)
    if activation == "leaky_relu":
        return {"Y": paddle.maximum(normalized, normalized * alpha)}
    if activation == "elu":
        return {"Y": paddle.nn.functional.elu(normalized, alpha)}
    return {"Y": normalized}


@rebuilds("space_to_depth")
def rebuild_space_to_depth(call: OperatorCall) -> Outputs:
    """The kernel moved channels into space, and then read that memory with the shape of the opposite move."""
    x, block = call.get_input("X"), call.get_attribute("blocksize")
    batch, channels, height, width = (get_size(x, axis) for axis in range(4))
    blocks = x.reshape([batch, block, block, channels // (block * block), height, width])
    moved = blocks.transpose([0, 3, 4, 1, 5, 2])
    return {"Out": moved.reshape([batch, channels * block * block, height // block, width // block])}


@rebuilds("fsp")
def rebuild_fsp(call: OperatorCall) -> Outputs:
    x, y = call.get_input("X").flatten(2), call.get_input("Y").flatten(2)
    return {"Out": paddle.matmul(x, y, transpose_y=True) / paddle.cast(get_size(x, 2), x.dtype)}


@rebuilds("im2sequence")
def rebuild_im2sequence(call: OperatorCall) -> Outputs:
    if "Y" in call.operator.inputs:
        raise ConversionError("input_image_size is not supported")
    x = call.get_input("X")
    columns = paddle.nn.functional.unfold(x, *(call.get_attribute(name) for name in ("kernels", "strides", "paddings")))
    offsets = create_range(get_size(x) + 1) * get_size(columns, 2)
    return {"Out": Binding(columns.transpose([0, 2, 1]).flatten(0, 1), (offsets,))}
