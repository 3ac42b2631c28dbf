"""Python's operators with the dtype conversions of Paddle 2, for operands that may or may not be tensors."""

from __future__ import annotations

import operator
from typing import Any

import paddle

_OPERATORS_BY_SYMBOL = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _is_tensor_or_variable(value: Any) -> bool:
    return bool(paddle.is_tensor(value)) or isinstance(value, paddle.static.Variable)


def cast_operand(operand: Any, dtype: Any) -> Any:
    """Cast a tensor to `dtype`, as an operator of Paddle 2 did with its right operand. Other values are unchanged."""
    return operand.astype(dtype) if _is_tensor_or_variable(operand) and operand.dtype != dtype else operand


def apply_operator(x: Any, symbol: str, y: Any) -> Any:
    """Apply the operator `symbol` as Paddle 2 did: `y` takes the dtype of `x`, and `/` makes booleans float32."""
    if _is_tensor_or_variable(x):
        y = cast_operand(y, x.dtype)
        if symbol == "/" and x.dtype == paddle.bool:
            x, y = x.astype("float32"), cast_operand(y, paddle.float32)
    return _OPERATORS_BY_SYMBOL[symbol](x, y)
