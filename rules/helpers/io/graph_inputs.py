"""The inputs of a static graph."""

from __future__ import annotations

from typing import Any, Sequence

import paddle


def data(
    name: str,
    shape: Sequence[int | None],
    append_batch_size: bool = True,
    dtype: Any = "float32",
    lod_level: int = 0,
    type: Any = None,
    stop_gradient: bool = True,
) -> paddle.static.Variable:
    """An input that gains a batch axis unless a size is unknown already, and whose feeds are not checked."""
    sizes = [-1 if size is None or size < 0 else size for size in shape]
    if append_batch_size and -1 not in sizes:
        sizes.insert(0, -1)
    variable = paddle.static.data(name, sizes, dtype, lod_level)
    variable.desc.set_need_check_feed(False)
    variable.stop_gradient = stop_gradient
    if type is not None:
        variable.desc.set_type(type)
    return variable
