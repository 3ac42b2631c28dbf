"""Changing the gradient of a tensor without changing its value."""

from __future__ import annotations

import paddle


def _detach_tensor(x: paddle.Tensor) -> paddle.Tensor:
    """A constant with the value of `x`, which stays as it is."""
    if paddle.in_dynamic_mode():
        return x.detach()
    copy = paddle.assign(x)  # Unlike detach, this keeps LoD.
    copy.stop_gradient = True
    return copy


def _requires_gradient(x: paddle.Tensor) -> bool:
    return not x.stop_gradient and x.dtype in (paddle.float16, paddle.float32, paddle.float64)


def _make_gradient_path(x: paddle.Tensor) -> paddle.Tensor:
    """Zeros that pass their gradient to `x`."""
    detached = _detach_tensor(x)
    return paddle.where(paddle.isfinite(detached), paddle.subtract(x, detached), paddle.zeros_like(detached))


def _scale_gradient(x: paddle.Tensor, weight: paddle.Tensor) -> paddle.Tensor:
    """`x`, with its gradient multiplied by `weight`."""
    weighted = paddle.multiply(_make_gradient_path(x), _detach_tensor(weight.astype(x.dtype)))
    return paddle.add(_detach_tensor(x), weighted)


def _stop_gradient(x: paddle.Tensor) -> paddle.Tensor:
    """Make `x` itself a constant of the backward pass."""
    x.stop_gradient = True
    return x
