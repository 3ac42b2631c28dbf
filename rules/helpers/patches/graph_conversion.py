"""Conversion of eager code to a graph."""

from __future__ import annotations

import inspect
from typing import Any, Callable

import paddle

from .scoped_patches import _set_attribute


def _has_unconvertible_super(function: Callable[..., Any]) -> bool:
    """A method is recompiled outside its class: 2.6 then refuses `super()`, and 3 starts from the object's class."""
    unbound = getattr(function, "__func__", function)
    if not inspect.isfunction(unbound) or "super()" not in inspect.getsource(unbound):
        return False
    is_own_method = unbound in vars(type(getattr(function, "__self__", None))).values()
    return paddle.__version__.startswith("2.") or not is_own_method


def _patch_super_conversion() -> None:
    """A method whose `super()` would not survive conversion runs as it is written."""
    cache_class = paddle.jit.dy2static.program_translator.FunctionCache
    original = cache_class._convert

    def convert_function(cache: Any, function: Callable[..., Any]) -> Any:
        return (
            getattr(function, "__func__", function) if _has_unconvertible_super(function) else original(cache, function)
        )

    _set_attribute(cache_class, "_convert", convert_function)
