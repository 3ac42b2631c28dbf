"""`LayerHelper`, which hand-written layers and operator wrappers are built on."""

from __future__ import annotations

from typing import Any

import paddle

from ..ops.activations import activate


class LayerHelper(paddle.base.layer_helper.LayerHelper):
    """Takes every 1.x activation in dynamic mode too."""

    def append_activation(self, input_var: paddle.Tensor) -> Any:
        if paddle.in_dynamic_mode():
            return activate(input_var, self.kwargs.get("act"))
        return super().append_activation(input_var)
