"""The program representation that 1.x and 2.x code is written for, on Paddle 3."""

from __future__ import annotations

import functools
import sys
import types
from typing import Any, Callable

import paddle

from .old_ir_functions import _get_graph_builders
from .scoped_patches import _PATCH_STATE, _set_attribute


@functools.lru_cache(maxsize=32)
def _find_bindings(value_ids: frozenset[int], module_count: int) -> list[tuple[Any, str]]:
    """Return the owner and name of each binding of these values. An import changes `module_count`."""
    owners = [paddle.static.Variable, *(m for m in list(sys.modules.values()) if type(m) is types.ModuleType)]
    return [(owner, name) for owner in owners for name, value in list(vars(owner).items()) if id(value) in value_ids]


def _rebind_everywhere(replacements: dict[int, Any], excluded_package: str = "") -> None:
    """Replace values, given by their id, also in the modules that imported them by name."""
    for owner, name in _find_bindings(frozenset(replacements), len(sys.modules)):
        replacement = replacements.get(id(vars(owner).get(name)))
        if replacement and owner.__name__.partition(".")[0] != excluded_package:
            _set_attribute(owner, name, replacement)


def _bridge_functions(module: Any, **builders: Callable[..., Any]) -> None:
    """Make functions of `module`, which Paddle 3 supports in dynamic mode and PIR only, build old-IR graphs."""
    aliases = {"input": "x", "other": "y", "mat2": "y", "dim": "axis", "dims": "axis", "eps": "epsilon"}

    def wrap_function(original: Callable[..., Any], build: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(original)
        def call_function(*args: Any, **kwargs: Any) -> Any:
            if paddle.base.framework.in_dynamic_or_pir_mode():
                return original(*args, **kwargs)
            out = kwargs.pop("out", None)
            result = build(*args, **{aliases.get(key, key): value for key, value in kwargs.items()})
            return result if out is None else paddle.assign(result, out)

        return call_function

    if not paddle.__version__.startswith("2."):
        pairs = [(getattr(module, name), build) for name, build in builders.items()]
        _rebind_everywhere({id(original): wrap_function(original, build) for original, build in pairs})


def _patch_old_ir() -> None:
    """Select the old IR on Paddle 3, and restore its basic functions, which Paddle's own layers call too."""
    if paddle.__version__.startswith("2."):
        return
    if not (hasattr(paddle.pir_utils, "DygraphOldIrGuard") and hasattr(paddle.base.framework, "Block")):
        raise RuntimeError(f"Paddle {paddle.__version__} lacks the old IR that this program needs; install 3.3 or 2.6")
    framework = paddle.base.framework
    names = ("Program", "program_guard", "default_main_program", "default_startup_program")
    _rebind_everywhere({id(getattr(paddle.static, name)): getattr(framework, name) for name in names}, "paddle")
    _PATCH_STATE.undo.enter_context(paddle.pir_utils.DygraphOldIrGuard())
    _bridge_functions(paddle._C_ops, **_get_graph_builders())
    # Paddle 3 numbers the layers of each program separately, and ignores unique_name.guard.
    shared_generator = property(
        lambda program: paddle.base.unique_name.generator,
        lambda program, generator: vars(program).update(_name_generator=generator),
    )
    _set_attribute(framework.Program, "_name_generator", shared_generator)
