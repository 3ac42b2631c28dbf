"""The private operators of Paddle 2, whose arguments or results changed later."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F


def dropout_operator(x: Any, seed_tensor: Any, p: Any, is_test: bool, mode: str, seed: int, fix_seed: bool) -> Any:
    """`_C_ops.dropout` that returns the output and the mask."""
    factors = paddle._C_ops.dropout(paddle.ones_like(x), seed_tensor, p, is_test, mode, seed, fix_seed)
    factors = factors[0] if isinstance(factors, (list, tuple)) else factors
    return x * factors, (factors != 0).astype("uint8")


def layer_norm_operator(x: Any, scale: Any, bias: Any, epsilon: float, begin_norm_axis: int) -> Any:
    """`_C_ops.layer_norm` that returns the output, the means and the variances."""
    rows = x.detach().flatten(begin_norm_axis)
    output = F.layer_norm(x, x.shape[begin_norm_axis:], scale, bias, epsilon)
    return output, rows.mean(-1).flatten(), rows.var(-1, unbiased=False).flatten()


def lookup_table_operator(table: Any, ids: Any, *attributes: Any) -> paddle.Tensor:
    """`_legacy_C_ops.lookup_table_v2`, whose attributes are name, value pairs."""
    options = dict(zip(attributes[::2], attributes[1::2]))
    padding_index = options.get("padding_idx", -1)
    padding_index = None if padding_index == -1 else padding_index
    return F.embedding(ids, table, padding_idx=padding_index, sparse=options.get("is_sparse", False))
