"""Runs example.py of the current directory, offline and within a time limit. RESULT has the shapes of its tensors."""

from __future__ import annotations

import os
import runpy
import signal
import socket
from typing import Any

_TIMEOUT_SECONDS = 60
_TENSOR_TYPES = ("Variable", "Parameter", "VarBase", "ParamBase", "Tensor", "EagerParamBase", "ndarray")


def reject_connection(*arguments: Any) -> Any:
    raise OSError("examples may not use the network")


def collect_shapes(namespace: dict[str, Any]) -> dict[str, list[int]]:
    tensors = {name: value for name, value in namespace.items() if type(value).__name__ in _TENSOR_TYPES}
    return {name: list(value.shape) for name, value in tensors.items() if is_dense(value)}


def is_dense(value: Any) -> bool:
    return str(getattr(value, "type", "_TENSOR")).endswith("_TENSOR") and not callable(value.shape)


for owner, function in ((socket, "getaddrinfo"), (socket.socket, "connect"), (socket.socket, "connect_ex")):
    setattr(owner, function, reject_connection)
os.environ["HOME"] = os.getcwd()
signal.alarm(_TIMEOUT_SECONDS)
RESULT = collect_shapes(runpy.run_path("example.py", run_name="__main__"))
