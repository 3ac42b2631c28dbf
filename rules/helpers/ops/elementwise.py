"""Elementwise arithmetic with the alignment, rounding and `act` of 1.x."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import numpy as np
import paddle

from ..base.gradient_weights import _detach_tensor
from ..sequence.lod_sharing import keep_lod
from .activations import activate


def _align_operands(x: paddle.Tensor, y: paddle.Tensor, axis: int) -> tuple[paddle.Tensor, paddle.Tensor]:
    """Start the operand of lower rank at `axis` of the other, so that plain broadcasting pairs them."""
    if axis == -1:
        return x, y
    if len(x.shape) < len(y.shape):
        y, x = _align_operands(y, x, axis)
        return x, y
    missing_rank = len(x.shape) - axis - len(y.shape)
    if missing_rank > 0:
        return x, paddle.unsqueeze(y, list(range(len(y.shape), len(y.shape) + missing_rank)))
    if missing_rank < 0 and all(magnitude == 1 for magnitude in y.shape[missing_rank:]):
        return x, paddle.squeeze(y, list(range(len(y.shape) + missing_rank, len(y.shape))))
    return x, y


def _apply_elementwise(
    function: Callable[..., paddle.Tensor], x: paddle.Tensor, y: paddle.Tensor, axis: int, act: str | None
) -> paddle.Tensor:
    return activate(function(*_align_operands(x, y, axis)), act)


def _order_by_rank(x: paddle.Tensor, y: paddle.Tensor) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The kernels of 1.8.5 for powers, remainders and floor division swapped their operands to get this order."""
    return (y, x) if len(x.shape) < len(y.shape) else (x, y)


def _is_integer(x: paddle.Tensor) -> bool:
    return x.dtype in (paddle.int32, paddle.int64)


def _compute_truncated_remainder(x: paddle.Tensor, y: paddle.Tensor) -> paddle.Tensor:
    """The integer remainder with the sign of `x`."""
    magnitude = paddle.remainder(paddle.abs(x), paddle.abs(y))
    return keep_lod(paddle.multiply(magnitude, 1 - 2 * paddle.less_than(x, paddle.zeros_like(x)).astype(x.dtype)), x)


def _compute_truncated_quotient(x: paddle.Tensor, y: paddle.Tensor) -> paddle.Tensor:
    """The integer quotient, rounded toward zero."""
    return paddle.floor_divide(paddle.subtract(x, _compute_truncated_remainder(x, y)), y)


def _cast_integer_operands(x: Any, y: Any) -> tuple[paddle.Tensor, paddle.Tensor]:
    """Give both operands of an operator the dtype of the first tensor among them."""
    dtype = y.dtype if np.isscalar(x) else x.dtype
    left, right = (paddle.full([], value, dtype) if np.isscalar(value) else value.astype(dtype) for value in (x, y))
    return left, right


def integer_divide(x: Any, y: Any) -> paddle.Tensor:
    """`/` and `//` on an integer tensor: an integer, rounded toward zero."""
    return _compute_truncated_quotient(*_cast_integer_operands(x, y))


def integer_remainder(x: Any, y: Any) -> paddle.Tensor:
    """`%` on an integer tensor, with the sign of `x`."""
    return _compute_truncated_remainder(*_cast_integer_operands(x, y))


def elementwise_add(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Add, with the smaller operand aligned at `axis`."""
    return _apply_elementwise(paddle.add, x, y, axis, act)


def elementwise_sub(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Subtract, with the smaller operand aligned at `axis`."""
    return _apply_elementwise(paddle.subtract, x, y, axis, act)


def elementwise_mul(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Multiply, with the smaller operand aligned at `axis`."""
    return _apply_elementwise(paddle.multiply, x, y, axis, act)


def elementwise_pow(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Raise the operand with more axes to the power of the other, aligned at `axis`."""
    return _apply_elementwise(paddle.pow, *_order_by_rank(x, y), axis, act)


def elementwise_max(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Take the larger value, with the smaller operand aligned at `axis`."""
    return _apply_elementwise(paddle.maximum, x, y, axis, act)


def elementwise_min(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Take the smaller value, with the smaller operand aligned at `axis`."""
    return _apply_elementwise(paddle.minimum, x, y, axis, act)


def elementwise_div(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Divide; integers give an integer, rounded toward zero."""
    return _apply_elementwise(_compute_truncated_quotient if _is_integer(x) else paddle.divide, x, y, axis, act)


def elementwise_floordiv(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """Divide integers, rounding toward zero despite the name."""
    return _apply_elementwise(_compute_truncated_quotient, *_order_by_rank(x, y), axis, act)


def elementwise_mod(
    x: paddle.Tensor, y: paddle.Tensor, axis: int = -1, act: str | None = None, name: str | None = None
) -> paddle.Tensor:
    """The remainder, without a gradient; it has the sign of `x` for integers and of `y` for floats."""
    remainder = _compute_truncated_remainder if _is_integer(x) else paddle.remainder
    return _detach_tensor(_apply_elementwise(remainder, *_order_by_rank(x, y), axis, act))


def scale(
    x: paddle.Tensor,
    scale: float | paddle.Tensor = 1.0,
    bias: float = 0.0,
    bias_after_scale: bool = True,
    act: str | None = None,
    name: str | None = None,
) -> paddle.Tensor:
    """`scale` that applies `act` in a graph and ignores it in dygraph mode."""
    scaled = paddle.scale(x, scale, bias, bias_after_scale, name=name)
    return scaled if paddle.in_dynamic_mode() else activate(scaled, act)


def fused_elemwise_activation(
    x: paddle.Tensor,
    y: paddle.Tensor,
    functor_list: str | Sequence[str],
    axis: int = -1,
    scale: float = 0.0,
    save_intermediate_out: bool = True,
) -> paddle.Tensor:
    """`binary(x, unary(y))` or `unary(binary(x, y))`, with the outer function named first."""
    outer, inner = functor_list.split(",") if isinstance(functor_list, str) else functor_list
    binary = {"elementwise_add": elementwise_add, "elementwise_mul": elementwise_mul}

    def apply_unary(name: str, value: paddle.Tensor) -> paddle.Tensor:
        return value * scale if name == "scale" else activate(value, name)

    return (
        binary[outer](x, apply_unary(inner, y), axis)
        if outer in binary
        else apply_unary(outer, binary[inner](x, y, axis))
    )
