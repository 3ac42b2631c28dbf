"""Python's operators with their 1.x results, for operands that may or may not be integer tensors."""

from __future__ import annotations

from typing import Any

import paddle

from .elementwise import _is_integer, integer_divide, integer_remainder


def _has_integer_tensor(*operands: Any) -> bool:
    return any(paddle.is_tensor(operand) and _is_integer(operand) for operand in operands)


def divide(x: Any, y: Any) -> Any:
    """`x / y`, which for an integer tensor is an integer, rounded toward zero."""
    return integer_divide(x, y) if _has_integer_tensor(x, y) else x / y


def floor_divide(x: Any, y: Any) -> Any:
    """`x // y`, which for an integer tensor is rounded toward zero."""
    return integer_divide(x, y) if _has_integer_tensor(x, y) else x // y


def remainder(x: Any, y: Any) -> Any:
    """`x % y`, which for an integer tensor has the sign of `x`."""
    return integer_remainder(x, y) if _has_integer_tensor(x, y) else x % y


def match_dtype(number: float, operand: Any) -> float:
    """Truncate `number` if `operand` is an integer tensor, as an operator on the two did."""
    return int(number) if _has_integer_tensor(operand) else number
