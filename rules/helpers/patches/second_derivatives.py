"""Gradients of gradients in static graphs, as gradient penalties need them."""

from __future__ import annotations

from typing import Any

import paddle

from .scoped_patches import _extend_patch, _set_attribute


def _convert_mul_to_matmul(block: Any, index: int) -> None:
    op = block.ops[index]
    x, y, out = map(block._var_recursive, (*op.input("X"), *op.input("Y"), *op.output("Out")))
    kept_axes = op.attr("x_num_col_dims")
    if len(y.shape) != 2 or x.lod_level:
        return
    rows, shape_variable = (block.create_var(name=out.name + suffix, dtype=x.dtype) for suffix in (".rows", ".shape"))
    shape = [0] * kept_axes + [y.shape[0]]
    block._remove_op(index)
    block._insert_op(
        index, type="reshape2", inputs={"X": x}, outputs={"Out": rows, "XShape": shape_variable}, attrs={"shape": shape}
    )
    block._insert_op(index + 1, type="matmul_v2", inputs={"X": rows, "Y": y}, outputs={"Out": out})


@_extend_patch("_patch_old_ir")
def _patch_fc_second_derivative() -> None:
    """A gradient penalty can pass through `fc`, whose `mul` operator has lost its second derivative."""
    original = paddle.base.backward.calc_gradient

    def calc_gradient(targets: Any, *args: Any, **kwargs: Any) -> Any:
        block = paddle.utils.flatten(targets)[0].block
        if isinstance(block, paddle.base.framework.Block):
            for index in reversed([index for index, op in enumerate(block.ops) if op.type == "mul"]):
                _convert_mul_to_matmul(block, index)
        return original(targets, *args, **kwargs)

    if not paddle.__version__.startswith("2."):
        _set_attribute(paddle.base.backward, "calc_gradient", calc_gradient)


@_extend_patch("_patch_1x_graphs")
def _patch_convolution_second_derivative() -> None:
    """A convolution's second derivative declares only what it computes, so that nothing reads an empty result."""
    original = paddle.base.core.get_grad_op_desc

    def get_grad_op_desc(*args: Any) -> Any:
        ops, sources = original(*args)
        for op in ops:
            if op.type() in ("conv2d_grad_grad", "conv3d_grad_grad", "depthwise_conv2d_grad_grad"):
                for input_slot, output_slot in (("grad_filter@GRAD", "Input@GRAD"), ("grad_input@GRAD", "Filter@GRAD")):
                    if not op.inputs().get(input_slot):
                        op.set_output(output_slot, [])
        return ops, sources

    _set_attribute(paddle.base.core, "get_grad_op_desc", get_grad_op_desc)
