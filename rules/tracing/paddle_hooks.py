"""Connects the tracers to Paddle."""

from __future__ import annotations

import inspect
import sys
from typing import Any

from .dygraph import DygraphTracer
from .executor_state import ExecutorState
from .graph_assignments import add_assignment, clone_with_assignments
from .paddle_api import (
    get_base,
    get_dense_tensor_class,
    get_eager_tensor_classes,
    is_dynamic_mode,
    read_tensor,
    wrap_attribute,
)
from .parameters import ParameterTracker
from .pir_graph import PirTracer
from .random_ops import EagerRandomHooks, RandomSource
from .recorder import Recorder
from .static_graph import StaticTracer
from .to_static import install_to_static_hooks


def _convert_tensor(tensor: Any) -> Any:
    if isinstance(tensor, get_dense_tensor_class()):
        return read_tensor(tensor)
    try:
        is_initialized = tensor._is_initialized() if hasattr(tensor, "_is_initialized") else True
        return tensor.numpy() if is_initialized else None
    except Exception:  # Each release raises another class for a tensor without dense data.
        return None


class PaddleHooks:
    def __init__(self, recorder: Recorder, tracker: ParameterTracker) -> None:
        self._recorder = recorder
        self._tracker = tracker
        self._random_source = RandomSource(recorder)
        self._executor_state = ExecutorState(recorder, tracker)
        self._dygraph_tracer = DygraphTracer(recorder, tracker)
        self._static_tracer = StaticTracer(self._executor_state, self._random_source)
        self._pir_tracer = PirTracer(self._executor_state)
        self._is_in_executor = False

    def install(self) -> None:
        paddle, base, recorder = sys.modules["paddle"], get_base(), self._recorder
        recorder.write_event("start", version=paddle.__version__)
        recorder.tensor_types = (get_dense_tensor_class(), *get_eager_tensor_classes())
        recorder.convert_tensor = _convert_tensor
        recorder.variable_recorders[base.framework.Variable] = add_assignment
        wrap_attribute(base.framework.Block, "create_parameter", self._create_parameter)
        wrap_attribute(base.framework.Program, "clone", clone_with_assignments)
        wrap_attribute(base.executor.Executor, "run", self._run_executor)
        if hasattr(getattr(paddle, "pir", None), "Value"):
            recorder.variable_recorders[paddle.pir.Value] = self._pir_tracer.add_assignment
            wrap_attribute(paddle.pir.core, "create_parameter", self._create_parameter)
            wrap_attribute(paddle.optimizer.Optimizer, "backward", self._pir_tracer.add_backward_pass)
        EagerRandomHooks(recorder, self._random_source).install()
        self._dygraph_tracer.install()
        install_to_static_hooks(recorder)

    def _create_parameter(self, original: Any, *args: Any, **kwargs: Any) -> Any:
        with self._random_source.suspend():
            parameter = original(*args, **kwargs)
        if not self._recorder.is_active():
            return parameter
        declaration = self._tracker.create_declaration(kwargs.get("initializer"))
        if is_dynamic_mode():
            self._dygraph_tracer.add_parameter(parameter, declaration)
        elif "initializer" in kwargs:
            self._executor_state.declarations[parameter.name] = declaration
        return parameter

    def _run_executor(self, original: Any, executor: Any, *args: Any, **kwargs: Any) -> Any:
        if self._is_in_executor or not self._recorder.is_active():
            return original(executor, *args, **kwargs)
        paddle, framework = sys.modules["paddle"], get_base().framework
        arguments = dict(inspect.signature(original).bind(executor, *args, **kwargs).arguments)
        if arguments.get("program") is None:
            arguments["program"] = getattr(paddle, "static", framework).default_main_program()
        program = getattr(arguments["program"], "_program", arguments["program"])
        self._is_in_executor = True
        try:
            if isinstance(program, framework.Program):
                return self._static_tracer.run_program(original, arguments, program)
            if hasattr(program, "get_all_parameter_values"):
                return self._pir_tracer.run_program(original, arguments, program)
            return original(**arguments)
        finally:
            self._is_in_executor = False
