"""Batches of padded sequences, and their masks."""

from __future__ import annotations

import paddle
import paddle.nn.functional as F


def _swap_batch_and_time(x: paddle.Tensor) -> paddle.Tensor:
    """Exchange the first two axes."""
    return paddle.transpose(x, [1, 0, *range(2, len(x.shape))])


def _blend_rows(mask: paddle.Tensor, if_true: paddle.Tensor, if_false: paddle.Tensor) -> paddle.Tensor:
    """`if_true` where the mask over the leading axes is set, and `if_false` elsewhere."""
    if if_true.dtype == paddle.bool:
        return paddle.cast(_blend_rows(mask, paddle.cast(if_true, "int32"), paddle.cast(if_false, "int32")), "bool")
    weight = paddle.cast(mask, if_true.dtype)
    for _ in range(len(if_true.shape) - len(mask.shape)):
        weight = paddle.unsqueeze(weight, -1)
    weight.stop_gradient = True
    return if_true * weight + if_false * (1 - weight)


def _make_time_major_mask(lengths: paddle.Tensor, steps: paddle.Tensor) -> paddle.Tensor:
    """Ones at the positions of the time-major batch `steps` that lie within their sequence."""
    count = paddle.cast(paddle.shape(steps)[:1], "int32")
    return _swap_batch_and_time(F.sequence_mask(lengths, count, "float32"))
