"""Tensors made from constants."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle

from ..base.dynamic_shapes import _fill_batch
from ..base.gradient_weights import _detach_tensor, _stop_gradient
from ..base.operators import _run_op, _to_var_type
from .in_place import with_output


def fill_constant(
    shape: Any, dtype: Any, value: Any, force_cpu: bool = False, out: paddle.Tensor | None = None
) -> paddle.Tensor:
    """A constant, written into `out` with the dtype of `out`; the value may be an array of one element."""
    number = value.item() if isinstance(value, np.ndarray) else value
    return with_output(paddle.full(shape, number, dtype if out is None else out.dtype), out, stop_gradient=True)


def fill_constant_batch_size_like(
    input: paddle.Tensor,
    shape: Sequence[int],
    dtype: Any,
    value: float,
    input_dim_idx: int = 0,
    output_dim_idx: int = 0,
    force_cpu: bool = False,
) -> paddle.Tensor:
    """A constant with one size taken from `input`; sequences count one row each."""
    is_empty = any(size == 0 for axis, size in enumerate(shape) if axis != output_dim_idx)
    if paddle.in_dynamic_mode() or is_empty:  # The operator of Paddle 3 gives an empty result the wrong shape.
        return _fill_batch(input, input_dim_idx, shape, value, dtype, output_dim_idx)
    exact_value = int(value) if _to_var_type(dtype) in (_to_var_type("int32"), _to_var_type("int64")) else float(value)
    attrs = {
        "shape": list(shape),
        "dtype": _to_var_type(dtype),
        "value": float(value),
        "str_value": str(exact_value),
        "input_dim_idx": input_dim_idx,
        "output_dim_idx": output_dim_idx,
        "force_cpu": force_cpu,
    }
    return _stop_gradient(_run_op("fill_constant_batch_size_like", {"Input": input}, {"Out": dtype}, attrs)["Out"])


def diag(diagonal: Any) -> paddle.Tensor:
    """A diagonal matrix from a vector or an array; no gradient passes."""
    return paddle.diag(paddle.assign(diagonal) if isinstance(diagonal, np.ndarray) else _detach_tensor(diagonal))


def eye(
    num_rows: int, num_columns: int | None = None, batch_shape: Sequence[int] | None = None, dtype: Any = "float32"
) -> paddle.Tensor:
    """An identity matrix, repeated over `batch_shape`."""
    matrix = paddle.eye(num_rows, num_columns, dtype)
    return paddle.tile(matrix, [*batch_shape, 1, 1]) if batch_shape else matrix
