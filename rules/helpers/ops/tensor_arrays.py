"""Tensor arrays, as 1.x joined them."""

from __future__ import annotations

from typing import Any

import paddle


def tensor_array_to_tensor(
    input: Any, axis: int = 1, name: str | None = None, use_stack: bool = False
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The joined items, and the size of each along `axis`, which a graph now leaves empty."""
    joined, sizes = paddle.tensor.manipulation.tensor_array_to_tensor(input, axis, use_stack, name)
    if paddle.in_dynamic_mode():
        return joined, sizes
    count = paddle.tensor.array_length(input).reshape([1])

    def record_size(index: paddle.Tensor, sizes: paddle.Tensor) -> list[paddle.Tensor]:
        shape = paddle.shape(paddle.tensor.array_read(input, index)).astype("int32")
        size = paddle.slice(shape, [0], [axis], [axis + 1 or 2**31 - 1])
        return [index + 1, paddle.scatter(sizes, index, size)]

    start = [paddle.zeros([1], "int64"), paddle.zeros(count, "int32")]
    sizes = paddle.static.nn.while_loop(lambda index, sizes: index < count, record_size, start)[1]
    sizes.stop_gradient = True
    return joined, sizes
