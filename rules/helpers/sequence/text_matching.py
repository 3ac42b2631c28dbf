"""The contrib layers for matching texts. Each example's matrices form one LoD sequence, channel by channel."""

from __future__ import annotations

from typing import Any, Sequence

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _declare_shape, _expand_to_rank
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from ..layers.layer_helper import LayerHelper
from .lod_layout import _copy_lod, _get_sequence_lengths, _set_sequence_lengths, _take_rows
from .sequences import sequence_unpad


def fused_embedding_seq_pool(
    input: paddle.Tensor,
    size: Sequence[int],
    is_sparse: bool = False,
    padding_idx: int | None = None,
    combiner: str = "sum",
    param_attr: Any = None,
    dtype: Any = "float32",
) -> paddle.Tensor:
    """The sum of the embeddings of each LoD sequence, with the 1.x parameter name."""
    table = LayerHelper("fused_embedding_seq_pool").create_parameter(param_attr, list(size), dtype)
    vectors = paddle.flatten(F.embedding(input, table, padding_idx, is_sparse), 1)
    return paddle.static.nn.sequence_pool(_copy_lod(vectors, input), combiner)


def match_matrix_tensor(
    x: paddle.Tensor,
    y: paddle.Tensor,
    channel_num: int,
    act: str | None = None,
    param_attr: Any = None,
    dtype: Any = "float32",
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The bilinear match of each word of `x` with each word of `y`, and the product of `x` with the weight."""
    helper = LayerHelper("match_matrix_tensor", name=name, act=act)
    weight = helper.create_parameter(param_attr, [x.shape[-1], channel_num, y.shape[-1]], dtype)
    inputs = {"X": x, "Y": y, "W": weight}
    outputs = _run_op("match_matrix_tensor", inputs, {"Out": dtype, "Tmp": dtype}, {"dim_t": channel_num})
    return helper.append_activation(outputs["Out"]), _stop_gradient(outputs["Tmp"])


def _make_cell_mask(heights: paddle.Tensor, widths: paddle.Tensor, channels: int) -> paddle.Tensor:
    """Ones at the cells of a padded batch of images that lie within their image."""
    cells = paddle.unsqueeze(F.sequence_mask(heights), 2) * paddle.unsqueeze(F.sequence_mask(widths), 1)
    return _stop_gradient(paddle.tile(paddle.unsqueeze(cells, 1), [1, channels, 1, 1]))


def _pad_images(flat: paddle.Tensor, mask: paddle.Tensor, padding: float) -> paddle.Tensor:
    """The values of a column, laid out in order at the cells of `mask`."""
    indices = paddle.reshape(paddle.cumsum(paddle.reshape(mask, [-1]), 0), paddle.shape(mask)) * mask
    values = paddle.concat([paddle.full([1], padding, flat.dtype), paddle.reshape(flat, [-1])])
    return _take_rows(values, indices)


def var_conv_2d(
    input: paddle.Tensor,
    row: paddle.Tensor,
    col: paddle.Tensor,
    input_channel: int,
    output_channel: int,
    filter_size: int | Sequence[int],
    stride: int | Sequence[int] = 1,
    param_attr: Any = None,
    act: str | None = None,
    dtype: Any = "float32",
    name: str | None = None,
) -> paddle.Tensor:
    """A centerd convolution of images that are sized by the sequence lengths of `row` and `col`."""
    helper = LayerHelper("var_conv_2d", name=name, act=act)
    kernel, strides = _expand_to_rank(filter_size, 2), _expand_to_rank(stride, 2)
    weight = helper.create_parameter(param_attr, [output_channel, input_channel * kernel[0] * kernel[1]], dtype)
    sizes = [_get_sequence_lengths(row), _get_sequence_lengths(col)]
    images = _pad_images(input, _make_cell_mask(sizes[0], sizes[1], input_channel), 0.0)
    filters = paddle.reshape(weight, [output_channel, input_channel, *kernel])
    paddings = [width for size in kernel for width in (size // 2, (size - 1) // 2)]
    convolved = F.conv2d(_declare_shape(images, [-1, input_channel, -1, -1]), filters, None, strides, paddings)
    heights, widths = (
        paddle.floor_divide(size + (step - 1), paddle.full([1], step, "int64")) for size, step in zip(sizes, strides)
    )
    cells = paddle.gather_nd(
        convolved, _stop_gradient(paddle.nonzero(_make_cell_mask(heights, widths, output_channel)))
    )
    return helper.append_activation(
        _set_sequence_lengths(paddle.unsqueeze(cells, 1), heights * widths * output_channel)
    )


def sequence_topk_avg_pooling(
    input: paddle.Tensor, row: paddle.Tensor, col: paddle.Tensor, topks: Sequence[int], channel_num: int
) -> paddle.Tensor:
    """For each matrix row, channel and k, the sum of the k largest values divided by k, even in a shorter row."""
    heights, widths = _get_sequence_lengths(row), _get_sequence_lengths(col)
    images = _pad_images(input, _make_cell_mask(heights, widths, channel_num), float("-inf"))
    rows = sequence_unpad(_declare_shape(paddle.transpose(images, [0, 2, 1, 3]), [-1, -1, channel_num, -1]), heights)
    max_k = max(topks)
    largest, _ = paddle.topk(F.pad(rows, [0, 0, 0, 0, 0, max_k], value=float("-inf")), max_k)
    largest = paddle.where(paddle.isinf(largest), paddle.zeros_like(largest), largest)
    means = paddle.stack([paddle.mean(largest[:, :, :k], 2) for k in topks], 2)
    return _copy_lod(paddle.reshape(means, [-1, channel_num * len(topks)]), row)
