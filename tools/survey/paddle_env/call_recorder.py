"""Records the calls that a docstring example makes, as source text that any release can evaluate."""

from __future__ import annotations

import contextlib
import inspect
import pydoc
from typing import Any

import numpy as np
import paddle
from observation import run_example

_MAX_LITERAL_SIZE = 36
_MAX_TENSOR_SIZE = 40_000
_MAX_CALL_COUNT = 6
_DTYPE_NAMES = ("float32", "float64", "int32", "int64", "bool", "complex64", "complex128")


def _format_tensor(array: Any) -> str:
    if not 0 < array.size <= _MAX_TENSOR_SIZE:
        raise ValueError(f"a tensor of {array.size} elements is not recorded")
    if array.size <= _MAX_LITERAL_SIZE:
        values = array.astype("float64").round(4) if array.dtype.kind == "f" else array
        return f"tensor({values.tolist()}, {array.dtype.name!r})"
    low, high = round(float(array.real.min()), 2), round(float(array.real.max()), 2)
    return f"sample({list(array.shape)}, {array.dtype.name!r}, {low}, {max(high, low + 1)})"


def format_argument(value: Any) -> str:
    """Raises ValueError for a value that has no source text."""
    if isinstance(value, paddle.Tensor) and not value.is_sparse():
        return _format_tensor(value.numpy().reshape(value.shape))
    if isinstance(value, np.ndarray) and value.size <= _MAX_LITERAL_SIZE:
        return f"np.array({value.tolist()}, {value.dtype.name!r})"
    if isinstance(value, (list, tuple)):
        items = [format_argument(item) for item in value]
        return f"[{', '.join(items)}]" if isinstance(value, list) else f"({''.join(item + ', ' for item in items)})"
    if value is None or type(value) in (bool, int, float, str):
        return repr(value)
    if isinstance(value, type(paddle.float32)):
        dtypes = [getattr(paddle, name) for name in _DTYPE_NAMES]
        return f"paddle.{_DTYPE_NAMES[dtypes.index(value)]}"
    if isinstance(value, paddle.CPUPlace):
        return "paddle.CPUPlace()"
    raise ValueError(f"a {type(value).__name__} is not recorded")


def _wrap_callable(owner: Any, attribute: str, label: str, calls: list[dict[str, Any]]) -> None:
    original = getattr(owner, attribute)
    self_count = 1 if inspect.isclass(owner) else 0

    def record_call(*arguments: Any, **keywords: Any) -> Any:
        call: dict[str, Any] = {"callee": label, "instance": id(arguments[0]) if self_count else None}
        if sum(other["callee"] == label for other in calls) < _MAX_CALL_COUNT:
            with contextlib.suppress(Exception):
                call["arguments"] = [format_argument(value) for value in arguments[self_count:]]
                call["keywords"] = {name: format_argument(value) for name, value in keywords.items()}
                calls.append(call)
        return original(*arguments, **keywords)

    setattr(owner, attribute, record_call)


def record_calls(api: str, source: str) -> dict[str, Any]:
    """The calls of `api`, and of the operators under it. This patches Paddle, so it needs a process of its own."""
    calls: list[dict[str, Any]] = []
    definition = pydoc.locate(api)
    if inspect.isclass(definition):
        for method in ("__init__", "forward"):
            if hasattr(definition, method):
                _wrap_callable(definition, method, method, calls)
    else:
        module_name, _, attribute = api.rpartition(".")
        _wrap_callable(pydoc.locate(module_name), attribute, api, calls)
    for name in dir(paddle._C_ops):
        if not name.startswith("_") and callable(getattr(paddle._C_ops, name)):
            _wrap_callable(paddle._C_ops, name, f"paddle._C_ops.{name}", calls)
    run_example(source)
    return {"calls": calls}
