"""Reading and writing rows by index, with the gradients of 1.x."""

from __future__ import annotations

import paddle

from ..base.dynamic_shapes import _get_dynamic_shape
from ..base.gradient_weights import (
    _detach_tensor,
    _make_gradient_path,
    _requires_gradient,
    _scale_gradient,
    _stop_gradient,
)
from ..base.operators import _run_op


def gather(input: paddle.Tensor, index: paddle.Tensor, overwrite: bool = True) -> paddle.Tensor:
    """With `overwrite`, a row that is read several times gets the gradient of its last use only."""
    out = paddle.gather(input, index)
    if not overwrite or not _requires_gradient(input):
        return out
    rows = paddle.reshape(index, [-1])
    uses = paddle.cumsum(paddle.ones_like(rows, "int64"), 0)
    last_uses = paddle.scatter(paddle.zeros(_get_dynamic_shape(input)[:1], "int64"), rows, uses)
    is_last = paddle.equal(paddle.gather(last_uses, rows), uses)
    return _scale_gradient(out, paddle.reshape(is_last.astype(out.dtype), [-1] + [1] * (len(out.shape) - 1)))


def scatter(
    input: paddle.Tensor, index: paddle.Tensor, updates: paddle.Tensor, name: str | None = None, overwrite: bool = True
) -> paddle.Tensor:
    """`scatter` in which the replaced rows of `input` get a gradient too."""
    if not _requires_gradient(input):
        return paddle.scatter(input, index, updates, overwrite, name)
    return paddle.add(paddle.scatter(_detach_tensor(input), index, updates, overwrite), _make_gradient_path(input))


def hash_rows(input: paddle.Tensor, hash_size: int, num_hash: int = 1, name: str | None = None) -> paddle.Tensor:
    """`hash`: `num_hash` buckets below `hash_size` for each row of ids."""
    attrs = {"num_hash": num_hash, "mod_by": hash_size}
    return _stop_gradient(_run_op("hash", {"X": input}, {"Out": input.dtype}, attrs)["Out"])
