"""Entering the static mode of 1.x or 2.x, for a script or for one call of a library."""

from __future__ import annotations

import contextlib
import functools
import threading
import types
from typing import Any, Callable, Generator, Iterator

import paddle

from ..base.other_copies import _load_caller_copy
from .old_ir import _patch_old_ir
from .scoped_patches import _PATCH_STATE, _apply_patches, _use_patches
from .variable_operators import _patch_1x_graphs


def use_old_ir() -> None:
    """Make Paddle 3 build static graphs on the IR of 2.x until dynamic mode returns. Uses private API."""
    _load_caller_copy()
    _apply_patches(_patch_old_ir)


def enable_static() -> None:
    """Turn static mode on, with the operators, gradient flow, feeds and fetches of 1.x until dynamic mode returns."""
    _load_caller_copy()
    paddle.enable_static()
    _apply_patches(_patch_old_ir, _patch_1x_graphs)


@contextlib.contextmanager
def _share_patches(*patches: Callable[[], None]) -> Iterator[None]:
    """Keep `patches` applied while any thread is in such a block."""
    new_scope = types.SimpleNamespace(lock=threading.Lock(), user_count=0, undo=contextlib.ExitStack())
    scope = vars(_PATCH_STATE).setdefault("shared_scope", new_scope)
    thread_state = vars(paddle.base.framework.global_var)
    with scope.lock:
        was_pir = thread_state.get("_use_pir_api_")
        if patches[-1].__name__ not in _PATCH_STATE.applied:
            scope.undo.enter_context(_use_patches(*patches))
        scope.user_count += 1
        thread_state["_use_pir_api_"] = False
    try:
        yield
    finally:
        with scope.lock:
            scope.user_count -= 1
            if scope.user_count == 0:
                scope.undo.close()
            thread_state["_use_pir_api_"] = was_pir


@contextlib.contextmanager
def _enter_static_graph() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if paddle.in_dynamic_mode():
            # The caller's layers must not change the numbering of the graph's parameters, or the reverse.
            generator = vars(_PATCH_STATE).setdefault("name_generator", paddle.base.unique_name.UniqueNameGenerator())
            stack.enter_context(paddle.utils.unique_name.guard(generator))
            stack.enter_context(paddle.base.framework._dygraph_guard(None))
        stack.enter_context(_share_patches(_patch_old_ir, _patch_1x_graphs))
        yield


def static_graph() -> Any:
    """A decorator or context manager that runs in the static mode of 1.x, and then restores the caller's mode."""
    _load_caller_copy()
    return _enter_static_graph()


def static_graph_generator(function: Callable[..., Generator[Any, Any, Any]]) -> Callable[..., Any]:
    """`static_graph` for a generator function. The caller's mode is restored at each `yield`."""
    _load_caller_copy()

    @functools.wraps(function)
    def generate_items(*args: Any, **kwargs: Any) -> Generator[Any, Any, Any]:
        generator = function(*args, **kwargs)
        resume: Callable[[Any], Any] = generator.send
        argument = None
        while True:
            try:
                with _enter_static_graph():
                    item = resume(argument)
            except StopIteration as stop:
                return stop.value
            try:
                resume, argument = generator.send, (yield item)
            except BaseException as error:
                resume, argument = generator.throw, error

    return generate_items


@contextlib.contextmanager
def _enter_old_ir() -> Iterator[None]:
    with contextlib.nullcontext() if paddle.in_dynamic_mode() else _share_patches(_patch_old_ir):
        yield


def static_graph_2x() -> Any:
    """A decorator or context manager that runs on the IR of 2.x if the caller is in static mode."""
    _load_caller_copy()
    return _enter_old_ir()
