"""Random tensors. A seed other than 0 gives the same values at every call, as in 1.x."""

from __future__ import annotations

from typing import Any, Sequence

import paddle

from ..base.dynamic_shapes import _declare_shape, _get_dynamic_shape
from .creation import fill_constant_batch_size_like
from .in_place import with_output


def _sample_unit_uniform(shape: Any, seed: int) -> paddle.Tensor:
    return paddle.uniform(shape, "float64", min=0.0, max=1.0, seed=seed)


def gaussian_random(
    shape: Any, mean: float = 0.0, std: float = 1.0, seed: int = 0, dtype: Any = "float32"
) -> paddle.Tensor:
    """Normal values, with a `seed` and a `dtype`."""
    return paddle.tensor.random.gaussian(shape, mean=float(mean), std=float(std), seed=seed, dtype=dtype)


def uniform_random_batch_size_like(
    input: paddle.Tensor,
    shape: Sequence[int],
    dtype: Any = "float32",
    input_dim_idx: int = 0,
    output_dim_idx: int = 0,
    min: float = -1.0,
    max: float = 1.0,
    seed: int = 0,
) -> paddle.Tensor:
    """Uniform values, with one size taken from `input`."""
    template = fill_constant_batch_size_like(input, shape, dtype, 0, input_dim_idx, output_dim_idx)
    return _declare_shape(
        paddle.uniform(_get_dynamic_shape(template), dtype, min=min, max=max, seed=seed), template.shape
    )


def gaussian_random_batch_size_like(
    input: paddle.Tensor,
    shape: Sequence[int],
    input_dim_idx: int = 0,
    output_dim_idx: int = 0,
    mean: float = 0.0,
    std: float = 1.0,
    seed: int = 0,
    dtype: Any = "float32",
) -> paddle.Tensor:
    """Normal values, with one size taken from `input`."""
    template = fill_constant_batch_size_like(input, shape, dtype, 0, input_dim_idx, output_dim_idx)
    return _declare_shape(gaussian_random(_get_dynamic_shape(template), mean, std, seed, dtype), template.shape)


def randint(
    low: int,
    high: int | None = None,
    shape: Any = None,
    out: paddle.Tensor | None = None,
    dtype: Any = None,
    device: str | None = None,
    stop_gradient: bool = False,
    seed: int = 0,
    name: str | None = None,
) -> paddle.Tensor:
    """Random integers, with a `seed` and an `out`."""
    if high is None:
        low, high = 0, low
    offsets = paddle.floor(_sample_unit_uniform([1] if shape is None else shape, seed) * float(high - low))
    return with_output((offsets + float(low)).astype(dtype or "int64"), out, stop_gradient)


def randperm(
    n: int,
    out: paddle.Tensor | None = None,
    dtype: Any = "int64",
    device: str | None = None,
    stop_gradient: bool = True,
    seed: int = 0,
) -> paddle.Tensor:
    """A random permutation, with a `seed` and an `out`."""
    return with_output(paddle.argsort(_sample_unit_uniform([n], seed)).astype(dtype), out, stop_gradient)


def sampling_id(
    x: paddle.Tensor, min: float = 0.0, max: float = 1.0, seed: int = 0, dtype: Any = "float32"
) -> paddle.Tensor:
    """One int64 index for each row of probabilities; the remaining probability mass goes to its last entry."""
    samples = _sample_unit_uniform([_get_dynamic_shape(x)[0], 1], seed) * float(max - min) + float(min)
    bounds = paddle.slice(paddle.cumsum(x.astype("float64"), 1), [1], [0], [-1])
    return paddle.sum(paddle.less_equal(bounds, samples).astype("int64"), 1)
