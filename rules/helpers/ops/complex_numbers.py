"""The operands of 1.x `paddle.complex` functions, and the parts of their results."""

from __future__ import annotations

from typing import Any

import paddle

from .elementwise import _align_operands


def complex_operands(x: paddle.Tensor, y: paddle.Tensor, axis: int = -1) -> tuple[paddle.Tensor, paddle.Tensor]:
    """Make a real operand complex, and align the one of lower rank at `axis`."""
    dtype = x.dtype if paddle.is_complex(x) else y.dtype
    return _align_operands(x.astype(dtype), y.astype(dtype), axis)


def real_part(number: Any) -> Any:
    """`number.real`, which is a method if it is a tensor."""
    return paddle.real(number) if paddle.is_tensor(number) else number.real


def imaginary_part(number: Any) -> Any:
    """`number.imag`, which is a method if it is a tensor."""
    return paddle.imag(number) if paddle.is_tensor(number) else number.imag
