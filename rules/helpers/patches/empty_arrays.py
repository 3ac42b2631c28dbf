"""Tensor arrays that start each run empty."""

from __future__ import annotations

from typing import Any

import paddle

from .scoped_patches import _extend_patch, _set_attribute


@_extend_patch("_patch_1x_graphs")
def _patch_empty_arrays() -> None:
    """Start each run with empty arrays. Paddle now keeps them, so a short batch would see the steps of a long one."""
    original = paddle.base.executor._add_feed_fetch_ops
    array_type = paddle.base.core.VarDesc.VarType(13)  # The member's name differs by release.

    def add_feed_fetch_ops(*args: Any, **kwargs: Any) -> Any:
        program = original(*args, **kwargs)
        block = program.global_block()
        feed_names = [
            op.output("Out")[0] for op in block.ops if op.type == "feed"
        ]  # These must stay the first operators.
        arrays = [
            x for x in block.vars.values() if x.type == array_type and not x.persistable and x.name not in feed_names
        ]
        for array in arrays:
            empty = block.create_var(name=array.name + ".empty", type=array_type)
            block._insert_op_without_sync(len(feed_names), type="assign", inputs={"X": empty}, outputs={"Out": array})
        return program

    _set_attribute(paddle.base.executor, "_add_feed_fetch_ops", add_feed_fetch_ops)
