"""The inputs of the rules' examples, and their results as plain data. It runs unchanged on every release."""

from __future__ import annotations

import zlib
from typing import Any, Callable

import numpy as np
import paddle

__all__ = ["array", "const", "fed", "fed_ints", "fed_lod", "filled", "ints", "outcome", "t"]

_IS_LEGACY = paddle.__version__.startswith("1.")
_base = getattr(paddle, "base", None) or paddle.fluid
_UNCHECKED = "unchecked"
_random = np.random.RandomState(0)
_inputs: list[Any] = []
_feed: dict[str, Any] = {}


def array(*shape: int, low: float = -2.0, high: float = 2.0) -> Any:
    return _random.uniform(low, high, shape).astype("float32")


def const(values: Any, dtype: str | None = None) -> Any:
    is_float_list = not isinstance(values, np.ndarray) and np.array(values).dtype.kind == "f"
    data = np.array(values, dtype or ("float32" if is_float_list else None))
    if not _base.framework.in_dygraph_mode():
        return _create_graph_input(data, list(data.shape))
    tensor = _base.dygraph.to_variable(data, zero_copy=False) if _IS_LEGACY else paddle.to_tensor(data)
    tensor.stop_gradient = True
    return tensor


def _track_gradient(tensor: Any) -> Any:
    tensor.stop_gradient = False
    _inputs.append(tensor)
    return tensor


def t(*shape: int, low: float = -2.0, high: float = 2.0) -> Any:
    return _track_gradient(const(array(*shape, low=low, high=high)))


def ints(*shape: int, high: int, low: int = 0, dtype: str = "int64") -> Any:
    return const(_random.randint(low, high, shape), dtype)


def _create_graph_input(data: Any, shape: list[int], lengths: list[int] | None = None) -> Any:
    name = f"input_{len(_feed)}"
    _feed[name] = _base.create_lod_tensor(data, [lengths], _base.CPUPlace()) if lengths else data
    return (_base if _IS_LEGACY else paddle.static).data(name, shape, data.dtype.name, lod_level=1 if lengths else 0)


def fed(*shape: int, low: float = -2.0, high: float = 2.0) -> Any:
    return _track_gradient(_create_graph_input(array(*shape, low=low, high=high), [-1, *shape[1:]]))


def fed_ints(*shape: int, high: int, low: int = 0, dtype: str = "int64") -> Any:
    return _create_graph_input(_random.randint(low, high, shape).astype(dtype), [-1, *shape[1:]])


def fed_lod(lengths: list[int], *shape: int, high: int | None = None) -> Any:
    if high:
        return _create_graph_input(
            _random.randint(0, high, (sum(lengths), *shape)).astype("int64"), [-1, *shape], lengths
        )
    return _track_gradient(_create_graph_input(array(sum(lengths), *shape), [-1, *shape], lengths))


def _generate_seeded_values(name: str, like: Any) -> Any:
    values = np.random.RandomState(zlib.crc32(name.encode())).uniform(-1, 1, like.shape)
    return (np.abs(values) + 0.5 if "variance" in name else values).astype(like.dtype)


def filled(layer: Any) -> Any:
    for key, parameter in layer.state_dict().items():
        parameter.set_value(_generate_seeded_values(key, parameter.numpy()))
    return layer


def _is_eager(value: Any) -> bool:
    return isinstance(value, _base.core.VarBase if _IS_LEGACY else _base.core.eager.Tensor)


def _is_variable(value: Any) -> bool:
    return isinstance(value, _base.framework.Variable) and not _is_eager(value)


def _map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {str(key): _map_leaves(item, change) for key, item in value.items()}
    return [_map_leaves(item, change) for item in value] if isinstance(value, (list, tuple)) else change(value)


def _convert_leaf(value: Any) -> Any:
    if isinstance(value, (np.ndarray, np.generic)):
        items = [float(f"{item:.6g}") if isinstance(item, float) else item for item in np.ravel(value).tolist()]
        data = [to_plain_data([item.real, item.imag]) if isinstance(item, complex) else item for item in items]
        return (
            data[0]
            if isinstance(value, np.generic)
            else {"shape": list(value.shape), "dtype": value.dtype.name, "data": data}
        )
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if _is_eager(value):
        return to_plain_data(value.numpy())
    if hasattr(value, "lod"):
        return to_plain_data({"lod": value.lod(), "values": np.array(value)} if value.lod() else np.array(value))
    if hasattr(value, "sublayers"):
        return to_plain_data(
            {"state": value.state_dict(), "names": [parameter.name for parameter in value.parameters()]}
        )
    raise TypeError(f"a result cannot hold a {type(value).__name__}")


def to_plain_data(value: Any) -> Any:
    return _map_leaves(value, _convert_leaf)


def _list_leaves(value: Any) -> list[Any]:
    found: list[Any] = []
    _map_leaves(value, found.append)
    return found


def _compute_weighted_loss(outputs: list[Any], values: list[Any]) -> Any:
    """A loss whose gradient differs for each element of each output."""
    multiply, total = (
        (_base.layers.elementwise_mul, _base.layers.reduce_sum) if _IS_LEGACY else (paddle.multiply, paddle.sum)
    )
    terms = [
        total(multiply(output, const(_generate_seeded_values(str(index), np.atleast_1d(value))))).astype("float32")
        for index, (output, value) in enumerate(zip(outputs, values))
        if value.dtype.kind == "f" and value.size and not output.stop_gradient
    ]
    return sum(terms[1:], terms[0]) if terms and _inputs else None


def _get_nonzero_gradient(gradient: Any) -> Any:
    return np.array(gradient) if gradient is not None and np.any(np.array(gradient)) else None


def _compute_eager_gradients(outputs: list[Any]) -> Any:
    loss = _compute_weighted_loss(outputs, [output.numpy() for output in outputs])
    if loss is None or loss.stop_gradient:
        return [None] * len(_inputs)
    for tensor in _inputs:
        tensor.clear_gradient()
    loss.backward()
    return [_get_nonzero_gradient(tensor.gradient()) for tensor in _inputs]


def _compute_graph_gradients(executor: Any, outputs: list[Any], values: list[Any]) -> Any:
    if any("@GRAD" in name for name in outputs[0].block.vars):
        return _UNCHECKED
    loss = _compute_weighted_loss(outputs, [np.array(value) for value in values])
    if loss is not None:
        _base.backward.append_backward(loss)
    names = [f"{tensor.name}@GRAD" for tensor in _inputs]
    present = [name for name in names if name in outputs[0].block.vars]
    fetched = dict(zip(present, executor.run(feed=_feed, fetch_list=present, return_numpy=False) if present else ()))
    return [_get_nonzero_gradient(fetched.get(name)) for name in names]


def _run_graph(value: Any, variables: list[Any]) -> tuple[Any, Callable[[], Any]]:
    place = _base.CPUPlace()
    executor = _base.Executor(place)
    executor.run(_base.default_startup_program())
    parameters = _base.default_main_program().global_block().all_parameters()
    for parameter in parameters:
        tensor = _base.global_scope().find_var(parameter.name).get_tensor()
        values = _generate_seeded_values(parameter.name, np.array(tensor))
        tensor.set(values if parameter.trainable else np.abs(values), place)
    fetched = executor.run(feed=_feed, fetch_list=variables, return_numpy=False)
    results = {id(variable): to_plain_data(tensor) for variable, tensor in zip(variables, fetched)}
    described = {
        "value": to_plain_data(_map_leaves(value, lambda item: results.get(id(item), item))),
        "parameters": {parameter.name: list(parameter.shape) for parameter in parameters},
        # A fetch hides that a variable is 0-D. On 1.8.5 an empty shape only meant an unknown one.
        "has axes": [bool(v.shape) or (_IS_LEGACY and _UNCHECKED) for v in variables if "ARRAY" not in str(v.type)],
    }
    return described, lambda: _compute_graph_gradients(executor, variables, fetched)


def outcome(value: Any) -> Any:
    """The value of an example, with its gradients."""
    variables = [item for item in _list_leaves(value) if _is_variable(item)]
    if variables:
        described, gradients = _run_graph(value, variables)
    else:
        described, gradients = (
            {"value": to_plain_data(value)},
            lambda: _compute_eager_gradients(list(filter(_is_eager, _list_leaves(value)))),
        )
    try:
        return {**described, "gradients": gradients()}
    except Exception as error:  # Some operators had no gradient on 1.8.5.
        return {**described, "gradients": _UNCHECKED if _IS_LEGACY else repr(error)[-190:]}
