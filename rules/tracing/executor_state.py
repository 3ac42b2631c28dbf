"""What the tracers of both kinds of static program share: the parameters by name, and the run in progress."""

from __future__ import annotations

import functools
from typing import Any

import numpy as np

from .paddle_api import get_base, get_dense_tensor_class, read_tensor
from .parameters import Declaration, ParameterTracker, TrackedParameter
from .recorder import Recorder

# The most runs of an executor in one step whose values are recorded.
_RUN_LIMIT = 100


def _convert_result(result: Any) -> Any:
    """None for a tensor array or a tensor without data."""
    if isinstance(result, get_dense_tensor_class()):
        return read_tensor(result)
    return result if isinstance(result, np.ndarray) else None


class ExecutorState:
    def __init__(self, recorder: Recorder, tracker: ParameterTracker) -> None:
        self.recorder = recorder
        self.declarations: dict[str, Declaration] = {}
        self.location: dict[str, Any] = {}
        self.run_index = 0
        self._tracker = tracker
        self._parameters: dict[str, TrackedParameter] = {}
        self._trained_parameters: list[TrackedParameter] | None = None
        self._scope: Any = None

    def begin_run(self, arguments: dict[str, Any], used_names: list[str], is_training: bool) -> None:
        """`used_names` are the parameters that the program reads."""
        self._scope = arguments.get("scope") or get_base().executor.global_scope()
        self.location = self.recorder.get_location()
        if arguments.get("fetch_list") is not None or is_training:
            self.run_index = self.recorder.count_occurrence("run")
        for name in used_names:
            if name not in self._parameters:
                self._add_parameter(name, is_copy=True)
        parameters = [self._parameters[name] for name in used_names if name in self._parameters]
        for parameter in parameters:
            self._tracker.mark_used(parameter)
        self._trained_parameters = parameters if is_training else None
        if is_training:
            self._tracker.record_changes("state", parameters)

    def end_run(self, initialized_names: list[str], results: Any) -> None:
        # In the order of creation; that of the initializers differs between releases.
        for name in filter(set(initialized_names).__contains__, self.declarations):
            self._add_parameter(name, is_copy=False)
        if self.run_index < _RUN_LIMIT and isinstance(results, list):
            for index, array in enumerate(map(_convert_result, results)):
                if array is not None:
                    occurrence = [self.run_index, len(results), index]
                    self.recorder.write_event("fetch", array, occurrence=occurrence, **self.location)
        if self._trained_parameters is not None:
            self._tracker.record_changes("update", self._trained_parameters)
            self.recorder.end_step()

    def record_value(
        self, site_index: int, suffix: str, position: list[int], result: Any, is_in_subblock: bool
    ) -> None:
        if self.run_index >= _RUN_LIMIT:
            self.recorder.skipped_value_count += 1
            return
        occurrence, array = [self.run_index, *position], _convert_result(result)
        self.recorder.write_value(site_index, suffix, occurrence, array, is_tensor=True, is_in_subblock=is_in_subblock)

    def exchange_gradient(self, name: str, gradient: Any) -> Any:
        return self._tracker.exchange_gradient(self._parameters[name], gradient, self.location)

    def _find_tensor(self, name: str) -> Any:
        variable = self._scope.find_var(name)
        return variable.get_tensor() if variable else None

    def _add_parameter(self, name: str, is_copy: bool) -> None:
        declaration = self.declarations.get(name) or self._tracker.create_declaration(None)
        get_tensor = functools.partial(self._find_tensor, name)
        parameter = self._tracker.add_parameter(name, get_tensor, declaration, True, is_copy)
        if parameter:
            self._parameters[name] = parameter
