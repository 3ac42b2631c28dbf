"""The functions that a probe calls to build its inputs. They give the same data on every release."""

from __future__ import annotations

import zlib
from typing import Any, Callable

import numpy as np
import paddle

__all__ = ["inf", "nan", "np", "paddle", "run_schedule", "sample", "seed_parameters", "tensor", "train"]

inf, nan = float("inf"), float("nan")
created_tensors: list[Any] = []


def tensor(values: Any, dtype: str = "float32") -> Any:
    array = np.array(values, dtype)
    result = paddle.to_tensor(array)
    if tuple(result.shape) != array.shape:
        raise ValueError(f"this release has no tensor of shape {array.shape}")
    created_tensors.append(result)
    return result


def sample(shape: list[int], dtype: str = "float32", low: float = -4, high: float = 4) -> Any:
    """A seeded tensor. Without an explicit range, an integer tensor has no zero, so it can be a divisor."""
    generator = np.random.RandomState(len(created_tensors))
    values: Any = np.array(generator.uniform(low, high, shape))
    if dtype == "bool":
        values = values > (low + high) / 2
    elif dtype.startswith("complex"):
        values = values + 1j * generator.uniform(low, high, shape)
    elif "int" in dtype:
        values = np.floor(values) if low >= 0 else np.sign(values) * np.ceil(np.abs(values))
    return tensor(np.abs(values) if dtype == "uint8" else values, dtype)


def seed_parameters(layer: Any) -> Any:
    for name, parameter in layer.named_parameters():
        # A parameter without gradients may be a constant that stands for an absent one.
        if not parameter.stop_gradient or name.endswith(("_u", "_v")):
            values = np.random.RandomState(zlib.crc32(name.encode())).uniform(-1, 1, parameter.shape)
            parameter.set_value(values.astype(parameter.numpy().dtype))
    return layer


def train(create_optimizer: Callable[[Any], Any]) -> Any:
    """The parameters of a linear layer after six steps."""
    layer = seed_parameters(paddle.nn.Linear(3, 2))
    optimizer = create_optimizer(layer.parameters())
    for step in range(6):
        features = np.random.RandomState(step).uniform(-1, 1, (4, 3)).astype("float32")
        paddle.square(layer(paddle.to_tensor(features))).mean().backward()
        optimizer.step()
        optimizer.clear_grad()
    return [parameter.numpy() for parameter in layer.parameters()]


def run_schedule(schedule: Any) -> Any:
    rates = []
    for _ in range(40):
        rates.append(schedule())
        schedule.step()
    return np.array(rates, "float64")
