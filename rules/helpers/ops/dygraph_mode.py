"""Entering dynamic mode, and the tensors and gradients inside it."""

from __future__ import annotations

import contextlib
import weakref
from typing import Any, Iterator

import numpy as np
import paddle

# The results of `to_variable(array, zero_copy=True)` by id. `assign` writes these through to their arrays.
_ARRAY_BACKED_TENSORS: weakref.WeakValueDictionary[int, paddle.Tensor] = weakref.WeakValueDictionary()


def dynamic_mode_on(place: Any = None) -> None:
    """Turn dynamic mode on and move to `place`, which `paddle.disable_static` ignores if the mode is already on."""
    paddle.disable_static(place)
    if place is not None:
        paddle.base.framework._set_expected_place(paddle.base.framework._get_paddle_place(place))


def _is_variable(value: Any) -> bool:
    return bool(paddle.is_tensor(value)) or isinstance(value, paddle.static.Variable)


def to_variable(value: Any, name: str | None = None, zero_copy: bool | None = None, dtype: Any = None) -> paddle.Tensor:
    """Return a tensor as it is, so gradients still flow; wrap an array, sharing its memory on the CPU."""
    if _is_variable(value):
        return value
    array = np.asarray(value)
    if not paddle.in_dynamic_mode():
        return paddle.to_tensor(array, dtype)
    if zero_copy is not False and dtype is None and array.flags.writeable and paddle.get_device() == "cpu":
        tensor = paddle.Tensor(value=array, place=paddle.CPUPlace(), zero_copy=True)
        if zero_copy:
            _ARRAY_BACKED_TENSORS[id(tensor)] = tensor
    else:
        tensor = paddle.to_tensor(array, dtype)
    if name:
        tensor.name = name
    return tensor


@contextlib.contextmanager
def _use_training_mode(is_training: bool) -> Iterator[None]:
    """Set, for a block, the one 1.x switch behind recording gradients and functional dropout."""
    tracer = paddle.base.framework._dygraph_tracer()
    if tracer is None:
        yield
        return
    previous, tracer._train_mode = tracer._train_mode, is_training
    try:
        with paddle.set_grad_enabled(is_training):
            yield
    finally:
        tracer._train_mode = previous


def inference_mode() -> Any:
    """The 1.x `no_grad`, for a block or a function, which also undid the effect of eval() on functional dropout."""
    return _use_training_mode(is_training=False)


def no_grad(func: Any = None) -> Any:
    """Turn gradients off in a block, or in the function that is passed."""
    return paddle.no_grad() if func is None else paddle.no_grad()(func)


class BackwardStrategy:
    """Holds `sort_sum_gradient`, which only chose the order in which gradients were added up."""

    sort_sum_gradient = False


def run_backward(loss: Any, backward_strategy: Any, retain_graph: bool = False) -> Any:
    """Call `backward` without the strategy that a 1.x tensor took first. Other objects keep their arguments."""
    if paddle.is_tensor(loss):
        return loss.backward(retain_graph=retain_graph)
    return loss.backward(backward_strategy, retain_graph) if retain_graph else loss.backward(backward_strategy)
