"""Counting a network's operations."""

from __future__ import annotations

from typing import Any

import paddle


def flops(net: Any, input_size: list[int], custom_ops: Any = None, print_detail: bool = False) -> int:
    """`flops`, during which `int()` accepts Paddle's counters of shape [1] whatever the version of numpy."""
    original = paddle.Tensor.__int__
    paddle.Tensor.__int__ = lambda tensor: int(tensor.item())
    try:
        return int(paddle.flops(net, input_size, custom_ops, print_detail))
    finally:
        paddle.Tensor.__int__ = original
