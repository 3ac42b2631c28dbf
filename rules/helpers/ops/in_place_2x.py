"""Writing into a tensor as in Paddle 2.0 to 2.4, where a reshape was a view and a transpose or slice a copy."""

from __future__ import annotations

import contextlib
import sys
from types import FrameType
from typing import Any, Iterator

import paddle

from .in_place import assign, increment


def _find_frame_tensors(frame: FrameType) -> list[paddle.Tensor]:
    """The tensors that a running function has in its local variables, or in the attributes of its `self`."""
    attributes = getattr(frame.f_locals.get("self"), "__dict__", {})
    groups = (frame.f_locals, attributes, attributes.get("_parameters", {}), attributes.get("_buffers", {}))
    return [value for group in groups for value in group.values() if isinstance(value, paddle.Tensor)]


def _get_memory_key(x: paddle.Tensor) -> tuple[int, int] | None:
    """A key that is equal for a tensor and its reshapes."""
    return (x.data_ptr(), x.size) if x._is_dense_tensor_hold_allocation() and x.is_contiguous() else None


@contextlib.contextmanager
def _update_reshape_views(x: paddle.Tensor | None, caller: FrameType) -> Iterator[None]:
    """A write gives `x` new memory, which its reshapes then share. No API lists views, so search the caller."""
    if x is None or not paddle.in_dynamic_mode() or _get_memory_key(x) is None:
        yield
        return
    reshapes = [
        other
        for other in _find_frame_tensors(caller)
        if other is not x and _get_memory_key(other) == _get_memory_key(x)
    ]
    yield
    for other in reshapes:
        if other.size == x.size:
            view = x.detach().reshape(other.shape)  # Named, since get_tensor does not keep its owner alive.
            other.get_tensor()._share_data_with(view.get_tensor())


def assign_2x(input: Any, output: paddle.Tensor | None = None) -> paddle.Tensor:
    """`assign` that also changes the caller's reshapes of `output`, but not its transposes or slices."""
    with _update_reshape_views(output, sys._getframe(1)):
        return assign(input, output)


def increment_2x(x: paddle.Tensor, value: float = 1.0, in_place: bool = True) -> paddle.Tensor:
    """`increment` that also changes the caller's reshapes of `x`, but not its transposes or slices."""
    with _update_reshape_views(x, sys._getframe(1)):
        return increment(x, value, in_place)


def assign_in_graph(value: paddle.Tensor, out: paddle.Tensor | None) -> paddle.Tensor:
    """Apply the `out` of a logical operator, which Paddle 2.0 to 2.4 ignored in dygraph mode."""
    return value if out is None or paddle.in_dynamic_mode() else paddle.assign(value, out)
