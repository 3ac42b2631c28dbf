"""The distributions of `fluid.layers`, whose results have other shapes than those of paddle.distribution."""

from __future__ import annotations

import math
from typing import Any, Sequence

import numpy as np
import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _get_dynamic_shape


def _convert_distribution_parameters(*values: Any) -> list[paddle.Tensor]:
    """Tensors as they are; numbers, lists and arrays as float32 tensors of one shape, at least [1]."""
    if not isinstance(values[0], (int, float, list, tuple, np.ndarray)):
        return list(values)
    return [paddle.assign(np.array(array, "float32", ndmin=1)) for array in np.broadcast_arrays(*values)]


class UniformDistribution:
    """The uniform distribution; for two floats, results have shape [1] and samples have just the shape asked for."""

    def __init__(self, low: Any, high: Any) -> None:
        self.all_arg_is_float = isinstance(low, float) and isinstance(high, float)
        self.low, self.high = _convert_distribution_parameters(low, high)

    def sample(self, shape: Sequence[int], seed: int = 0) -> paddle.Tensor:
        width = self.high - self.low
        noise = paddle.uniform(
            [*shape, *([] if self.all_arg_is_float else _get_dynamic_shape(width))], "float32", 0.0, 1.0, seed
        )
        return paddle.add(paddle.multiply(noise, width), self.low)

    def log_prob(self, value: paddle.Tensor) -> paddle.Tensor:
        above, below = paddle.less_than(self.low, value), paddle.less_than(value, self.high)
        return paddle.log(above.astype(value.dtype) * below.astype(value.dtype)).detach() - self.entropy()

    def entropy(self) -> paddle.Tensor:
        return paddle.log(self.high - self.low)


class NormalDistribution:
    """The normal distribution; for two floats, results have shape [1] and samples have just the shape asked for."""

    def __init__(self, loc: Any, scale: Any) -> None:
        self.all_arg_is_float = isinstance(loc, float) and isinstance(scale, float)
        self.loc, self.scale = _convert_distribution_parameters(loc, scale)

    def sample(self, shape: Sequence[int], seed: int = 0) -> paddle.Tensor:
        batch = [] if self.all_arg_is_float else _get_dynamic_shape(self.loc + self.scale)
        noise = paddle.tensor.random.gaussian([*shape, *batch], seed=seed, dtype="float32")
        return paddle.add(paddle.multiply(noise, self.scale), self.loc)

    def entropy(self) -> paddle.Tensor:
        return paddle.log(paddle.zeros_like(self.loc) + self.scale) + 0.5 * math.log(2 * math.pi * math.e)

    def log_prob(self, value: paddle.Tensor) -> paddle.Tensor:
        deviations = (value - self.loc) / self.scale
        return paddle.square(deviations) * -0.5 - paddle.log(self.scale) - 0.5 * math.log(2 * math.pi)

    def kl_divergence(self, other: NormalDistribution) -> paddle.Tensor:
        ratio = self.scale / other.scale
        shift = (self.loc - other.loc) / other.scale
        return (paddle.square(ratio) + paddle.square(shift) - 1.0 - paddle.log(paddle.square(ratio))) * 0.5


class Categorical:
    """The categorical distribution over the last axis of `logits`; results keep that axis with size 1."""

    def __init__(self, logits: Any) -> None:
        (self.logits,) = _convert_distribution_parameters(logits)

    def entropy(self) -> paddle.Tensor:
        return -paddle.sum(F.softmax(self.logits) * F.log_softmax(self.logits), axis=-1, keepdim=True)

    def kl_divergence(self, other: Categorical) -> paddle.Tensor:
        log_ratio = F.log_softmax(self.logits) - F.log_softmax(other.logits)
        return paddle.sum(F.softmax(self.logits) * log_ratio, axis=-1, keepdim=True)


class MultivariateNormalDiag:
    """The normal distribution whose covariance is the diagonal matrix `scale`; results have shape [1]."""

    def __init__(self, loc: Any, scale: Any) -> None:
        self.loc, self.scale = _convert_distribution_parameters(loc, scale)

    def entropy(self) -> paddle.Tensor:
        return (self._compute_log_determinant() + self.scale.shape[0] * math.log(2 * math.pi * math.e)) * 0.5

    def kl_divergence(self, other: MultivariateNormalDiag) -> paddle.Tensor:
        precision = paddle.pow(other.scale, 1 - 2 * self._make_identity())
        shift = other.loc - self.loc
        distance = paddle.matmul(paddle.matmul(shift, precision), shift)
        spread = other._compute_log_determinant() - self._compute_log_determinant() + paddle.sum(precision * self.scale)
        return (spread + distance - self.scale.shape[0]) * 0.5

    def _make_identity(self) -> paddle.Tensor:
        return paddle.eye(self.scale.shape[0], dtype=self.scale.dtype)

    def _compute_log_determinant(self) -> paddle.Tensor:
        return paddle.sum(paddle.log(self.scale + 1 - self._make_identity())).reshape([1])
