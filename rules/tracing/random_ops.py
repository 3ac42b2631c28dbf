"""Replaces the results of Paddle's random operators with draws from numpy, which are the same on every release."""

from __future__ import annotations

import contextlib
import functools
import sys
from typing import Any, Iterator

import numpy as np

from .paddle_api import get_base, get_storage, is_dynamic_mode, read_tensor, wrap_attribute, write_tensor
from .recorder import Recorder

# The positional parameters of the eager functions from 2.4 on. Earlier ones take attribute names and values in turn.
_EAGER_SIGNATURES = {
    "uniform": ("shape", "dtype", "min", "max"),
    "uniform_random": ("shape", "dtype", "min", "max"),
    "gaussian": ("shape", "mean", "std"),
    "gaussian_random": ("shape", "mean", "std"),
    "truncated_gaussian_random": ("shape", "mean", "std"),
    "randint": ("low", "high"),
    "randperm": (),
    "bernoulli": (),
    "multinomial": (),
    "sampling_id": (),
}
SAMPLING_OPERATORS = frozenset(
    [*_EAGER_SIGNATURES, "uniform_random_batch_size_like", "gaussian_random_batch_size_like"]
)
OPERATORS_WITH_PROBABILITIES = frozenset(["bernoulli", "multinomial", "sampling_id"])
_DROPOUT_SIGNATURE = ("x", "seed_tensor", "dropout_prob", "is_test", "dropout_implementation")


class RandomSource:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self.is_suspended = False

    @contextlib.contextmanager
    def suspend(self) -> Iterator[None]:
        was_suspended, self.is_suspended = self.is_suspended, True
        try:
            yield
        finally:
            self.is_suspended = was_suspended

    def _create_generator(self, shape: Any) -> Any:
        """Each size has its own stream, so that an additional draw in one run shifts few of the others."""
        size = int(np.prod(shape))
        occurrence = self._recorder.count_occurrence(("random", size))
        return np.random.RandomState([self._recorder.step, size % 2**32, occurrence])

    def _draw_uniform(self, shape: Any) -> Any:
        return self._create_generator(shape).random_sample(tuple(shape))

    def draw_dropout_mask(self, shape: Any, attributes: dict[str, Any]) -> tuple[Any, float]:
        """Returns which elements are kept, and their scale."""
        rate = float(attributes["dropout_prob"])
        is_upscaled = attributes.get("dropout_implementation") == "upscale_in_train" and rate < 1
        # A static graph stores the rate as float32.
        return self._draw_uniform(shape) >= np.float32(rate), 1 / (1 - rate) if is_upscaled else 1.0

    def draw_sample(self, operator: str, attributes: dict[str, Any], result: Any, probabilities: Any) -> Any:
        """Returns a replacement for the `result` of one of SAMPLING_OPERATORS, with the same distribution."""
        shape = result.shape
        if "gaussian" in operator:
            sample = self._create_generator(shape).standard_normal(shape)
            if operator.startswith("truncated"):
                sample = np.fmod(sample, 2)
            sample = sample * attributes.get("std", 1.0) + attributes.get("mean", 0.0)
        elif operator == "randint":
            sample = np.floor(self._draw_uniform(shape) * (attributes["high"] - attributes["low"])) + attributes["low"]
        elif operator == "randperm":
            sample = np.argsort(self._draw_uniform(shape))
        elif operator == "bernoulli":
            sample = self._draw_uniform(shape) < probabilities
        elif operator in OPERATORS_WITH_PROBABILITIES:
            sample = self._draw_categories(probabilities, result, attributes.get("replacement", False))
        else:
            minimum, maximum = attributes.get("min", -1.0), attributes.get("max", 1.0)
            sample = self._draw_uniform(shape) * (maximum - minimum) + minimum
        return np.asarray(sample).astype(result.dtype).reshape(shape)

    def _draw_categories(self, probabilities: Any, result: Any, with_replacement: bool) -> Any:
        weights = probabilities.reshape(-1, probabilities.shape[-1]).astype("float64")
        draws = self._draw_uniform(result.shape).reshape(len(weights), -1)
        categories = np.zeros(draws.shape, "int64")
        for column in range(draws.shape[1]):
            bounds = weights.cumsum(1)
            categories[:, column] = (bounds[:, :-1] <= draws[:, column, None] * bounds[:, -1:]).sum(1)
            if not with_replacement:
                weights[np.arange(len(weights)), categories[:, column]] = 0
        return categories


def _bind_attributes(signature: tuple[str, ...], arguments: tuple[Any, ...]) -> dict[str, Any]:
    for index, argument in enumerate(arguments[:4]):
        is_first_name = isinstance(argument, str) and (len(arguments) - index) % 2 == 0
        if is_first_name and all(isinstance(name, str) for name in arguments[index::2]):
            return dict(zip(arguments[index::2], arguments[index + 1 :: 2]))
    return dict(zip(signature, arguments))


class EagerRandomHooks:
    def __init__(self, recorder: Recorder, source: RandomSource) -> None:
        self._recorder = recorder
        self._source = source

    def install(self) -> None:
        base = get_base()
        owners = [sys.modules.get("paddle._C_ops"), sys.modules.get("paddle._legacy_C_ops")]
        for owner in filter(None, [*owners, getattr(base.core, "ops", None)]):
            for operator in filter(vars(owner).__contains__, _EAGER_SIGNATURES):
                wrap_attribute(owner, operator, functools.partial(self._run_sampling_function, operator))
            if hasattr(owner, "dropout"):
                wrap_attribute(owner, "dropout", self._run_dropout)
        wrap_attribute(base.dygraph.tracer.Tracer, "trace_op", self._trace_operator)

    def _is_enabled(self) -> bool:
        return self._recorder.is_active() and is_dynamic_mode() and not self._source.is_suspended

    def _replace_sample(self, operator: str, attributes: dict[str, Any], result: Any, first_input: Any) -> None:
        probabilities = first_input.numpy() if operator in OPERATORS_WITH_PROBABILITIES else None
        numbers = {name: value.numpy() if hasattr(value, "numpy") else value for name, value in attributes.items()}
        storage = get_storage(result)
        original_sample = read_tensor(storage)
        if original_sample is not None:
            write_tensor(storage, self._source.draw_sample(operator, numbers, original_sample, probabilities))

    def _run_sampling_function(self, operator: str, original: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(*args, **kwargs)
        if self._is_enabled():
            signature = ("x", "count", "replacement") if operator == "multinomial" else _EAGER_SIGNATURES[operator]
            self._replace_sample(operator, _bind_attributes(signature, args), result, args[0])
        return result

    def _trace_operator(self, original: Any, tracer: Any, *args: Any, **kwargs: Any) -> Any:
        """Functions of 1.x that have no eager shortcut append their operator, as in a graph."""
        call = {**dict(zip(("type", "inputs", "outputs", "attrs"), args)), **kwargs}
        if call["type"] not in SAMPLING_OPERATORS or not self._is_enabled():
            return original(tracer, *args, **kwargs)
        with self._source.suspend():
            original(tracer, *args, **kwargs)
        result, first_input = _unwrap_list(call["outputs"]["Out"]), _unwrap_list(call["inputs"].get("X"))
        return self._replace_sample(call["type"], call["attrs"], result, first_input)

    def _run_dropout(self, original: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(*args, **kwargs)
        attributes = _bind_attributes(_DROPOUT_SIGNATURE, args)
        if not self._is_enabled() or attributes.get("is_test") or float(attributes["dropout_prob"]) == 0:
            return result
        x = args[0]
        is_kept, scale = self._source.draw_dropout_mask(x.shape, attributes)
        factors = np.asarray(is_kept * scale, x.numpy().dtype)
        to_tensor = getattr(sys.modules["paddle"], "to_tensor", None) or get_base().dygraph.to_variable
        output = x * to_tensor(factors)
        return (output, *result[1:]) if isinstance(result, (tuple, list)) else output


def _unwrap_list(value: Any) -> Any:
    return value[0] if isinstance(value, (list, tuple)) else value
