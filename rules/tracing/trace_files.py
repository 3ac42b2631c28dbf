"""The files of a trace directory: JSON lines, and raw arrays that they refer to by offset. Nothing is pickled."""

from __future__ import annotations

import json
import os
from typing import Any

import numpy as np

from .sketch import compute_sketch


class _RecordFile:
    """NAME.jsonl and NAME.bin. Unbuffered, so that a crash loses no record and a forked child repeats none."""

    def __init__(self, directory: str, name: str) -> None:
        self._records = open(os.path.join(directory, f"{name}.jsonl"), "wb", buffering=0)  # noqa: SIM115
        self._arrays = open(os.path.join(directory, f"{name}.bin"), "wb", buffering=0)  # noqa: SIM115

    def append(self, record: dict[str, Any], array: Any = None) -> None:
        if array is not None:
            record.update(offset=self._arrays.tell(), count=array.size)
            _write_all(self._arrays, np.ascontiguousarray(array).reshape(-1).view("uint8").data)
        _write_all(self._records, memoryview(json.dumps(record).encode() + b"\n"))


def _write_all(file: Any, data: memoryview) -> None:
    while data:
        data = data[file.write(data) :]


class TraceWriter:
    def __init__(self, directory: str) -> None:
        self._events = _RecordFile(directory, "events")
        self._replay = _RecordFile(directory, "replay")

    def write_event(self, event: dict[str, Any], array: Any = None) -> None:
        sketch = None
        if array is not None:
            summary, sketch = compute_sketch(array)
            event.update(summary)
        self._events.append(event, sketch)

    def write_replay_array(self, record: dict[str, Any], array: Any) -> None:
        """Stores all of `array`, for the runs that replay this one."""
        self._replay.append({**record, "shape": list(array.shape), "dtype": array.dtype.name}, array)


class ReplayReader:
    """The initial parameters and the gradients of the baseline run. Arrays are read one at a time."""

    def __init__(self, directory: str) -> None:
        self._array_path = os.path.join(directory, "replay.bin")
        with open(os.path.join(directory, "replay.jsonl"), "rb") as file:
            records = [json.loads(line) for line in file]
        self.parameters: list[dict[str, Any]] = [record for record in records if record["kind"] == "parameter"]
        self.gradients = {(record["step"], record["id"]): record for record in records if record["kind"] == "gradient"}

    def read_array(self, record: dict[str, Any]) -> Any:
        with open(self._array_path, "rb") as file:
            file.seek(record["offset"])
            return np.fromfile(file, record["dtype"], record["count"]).reshape(record["shape"])
