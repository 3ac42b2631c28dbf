"""The parameters of static graphs, as 1.x made them."""

from __future__ import annotations

from typing import Any

import paddle

from .scoped_patches import _extend_patch, _set_attribute


@_extend_patch("_patch_1x_graphs")
def _patch_unfreezing() -> None:
    """Setting `trainable` is enough to train a parameter that began frozen; Paddle now also stops its gradient."""

    def set_trainable(parameter: Any, trainable: bool) -> None:
        if trainable and not vars(parameter).get("trainable", True):
            parameter.stop_gradient = False
        vars(parameter)["trainable"] = trainable

    trainable = property(lambda parameter: vars(parameter)["trainable"], set_trainable)
    _set_attribute(paddle.base.framework.Parameter, "trainable", trainable)


@_extend_patch("_patch_1x_graphs")
def _patch_weight_normalization() -> None:
    """`WeightNormParamAttr` can train. Paddle's reshapes all record their input's shape in one variable, "Xshape"."""
    helper_class = paddle.base.layer_helper_base.LayerHelperBase
    original = helper_class._create_weight_normalize

    def create_weight(helper: Any, *args: Any) -> Any:
        weight = original(helper, *args)
        block = helper.main_program.current_block()
        for op in block.ops:
            if op.type == "reshape2" and op.output("XShape") == ["Xshape"]:
                shape = (0, *block._var_recursive(op.input("X")[0]).shape)
                shape_variable = block.create_var(name=op.output("Out")[0] + ".shape", dtype=weight.dtype, shape=shape)
                op.desc.set_output("XShape", [shape_variable.name])
        return weight

    _set_attribute(helper_class, "_create_weight_normalize", create_weight)
