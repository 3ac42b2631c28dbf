"""Sorting and searching, with the results and the gradients of 1.x."""

from __future__ import annotations

from typing import Any

import paddle

from ..base.gradient_weights import _detach_tensor
from ..base.operators import _run_op, _to_var_type


def topk(input: paddle.Tensor, k: Any, name: str | None = None) -> tuple[paddle.Tensor, paddle.Tensor]:
    """`topk` through whose values no gradient passes."""
    values, indices = paddle.topk(input, k, name=name)
    return _detach_tensor(values), indices


def argsort(
    input: paddle.Tensor, axis: int = -1, descending: bool = False, name: str | None = None
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The sorted values and their indices; the values pass a gradient in dygraph mode only."""
    values = paddle.sort(input, axis=axis, descending=descending)
    if not paddle.in_dynamic_mode():
        values.stop_gradient = True
    return values, paddle.argsort(input, axis=axis, descending=descending)


def unique(x: paddle.Tensor, dtype: Any = "int32") -> tuple[paddle.Tensor, paddle.Tensor]:
    """The distinct values in order of first appearance, and the position of each element among them."""
    outputs = {"Out": x.dtype, "Index": dtype}
    results = _run_op("unique", {"X": _detach_tensor(x)}, outputs, {"dtype": int(_to_var_type(dtype))})
    results["Out"].stop_gradient = results["Index"].stop_gradient = True
    return results["Out"], results["Index"]


def unique_with_counts(x: paddle.Tensor, dtype: Any = "int32") -> tuple[paddle.Tensor, paddle.Tensor, paddle.Tensor]:
    """`unique`, and how often each value occurs."""
    values, index = unique(x, dtype)
    return values, index, paddle.bincount(index).astype(dtype)


def nonzero(input: paddle.Tensor, as_tuple: bool = False) -> Any:
    """`nonzero` whose tuple holds columns."""
    positions = paddle.nonzero(input)
    if not as_tuple:
        return positions
    return tuple(paddle.slice(positions, [1], [axis], [axis + 1]) for axis in range(len(input.shape)))
