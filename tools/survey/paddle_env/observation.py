"""Evaluates a probe, and describes its result, gradients, aliasing and writes as JSON data."""

from __future__ import annotations

import ast
import contextlib
import random
from collections.abc import Iterator
from typing import Any, Callable
from unittest import mock

import numpy as np
import paddle
import probe_inputs

_MAX_VALUE_COUNT = 48
_MAX_ITEM_COUNT = 24


def _describe_array(array: Any, container: str) -> dict[str, Any]:
    values = array.ravel()
    if array.dtype.kind == "c":
        values = np.concatenate([values.real, values.imag])
    if array.dtype.kind not in "biufc":
        return {"type": container}
    values = values.astype("float64")
    if values.size > _MAX_VALUE_COUNT:
        stride = values.size // _MAX_VALUE_COUNT + 1
        values = np.append(values[::stride], np.abs(values).mean())
    return {"type": container, "shape": list(array.shape), "dtype": array.dtype.name, "values": values.tolist()}


def describe_value(value: Any, depth: int = 0) -> Any:
    if isinstance(value, paddle.Tensor):
        dense = value.to_dense() if value.is_sparse() else value
        # Paddle 2.5 converts a 0-D tensor to an array of shape [1].
        return _describe_array(dense.numpy().reshape(dense.shape), "tensor")
    if isinstance(value, np.ndarray):
        return _describe_array(value, "array")
    if isinstance(value, (bool, int, float, np.number, np.bool_)):
        return {"type": "number", "values": _describe_array(np.array(value), "array").get("values")}
    if value is None or isinstance(value, str):
        return {"type": "text", "text": str(value)[:200]}
    if isinstance(value, dict) and depth < 4:
        items = list(value.items())[:_MAX_ITEM_COUNT]
        return {"type": "dict", "items": {str(key): describe_value(item, depth + 1) for key, item in items}}
    if isinstance(value, (list, tuple)) and depth < 4:
        return {**describe_value(dict(enumerate(value)), depth), "type": "sequence"}
    return {"type": "object"}


def _find_tensors(value: Any) -> Iterator[Any]:
    if isinstance(value, paddle.Tensor) and not value.is_sparse():
        yield value
    elif isinstance(value, (list, tuple)):
        for item in value:
            yield from _find_tensors(item)


def _is_float(tensor: Any) -> bool:
    return tensor.dtype in (paddle.float32, paddle.float64)


def _compile_probe(source: str) -> Callable[..., Any]:
    """A function that runs `source` and returns its last expression."""
    module: Any = ast.parse(source)
    expression = compile(ast.Expression(module.body.pop().value), "probe", "eval")
    statements = compile(module, "probe", "exec")

    def evaluate() -> Any:
        probe_inputs.created_tensors.clear()
        namespace = {name: getattr(probe_inputs, name) for name in probe_inputs.__all__}
        exec(statements, namespace)
        return eval(expression, namespace)

    return evaluate


@contextlib.contextmanager
def _patch_inputs(on_create: Callable[[Any], None]) -> Iterator[None]:
    class ObservedList(list):  # type: ignore[type-arg]
        def append(self, tensor: Any) -> None:
            on_create(tensor)
            super().append(tensor)

    with mock.patch.object(probe_inputs, "created_tensors", ObservedList()):
        yield


def _compute_gradients(evaluate: Callable[[], Any]) -> Any:
    def enable_gradient(tensor: Any) -> None:
        tensor.stop_gradient = not _is_float(tensor)

    with _patch_inputs(enable_gradient):
        outputs = [output for output in _find_tensors(evaluate()) if _is_float(output) and not output.stop_gradient]
        inputs = [tensor for tensor in probe_inputs.created_tensors if _is_float(tensor)]
    if outputs:
        weights = [np.cos(np.arange(output.numpy().size)).reshape(output.shape) for output in outputs]
        paddle.autograd.backward(outputs, [paddle.to_tensor(w, dtype=o.dtype) for w, o in zip(weights, outputs)])
    gradients = [np.zeros(tensor.shape) if tensor.grad is None else tensor.grad.numpy() for tensor in inputs]
    return describe_value([gradient.astype("float64").ravel() for gradient in gradients])


def _is_aliased(result: Any, inputs: list[Any]) -> bool:
    """Whether a write to an input, after the call, changes the result."""
    outputs = list(_find_tensors(result))
    before = [output.numpy().tobytes() for output in outputs]
    for tensor in inputs:
        if _is_float(tensor) and 0 not in tensor.shape:
            tensor.scale_(0.5, 77.0)
    return before != [output.numpy().tobytes() for output in outputs]


def format_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:160]}"


def observe_call(source: str) -> dict[str, Any]:
    evaluate = _compile_probe(source)
    result = evaluate()
    inputs = list(probe_inputs.created_tensors)
    observation = {"result": describe_value(result), "inputs": describe_value(inputs)}
    if any(map(_is_float, inputs)):
        observation["aliased"] = _is_aliased(result, inputs)
    observation["random"] = repr(describe_value(evaluate())) != repr(observation["result"])
    if any(map(_is_float, inputs)) and not observation["random"]:
        try:
            observation["gradients"] = _compute_gradients(evaluate)
        except Exception as error:
            observation["gradients"] = {"type": "error", "text": format_error(error)}
    return observation


def run_example(source: str) -> dict[str, Any]:
    """The variables of a whole program."""
    random.seed(0)
    np.random.seed(0)
    paddle.seed(1)
    namespace: dict[str, Any] = {"__name__": "__main__"}
    with mock.patch.object(paddle, "seed"):
        exec(compile(source, "example", "exec"), namespace)
    return {name: value for name, value in namespace.items() if not name.startswith("_")}


def observe_example(source: str) -> dict[str, Any]:
    paddle.seed(1)
    first_random_value = paddle.rand([1]).item()
    variables = {}
    for name, value in run_example(source).items():
        with contextlib.suppress(Exception):  # An uninitialized tensor has no value.
            variables[name] = describe_value(value)
    paddle.disable_static()
    return {"variables": variables, "random": paddle.rand([1], "float32").item() != first_random_value}
