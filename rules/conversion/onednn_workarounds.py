"""Avoids the faults of the predictor's oneDNN passes in Paddle 3.3. They are on by default."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import paddle
from paddle.base import core
from paddle.base.libpaddle import pir

from .translation import Value

# Their oneDNN kernels raise, corrupt memory or give a wrong result. oneDNN has no float64 kernels.
_FLOAT64_OPERATIONS = {"pd_op.bilinear_interp", "pd_op.nearest_interp", "pd_op.pad"}
_ARITHMETIC_OPERATIONS = {"pd_op.add", "pd_op.divide", "pd_op.matmul", "pd_op.multiply", "pd_op.subtract"}
_RESHAPING_OPERATIONS = {"pd_op.reshape", "pd_op.unsqueeze"}
_PLAIN_OPERATIONS = {"builtin.parameter", "pd_op.assign", "pd_op.data"}


def _walk_operations(block: Any) -> Iterator[Any]:
    for operation in block.ops:
        yield operation
        for nested_block in operation.blocks():
            yield from _walk_operations(nested_block)


def _is_float32(value: Value) -> bool:
    return bool(value.initialized() and value.is_dense_tensor_type() and value.dtype == core.DataType.FLOAT32)


def _wrap_result(result: Value, wrap: Callable[[Value], Value]) -> None:
    operands = [
        operand for user in result.all_used_ops() for operand in user.operands() if operand.source().is_same(result)
    ]
    pir.set_insertion_point_after(result.get_defining_op())
    wrapped = wrap(result)
    for operand in operands:
        operand.set_source(wrapped)


def _compute_in_float64(operation: Any) -> None:
    pir.set_insertion_point(operation)
    widened = paddle.cast(operation.operand_source(0), "float64")
    operation.operand(0).set_source(widened)
    result = operation.result(0)
    result.set_type(pir.create_shaped_type(widened.type(), result.shape))
    _wrap_result(result, lambda value: paddle.cast(value, "float32"))


def _needs_float64(operation: Any) -> bool:
    is_scalar_slice = operation.name() == "pd_op.slice" and not operation.result(0).shape  # It would get the shape [1].
    return (operation.name() in _FLOAT64_OPERATIONS or is_scalar_slice) and _is_float32(operation.operand_source(0))


def _needs_copy(operation: Any, result: Value) -> bool:
    """A copy is a plain operation, which ends the oneDNN layout and prevents a fusion."""
    if not result.initialized() or not result.is_dense_tensor_type() or operation.name() in _PLAIN_OPERATIONS:
        return False
    users = result.all_used_ops()
    if len(users) != 1:
        # Each plain user gets an alias of a oneDNN result, and may overwrite it in place before the others read it.
        return bool(users) and (_is_float32(result) or operation.name() == "pd_op.cast")
    if users[0].name() == "pd_op.scale" and users[0].operand_source(0).is_same(result):
        return bool(users[0].attrs()["bias"]) or not _is_float32(result)  # The fusion drops the bias, or all of it.
    is_fusable = operation.name() in _ARITHMETIC_OPERATIONS or operation.name() == "pd_op.transpose"
    return is_fusable and users[0].name() in _RESHAPING_OPERATIONS


def apply_onednn_workarounds(program: Any) -> None:
    with paddle.static.program_guard(program):
        for operation in list(_walk_operations(program.global_block())):
            if _needs_float64(operation):
                _compute_in_float64(operation)
        # The predictor runs this pass too, and it gives results more users.
        passes = pir.PassManager()
        passes.add_pass("common_subexpression_elimination_pass", {})
        passes.run(program)
        for operation in list(_walk_operations(program.global_block())):
            for result in operation.results():
                if _needs_copy(operation, result):
                    _wrap_result(result, paddle.assign)
