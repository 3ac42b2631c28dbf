"""The operators and indexing of graph variables, as 1.x defined them."""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable

import paddle

from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from .old_ir_functions import _append_op
from .scoped_patches import _set_attribute


def _apply_variable_operator(op_type: str, reflected: bool, x: Any, other: Any) -> Any:
    """The result has the dtype of `x`, and a right operand with a batch axis is aligned with axis 0."""
    if isinstance(other, paddle.static.Variable):
        if other.dtype != x.dtype:
            other = paddle.cast(other, x.dtype)
        # These kernels of 1.8.5 put the operand with more axes first.
        reflected |= op_type in ("elementwise_pow", "elementwise_mod") and len(other.shape) > max(len(x.shape), 1)
    else:
        attrs = {"shape": [1], "dtype": x.dtype, "value": float(other)}
        other = _stop_gradient(_run_op("fill_constant", {}, {"Out": x.dtype}, attrs)["Out"])
    left, right = (other, x) if reflected else (x, other)
    axis = 0 if left.shape and right.shape[:1] == (-1,) else -1
    dtype = x.dtype if op_type.startswith("elementwise_") else "bool"
    append_op = functools.partial(_append_op, dtype=dtype, axis=axis)
    if op_type == "elementwise_mod" and x.dtype in (paddle.int32, paddle.int64):  # It had the sign of the dividend.
        quotient = append_op("elementwise_div", left, right)
        return append_op("elementwise_sub", left, append_op("elementwise_mul", quotient, right))
    return append_op(op_type, left, right)


def _apply_variable_arithmetic(operator: str, reflected: bool, x: Any, other: Any) -> Any:
    """A Python number is folded into one `scale` operator where that is exact."""
    if isinstance(other, (int, float)):
        number, sign = float(other), -1.0 if reflected else 1.0
        integral = x.dtype in (paddle.uint8, paddle.int8, paddle.int16, paddle.int32, paddle.int64)
        factors = {"add": (1.0, number), "sub": (sign, -sign * number), "mul": (number, 0.0)}.get(operator)
        if operator == "div" and not (integral or reflected):
            factors = (1.0 / number, 0.0)
        if factors and integral and not number.is_integer():
            raise ValueError(f"{other} cannot be combined with the integer variable {x.name}; cast the variable first")
        if factors:
            return _append_op("scale", x, scale=factors[0], bias=factors[1])
    return _apply_variable_operator(f"elementwise_{operator}", reflected and operator not in ("add", "mul"), x, other)


def _index_variable(getitem: Callable[[Any, Any], Any], x: Any, index: Any) -> Any:
    """An index of shape [1] removes its axis like a number, and the result keeps at least one axis."""
    if x.type != paddle.base.core.VarDesc.VarType(7):  # Dense tensors; the member's name differs by release.
        return getitem(x, index)
    items = [
        paddle.reshape(item, []) if isinstance(item, paddle.static.Variable) and item.shape == (1,) else item
        for item in (index if isinstance(index, tuple) else (index,))
    ]
    out = getitem(x, tuple(items))
    return out if out.shape else paddle.reshape(out, [1])


def _patch_variable_method(name: str, legacy_method: Callable[..., Any], *bound_args: Any) -> None:
    """Replace a method of `Variable`, except for calls by Paddle and by this file."""
    original = getattr(paddle.static.Variable, name)

    def dispatch_method(*args: Any, **kwargs: Any) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__", "")
        if caller.startswith("paddle.") or caller.rpartition(".")[2] == "paddle_legacy":
            return original(*args, **kwargs)
        return legacy_method(*bound_args, *args, **kwargs)

    _set_attribute(paddle.static.Variable, name, dispatch_method)


def _patch_1x_graphs() -> None:
    """Give graph variables the alignment, casts, integer division and indexing of 1.x."""
    for name in ("add", "sub", "mul", "truediv", "pow", "mod"):
        operator = name.replace("true", "")
        _patch_variable_method(f"__{name}__", _apply_variable_arithmetic, operator, False)
        if name != "mod":
            _patch_variable_method(f"__r{name}__", _apply_variable_arithmetic, operator, True)
    op_types = ("equal", "not_equal", "less_than", "less_equal", "greater_than", "greater_equal", "elementwise_div")
    # `//` took integers only and rounded toward zero, as their division does.
    for name, op_type in zip(("eq", "ne", "lt", "le", "gt", "ge", "floordiv"), op_types):
        _patch_variable_method(f"__{name}__", _apply_variable_operator, op_type, False)
    _patch_variable_method("__getitem__", _index_variable, paddle.static.Variable.__getitem__)
    # Always a new variable, so that it has its own stop_gradient.
    _patch_variable_method("astype", lambda x, dtype: paddle.cast(x, dtype))
