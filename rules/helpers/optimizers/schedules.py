"""The learning rate schedules of dygraph mode."""

from __future__ import annotations

import math
from typing import Any, Sequence

import numpy as np
import paddle


class _LearningRateTensor(paddle.Tensor):
    """A rate of shape [1] that optimizers can read with float(), which numpy 2.4 refuses for that shape."""

    def __float__(self) -> float:
        return float(self.item())


class LearningRateDecay(paddle.optimizer.lr.LRScheduler):
    """A schedule that advances whenever an optimizer reads it; step() only computes the rate."""

    def __init__(self, begin: int = 0, step: int = 1, dtype: str = "float32") -> None:
        self.step_num = begin
        self.step_size = step
        self.dtype = dtype

    def __call__(self) -> paddle.Tensor:
        rate = self._next_rate()
        self.step_num += self.step_size
        return rate

    def step(self) -> Any:
        raise NotImplementedError

    def create_lr_var(self, lr: Any) -> paddle.Tensor:
        return _LearningRateTensor(paddle.full([1], float(np.asarray(lr).item()), self.dtype))

    def state_keys(self) -> None:
        self._state_keys()

    def _state_keys(self) -> None:
        self.keys = ["step_num"]

    def _next_rate(self) -> paddle.Tensor:
        return self.create_lr_var(self.step())


class PiecewiseDecay(LearningRateDecay):
    """Moves to the next value at each boundary, counting optimizer steps by itself."""

    def __init__(
        self, boundaries: Sequence[float], values: Sequence[Any], begin: int, step: int = 1, dtype: str = "float32"
    ) -> None:
        super().__init__(begin, step, dtype)
        self.boundaries = boundaries
        self.values = list(values)

    def step(self) -> Any:
        for boundary, value in zip(self.boundaries, self.values):
            if self.step_num < boundary:
                return value
        return self.create_lr_var(self.values[-1])


class _PeriodicDecay(LearningRateDecay):
    """A decay over periods of decay_steps, which staircase rounds down."""

    def __init__(
        self,
        learning_rate: Any,
        decay_steps: float,
        decay_rate: float,
        staircase: bool = False,
        begin: int = 0,
        step: int = 1,
        dtype: str = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate = learning_rate
        self.decay_steps = decay_steps
        self.decay_rate = decay_rate
        self.staircase = staircase

    def _count_periods(self) -> float:
        periods = self.step_num / self.decay_steps
        return math.floor(periods) if self.staircase else periods


class NaturalExpDecay(_PeriodicDecay):
    """Decays by exp(-decay_rate) every decay_steps optimizer steps."""

    def step(self) -> Any:
        return self.create_lr_var(self.learning_rate * math.exp(-self.decay_rate * self._count_periods()))


class ExponentialDecay(_PeriodicDecay):
    """Decays by decay_rate every decay_steps optimizer steps."""

    def step(self) -> Any:
        return self.create_lr_var(self.learning_rate * self.decay_rate ** self._count_periods())


class InverseTimeDecay(_PeriodicDecay):
    """Adds decay_rate to the divisor every decay_steps optimizer steps."""

    def step(self) -> Any:
        return self.create_lr_var(self.learning_rate / (1 + self.decay_rate * self._count_periods()))


class PolynomialDecay(LearningRateDecay):
    """Falls to end_learning_rate, counting optimizer steps by itself."""

    def __init__(
        self,
        learning_rate: Any,
        decay_steps: float,
        end_learning_rate: float = 0.0001,
        power: float = 1.0,
        cycle: bool = False,
        begin: int = 0,
        step: int = 1,
        dtype: str = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate = learning_rate
        self.decay_steps = decay_steps
        self.end_learning_rate = end_learning_rate
        self.power = power
        self.cycle = cycle

    def step(self) -> Any:
        cycles = max(math.ceil(self.step_num / self.decay_steps), 1) if self.cycle else 1
        remaining = max(1 - self.step_num / (self.decay_steps * cycles), 0.0)
        span = self.learning_rate - self.end_learning_rate
        return self.create_lr_var(self.end_learning_rate + span * remaining**self.power)


class CosineDecay(LearningRateDecay):
    """Follows half a cosine, moving once every step_each_epoch optimizer steps."""

    def __init__(
        self,
        learning_rate: Any,
        step_each_epoch: float,
        epochs: float,
        begin: int = 0,
        step: int = 1,
        dtype: str = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate = learning_rate
        self.step_each_epoch = step_each_epoch
        self.epochs = epochs

    def step(self) -> Any:
        angle = math.pi * math.floor(self.step_num / self.step_each_epoch) / self.epochs
        return self.create_lr_var(self.learning_rate * (1 + math.cos(angle)) / 2)


class NoamDecay(LearningRateDecay):
    """The Transformer's warm-up and decay, counting optimizer steps from 1 by itself."""

    def __init__(
        self,
        d_model: float,
        warmup_steps: float,
        begin: int = 1,
        step: int = 1,
        dtype: str = "float32",
        learning_rate: Any = 1.0,
    ) -> None:
        super().__init__(begin, step, dtype)
        self.d_model = d_model
        self.warmup_steps = warmup_steps
        self.learning_rate = learning_rate

    def step(self) -> Any:
        factor = min(self.step_num**-0.5, self.step_num * self.warmup_steps**-1.5)
        return self.create_lr_var(self.learning_rate * self.d_model**-0.5 * factor)


class LinearLrWarmup(LearningRateDecay):
    """Rises from 0, not from start_lr, by the slope between the two rates, while the inner schedule already runs."""

    def __init__(
        self,
        learning_rate: Any,
        warmup_steps: float,
        start_lr: float,
        end_lr: float,
        begin: int = 1,
        step: int = 1,
        dtype: str = "float32",
    ) -> None:
        super().__init__(begin, step, dtype)
        self.learning_rate = learning_rate
        self.warmup_steps = warmup_steps
        self.lr_ratio_before_warmup = (end_lr - start_lr) / warmup_steps

    def step(self) -> Any:
        # Not isinstance: a schedule from another copy of this file has another base class.
        inner_rate = self.learning_rate() if callable(self.learning_rate) else self.learning_rate
        return self.lr_ratio_before_warmup * self.step_num if self.step_num < self.warmup_steps else inner_rate


class LinearLrWarmup2x(LinearLrWarmup):
    """The warm-up of Paddle 2.0 to 2.4, which rises from start_lr."""

    def __init__(
        self,
        learning_rate: Any,
        warmup_steps: float,
        start_lr: float,
        end_lr: float,
        begin: int = 1,
        step: int = 1,
        dtype: str = "float32",
    ) -> None:
        super().__init__(learning_rate, warmup_steps, start_lr, end_lr, begin, step, dtype)
        self.start_lr = start_lr

    def step(self) -> Any:
        rate = super().step()
        return rate + self.start_lr if self.step_num < self.warmup_steps else rate
