"""The checkpoints of 1.6: a binary file whose keys are parameter names that include each enclosing layer's class."""

from __future__ import annotations

import collections
import io
import re
import struct
from typing import Any

import numpy as np
import paddle

_BINARY_HEADER_SIZE = 256
_BINARY_DTYPES = {0: "?", 1: "<i2", 2: "<i4", 3: "<i8", 4: "<f2", 5: "<f4", 6: "<f8", 20: "u1", 21: "i1"}


class _ScopedState(dict):  # type: ignore[type-arg]
    """The arrays of a binary checkpoint, by their 1.6 names."""

    has_scoped_names = True


def _is_binary_checkpoint(data: bytes) -> bool:
    return data.startswith(b"TNUM", _BINARY_HEADER_SIZE) and data.startswith(b"NAME", _BINARY_HEADER_SIZE + 12)


def _parse_binary_checkpoint(data: bytes) -> _ScopedState:
    stream, state = io.BytesIO(data), _ScopedState()

    def read_integer(layout: str) -> int:
        return int(struct.unpack(layout, stream.read(struct.calcsize(layout)))[0])

    stream.seek(_BINARY_HEADER_SIZE)
    for _ in range(read_integer("<4xQ")):
        name = stream.read(read_integer("<4xQ")).decode()
        description = paddle.base.proto.framework_pb2.VarType.TensorDesc.FromString(stream.read(read_integer("<4xi")))
        array = np.empty(list(description.dims), _BINARY_DTYPES[description.data_type])
        if stream.readinto(array.data) != array.nbytes:
            raise ValueError(f"the checkpoint ends inside the tensor {name!r}")
        state[name] = array
    return state


def _map_scoped_names(root: paddle.nn.Layer) -> dict[str, str]:
    """The 1.6 name of each layer, by its `full_name()`. Only the built-in layers still add their class to it."""
    names: dict[str, str] = {}
    counts: dict[str, int] = collections.Counter()
    for layer in root.sublayers(include_self=True):
        scope, _, index = layer.full_name().rpartition("_")
        class_name = type(layer).__name__
        if hasattr(layer, "_get_loaded_value"):
            scope, _, class_name = scope.rpartition("/")
        prefix = f"{names.get(scope, scope)}/{class_name}"
        if layer is not root and not hasattr(layer, "_get_loaded_value"):
            index = str(counts[prefix])
            counts[prefix] += 1
        names[layer.full_name()] = f"{prefix}_{index}"
    return names


def _get_scoped_name(names: dict[str, str], parameter_name: str) -> str:
    layer_names = (parameter_name[: dot.start()] for dot in re.finditer(r"\.", parameter_name))
    layer_name = max(filter(names.__contains__, layer_names), key=len, default="")
    return names.get(layer_name, "") + parameter_name[len(layer_name) :]


def _find_saved_value(state: Any, names: dict[str, str], key: str | None, parameter_name: str) -> Any:
    """`names` is empty unless the state has 1.6 names. Without `key`, the parameter's name is looked up."""
    name = key if key is not None and not names else _get_scoped_name(names, parameter_name)
    if name not in state:
        raise RuntimeError(f"the state has no value for the parameter {name!r}")
    return state[name]
