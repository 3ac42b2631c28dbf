"""How a 1.x layer stored its attributes."""

from __future__ import annotations

from typing import Any

import paddle


def plain_attributes(layer_class: Any) -> Any:
    """Keep a layer's tensors out of its buffers, and allow attributes named like methods that Layer has gained."""
    original_setattr, add_sublayer, add_parameter = (
        layer_class.__setattr__,
        layer_class.add_sublayer,
        layer_class.add_parameter,
    )

    def shadow_method(layer: Any, name: str, value: Any) -> Any:
        if hasattr(paddle.nn.Layer, name):
            vars(layer)[name] = value
        return value

    def set_attribute(layer: Any, name: str, value: Any) -> None:
        is_registered = any(name in vars(layer).get(table, ()) for table in ("_parameters", "_sub_layers"))
        if paddle.is_tensor(value) and not isinstance(value, paddle.base.framework.Parameter) and not is_registered:
            object.__setattr__(layer, name, value)
        else:
            original_setattr(layer, name, value)
            shadow_method(layer, name, value)

    layer_class.__setattr__ = set_attribute
    layer_class.add_sublayer = lambda self, name, sublayer: shadow_method(
        self, name, add_sublayer(self, name, sublayer)
    )
    layer_class.add_parameter = lambda self, name, parameter: shadow_method(
        self, name, add_parameter(self, name, parameter)
    )
    return layer_class
