"""Reductions that keep the input's dtype and LoD, and at least one axis."""

from __future__ import annotations

from typing import Any, Callable

import paddle

from ..base.gradient_weights import _requires_gradient, _scale_gradient
from ..sequence.lod_sharing import keep_lod
from .in_place import assign


def _reduce_tensor(function: Callable[..., paddle.Tensor], x: paddle.Tensor, dim: Any, keep_dim: bool) -> paddle.Tensor:
    axes = [] if dim is None else list(dim) if isinstance(dim, (list, tuple)) else [dim]
    out = function(x, axis=axes or None, keepdim=bool(keep_dim))
    if out.dtype != x.dtype:
        out = out.astype(x.dtype)
    if not out.shape:
        return paddle.reshape(out, [1])
    return keep_lod(out, x) if axes and all(axis % len(x.shape) for axis in axes) else out


def _reduce_to_extreme(
    reduce_function: Callable[..., paddle.Tensor], x: paddle.Tensor, dim: Any, keep_dim: bool
) -> paddle.Tensor:
    """`reduce_function` splits the gradient among ties, so multiply it by their number."""

    def reduce_with_ties(x: paddle.Tensor, axis: list[int] | None, keepdim: bool) -> paddle.Tensor:
        extremum = reduce_function(x, axis=axis, keepdim=True)
        if _requires_gradient(x):
            is_extremum = paddle.logical_and(paddle.greater_equal(x, extremum), paddle.less_equal(x, extremum))
            extremum = _scale_gradient(extremum, paddle.sum(is_extremum.astype("float32"), axis=axis, keepdim=True))
        return extremum if keepdim else paddle.squeeze(extremum, axis)

    return _reduce_tensor(reduce_with_ties, x, dim, keep_dim)


def reduce_sum(input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None) -> paddle.Tensor:
    """A sum that leaves int32 as it is."""
    return _reduce_tensor(paddle.sum, input, dim, keep_dim)


def reduce_sum_2x(
    input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None
) -> paddle.Tensor:
    """The sum of Paddle 2.4, which widens int32 and bool to int64 and keeps LoD."""
    return reduce_sum(input.astype("int64") if input.dtype in (paddle.int32, paddle.bool) else input, dim, keep_dim)


def reduce_mean(
    input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None
) -> paddle.Tensor:
    """A mean that is truncated for integers."""
    if input.dtype in (paddle.int32, paddle.int64):
        return _reduce_tensor(paddle.mean, input.astype("float64"), dim, keep_dim).astype(input.dtype)
    return _reduce_tensor(paddle.mean, input, dim, keep_dim)


def reduce_max(input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None) -> paddle.Tensor:
    """A maximum that gives each tied element the whole gradient."""
    return _reduce_to_extreme(paddle.amax, input, dim, keep_dim)


def reduce_min(input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None) -> paddle.Tensor:
    """A minimum that gives each tied element the whole gradient."""
    return _reduce_to_extreme(paddle.amin, input, dim, keep_dim)


def reduce_prod(
    input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None
) -> paddle.Tensor:
    """A product that keeps LoD and at least one axis."""
    return _reduce_tensor(paddle.prod, input, dim, keep_dim)


def reduce_all(input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None) -> paddle.Tensor:
    """`all` that keeps LoD and at least one axis."""
    return _reduce_tensor(paddle.all, input, dim, keep_dim)


def reduce_any(input: paddle.Tensor, dim: Any = None, keep_dim: bool = False, name: str | None = None) -> paddle.Tensor:
    """`any` that keeps LoD and at least one axis."""
    return _reduce_tensor(paddle.any, input, dim, keep_dim)


def logsumexp(
    x: paddle.Tensor, dim: Any = None, keepdim: bool = False, out: paddle.Tensor | None = None, name: str | None = None
) -> paddle.Tensor:
    """`logsumexp` that keeps LoD and at least one axis, and can write into `out`."""
    reduced = _reduce_tensor(paddle.logsumexp, x, dim, keepdim)
    return reduced if out is None else assign(reduced, out)


def cumsum(
    x: paddle.Tensor, axis: int | None = None, exclusive: bool | None = None, reverse: bool | None = None
) -> paddle.Tensor:
    """Running sums, along the last axis by default, in the dtype of `x`."""
    axis = (-1 if axis is None else axis) % len(x.shape)
    terms = paddle.flip(x, axis) if reverse else x
    if exclusive:
        zero = paddle.zeros_like(paddle.slice(terms, [axis], [0], [1]))
        terms = paddle.slice(paddle.concat([zero, terms], axis), [axis], [0], [-1])
    sums = paddle.cumsum(terms, axis).astype(x.dtype)
    return keep_lod(paddle.flip(sums, axis) if reverse else sums, x)
