"""Activations by their 1.x names, with their 1.x constants."""

from __future__ import annotations

from typing import Callable

import paddle
import paddle.nn.functional as F

from ..base.gradient_weights import _detach_tensor, _make_gradient_path

_ACTIVATIONS: dict[str, Callable[[paddle.Tensor], paddle.Tensor]] = {
    "brelu": lambda x: F.hardtanh(x, 0.0, 24.0),
    "hard_shrink": lambda x: F.hardshrink(x),
    "hard_sigmoid": lambda x: F.hardsigmoid(x, slope=0.2),
    "hard_swish": lambda x: F.hardswish(x),
    "leaky_relu": lambda x: F.leaky_relu(x, 0.02),
    "logsigmoid": lambda x: F.log_sigmoid(x),
    "pow": lambda x: paddle.pow(x, 1.0),
    "round": lambda x: round_half_away(x),
    "sequence_softmax": lambda x: paddle.static.nn.sequence_softmax(x),
    "soft_relu": lambda x: F.softplus(paddle.clip(x, -40.0, 40.0)),
    "tanh_shrink": lambda x: F.tanhshrink(x),
}


def activate(x: paddle.Tensor, act: str | None) -> paddle.Tensor:
    """Apply the activation that a 1.x `act=` argument names, with its 1.x constants."""
    if act is None:
        return x
    function = _ACTIVATIONS.get(act) or getattr(F, act, None) or getattr(paddle, act, None)
    if function is None:
        raise ValueError(f"unknown activation {act!r}")
    return function(x)


def leaky_relu(x: paddle.Tensor, alpha: float = 0.02, name: str | None = None) -> paddle.Tensor:
    """The larger of `x` and `alpha * x`; its gradient is 1 where the result is positive, and `alpha` elsewhere."""
    if 0 <= alpha <= 1:
        return F.leaky_relu(x, float(alpha))
    out = paddle.maximum(x, x * alpha)
    return _override_gradient(x, out, (out > 0).astype(x.dtype) * (1 - alpha) + alpha)


def soft_relu(x: paddle.Tensor, threshold: float = 40.0, name: str | None = None) -> paddle.Tensor:
    """Softplus of the input clipped to the threshold; the gradient stops where the result reaches the threshold."""
    clipped = paddle.clip(x, -threshold, threshold)
    out = F.softplus(clipped)
    return _override_gradient(x, out, F.sigmoid(clipped) * (out < threshold).astype(x.dtype))


def hard_swish(
    x: paddle.Tensor, threshold: float = 6.0, scale: float = 6.0, offset: float = 3.0, name: str | None = None
) -> paddle.Tensor:
    """Hard swish with configurable constants; past the threshold its gradient is 1, whatever the scale."""
    is_positive, is_saturated = (x + offset > 0).astype(x.dtype), (x + offset >= threshold).astype(x.dtype)
    slope = (is_positive - is_saturated) * (x * 2 + offset) / scale + is_saturated
    return _override_gradient(x, x * paddle.clip(x + offset, 0.0, threshold) / scale, slope)


def mish(x: paddle.Tensor, threshold: float = 20, name: str | None = None) -> paddle.Tensor:
    """Mish whose softplus is `x` above the threshold and `exp(x)` below its negative."""
    softplus = paddle.where(x < -threshold, paddle.exp(x), F.softplus(x, threshold=float(threshold)))
    gate = paddle.tanh(softplus)
    return _override_gradient(x, x * gate, gate + x * (1 - gate * gate) * (1 - paddle.exp(-softplus)))


def _override_gradient(x: paddle.Tensor, value: paddle.Tensor, slope: paddle.Tensor) -> paddle.Tensor:
    """`value`, with `slope` as its gradient with respect to `x`, as in 1.x."""
    return _make_gradient_path(x) * _detach_tensor(slope) + _detach_tensor(value)


def selu(
    x: paddle.Tensor, scale: float | None = None, alpha: float | None = None, name: str | None = None
) -> paddle.Tensor:
    """SELU for any scale, where None selects the default constant."""
    return F.elu(x, 1.6732632423543772 if alpha is None else alpha) * (1.0507009873554805 if scale is None else scale)


def _apply_gate_activation(x: paddle.Tensor, activation: str) -> paddle.Tensor:
    """Apply an activation of the recurrent operators, which also accept "identity"."""
    return x if activation == "identity" else activate(x, activation)


def round_half_away(x: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """`round` that rounds halves away from zero."""
    magnitude = paddle.abs(x)
    integer_part = paddle.floor(magnitude)
    return paddle.multiply(paddle.sign(x), integer_part + (magnitude - integer_part >= 0.5).astype(x.dtype))
