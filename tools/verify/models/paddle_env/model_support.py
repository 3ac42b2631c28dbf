"""Synthetic data and stubs for the drivers. It is never upgraded, and works on Paddle 1.8.5 and on both targets."""

from __future__ import annotations

import contextlib
import io
import itertools
import re
import runpy
import sys
from typing import Any
from unittest import mock

import numpy as np

_generator = np.random.RandomState(0)


def draw_floats(*shape: int, low: float = -1.0, high: float = 1.0) -> Any:
    return _generator.uniform(low, high, shape).astype("float32")


def draw_integers(*shape: int, high: int, low: int = 0, dtype: str = "int64") -> Any:
    return _generator.randint(low, high, shape).astype(dtype)


def record_value(value: Any) -> Any:
    """Makes --verify compare a value that the driver assigns to no variable: it traces this return statement."""
    return value.numpy() if hasattr(value, "numpy") else np.array(value)


def run_script(path: str, *arguments: Any) -> dict[str, Any]:
    """Runs one of the model's own scripts as the main program, and returns its globals."""
    sys.argv = [path, *map(str, arguments)]
    return runpy.run_path(path, run_name="__main__")


def capture_output(path: str, *arguments: Any) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        run_script(path, *arguments)
    print(output.getvalue())
    return output.getvalue()


def record_numbers(pattern: str, text: str) -> None:
    """Records the number in the group of each match of `pattern`."""
    numbers = re.findall(pattern, text)
    if not numbers:
        raise ValueError(f"the pattern {pattern} has no match")
    record_value([float(number) for number in numbers])


def use_cpu_for_gpu() -> None:
    """Lets a script that requires CUDAPlace run without a GPU."""
    import paddle

    owner = paddle.fluid if paddle.__version__.startswith("1.") else paddle
    owner.CUDAPlace = lambda device=0: owner.CPUPlace()
    if hasattr(owner, "core"):
        owner.core.CUDAPlace = owner.CUDAPlace


def stub_modules(*names: str) -> None:
    """Replaces packages that a model imports only to read or plot its data."""
    sys.modules.update({name: mock.MagicMock(name=name) for name in names})


def stub_gym() -> None:
    """Replaces gym with an environment of four random observations, whose episodes end after six actions."""
    action_counter = itertools.count(1)
    environment = mock.MagicMock()
    environment.spec.reward_threshold = float("inf")
    environment.reset = lambda: draw_floats(4)
    environment.step = lambda action: (draw_floats(4), 1.0 + action, next(action_counter) % 6 == 0, {})
    sys.modules["gym"] = mock.MagicMock(make=lambda name: environment)
