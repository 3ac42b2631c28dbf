"""Counts steps and writes the events of one run. It knows tensors only through `convert_tensor`."""

from __future__ import annotations

import os
import sys
import threading
from collections import Counter
from contextlib import suppress
from typing import Any, Callable, NoReturn

import numpy as np

from .instrumentation import Instrumenter, Site
from .trace_files import TraceWriter

# The most values of one statement in one step. They bound the trace of a loop over a data set.
_TENSOR_LIMIT = 1000
_ARRAY_LIMIT = 100
_LAYER_LIMIT = 4
_CONTAINER_ITEM_LIMIT = 16
_CONTAINER_DEPTH_LIMIT = 2
_IGNORED_TYPES = frozenset([str, bytes, int, bool, type(None)])


class Recorder:
    def __init__(self, writer: TraceWriter, instrumenter: Instrumenter, step_limit: int) -> None:
        self.writer = writer
        self.instrumenter = instrumenter
        self.step = 1
        """The optimizer step in progress."""
        self.tensor_types: tuple[type, ...] = ()
        self.convert_tensor: Callable[[Any], Any] = np.array
        self.variable_recorders: dict[type, Callable[[int, str, Any], None]] = {}
        """By the class of a static graph's variables, which have no value yet when they are assigned."""
        self.before_finish: list[Callable[[], None]] = []
        self.covered_statements: set[int] = set()
        self._step_limit = step_limit
        self._thread_id: int | None = threading.get_ident()
        self._occurrences: Counter[Any] = Counter()
        self._called_layers: list[dict[str, Any]] = []
        self._written_sites: set[int] = set()
        self.skipped_value_count = 0
        os.register_at_fork(after_in_child=self._disable)

    def _disable(self) -> None:
        self._thread_id = None

    def is_active(self) -> bool:
        """Reader threads and worker processes run in no fixed order, so they are not traced."""
        return threading.get_ident() == self._thread_id

    def count_occurrence(self, key: Any) -> int:
        """Returns how often `key` was counted before in this step."""
        self._occurrences[key] += 1
        return self._occurrences[key] - 1

    def note_layer_call(self, location: dict[str, Any] | None) -> None:
        """The next recorded value lists where the layers that computed it were created."""
        if location and location not in self._called_layers:
            self._called_layers = [*self._called_layers[1 - _LAYER_LIMIT :], location]

    def record_assignment(self, site_index: int, value: Any) -> Any:
        if type(value) not in _IGNORED_TYPES and threading.get_ident() == self._thread_id:
            self._record_nested(site_index, "", value, _CONTAINER_DEPTH_LIMIT)
        return value

    def _record_nested(self, site_index: int, suffix: str, value: Any, depth: int) -> None:
        site = self.instrumenter.sites[site_index]
        value_type = type(value)  # Paddle and mock objects override isinstance().
        if issubclass(value_type, self.tensor_types):
            self._record_array(site_index, suffix, value, True)
        elif issubclass(value_type, (np.ndarray, np.number)):
            self._record_array(site_index, suffix, value, site.reads_predictor)
        elif value_type is float and site.records_numbers:
            self._record_array(site_index, suffix, value, False)
        elif depth and issubclass(value_type, (list, tuple, dict)) and len(value) <= _CONTAINER_ITEM_LIMIT:
            items = dict.items(value) if isinstance(value, dict) else enumerate(value)
            for key, item in items:
                if type(item) not in _IGNORED_TYPES and isinstance(key, (int, str)):
                    self._record_nested(site_index, f"{suffix}[{key!r}]", item, depth - 1)
        elif not site.is_loop_target:  # A loop over a program's variables meets the temporaries of each release.
            for variable_type, record_variable in self.variable_recorders.items():
                if issubclass(value_type, variable_type):
                    record_variable(site_index, suffix, value)

    def _record_array(self, site_index: int, suffix: str, value: Any, is_tensor: bool) -> None:
        occurrence = self.count_occurrence((site_index, suffix))
        if occurrence >= (_TENSOR_LIMIT if is_tensor else _ARRAY_LIMIT):
            self.skipped_value_count += is_tensor
            return
        array = self.convert_tensor(value) if isinstance(value, self.tensor_types) else np.asarray(value)
        self.write_value(site_index, suffix, [occurrence], array, is_tensor=is_tensor)

    def write_value(self, site_index: int, suffix: str, occurrence: list[int], array: Any, **fields: Any) -> None:
        if array is None or array.dtype.kind not in "biufc":
            return
        if site_index not in self._written_sites:
            self._written_sites.add(site_index)
            self._write_site(site_index, self.instrumenter.sites[site_index])
        fields["layers"], self._called_layers = self._called_layers, []
        self.write_event("value", array, site=site_index, suffix=suffix, occurrence=occurrence, **fields)

    def _write_site(self, site_index: int, site: Site) -> None:
        fields = {name: getattr(site, name) for name in ("path", "scope", "name", "line", "ordinal")}
        self.write_event("site", id=site_index, sibling_count=len(site.siblings), **fields)

    def write_event(self, kind: str, array: Any = None, **fields: Any) -> None:
        self.writer.write_event({"kind": kind, "step": self.step, **fields}, array)

    def record_loss(self, array: Any, location: dict[str, Any]) -> None:
        self.write_event("loss", array, occurrence=[self.count_occurrence("loss")], **location)

    def record_limitation(self, message: str) -> None:
        if not self.count_occurrence(message):
            self.write_event("limitation", message=message)

    def get_location(self) -> dict[str, Any]:
        """The innermost line of the project's code that is running."""
        for path, line in self.instrumenter.find_project_frames(sys._getframe()):
            return {"path": path, "line": line}
        return {}

    def end_step(self) -> None:
        self.write_event("step", **self.get_location())
        self.step += 1
        self._occurrences.clear()
        if self.step > self._step_limit:
            self.finish()

    def finish(self, error: str | None = None) -> NoReturn:
        """Ends the process at once: a script can catch an exception, and its reader threads can block an exit."""
        if error is None and self.step <= self._step_limit:
            for callback in self.before_finish:
                callback()
        covered = [self.instrumenter.statements[index] for index in list(self.covered_statements)]
        self.write_event("end", error=error, covered=covered, skipped_value_count=self.skipped_value_count)
        for stream in (sys.stdout, sys.stderr):
            with suppress(Exception):
                stream.flush()
        os._exit(0)
