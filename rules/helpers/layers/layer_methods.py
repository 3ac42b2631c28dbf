"""Methods of 1.x layers whose arguments changed."""

from __future__ import annotations

from typing import Any, Iterator

import paddle


def sublayers_by_name(
    layer: paddle.nn.Layer,
    prefix: str = "",
    include_sublayers: bool = True,
    include_self: bool = False,
    layers_set: set[Any] | None = None,
) -> Iterator[tuple[str, paddle.nn.Layer]]:
    """The 1.x `named_sublayers`, which left out every sublayer if `include_sublayers` was false."""
    for name, sublayer in layer.named_sublayers(prefix, include_self, layers_set):
        if include_sublayers or sublayer is layer:
            yield name, sublayer


def register_parameter(layer: paddle.nn.Layer, name: str, parameter: paddle.Tensor) -> paddle.Tensor:
    """The 1.x `add_parameter`, which took any name."""
    layer._parameters[name] = parameter
    return parameter
