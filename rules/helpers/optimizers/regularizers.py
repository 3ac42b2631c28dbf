"""Regularizers for code that subclasses them or selects them at run time."""

from __future__ import annotations

from typing import Any

import paddle


class L1Decay(paddle.regularizer.L1Decay):
    """L1Decay with the 1.x name of its coefficient."""

    def __init__(self, regularization_coeff: float = 0.0) -> None:
        super().__init__(regularization_coeff)
        self._regularization_coeff = regularization_coeff


class L2Decay(paddle.regularizer.L2Decay):
    """L2Decay with the 1.x name of its coefficient."""

    def __init__(self, regularization_coeff: float = 0.0) -> None:
        super().__init__(regularization_coeff)
        self._regularization_coeff = regularization_coeff


def append_regularization_ops(parameters_and_grads: Any, regularization: Any = None) -> Any:
    """Adds each parameter's penalty to its gradient, which only an optimizer's method does now."""
    optimizer = paddle.optimizer.SGD(parameters=[parameter for parameter, _ in parameters_and_grads])
    return optimizer.append_regularization_ops(parameters_and_grads, regularization)
