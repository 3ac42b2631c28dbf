"""Access to Paddle's internals that works on every release from 1.8 on. Call it after Paddle is imported."""

from __future__ import annotations

import functools
import importlib
import sys
from typing import Any, Callable

import numpy as np


def get_base() -> Any:
    """The package that is `paddle.fluid` up to 2.5, and `paddle.base` from 2.6 on."""
    return sys.modules.get("paddle.base") or importlib.import_module("paddle.fluid")


def is_dynamic_mode() -> bool:
    return get_base().framework._dygraph_tracer() is not None


def get_dense_tensor_class() -> Any:
    core = get_base().core
    return getattr(core, "DenseTensor", None) or core.LoDTensor


def get_eager_tensor_classes() -> tuple[type, ...]:
    core = get_base().core
    classes = getattr(core, "VarBase", None), getattr(getattr(core, "eager", None), "Tensor", None)
    return tuple(tensor_class for tensor_class in classes if tensor_class)


def get_storage(eager_tensor: Any) -> Any:
    """The dense tensor that holds the data of a dygraph tensor."""
    return eager_tensor.get_tensor() if hasattr(eager_tensor, "get_tensor") else eager_tensor.value().get_tensor()


def read_tensor(dense_tensor: Any) -> Any:
    """A copy as an array, or None for a tensor without data."""
    if dense_tensor is None or not dense_tensor._is_initialized():
        return None
    return np.array(dense_tensor)


def write_tensor(dense_tensor: Any, array: Any) -> None:
    core, place = get_base().core, dense_tensor._place()
    typed_place = core.CUDAPlace(place.gpu_device_id()) if place.is_gpu_place() else core.CPUPlace()
    dense_tensor.set(np.asarray(array, order="C"), typed_place)


def wrap_attribute(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Replaces a function or method with one that calls `wrapper(original, *args, **kwargs)`."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def call_wrapper(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    setattr(owner, name, call_wrapper)
