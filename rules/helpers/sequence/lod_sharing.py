"""The LoD, which several operators no longer pass from their input to their output."""

from __future__ import annotations

import paddle


def keep_lod(out: paddle.Tensor, source: paddle.Tensor) -> paddle.Tensor:
    """Give `out` the LoD of `source`, as the 1.x operator did."""
    if paddle.in_dynamic_mode() or not source.lod_level or out.lod_level or not out.shape:
        return out
    if out.dtype == paddle.bool:
        return keep_lod(out.astype("int32"), source).astype("bool")
    # A sum has the LoD of its first term. Unlike lod_reset, it also runs when plain rows were fed for `source`.
    inner = list(range(1, len(source.shape)))
    column = paddle.slice(source, inner, [0] * len(inner), [1] * len(inner)) if inner else source
    zeros = paddle.zeros_like(paddle.reshape(column, [-1] + [1] * (len(out.shape) - 1)), out.dtype)
    zeros.stop_gradient = True
    result = paddle.add(zeros, out)
    result.desc.set_shape(out.shape)
    result.desc.set_lod_level(source.lod_level)
    return result


def absolute(x: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """`abs` that keeps LoD."""
    return keep_lod(paddle.abs(x, name), x)
