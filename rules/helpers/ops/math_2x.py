"""Tensor functions whose values, shapes or dtypes changed after Paddle 2."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle


def _list_axes(x: paddle.Tensor, axis: int | Sequence[int] | None) -> list[int]:
    if isinstance(axis, int):
        return [axis]
    return list(axis or range(x.ndim))


def var(x: paddle.Tensor, axis: Any = None, unbiased: bool = True, keepdim: bool = False, name: Any = None) -> Any:
    """`var` that is 0 for one sample."""
    has_one_sample = all(x.shape[index] == 1 for index in _list_axes(x, axis))
    return paddle.var(x, axis, unbiased and not has_one_sample, keepdim)


def std(x: paddle.Tensor, axis: Any = None, unbiased: bool = True, keepdim: bool = False, name: Any = None) -> Any:
    """`std` that is 0 for one sample."""
    return paddle.sqrt(var(x, axis, unbiased, keepdim))


def entrywise_norm(x: paddle.Tensor, p: Any = "fro", axis: Any = None, keepdim: bool = False, name: Any = None) -> Any:
    """`norm` that treats two axes as one vector, and not as a matrix."""
    if len(axis) != 2:
        return paddle.norm(x, p, axis, keepdim)
    if p in ("fro", 2):
        return paddle.norm(x, "fro", list(axis), keepdim)
    if np.isinf(p):
        return (paddle.max if p > 0 else paddle.min)(x.abs(), axis, keepdim)
    return (x.abs() ** p).sum(axis, keepdim=keepdim) ** (1 / p)


def slogdet(x: paddle.Tensor, name: Any = None) -> paddle.Tensor:
    """`slogdet` whose result for one matrix has shape [2, 1]."""
    return paddle.linalg.slogdet(x.unsqueeze(0) if x.ndim == 2 else x)


def nonzero_2x(x: paddle.Tensor, as_tuple: bool = False) -> Any:
    """`nonzero` whose tuple holds tensors of shape [N, 1]."""
    indices = paddle.nonzero(x)
    return tuple(indices[:, axis : axis + 1] for axis in range(x.ndim)) if as_tuple else indices


def _shift_by_half(x: paddle.Tensor, axes: Any, direction: int) -> paddle.Tensor:
    for axis in _list_axes(x, axes):
        size = x.shape[axis] if x.shape[axis] >= 0 else paddle.shape(x)[axis]
        x = paddle.roll(x, size // 2 * direction, axis)
    return x


def fftshift(x: paddle.Tensor, axes: Any = None, name: Any = None) -> paddle.Tensor:
    """`fftshift` that also takes a single axis."""
    return _shift_by_half(x, axes, 1)


def ifftshift(x: paddle.Tensor, axes: Any = None, name: Any = None) -> paddle.Tensor:
    """`ifftshift` that also takes a single axis."""
    return _shift_by_half(x, axes, -1)


def sample_normal(mean: paddle.Tensor, std: paddle.Tensor) -> paddle.Tensor:
    """`normal` that also takes tensors with one axis."""
    return paddle.normal(mean.unsqueeze(0), std).squeeze(0)


def assign_as_float32(x: Any, output: paddle.Tensor | None = None) -> paddle.Tensor:
    """`assign` that converts float64 data, unless it is a tensor, to float32."""
    has_tensors = any(map(paddle.is_tensor, paddle.utils.flatten(x)))
    if not has_tensors and np.asarray(x).dtype == np.float64:
        x = np.array([x] if np.isscalar(x) else x, "float32")
    return paddle.assign(x, output)


def cumsum_in_dtype(x: paddle.Tensor, axis: int | None = None) -> paddle.Tensor:
    """`cumsum` that keeps the dtype of int32."""
    return paddle.cumsum(x, axis, x.dtype)


def integer_exp(x: paddle.Tensor) -> paddle.Tensor:
    """`exp` of integers, truncated to their dtype."""
    return paddle.exp(x.astype("float64")).astype(x.dtype)


def get_dtype_name(dtype: Any) -> str:
    """The name of a dtype as Paddle 2 spelled it, such as FP32. That of a numpy dtype is unchanged."""
    return str(dtype.name).replace("BFLOAT", "BF").replace("FLOAT", "FP")
