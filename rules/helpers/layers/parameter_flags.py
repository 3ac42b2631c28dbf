"""A parameter whose `trainable` and `stop_gradient` are independent, as in 1.x dygraph mode."""

from __future__ import annotations

import sys
from typing import Any

import paddle

from ..ops.gradients import stop_earlier_uses


class _ParameterWithSeparateFlags(paddle.base.framework.EagerParamBase):
    _is_trainable: bool
    _is_stopped: bool

    @property
    def trainable(self) -> bool:
        return self._is_trainable

    @trainable.setter
    def trainable(self, is_trainable: bool) -> None:
        self._is_trainable = is_trainable

    @property
    def stop_gradient(self) -> bool:
        # Paddle's optimizers read this flag to select the parameters that they step.
        caller = sys._getframe(1).f_globals.get("__name__", "")
        is_optimizer = caller.startswith(("paddle.optimizer.", "paddle.incubate.optimizer."))
        return not self.trainable if is_optimizer else self._is_stopped

    @stop_gradient.setter
    def stop_gradient(self, stop: bool) -> None:
        self._is_stopped = stop
        # An optimizer ignores the gradient of a stopped tensor, so one that has a gradient is stopped by the hook.
        paddle.Tensor.stop_gradient.__set__(self, stop and self.grad is None)


def separate_flags(parameter: Any) -> Any:
    """Let `trainable` alone decide whether `parameter` is stepped, and `stop_gradient` whether it gets a gradient."""
    if type(parameter) is paddle.base.framework.EagerParamBase:
        is_trainable = parameter.trainable
        parameter.__class__ = _ParameterWithSeparateFlags
        parameter.trainable, parameter.stop_gradient = is_trainable, False
        stop_earlier_uses(parameter)
    return parameter
