"""The composite blocks of `fluid.nets`."""

from __future__ import annotations

from typing import Any, Sequence

import paddle
import paddle.nn.functional as F

from ..ops.activations import activate
from ..ops.dropout import dropout
from ..ops.pooling import pool2d
from .parameter_layers import batch_norm, fc


def simple_img_conv_pool(
    input: paddle.Tensor,
    num_filters: int,
    filter_size: Any,
    pool_size: Any,
    pool_stride: Any,
    pool_padding: Any = 0,
    pool_type: str = "max",
    global_pooling: bool = False,
    conv_stride: Any = 1,
    conv_padding: Any = 0,
    conv_dilation: Any = 1,
    conv_groups: int = 1,
    param_attr: Any = None,
    bias_attr: Any = None,
    act: str | None = None,
    use_cudnn: bool = True,
) -> paddle.Tensor:
    """A convolution and a pooling, with the 1.x parameter names."""
    geometry = (filter_size, conv_stride, conv_padding, conv_dilation, conv_groups)
    features = paddle.static.nn.conv2d(input, num_filters, *geometry, param_attr, bias_attr, use_cudnn)
    return pool2d(activate(features, act), pool_size, pool_type, pool_stride, pool_padding, global_pooling)


def img_conv_group(
    input: paddle.Tensor,
    conv_num_filter: Sequence[int],
    pool_size: Any,
    conv_padding: Any = 1,
    conv_filter_size: Any = 3,
    conv_act: str | None = None,
    param_attr: Any = None,
    conv_with_batchnorm: Any = False,
    conv_batchnorm_drop_rate: Any = 0.0,
    pool_stride: Any = 1,
    pool_type: str = "max",
    use_cudnn: bool = True,
) -> paddle.Tensor:
    """A VGG block: convolutions, each optionally with batch norm and dropout, and then one pooling."""
    depth = len(conv_num_filter)
    options = (conv_filter_size, conv_padding, param_attr, conv_with_batchnorm, conv_batchnorm_drop_rate)
    per_layer = [option if hasattr(option, "__len__") else [option] * depth for option in options]
    if any(len(option) != depth for option in per_layer):
        raise ValueError(f"each list given to img_conv_group needs {depth} items, one for each convolution")
    x = input
    for filters, size, padding, attr, normalized, drop_rate in zip(conv_num_filter, *per_layer):
        x = paddle.static.nn.conv2d(x, filters, size, padding=padding, param_attr=attr, use_cudnn=use_cudnn)
        x = batch_norm(x, conv_act) if normalized else activate(x, conv_act)
        if normalized and abs(drop_rate) > 1e-5:
            x = dropout(x, drop_rate)
    return pool2d(x, pool_size, pool_type, pool_stride)


def scaled_dot_product_attention(
    queries: paddle.Tensor, keys: paddle.Tensor, values: paddle.Tensor, num_heads: int = 1, dropout_rate: float = 0.0
) -> paddle.Tensor:
    """Attention over [batch, time, width] inputs, which are projected first only if there are several heads."""

    def split_heads(x: paddle.Tensor) -> paddle.Tensor:
        if num_heads == 1:
            return x
        width = x.shape[-1]
        return fc(x, width, 2).reshape([0, 0, num_heads, width // num_heads]).transpose([0, 2, 1, 3])

    q, k, v = split_heads(queries), split_heads(keys), split_heads(values)
    weights = F.softmax(paddle.matmul(q * k.shape[-1] ** -0.5, k, transpose_y=True))
    context = paddle.matmul(dropout(weights, dropout_rate) if dropout_rate else weights, v)
    return context if num_heads == 1 else context.transpose([0, 2, 1, 3]).reshape([0, 0, values.shape[-1]])
