"""Pooling whose type and options are chosen by arguments."""

from __future__ import annotations

from typing import Any, Sequence

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _expand_to_rank, _get_dynamic_shape, _get_spatial_axes


def pool2d(
    input: paddle.Tensor,
    pool_size: int | Sequence[int] = -1,
    pool_type: str = "max",
    pool_stride: int | Sequence[int] = 1,
    pool_padding: Any = 0,
    global_pooling: bool = False,
    use_cudnn: bool = True,
    ceil_mode: bool = False,
    name: str | None = None,
    exclusive: bool = True,
    data_format: str = "NCHW",
) -> paddle.Tensor:
    """2-D pooling with a default stride of 1, whose inclusive average always divides by the whole window."""
    if global_pooling:
        return _apply_global_pool(input, pool_type, data_format)
    return _apply_pool(input, pool_size, pool_type, pool_stride, pool_padding, ceil_mode, exclusive, data_format)


def pool3d(
    input: paddle.Tensor,
    pool_size: int | Sequence[int] = -1,
    pool_type: str = "max",
    pool_stride: int | Sequence[int] = 1,
    pool_padding: Any = 0,
    global_pooling: bool = False,
    use_cudnn: bool = True,
    ceil_mode: bool = False,
    name: str | None = None,
    exclusive: bool = True,
    data_format: str = "NCDHW",
) -> paddle.Tensor:
    """3-D pooling with a default stride of 1, whose inclusive average always divides by the whole window."""
    if global_pooling:
        return _apply_global_pool(input, pool_type, data_format)
    return _apply_pool(input, pool_size, pool_type, pool_stride, pool_padding, ceil_mode, exclusive, data_format)


def adaptive_pool2d(
    input: paddle.Tensor,
    pool_size: int | Sequence[int],
    pool_type: str = "max",
    require_index: bool = False,
    name: str | None = None,
) -> Any:
    """2-D pooling to a given output size, by maximum unless told otherwise."""
    return _apply_adaptive_pool(input, pool_size, pool_type, require_index)


def adaptive_pool3d(
    input: paddle.Tensor,
    pool_size: int | Sequence[int],
    pool_type: str = "max",
    require_index: bool = False,
    name: str | None = None,
) -> Any:
    """3-D pooling to a given output size, by maximum unless told otherwise."""
    return _apply_adaptive_pool(input, pool_size, pool_type, require_index)


def _get_pool_function(x: paddle.Tensor, pool_type: str, prefix: str = "") -> Any:
    if pool_type not in ("max", "avg"):
        raise ValueError(f"pool_type must be 'max' or 'avg', not {pool_type!r}")
    return getattr(F, f"{prefix}{pool_type}_pool{len(x.shape) - 2}d")


def _apply_adaptive_pool(x: paddle.Tensor, size: int | Sequence[int], pool_type: str, require_index: bool) -> Any:
    pool = _get_pool_function(x, pool_type, "adaptive_")
    return pool(x, size, return_mask=True) if require_index else pool(x, size)


def _apply_global_pool(x: paddle.Tensor, pool_type: str, data_format: str) -> paddle.Tensor:
    pool = _get_pool_function(x, pool_type, "adaptive_")
    if data_format.startswith("NC"):
        return pool(x, 1)
    last = len(x.shape) - 1
    return pool(x.transpose([0, last, *range(1, last)]), 1).transpose([0, *range(2, last + 1), 1])


def _apply_pool(
    x: paddle.Tensor,
    size: Any,
    pool_type: str,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    exclusive: bool,
    data_format: str,
) -> paddle.Tensor:
    pool = _get_pool_function(x, pool_type)
    if pool_type == "max" or exclusive:
        return pool(x, size, stride, padding, ceil_mode=ceil_mode, data_format=data_format)
    # Current Paddle leaves out of the divisor positions beyond the leading padding, so pad with explicit zeros.
    rank = len(x.shape) - 2
    size, stride = _expand_to_rank(size, rank), _expand_to_rank(stride, rank)
    paddings = _compute_pool_padding(x, size, stride, padding, data_format)
    if ceil_mode:
        paddings = [(before, after + step - 1) for (before, after), step in zip(paddings, stride)]
    widths = [width for axis_padding in reversed(paddings) for width in axis_padding]
    if not all(isinstance(width, int) for width in widths):
        widths = paddle.concat([paddle.full([1], width, "int32") for width in widths])
    return pool(F.pad(x, widths, data_format=data_format), size, stride, data_format=data_format)


def _compute_pool_padding(
    x: paddle.Tensor, size: list[int], stride: list[int], padding: Any, data_format: str
) -> list[tuple[Any, Any]]:
    """The padding before and after each spatial axis, from any spelling of `pool_padding`."""
    axes = _get_spatial_axes(x, data_format)
    if isinstance(padding, str) and padding.upper() == "SAME":
        lengths = _get_dynamic_shape(x)
        totals = [window - 1 - (lengths[axis] - 1) % step for axis, window, step in zip(axes, size, stride)]
        totals = [max(total, 0) if isinstance(total, int) else paddle.clip(total, min=0) for total in totals]
        return [(total // 2, total - total // 2) for total in totals]
    if isinstance(padding, str):
        return [(0, 0)] * len(axes)
    if isinstance(padding, int):
        return [(padding, padding)] * len(axes)
    if len(padding) == len(axes):
        return [(width, width) for width in padding]
    if isinstance(padding[0], int):
        return list(zip(padding[::2], padding[1::2]))
    return [(padding[axis][0], padding[axis][1]) for axis in axes]
