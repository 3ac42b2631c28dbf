"""Sizes of tensors whose shape a graph may not know until it runs."""

from __future__ import annotations

from typing import Any, Iterable, Sequence

import paddle


def _get_dynamic_shape(x: paddle.Tensor) -> list[Any]:
    """The shape of `x`, with an int32 tensor for each size that is not known yet."""
    if all(size >= 0 for size in x.shape):
        return list(x.shape)
    runtime_shape = paddle.shape(x).astype("int32")
    return [size if size >= 0 else runtime_shape[axis] for axis, size in enumerate(x.shape)]


def _get_spatial_axes(x: paddle.Tensor, data_format: str) -> range:
    rank = len(x.shape)
    return range(2, rank) if data_format.startswith("NC") else range(1, rank - 1)


def _declare_shape(x: paddle.Tensor, shape: Iterable[int]) -> paddle.Tensor:
    """Give a graph variable the static shape that Paddle could not infer; layers size their weights by it."""
    if not paddle.in_dynamic_mode():
        x.desc.set_shape(list(shape))
    return x


def _expand_to_rank(value: int | Sequence[int], rank: int) -> list[int]:
    """One size for all axes, or the sizes as given."""
    return [value] * rank if isinstance(value, int) else list(value)


def _fill_batch(
    reference: paddle.Tensor, axis: int, shape: Sequence[int], value: float, dtype: Any, batch_axis: int = 0
) -> paddle.Tensor:
    """A constant whose batch axis is as long as an axis of `reference`."""
    sizes = list(shape)
    sizes[batch_axis] = reference.shape[axis] if reference.shape[axis] >= 0 else paddle.shape(reference)[axis]
    return paddle.full(sizes, value, dtype)
