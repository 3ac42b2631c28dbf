"""Private entry points to operators, whose inputs have changed."""

from __future__ import annotations

from typing import Any

import paddle

from .elementwise import elementwise_add


def batch_norm_operator(*arguments: Any) -> Any:
    """`core.ops.batch_norm`, with or without the momentum input that now follows the variance."""
    inputs = [value for value in arguments[:8] if not isinstance(value, str)]
    if len(inputs) == 7:
        arguments = (*arguments[:5], None, *arguments[5:])
    return paddle._legacy_C_ops.batch_norm(*arguments)


def batch_norm_operator_of_1x(*arguments: Any) -> Any:
    """`core.ops.batch_norm` with the five results of 1.x."""
    return batch_norm_operator(*arguments)[:5]


def append_bias(input: paddle.Tensor, bias: paddle.Tensor | None = None, axis: int = 1) -> paddle.Tensor:
    """Add the bias, if there is one, along `axis`."""
    return input if bias is None else elementwise_add(input, bias, axis)
