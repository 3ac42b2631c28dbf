"""Initializers whose current namesakes draw other values."""

from __future__ import annotations

import contextlib
import inspect
from typing import Any, Iterator

import numpy as np
import paddle


class TruncatedNormal(paddle.nn.initializer.TruncatedNormalInitializer):
    """A normal distribution cut at two standard deviations; Paddle 3 cuts at -2 and 2 whatever the scale."""

    def __init__(self, loc: float = 0.0, scale: float = 1.0, seed: int = 0) -> None:
        takes_bounds = "a" in inspect.signature(super().__init__).parameters
        bounds = {"a": loc - 2 * scale, "b": loc + 2 * scale} if takes_bounds else {}
        super().__init__(loc, scale, seed, **bounds)


class UniformInitializer(paddle.nn.initializer.UniformInitializer):
    """A uniform distribution that writes `diag_val` on the diagonal in dynamic mode too."""

    def forward(self, var: paddle.Tensor, block: Any = None) -> Any:
        operator = super().forward(var, block)
        if self._diag_num and paddle.in_dynamic_mode():
            values = np.array(var.numpy())
            values.flat[np.arange(self._diag_num) * (self._diag_step + 1)] = self._diag_val
            var.set_value(values)
        return operator


@contextlib.contextmanager
def init_on_cpu() -> Iterator[None]:
    """Do nothing: the block only chose where variables were first filled, and Paddle now moves them itself."""
    yield
