"""Image resizing with the 1.x defaults and sampling points."""

from __future__ import annotations

from typing import Any

import numpy as np
import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _get_dynamic_shape, _get_spatial_axes
from ..base.operators import _run_op


def image_resize(
    input: paddle.Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: str | None = None,
    resample: str = "BILINEAR",
    actual_shape: paddle.Tensor | None = None,
    align_corners: bool = True,
    align_mode: int = 1,
    data_format: str = "NCHW",
) -> paddle.Tensor:
    """Resize with aligned corners by default; `scale` only chooses the size and does not move the sampling points."""
    axes = _get_spatial_axes(input, data_format)
    if out_shape is None and scale is None:
        raise ValueError("one of out_shape and scale must be given")
    declared = _scale_spatial_sizes(input, axes, scale) if out_shape is None else out_shape
    # A list with tensors in it took precedence even over actual_shape.
    has_tensors = isinstance(out_shape, (list, tuple)) and not all(map(np.isscalar, out_shape))
    size = declared if actual_shape is None or has_tensors else actual_shape
    if not isinstance(size, (list, tuple)):
        size = paddle.reshape(size, [len(axes)])
    if resample == "NEAREST" and align_corners:
        return _resize_nearest_aligned(input, size, data_format)
    if resample == "TRILINEAR" and isinstance(size, (list, tuple)):
        # An axis resized to 1 kept its first element, where Paddle 3 samples its middle.
        unit_axes = [axis for axis, side in zip(axes, size) if isinstance(side, int) and side == 1]
        input = paddle.slice(input, unit_axes, [0] * len(unit_axes), [1] * len(unit_axes)) if unit_axes else input
    return F.interpolate(
        input, size, mode=resample.lower(), align_corners=align_corners, align_mode=align_mode, data_format=data_format
    )


def resize_bilinear(
    input: paddle.Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: str | None = None,
    actual_shape: paddle.Tensor | None = None,
    align_corners: bool = True,
    align_mode: int = 1,
    data_format: str = "NCHW",
) -> paddle.Tensor:
    """Bilinear `image_resize`."""
    return image_resize(input, out_shape, scale, name, "BILINEAR", actual_shape, align_corners, align_mode, data_format)


def resize_trilinear(
    input: paddle.Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: str | None = None,
    actual_shape: paddle.Tensor | None = None,
    align_corners: bool = True,
    align_mode: int = 1,
    data_format: str = "NCDHW",
) -> paddle.Tensor:
    """Trilinear `image_resize`."""
    return image_resize(
        input, out_shape, scale, name, "TRILINEAR", actual_shape, align_corners, align_mode, data_format
    )


def resize_nearest(
    input: paddle.Tensor,
    out_shape: Any = None,
    scale: Any = None,
    name: str | None = None,
    actual_shape: paddle.Tensor | None = None,
    align_corners: bool = True,
    data_format: str = "NCHW",
) -> paddle.Tensor:
    """Nearest-neighbour `image_resize`, which can align corners where F.interpolate refuses to."""
    return image_resize(input, out_shape, scale, name, "NEAREST", actual_shape, align_corners, 1, data_format)


def image_resize_short(input: paddle.Tensor, out_short_len: int, resample: str = "BILINEAR") -> paddle.Tensor:
    """Resize so that the shorter side has the given length, and the aspect ratio stays."""
    ratio = out_short_len / min(input.shape[2:])
    return image_resize(input, [int(side * ratio + 0.5) for side in input.shape[2:]], resample=resample)


def _scale_spatial_sizes(x: paddle.Tensor, axes: range, scale: Any) -> list[Any]:
    """The spatial sizes times `scale`, multiplied in float32 and rounded down."""
    sizes = _get_dynamic_shape(x)
    scaled = []
    for axis in axes:
        if isinstance(sizes[axis], int) and isinstance(scale, (int, float, np.number)):
            scaled.append(int(np.float32(sizes[axis]) * np.float32(scale)))
        else:
            scaled.append((paddle.full([1], sizes[axis], "float32") * scale).astype("int32"))
    return scaled


def _resize_nearest_aligned(x: paddle.Tensor, size: Any, data_format: str) -> paddle.Tensor:
    """Call the nearest-neighbour kernel directly: it still aligns corners when asked to."""
    height, width = -1, -1
    if isinstance(size, (list, tuple)):
        height, width = (int(side) if isinstance(side, (int, float, np.number)) else -1 for side in size)
        is_static = min(height, width) > 0
        size = None if is_static else paddle.concat([paddle.full([1], side, "int32") for side in size])
    if paddle.framework.in_dynamic_or_pir_mode():
        return paddle._C_ops.nearest_interp(x, size, None, None, data_format, -1, height, width, [], "nearest", True, 1)
    inputs = {"X": x} if size is None else {"X": x, "OutSize": size}
    attrs = {
        "out_h": height,
        "out_w": width,
        "interp_method": "nearest",
        "align_corners": True,
        "data_layout": data_format,
    }
    return _run_op("nearest_interp_v2", inputs, {"Out": x.dtype}, attrs)["Out"]
