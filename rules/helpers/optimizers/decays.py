"""The decay functions: a variable of the graph in static mode, a self-advancing schedule in dygraph mode."""

from __future__ import annotations

from typing import Any, Sequence

import paddle

from .schedules import (
    CosineDecay,
    ExponentialDecay,
    InverseTimeDecay,
    LinearLrWarmup,
    LinearLrWarmup2x,
    NaturalExpDecay,
    NoamDecay,
    PiecewiseDecay,
    PolynomialDecay,
)


def piecewise_decay(boundaries: Sequence[float], values: Sequence[float]) -> Any:
    """Moves to the next value at each boundary, counting training steps by itself."""
    if len(values) != len(boundaries) + 1:
        raise ValueError("piecewise_decay needs one more value than boundaries")
    if paddle.in_dynamic_mode():
        return PiecewiseDecay(boundaries, values, 0)
    return paddle.optimizer.lr.piecewise_decay(boundaries, values)


def exponential_decay(learning_rate: Any, decay_steps: float, decay_rate: float, staircase: bool = False) -> Any:
    """Decays by decay_rate every decay_steps training steps, which it counts by itself."""
    create_schedule = ExponentialDecay if paddle.in_dynamic_mode() else paddle.optimizer.lr.exponential_decay
    return create_schedule(learning_rate, decay_steps, decay_rate, staircase)


def natural_exp_decay(learning_rate: Any, decay_steps: float, decay_rate: float, staircase: bool = False) -> Any:
    """Decays by exp(-decay_rate) every decay_steps training steps, which it counts by itself."""
    create_schedule = NaturalExpDecay if paddle.in_dynamic_mode() else paddle.optimizer.lr.natural_exp_decay
    return create_schedule(learning_rate, decay_steps, decay_rate, staircase)


def inverse_time_decay(learning_rate: Any, decay_steps: float, decay_rate: float, staircase: bool = False) -> Any:
    """Adds decay_rate to the divisor every decay_steps training steps, which it counts by itself."""
    create_schedule = InverseTimeDecay if paddle.in_dynamic_mode() else paddle.optimizer.lr.inverse_time_decay
    return create_schedule(learning_rate, decay_steps, decay_rate, staircase)


def polynomial_decay(
    learning_rate: Any, decay_steps: float, end_learning_rate: float = 0.0001, power: float = 1.0, cycle: bool = False
) -> Any:
    """Falls to end_learning_rate, counting training steps by itself."""
    create_schedule = PolynomialDecay if paddle.in_dynamic_mode() else paddle.optimizer.lr.polynomial_decay
    return create_schedule(learning_rate, decay_steps, end_learning_rate, power, cycle)


def cosine_decay(learning_rate: Any, step_each_epoch: float, epochs: float) -> Any:
    """Follows half a cosine, moving once every step_each_epoch training steps."""
    create_schedule = CosineDecay if paddle.in_dynamic_mode() else paddle.optimizer.lr.cosine_decay
    return create_schedule(learning_rate, step_each_epoch, epochs)


def noam_decay(d_model: float, warmup_steps: float, learning_rate: Any = 1.0) -> Any:
    """The Transformer's warm-up and decay, counting training steps by itself."""
    create_schedule = NoamDecay if paddle.in_dynamic_mode() else paddle.optimizer.lr.noam_decay
    return create_schedule(d_model, warmup_steps, learning_rate=learning_rate)


def linear_lr_warmup(learning_rate: Any, warmup_steps: float, start_lr: float, end_lr: float) -> Any:
    """Warms up while the inner schedule already runs, so that one does not start again afterwards."""
    create_schedule = LinearLrWarmup if paddle.in_dynamic_mode() else paddle.optimizer.lr.linear_lr_warmup
    return create_schedule(learning_rate, warmup_steps, start_lr, end_lr)


def linear_lr_warmup_2x(learning_rate: Any, warmup_steps: float, start_lr: float, end_lr: float) -> Any:
    """The warm-up of Paddle 2.0 to 2.4, which rises from start_lr in dygraph mode too."""
    create_schedule = LinearLrWarmup2x if paddle.in_dynamic_mode() else paddle.optimizer.lr.linear_lr_warmup
    return create_schedule(learning_rate, warmup_steps, start_lr, end_lr)


def autoincreased_step_counter(counter_name: str | None = None, begin: int = 1, step: int = 1) -> paddle.Tensor:
    """An int64 variable of shape [1] that grows on each run of the program."""
    return paddle.optimizer.lr.autoincreased_step_counter(counter_name, begin, step)


def decay_step_counter(begin: int = 0) -> paddle.Tensor:
    """The float32 count of training steps that all schedules of a graph share."""
    return paddle.optimizer.lr._decay_step_counter(begin)
