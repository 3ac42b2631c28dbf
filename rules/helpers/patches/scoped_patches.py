"""Patches for static graphs. They are reverted when dynamic mode returns."""

from __future__ import annotations

import contextlib
import sys
import types
from typing import Any, Callable, Iterator

import paddle

# Shared by all copies of this file in the process.
_PATCH_STATE = vars(sys).setdefault(
    "_paddle_legacy_patches", types.SimpleNamespace(applied={}, extensions={}, undo=contextlib.ExitStack())
)


def _set_attribute(owner: Any, name: str, value: Any) -> None:
    """Set an attribute until the patches are reverted."""
    if name in vars(owner):
        _PATCH_STATE.undo.callback(setattr, owner, name, vars(owner)[name])
    else:
        _PATCH_STATE.undo.callback(delattr, owner, name)
    setattr(owner, name, value)


def _apply_patches(*patches: Callable[[], None]) -> None:
    """Apply each patch and its extensions, unless they are applied already."""
    for patch in patches:
        if not _PATCH_STATE.applied:
            _patch_dygraph_guard()
        if patch.__name__ not in _PATCH_STATE.applied:
            _PATCH_STATE.applied[patch.__name__] = patch
            patch()
            _apply_patches(*_PATCH_STATE.extensions.get(patch.__name__, ()))


def _extend_patch(base_name: str) -> Callable[[Callable[[], None]], Callable[[], None]]:
    """Register the decorated patch to be applied with the patch named `base_name`."""

    def register_extension(patch: Callable[[], None]) -> Callable[[], None]:
        _PATCH_STATE.extensions.setdefault(base_name, []).append(patch)
        if base_name in _PATCH_STATE.applied:
            _apply_patches(patch)
        return patch

    return register_extension


def _revert_patches() -> list[Callable[[], None]]:
    """Restore Paddle, and return the patches that were applied."""
    patches = list(_PATCH_STATE.applied.values())
    _PATCH_STATE.applied.clear()
    _PATCH_STATE.undo.close()
    return patches


@contextlib.contextmanager
def _use_patches(*patches: Callable[[], None]) -> Iterator[None]:
    """Run a block with exactly these patches."""
    previous_patches = _revert_patches()
    try:
        _apply_patches(*patches)
        yield
    finally:
        _revert_patches()
        _apply_patches(*previous_patches)


def _patch_dygraph_guard() -> None:
    """Revert the patches for the duration of a dygraph guard, and permanently on `paddle.disable_static`."""
    framework = paddle.base.framework
    original, mode_manager = framework._dygraph_guard, framework.global_var._functional_dygraph_context_manager

    @contextlib.contextmanager
    def switch_tracer(tracer: Any) -> Iterator[None]:
        if framework.global_var._functional_dygraph_context_manager not in (None, mode_manager):
            _revert_patches()
        with original(tracer), _use_patches() if tracer and _PATCH_STATE.applied else contextlib.nullcontext():
            yield

    _set_attribute(framework, "_dygraph_guard", switch_tracer)
