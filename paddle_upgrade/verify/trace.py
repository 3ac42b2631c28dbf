"""Reads the trace that rules/tracing writes: JSON lines, and float64 sketches that stay on disk until they are used."""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from paddle_upgrade.verify.result import Location, ValueSummary


class Kind(StrEnum):
    PARAMETER = "parameter"
    """Its name, shape and initial value."""
    VALUE = "value"
    FETCH = "fetch"
    LOSS = "loss"
    GRADIENT = "gradient"
    UPDATE = "update"
    STATE = "state"
    """A change of a parameter outside the optimizer, such as that of a running mean."""


FORWARD_KINDS = (Kind.VALUE, Kind.FETCH, Kind.LOSS)


@dataclass(eq=False, slots=True)
class Event:
    kind: Kind
    index: int
    """Its position in the trace."""
    step: int
    name: str
    location: Location | None
    group: tuple[object, ...]
    """Identifies the variable or parameter in either version of the project; it holds no line number."""
    position: tuple[int, ...]
    """Identifies the event among those of its group in one step."""
    sketch: NDArray[np.float64]
    fields: dict[str, Any]

    @property
    def is_tensor(self) -> bool:
        """False for a numpy array or a number, which Paddle may not have computed."""
        return bool(self.fields.get("is_tensor", True))

    def summarize(self) -> ValueSummary:
        fields = self.fields
        mean, minimum, maximum = map(fields.get, ("mean", "minimum", "maximum"))
        return ValueSummary(fields["shape"], fields["dtype"], mean, minimum, maximum, fields.get("non_finite_count", 0))


@dataclass
class Trace:
    events: list[Event] = field(default_factory=list)
    parameters: dict[int, Event] = field(default_factory=dict)
    checkpoint_keys: dict[int, str] = field(default_factory=dict)
    step_locations: list[Location | None] = field(default_factory=list)
    paddle_version: str | None = None
    is_complete: bool = False
    traceback: str | None = None
    executed_statements: set[tuple[str, int]] = field(default_factory=set)
    skipped_value_count: int = 0
    has_replayed_gradients: bool = True
    """False if the optimizer received the run's own gradients, whose rounding errors Adam magnifies."""
    limitations: list[str] = field(default_factory=list)

    @property
    def step_count(self) -> int:
        return len(self.step_locations)

    def get_parameter_name(self, parameter_id: int) -> str:
        name = self.parameters[parameter_id].name
        key = self.checkpoint_keys.get(parameter_id)
        return f"{key} ({name})" if key else name


def _get_location(record: dict[str, Any]) -> Location | None:
    return Location(record["path"], record["line"]) if "path" in record else None


class _TraceBuilder:
    def __init__(self, sketches: NDArray[np.float64]) -> None:
        self.trace = Trace()
        self._sketches = sketches
        self._sites: dict[int, dict[str, Any]] = {}

    def add_record(self, record: dict[str, Any]) -> None:
        match record["kind"]:
            case "start":
                self.trace.paddle_version = record["version"]
            case "site":
                self._sites[record["id"]] = record
            case "key":
                self.trace.checkpoint_keys[record["id"]] = record["key"]
            case "step":
                self.trace.step_locations.append(_get_location(record))
            case "own_gradients":
                self.trace.has_replayed_gradients = False
            case "limitation":
                self.trace.limitations.append(record["message"])
            case "end":
                self.trace.is_complete = True
                self.trace.traceback = record["error"]
                self.trace.executed_statements = {(path, line) for path, line in record["covered"]}
                self.trace.skipped_value_count = record["skipped_value_count"]
            case kind:
                self.trace.events.append(self._create_event(Kind(kind), record))

    def _create_event(self, kind: Kind, record: dict[str, Any]) -> Event:
        start = record["offset"] // self._sketches.itemsize
        sketch = self._sketches[start : start + record["count"]]
        position = tuple(record.get("occurrence", ()))
        index = len(self.trace.events)
        event = Event(kind, index, record["step"], kind.value, _get_location(record), (kind,), position, sketch, record)
        if kind is Kind.VALUE:
            site = self._sites[record["site"]]
            record.update(sibling_count=site["sibling_count"], function=(site["path"], site["scope"]))
            event.name, event.location = site["name"] + record["suffix"], _get_location(site)
            event.group = kind, site["path"], site["scope"], event.name, record.get("is_in_subblock", False)
            event.position = site["ordinal"], *position
        elif kind is Kind.FETCH:
            event.name = f"fetch_list[{position[-1]}]"
            event.group = kind, *position[1:]
        elif kind is Kind.PARAMETER:
            event.name, event.group = record["name"], (kind, record["id"])
            self.trace.parameters[record["id"]] = event
        elif kind is not Kind.LOSS:
            event.name, event.group = self.trace.get_parameter_name(record["id"]), (kind, record["id"])
            if kind is not Kind.UPDATE:  # The layer is a better lead than the call of the optimizer.
                event.location = self.trace.parameters[record["id"]].location or event.location
        return event


def load_trace(directory: Path) -> Trace:
    """The trace of a process that was killed ends early, or is empty."""
    events_path, sketches_path = directory / "events.jsonl", directory / "events.bin"
    if not events_path.exists():
        return Trace()
    sketch_count = sketches_path.stat().st_size // 8
    sketches = np.zeros(0)
    if sketch_count:
        sketches = np.asarray(np.memmap(sketches_path, np.float64, "r", shape=sketch_count))
    builder = _TraceBuilder(sketches)
    with events_path.open("rb") as file:
        for line in file:
            if line.endswith(b"\n"):
                builder.add_record(json.loads(line))
    return builder.trace
