"""Records parameters, gradients and updates, and replays those of the baseline run.

Every run starts from the baseline's initial values, and its optimizer receives the baseline's gradients after its own
are recorded. Rounding errors therefore do not grow from step to step, and an update tests the optimizer alone.
"""

from __future__ import annotations

import sys
import zlib
from typing import Any, Callable, NamedTuple

import numpy as np

from .paddle_api import read_tensor, write_tensor
from .recorder import Recorder
from .trace_files import ReplayReader

_DETERMINISTIC_INITIALIZERS = ("Constant", "NumpyArray", "Assign", "Bilinear", "Dirac")


class Declaration(NamedTuple):
    """Where and how the script created a parameter."""

    location: dict[str, Any]
    origin: list[str]
    """The attributes that the frames on the stack assign, such as `self.encoder` and `self.fc`."""
    is_random: bool


class TrackedParameter:
    def __init__(self, parameter_id: int, get_tensor: Callable[[], Any]) -> None:
        self.id = parameter_id
        """That of the matching parameter of the baseline, or negative without a match."""
        self.get_tensor = get_tensor
        self.snapshot: Any = None
        self.is_used = False


def _compute_norm(array: Any) -> float:
    return float(np.linalg.norm(array.reshape(-1)))


class ParameterTracker:
    def __init__(self, recorder: Recorder, replay: ReplayReader | None, perturbation: float) -> None:
        self._recorder = recorder
        self._replay = replay
        self._perturbation = perturbation
        self._unmatched = list(replay.parameters) if replay else []
        self._parameter_count = 0

    def create_declaration(self, initializer: Any) -> Declaration:
        instrumenter = self._recorder.instrumenter
        frames = instrumenter.find_project_frames(sys._getframe())
        origin = [instrumenter.attribute_targets[frame] for frame in frames if frame in instrumenter.attribute_targets]
        is_random = not type(initializer).__name__.startswith(_DETERMINISTIC_INITIALIZERS)
        return Declaration(self._recorder.get_location(), origin, is_random)

    def _find_match(self, name: str, shape: list[int], origin: list[str]) -> dict[str, Any] | None:
        """Generated names depend on the order of creation, so the attribute that holds a layer takes precedence."""
        same_origin = [record for record in self._unmatched if origin and record["origin"] == origin]
        for candidates in (same_origin, self._unmatched):
            for record in candidates:
                if record["name"] == name:
                    return record
            for record in candidates:
                if record["shape"] == shape:
                    return record
        return None

    def add_parameter(
        self, name: str, get_tensor: Callable[[], Any], declaration: Declaration, is_static: bool, is_copy: bool = False
    ) -> TrackedParameter | None:
        """Call it after the initializer. With `is_copy`, the value came from a file or another parameter, and stays."""
        value = read_tensor(get_tensor())
        if value is None:
            return None
        self._parameter_count += 1
        parameter = TrackedParameter(self._parameter_count, get_tensor)
        origin = [] if is_static else declaration.origin
        parameter.snapshot = value
        if self._replay is None:
            record = {"kind": "parameter", "id": parameter.id, "name": name, "origin": origin}
            self._recorder.writer.write_replay_array(record, value)
        else:
            match = self._find_match(name, list(value.shape), origin)
            parameter.id = match["id"] if match else -parameter.id
            if match:
                self._unmatched.remove(match)
            if match and match["count"] == value.size and not is_copy:
                parameter.snapshot = self._replay.read_array(match).reshape(value.shape).astype(value.dtype)
                write_tensor(get_tensor(), parameter.snapshot)
                self._perturb(parameter)
        fields = {"id": parameter.id, "name": name, "is_static": is_static, **declaration.location}
        deviation = float(value.std()) if value.size else 0.0
        self._recorder.write_event("parameter", value, is_random=declaration.is_random, deviation=deviation, **fields)
        return parameter

    def mark_used(self, parameter: TrackedParameter) -> None:
        """A checkpoint may have replaced the perturbed initial value by now."""
        if not parameter.is_used:
            parameter.is_used = True
            self._perturb(parameter)

    def _perturb(self, parameter: TrackedParameter) -> None:
        value = read_tensor(parameter.get_tensor()) if self._perturbation else None
        if value is not None and value.dtype.kind == "f":
            generator = np.random.RandomState(zlib.crc32(f"{parameter.id} {parameter.is_used}".encode()))
            signs = generator.randint(0, 2, value.shape, "int8") * 2 - 1
            write_tensor(parameter.get_tensor(), value + value * signs * value.dtype.type(self._perturbation))

    def exchange_gradient(self, parameter: TrackedParameter, gradient: Any, location: dict[str, Any]) -> Any:
        """Records `gradient`. Returns the baseline's gradient to use in its place, or None."""
        self._recorder.write_event("gradient", gradient, id=parameter.id, **location)
        step = self._recorder.step
        if self._replay is None:
            self._recorder.writer.write_replay_array({"kind": "gradient", "step": step, "id": parameter.id}, gradient)
            return None
        record = self._replay.gradients.get((step, parameter.id))
        if record is None or record["count"] != gradient.size:
            return None
        return self._replay.read_array(record).reshape(gradient.shape).astype(gradient.dtype, copy=False)

    def record_changes(self, kind: str, parameters: list[TrackedParameter]) -> None:
        """Records how each parameter changed since its last snapshot. One that is unchanged has no event."""
        location = self._recorder.get_location()
        for parameter in parameters:
            previous, value = parameter.snapshot, read_tensor(parameter.get_tensor())
            if value is None or value.dtype.kind != "f" or np.array_equal(previous, value):
                continue
            parameter.snapshot = value
            with np.errstate(all="ignore"):
                change = value - previous if value.shape == previous.shape else value
                resolution = float(np.finfo(value.dtype).eps) * _compute_norm(value)
            self._recorder.write_event(kind, change, id=parameter.id, resolution=resolution, **location)
