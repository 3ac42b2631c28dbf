"""Functions that create their own parameters. In dynamic mode each call makes new ones, as in 1.x."""

from __future__ import annotations

import math
from typing import Any, Sequence

import paddle
import paddle.nn.functional as F

from ..base.operators import _run_op
from ..ops.activations import activate
from ..ops.shapes import _rebind_variable
from .layer_helper import LayerHelper


def fc(
    input: Any,
    size: int,
    num_flatten_dims: int = 1,
    param_attr: Any = None,
    bias_attr: Any = None,
    act: str | None = None,
    name: str | None = None,
) -> paddle.Tensor:
    """A fully connected layer over one input or several, in either mode."""
    if not paddle.in_dynamic_mode():
        return paddle.static.nn.fc(input, size, num_flatten_dims, param_attr, bias_attr, act, name)
    helper = LayerHelper("fc", input=input, param_attr=param_attr, bias_attr=bias_attr, name=name)
    products = []
    for x, attr in helper.iter_inputs_and_params():
        weight = helper.create_parameter(attr, [math.prod(x.shape[num_flatten_dims:]), size], x.dtype)
        products.append(paddle.matmul(paddle.flatten(x, num_flatten_dims), weight))
    out = paddle.add_n(products)
    bias = helper.create_parameter(helper.bias_attr, [size], out.dtype, is_bias=True)
    return activate(out if bias is None else out + bias, act)


def embedding_v2(
    input: paddle.Tensor,
    size: Sequence[int],
    is_sparse: bool = False,
    is_distributed: bool = False,
    padding_idx: int | None = None,
    param_attr: Any = None,
    dtype: Any = "float32",
) -> paddle.Tensor:
    """`fluid.embedding` in either mode: the result has the axes of the ids and one more."""
    if not paddle.in_dynamic_mode():
        return paddle.static.nn.embedding(input, size, is_sparse, is_distributed, padding_idx, param_attr, dtype)
    table = LayerHelper("embedding").create_parameter(param_attr, list(size), dtype)
    return F.embedding(input, table, padding_idx, is_sparse)


def embedding(
    input: paddle.Tensor,
    size: Sequence[int],
    is_sparse: bool = False,
    is_distributed: bool = False,
    padding_idx: int | None = None,
    param_attr: Any = None,
    dtype: Any = "float32",
) -> paddle.Tensor:
    """`fluid.layers.embedding` in either mode: the vectors replace the ids' last axis of 1."""
    return paddle.squeeze(embedding_v2(input, size, is_sparse, is_distributed, padding_idx, param_attr, dtype), -2)


def prelu(x: paddle.Tensor, mode: str, param_attr: Any = None, name: str | None = None) -> paddle.Tensor:
    """PReLU with a slope of its own for all, each channel or each element, in either mode."""
    if not paddle.in_dynamic_mode():
        return paddle.static.nn.prelu(x, mode, param_attr, name=name)
    shape = {"all": [1], "channel": [1, *x.shape[1:2], 1, 1], "element": [1, *x.shape[1:]]}[mode]
    initializer = paddle.nn.initializer.Constant(0.25)
    slope = LayerHelper("prelu", name=name).create_parameter(
        param_attr, shape, x.dtype, default_initializer=initializer
    )
    if mode == "channel":
        slope = slope.reshape([-1] + [1] * (x.ndim - 2))
    return paddle.where(x > 0, x, x * slope)


def instance_norm(
    input: paddle.Tensor, epsilon: float = 1e-05, param_attr: Any = None, bias_attr: Any = None, name: str | None = None
) -> paddle.Tensor:
    """Instance normalization that has a scale and a bias even when no attributes are given, in either mode."""
    param_attr, bias_attr = param_attr or paddle.ParamAttr(), bias_attr or paddle.ParamAttr()
    if not paddle.in_dynamic_mode():
        return paddle.static.nn.instance_norm(input, epsilon, param_attr, bias_attr, name)
    scale, bias = _create_scale_and_bias(LayerHelper("instance_norm", name=name), input, 1, param_attr, bias_attr)
    return F.instance_norm(input, weight=scale, bias=bias, eps=epsilon)


def group_norm(
    input: paddle.Tensor,
    groups: int,
    epsilon: float = 1e-05,
    param_attr: Any = None,
    bias_attr: Any = None,
    act: str | None = None,
    data_layout: str = "NCHW",
    name: str | None = None,
) -> paddle.Tensor:
    """Group normalization that has a scale or a bias only when its attribute is given, in either mode."""
    if not paddle.in_dynamic_mode():
        return paddle.static.nn.group_norm(input, groups, epsilon, param_attr, bias_attr, act, data_layout, name)
    helper, axis = LayerHelper("group_norm", name=name), 1 if data_layout == "NCHW" else -1
    scale, bias = _create_scale_and_bias(helper, input, axis, param_attr or False, bias_attr or False)
    return activate(paddle._C_ops.group_norm(input, scale, bias, epsilon, groups, data_layout), act)


def _create_scale_and_bias(
    helper: Any, x: paddle.Tensor, axis: int, param_attr: Any, bias_attr: Any
) -> tuple[Any, Any]:
    ones = paddle.nn.initializer.Constant(1.0)
    scale = helper.create_parameter(param_attr, [x.shape[axis]], x.dtype, default_initializer=ones)
    return scale, helper.create_parameter(bias_attr, [x.shape[axis]], x.dtype, is_bias=True)


def batch_norm(
    input: paddle.Tensor,
    act: str | None = None,
    is_test: bool = False,
    momentum: Any = 0.9,
    epsilon: float = 1e-05,
    param_attr: Any = None,
    bias_attr: Any = None,
    data_layout: str = "NCHW",
    in_place: bool = False,
    name: str | None = None,
    moving_mean_name: str | None = None,
    moving_variance_name: str | None = None,
    do_model_average_for_mean_and_var: bool = True,
    use_global_stats: bool = False,
) -> paddle.Tensor:
    """Batch normalization in either mode. A tensor given as `momentum` is ignored for 0.9, as 1.8 ignored it."""
    if isinstance(momentum, paddle.static.Variable):
        momentum = 0.9
    is_dynamic = paddle.in_dynamic_mode()
    layout = (data_layout, in_place, name)
    statistics = (moving_mean_name, moving_variance_name, do_model_average_for_mean_and_var, use_global_stats)
    out = paddle.static.nn.batch_norm(
        input, None if is_dynamic else act, is_test, momentum, epsilon, param_attr, bias_attr, *layout, *statistics
    )
    return activate(out, act) if is_dynamic else out


def inplace_abn(
    input: paddle.Tensor,
    act: str | None = None,
    is_test: bool = False,
    momentum: Any = 0.9,
    epsilon: float = 1e-05,
    param_attr: Any = None,
    bias_attr: Any = None,
    data_layout: str = "NCHW",
    name: str | None = None,
    moving_mean_name: str | None = None,
    moving_variance_name: str | None = None,
    do_model_average_for_mean_and_var: bool = True,
    use_global_stats: bool = False,
    act_alpha: float = 1.0,
) -> paddle.Tensor:
    """Batch normalization and activation under the 1.x parameter names. In a graph, `input` becomes the result."""
    if act not in (None, "identity", "leaky_relu", "elu"):
        raise ValueError(f"inplace_abn takes identity, leaky_relu or elu as act, not {act!r}")
    name = name or paddle.utils.unique_name.generate("inplace_abn")
    statistics = (moving_mean_name, moving_variance_name, do_model_average_for_mean_and_var, use_global_stats)
    out = batch_norm(
        input, None, is_test, momentum, epsilon, param_attr, bias_attr, data_layout, False, name, *statistics
    )
    out = getattr(F, act)(out, act_alpha) if act in ("leaky_relu", "elu") else paddle.assign(out)
    return out if paddle.in_dynamic_mode() else _rebind_variable(input, out, out.op)


def hsigmoid(
    input: paddle.Tensor,
    label: paddle.Tensor,
    num_classes: int,
    param_attr: Any = None,
    bias_attr: Any = None,
    name: str | None = None,
    path_table: paddle.Tensor | None = None,
    path_code: paddle.Tensor | None = None,
    is_custom: bool = False,
    is_sparse: bool = False,
) -> paddle.Tensor:
    """The hierarchical sigmoid loss, with a weight and a bias of its own under their 1.x names."""
    if is_custom != (path_table is not None) or is_custom != (path_code is not None):
        raise ValueError("hsigmoid takes path_table and path_code if, and only if, is_custom is set")
    helper = LayerHelper("hierarchical_sigmoid", name=name)
    nodes = num_classes if is_custom else num_classes - 1
    weight = helper.create_parameter(param_attr, [nodes, input.shape[1]], input.dtype)
    bias = helper.create_parameter(bias_attr, [nodes, 1], input.dtype, is_bias=True)
    inputs = {"X": input, "W": weight, "Bias": bias, "Label": label, "PathTable": path_table, "PathCode": path_code}
    outputs = {"Out": input.dtype, "PreOut": input.dtype, "W_Out": input.dtype}
    attrs = {"num_classes": num_classes, "is_sparse": bool(is_sparse and is_custom)}
    return _run_op("hierarchical_sigmoid", inputs, outputs, attrs)["Out"]


def center_loss(
    input: paddle.Tensor,
    label: paddle.Tensor,
    num_classes: int,
    alpha: Any,
    param_attr: Any,
    update_center: bool = True,
) -> paddle.Tensor:
    """Half the squared distance to the center of each sample's class. Each run moves the centers toward the batch."""
    centers = LayerHelper("center_loss").create_parameter(param_attr, [num_classes, input.shape[1]], input.dtype)
    centers.stop_gradient = True
    classes = paddle.reshape(label, [-1])
    offset = input - paddle.gather(centers, classes)
    if update_center:
        members = F.one_hot(classes, num_classes).astype(input.dtype)
        total_offset = paddle.matmul(members, offset.detach(), transpose_x=True)
        count = paddle.sum(members, axis=0).unsqueeze(1) + 1.0
        paddle.assign(centers + total_offset / count * alpha, centers)
        centers.stop_gradient = True
    return paddle.sum(paddle.square(offset), axis=1, keepdim=True) * 0.5
