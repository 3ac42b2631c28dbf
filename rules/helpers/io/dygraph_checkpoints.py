"""Saving and restoring layers in the 1.x file layout."""

from __future__ import annotations

import functools
import os
import pickle
import re
from typing import Any, Mapping

import paddle

from .scoped_checkpoints import (
    _BINARY_HEADER_SIZE,
    _find_saved_value,
    _is_binary_checkpoint,
    _map_scoped_names,
    _parse_binary_checkpoint,
)

_NAME_TABLE_KEY = "StructuredToParameterName@@"


def _convert_state_to_arrays(state: Any) -> Any:
    if isinstance(state, Mapping):
        return {key: _convert_state_to_arrays(value) for key, value in state.items()}
    return state.numpy() if paddle.is_tensor(state) else state


def save_dygraph(state_dict: Mapping[str, Any], model_path: str) -> None:
    """Write a layer's state to `model_path.pdparams`, and any other state to `model_path.pdopt`."""
    is_layer_state = isinstance(next(iter(state_dict.values()), None), paddle.base.framework.EagerParamBase)
    names = {key: value.name for key, value in state_dict.items() if paddle.is_tensor(value)}
    os.makedirs(os.path.dirname(model_path) or ".", exist_ok=True)
    with open(model_path + (".pdparams" if is_layer_state else ".pdopt"), "wb") as file:
        pickle.dump({**_convert_state_to_arrays(state_dict), _NAME_TABLE_KEY: names}, file, protocol=2)


def _read_state(path: str) -> Any:
    with open(path, "rb") as file:
        header = file.read(_BINARY_HEADER_SIZE + 16)
        file.seek(0)
        if _is_binary_checkpoint(header):
            return _parse_binary_checkpoint(file.read())
        # latin1 reads the arrays that Python 2 wrote.
        return pickle.load(file, encoding="latin1")


def load_dygraph(model_path: str, keep_name_table: bool = False) -> tuple[Any, Any]:
    """Return the layer state and the optimizer state, or None, saved under one prefix, as dicts of arrays."""
    prefix = re.sub(r"\.pd(params|opt)$", "", model_path)
    if not os.path.exists(prefix + ".pdparams"):
        raise RuntimeError(f"there is no parameter file {prefix}.pdparams")
    parameters = _read_state(prefix + ".pdparams")
    if not keep_name_table:
        parameters.pop(_NAME_TABLE_KEY, None)
    return parameters, _read_state(prefix + ".pdopt") if os.path.exists(prefix + ".pdopt") else None


def load_state(target: Any, state: Any, use_structured_name: bool = True) -> Any:
    """Do what `set_dict` did. A layer raises on a missing key or wrong shape, where `set_state_dict` only warns."""
    if not isinstance(target, paddle.nn.Layer):
        method = next((name for name in ("set_dict", "load_dict") if hasattr(target, name)), "set_state_dict")
        return getattr(target, method)(state)
    scoped_names = _map_scoped_names(target) if hasattr(state, "has_scoped_names") else {}

    def get_value(prefix: str, key: str, parameter_name: str) -> Any:
        structured_name = f"{prefix}.{key}" if prefix else key
        return _find_saved_value(state, scoped_names, structured_name if use_structured_name else None, parameter_name)

    for key, parameter in target.state_dict().items():
        parameter.set_value(get_value("", key, parameter.name))
    # A layer of 1.6 may not have created its parameters yet.
    for prefix, layer in target.named_sublayers(include_self=True):
        if hasattr(layer, "_get_loaded_value") and not layer._has_parameters:
            layer._get_loaded_value = functools.partial(get_value, prefix)
    return None
