"""Lists the public API of the installed Paddle."""

from __future__ import annotations

import inspect
import pydoc
import sys
from typing import Any

import paddle

_BASE_CLASSES = {
    "layer": paddle.nn.Layer,
    "optimizer": paddle.optimizer.Optimizer,
    "schedule": paddle.optimizer.lr.LRScheduler,
}


def list_public_names() -> list[str]:
    """The members of `__all__` in each package or module outside Paddle's internals, and the tensor's attributes."""
    names = {f"paddle.Tensor.{name}" for name in dir(paddle.Tensor)}
    for module_name, module in list(sys.modules.items()):
        parts = module_name.split(".")
        is_internal = len(parts) > 1 and parts[1] in ("fluid", "base", "tensor", "framework", "hapi", "dataset")
        is_package = hasattr(module, "__path__") or len(parts) == 2 or parts[-1] in ("lr", "ops", "functional")
        if parts[0] == "paddle" and is_package and not is_internal:
            members = getattr(module, "__all__", ())
            names.update(f"{module_name}.{name}" for name in members if hasattr(module, str(name)))
    return sorted(name for name in names if "._" not in name)


def _describe_parameters(definition: Any) -> list[list[Any]] | None:
    """The name, kind and default of each parameter. A default is None if there is none."""
    try:
        parameters = inspect.signature(definition).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        [parameter.name, parameter.kind.name, None if parameter.default is parameter.empty else repr(parameter.default)]
        for parameter in parameters
    ]


def _get_kind(definition: Any) -> str:
    if not inspect.isclass(definition):
        return "function" if callable(definition) else "value"
    return next((kind for kind, base in _BASE_CLASSES.items() if issubclass(definition, base)), "class")


def describe_apis(extra_names: list[str]) -> dict[str, Any]:
    """Describes the public names, and those of `extra_names` that exist."""
    apis = {}
    public_names = set(list_public_names())
    for name in sorted(public_names.union(extra_names)):
        definition = pydoc.locate(name)
        if definition is not None:
            apis[name] = {
                "kind": _get_kind(definition),
                "parameters": _describe_parameters(definition),
                "docstring": definition.__doc__ if isinstance(definition.__doc__, str) else "",
                "is_public": name in public_names,
            }
    return {"apis": apis}
