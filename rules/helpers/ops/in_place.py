"""Writing into an existing tensor, without changing the tensors that were made from it."""

from __future__ import annotations

import weakref
from typing import Any

import paddle

from .dygraph_mode import _ARRAY_BACKED_TENSORS


def _unshare_memory(x: paddle.Tensor) -> None:
    """Give `x` memory of its own: reshape, transpose and slicing made copies in 1.x, and make views now."""
    if id(x) in _ARRAY_BACKED_TENSORS:
        return  # 1.x wrote through to the array.
    if paddle.in_dynamic_mode() and x._is_initialized():
        copy = paddle.assign(x.detach().contiguous())  # Named, since get_tensor does not keep its owner alive.
        x.get_tensor()._share_data_with(copy.get_tensor())


def _retain_gradient(x: paddle.Tensor) -> None:
    """Like retain_grads(), which works only for the first value that a tensor is assigned."""
    reference = weakref.ref(x)

    def store_gradient(gradient: paddle.Tensor) -> None:
        tensor = reference()
        if tensor is not None:
            tensor._copy_gradient_from(gradient.detach().clone())

    x.register_hook(store_gradient)


def _assign_parameter(value: Any, parameter: paddle.Tensor) -> None:
    """Both the parameter and the value take gradients; after paddle.assign alone, only the value does."""
    is_tensor = isinstance(value, paddle.Tensor)
    if is_tensor and paddle.is_grad_enabled() and not value.stop_gradient and not parameter.stop_gradient:
        _unshare_memory(parameter)
        paddle.assign(value, parameter)
        _retain_gradient(parameter)
    else:
        copy = paddle.assign(value.detach().contiguous() if is_tensor else value)
        parameter.get_tensor()._share_data_with(copy.get_tensor())


def assign(input: Any, output: paddle.Tensor | None = None) -> paddle.Tensor:
    """`assign` that changes no tensor but `output`."""
    if output is None or not paddle.in_dynamic_mode():
        return paddle.assign(input, output)
    if isinstance(output, paddle.base.framework.Parameter):
        _assign_parameter(input, output)
        return output
    _unshare_memory(output)
    # An empty output is stopped only by default, and took the flag of its input.
    if isinstance(input, paddle.Tensor) and output.stop_gradient and output._is_initialized():
        input = input.detach()
    paddle.assign(input, output)
    return output


def increment(x: paddle.Tensor, value: float = 1.0, in_place: bool = True) -> paddle.Tensor:
    """`increment` that changes no tensor but `x`, and not even that without `in_place`."""
    if not in_place:
        return paddle.increment(paddle.assign(x), value)
    _unshare_memory(x)
    return paddle.increment(x, value)


def with_output(value: paddle.Tensor, out: paddle.Tensor | None, stop_gradient: bool) -> paddle.Tensor:
    """Apply the `out` and `stop_gradient` arguments that functions making a tensor had."""
    if out is not None:
        value = assign(value, out)
    value.stop_gradient = stop_gradient
    return value
