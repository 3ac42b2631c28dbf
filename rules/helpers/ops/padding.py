"""Padding with the 1.x order of sides."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _get_dynamic_shape


def pad2d(
    input: paddle.Tensor,
    paddings: Any = (0, 0, 0, 0),
    mode: str = "constant",
    pad_value: float = 0.0,
    data_format: str = "NCHW",
    name: str | None = None,
) -> paddle.Tensor:
    """Pad images by [top, bottom, left, right], where F.pad starts with left and right."""
    if isinstance(paddings, (list, tuple)):
        widths = [*paddings[2:], *paddings[:2]]
    else:
        widths = paddle.concat([paddings[2:], paddings[:2]]).astype("int32")
    return F.pad(input, widths, "replicate" if mode == "edge" else mode, float(pad_value), data_format)


def pad_constant_like(
    x: paddle.Tensor, y: paddle.Tensor, pad_value: float = 0.0, name: str | None = None
) -> paddle.Tensor:
    """Pad `y` at the end of each axis until it has the shape of `x`."""
    target_shape = _get_dynamic_shape(x)
    for axis, length in enumerate(target_shape):
        padding_shape = _get_dynamic_shape(y)
        padding_shape[axis] = length - padding_shape[axis]
        if not isinstance(padding_shape[axis], int) or padding_shape[axis]:
            y = paddle.concat([y, paddle.full(padding_shape, pad_value, y.dtype)], axis)
    return paddle.reshape(y, target_shape)
