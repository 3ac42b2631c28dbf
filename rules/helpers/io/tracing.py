"""The 1.x converters from dygraph code to a graph. They run eagerly, and build a graph only to export it."""

from __future__ import annotations

import contextlib
import functools
from typing import Any, Callable, Iterator, Sequence

import numpy as np
import paddle

from ..ops.dygraph_mode import _use_training_mode, to_variable
from ..patches.graph_conversion import _patch_super_conversion
from ..patches.old_ir import _patch_old_ir
from ..patches.scoped_patches import _use_patches
from .inference_models import save_inference_model


def _get_translator_state() -> dict[str, Any]:
    """Return the state of ProgramTranslator, which all copies of this file share."""
    state: dict[str, Any] = vars(paddle.jit).setdefault("_legacy_translator", {"enabled": True})
    return state


def _flatten_tensors(values: Any) -> list[paddle.Tensor]:
    return [value for value in paddle.utils.flatten(values) if paddle.is_tensor(value)]


def _convert_arrays_to_tensors(values: Sequence[Any]) -> list[Any]:
    return [to_variable(value) if isinstance(value, np.ndarray) else value for value in values]


def declarative(func: Callable[..., Any]) -> Callable[..., Any]:
    """Let a function take arrays, return several tensors as a list, and be exported by ProgramTranslator."""

    @functools.wraps(func)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        state = _get_translator_state()
        if not state["enabled"] or not paddle.in_dynamic_mode():
            return func(*args, **kwargs)
        inputs = _convert_arrays_to_tensors(args)
        result = func(*inputs, **kwargs)
        state["last call"] = func, inputs, kwargs
        if not isinstance(result, (list, tuple)):
            return result
        return result[0] if len(result) == 1 else list(result)

    return wrapper


def dygraph_to_static_func(func: Callable[..., Any]) -> Callable[..., Any]:
    """Turn a function's Python control flow into graph operators when it is called in static mode."""

    @functools.wraps(func)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        convert = paddle.jit.dy2static.program_translator.convert_to_static
        is_disabled = paddle.in_dynamic_mode() or not _get_translator_state()["enabled"]
        return (func if is_disabled else convert(func))(*args, **kwargs)

    return wrapper


class _GraphSource(paddle.nn.Layer):
    """Gives `paddle.jit.to_static` a plain method to convert, whatever the callable is."""

    def __init__(self, func: Callable[..., Any], kwargs: dict[str, Any]) -> None:
        super().__init__()
        self.func, self.kwargs = func, kwargs

    def forward(self, inputs: Sequence[Any]) -> Any:
        return self.func(*inputs, **self.kwargs)


@_use_patches(_patch_old_ir, _patch_super_conversion)
def _build_graph(func: Callable[..., Any], inputs: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    names = (f"feed_{index}" for index in range(len(_flatten_tensors(inputs))))

    def to_input_spec(value: Any) -> Any:
        return paddle.static.InputSpec.from_tensor(value, next(names)) if paddle.is_tensor(value) else value

    source = paddle.jit.to_static(_GraphSource(func, kwargs), full_graph=True)
    return source.forward.get_concrete_program(paddle.utils.map_structure(to_input_spec, list(inputs)))[0]


def _select_graph_variables(values: Any, indices: Sequence[int] | None = None) -> list[Any]:
    variables = [value for value in paddle.utils.flatten(values) if isinstance(value, paddle.static.Variable)]
    return [variables[index] for index in indices] if indices else variables


@_use_patches(_patch_old_ir)
def _export_graph(graph: Any, dirname: str, feed: Sequence[int] | None, fetch: Sequence[int] | None) -> None:
    scope = paddle.static.Scope()
    for parameter in graph.parameters:
        scope.var(parameter.name).get_tensor().set(parameter.numpy(), paddle.CPUPlace())
    names = [variable.name for variable in _select_graph_variables(graph.inputs[1:], feed)]
    with paddle.base.framework._dygraph_guard(None), paddle.static.scope_guard(scope):
        program = graph.main_program.clone()
        block = program.global_block()
        for name in names:
            block.var(name).desc.set_need_check_feed(False)
        targets = [block.var(variable.name) for variable in _select_graph_variables(graph.outputs, fetch)]
        save_inference_model(dirname, names, targets, paddle.static.Executor(paddle.CPUPlace()), program)


class ProgramTranslator:
    """Switches `declarative` on and off, and exports the declarative function that ran last."""

    @classmethod
    def get_instance(cls) -> ProgramTranslator:
        return cls()

    @property
    def enable_declarative(self) -> bool:
        return bool(_get_translator_state()["enabled"])

    def enable(self, enable_declarative: bool) -> None:
        _get_translator_state()["enabled"] = enable_declarative

    def get_output(self, dygraph_func: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        return declarative(dygraph_func)(*args, **kwargs)

    def get_func(self, dygraph_func: Callable[..., Any]) -> Callable[..., Any]:
        return dygraph_to_static_func(dygraph_func)

    def get_code(self, dygraph_func: Callable[..., Any]) -> str:
        return str(paddle.jit.to_static(dygraph_func, full_graph=True).code)

    def get_program(self, dygraph_func: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if not self.enable_declarative:
            return dygraph_func(*args, **kwargs)
        with paddle.base.dygraph.guard():
            graph = _build_graph(dygraph_func, _convert_arrays_to_tensors(args), kwargs)
        inputs, outputs = _select_graph_variables(graph.inputs[1:]), _select_graph_variables(graph.outputs)
        return graph.main_program, graph.startup_program, inputs, outputs

    def save_inference_model(
        self, dirname: str, feed: Sequence[int] | None = None, fetch: Sequence[int] | None = None
    ) -> None:
        if "last call" not in _get_translator_state():
            raise RuntimeError("call a declarative function before saving it")
        _export_graph(_build_graph(*_get_translator_state()["last call"]), dirname, feed, fetch)


class TracedLayer:
    """A layer held in the mode in which it was traced, from a list of tensors to a list of arrays."""

    def __init__(self, layer: paddle.nn.Layer, inputs: Sequence[Any]) -> None:
        self._layer, self._inputs = layer, inputs
        self._modes = [(sublayer, sublayer.training) for sublayer in layer.sublayers(include_self=True)]
        self._is_training = paddle.base.framework._dygraph_tracer()._train_mode and paddle.is_grad_enabled()

    @staticmethod
    def trace(layer: paddle.nn.Layer, inputs: Any) -> tuple[Any, TracedLayer]:
        inputs = inputs if isinstance(inputs, (list, tuple)) else [inputs]
        return layer(*inputs), TracedLayer(layer, inputs)

    @contextlib.contextmanager
    def _use_traced_modes(self) -> Iterator[None]:
        current = [(sublayer, sublayer.training) for sublayer, _ in self._modes]
        for sublayer, training in self._modes:
            sublayer.training = training
        mode = contextlib.nullcontext() if paddle.in_dynamic_mode() else paddle.base.dygraph.guard()
        try:
            with mode, _use_training_mode(self._is_training):
                yield
        finally:
            for sublayer, training in current:
                sublayer.training = training

    def _get_graph(self) -> Any:
        with self._use_traced_modes():
            return _build_graph(self._layer, self._inputs, {})

    @property
    def program(self) -> Any:
        return self._get_graph().main_program

    def set_strategy(self, build_strategy: Any = None, exec_strategy: Any = None) -> None:
        """Do nothing, since strategies only tuned the speed of the graph."""

    def __call__(self, inputs: Sequence[Any]) -> list[Any]:
        with self._use_traced_modes():
            return [output.numpy() for output in _flatten_tensors(self._layer(*_convert_arrays_to_tensors(inputs)))]

    def save_inference_model(
        self, dirname: str, feed: Sequence[int] | None = None, fetch: Sequence[int] | None = None
    ) -> None:
        _export_graph(self._get_graph(), dirname, feed, fetch)
