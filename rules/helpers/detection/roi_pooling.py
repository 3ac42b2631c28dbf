"""Pooling over regions of interest, which belong to images by LoD or by offsets."""

from __future__ import annotations

from typing import Any, Sequence

import paddle

from ..base.dynamic_shapes import _declare_shape, _expand_to_rank, _get_dynamic_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from ..sequence.lod_layout import _get_row_indices, _get_sequence_lengths, _strip_lod, _to_int64_vector


def roi_pool(
    input: paddle.Tensor,
    rois: paddle.Tensor,
    pooled_height: int = 1,
    pooled_width: int = 1,
    spatial_scale: float = 1.0,
    rois_lod: paddle.Tensor | None = None,
) -> paddle.Tensor:
    """Max pooling of regions; `rois_lod` holds offsets, where the current function takes counts."""
    counts = _count_rois(rois, rois_lod)
    return paddle.vision.ops.roi_pool(input, rois, counts, (pooled_height, pooled_width), spatial_scale)


def roi_align(
    input: paddle.Tensor,
    rois: paddle.Tensor,
    pooled_height: int = 1,
    pooled_width: int = 1,
    spatial_scale: float = 1.0,
    sampling_ratio: int = -1,
    name: str | None = None,
    rois_lod: paddle.Tensor | None = None,
) -> paddle.Tensor:
    """RoIAlign without the half-pixel shift; `rois_lod` holds offsets, where the current function takes counts."""
    counts, size = _count_rois(rois, rois_lod), (pooled_height, pooled_width)
    return paddle.vision.ops.roi_align(input, rois, counts, size, spatial_scale, sampling_ratio, aligned=False)


def prroi_pool(
    input: paddle.Tensor,
    rois: paddle.Tensor,
    spatial_scale: float = 1.0,
    pooled_height: int = 1,
    pooled_width: int = 1,
    batch_roi_nums: paddle.Tensor | None = None,
    name: str | None = None,
) -> paddle.Tensor:
    """Precise RoI pooling: the exact mean of the bilinearly interpolated features over each bin."""
    counts: Any = _count_rois(rois, None) if batch_roi_nums is None else batch_roi_nums
    images = _get_row_indices(_get_sequence_lengths(rois) if counts is None else _to_int64_vector(counts))[0]
    left, top, right, bottom = paddle.split(_strip_lod(rois) * spatial_scale, 4, axis=1)
    height, width = _get_dynamic_shape(input)[2:]
    rows, columns = (
        _compute_bin_weights(top, bottom, pooled_height, height),
        _compute_bin_weights(left, right, pooled_width, width),
    )
    pooled = paddle.matmul(rows, paddle.matmul(paddle.gather(input, images), columns, transpose_y=True))
    return _declare_shape(pooled, [rois.shape[0], input.shape[1], pooled_height, pooled_width])


def deformable_roi_pooling(
    input: paddle.Tensor,
    rois: paddle.Tensor,
    trans: paddle.Tensor,
    no_trans: bool = False,
    spatial_scale: float = 1.0,
    group_size: Sequence[int] = (1, 1),
    pooled_height: int = 1,
    pooled_width: int = 1,
    part_size: Sequence[int] | None = None,
    sample_per_part: int = 1,
    trans_std: float = 0.1,
    position_sensitive: bool = False,
    name: str | None = None,
) -> paddle.Tensor:
    """Average pooling of regions whose bins are shifted by `trans`. Only Paddle 2.6 has its operator."""
    attrs = {
        "no_trans": no_trans,
        "spatial_scale": float(spatial_scale),
        "output_dim": input.shape[1] // (pooled_height * pooled_width if position_sensitive else 1),
        "group_size": _expand_to_rank(group_size, 2),
        "pooled_height": pooled_height,
        "pooled_width": pooled_width,
        "part_size": list(part_size or (pooled_height, pooled_width)),
        "sample_per_part": sample_per_part,
        "trans_std": float(trans_std),
    }
    inputs, outputs = {"Input": input, "ROIs": rois, "Trans": trans}, {"Output": input.dtype, "TopCount": "int32"}
    return _run_op("deformable_psroi_pooling", inputs, outputs, attrs)["Output"]


def _count_rois(rois: paddle.Tensor, offsets: paddle.Tensor | None) -> Any:
    """How many regions each image has, or None in a graph that will read this from their LoD."""
    if offsets is None and not paddle.in_dynamic_mode():
        return None
    if offsets is None:
        offsets = paddle.to_tensor((rois.get_tensor().lod() or [[0, rois.shape[0]]])[-1])
    return _stop_gradient((offsets[1:] - offsets[:-1]).astype("int32"))


def _compute_bin_weights(start: paddle.Tensor, end: paddle.Tensor, bins: int, pixels: Any) -> paddle.Tensor:
    """The weight of each pixel in each bin along one axis, as [regions, 1, bins, pixels]."""
    step = paddle.clip(end - start, min=0.0) / bins
    edges = start + step * paddle.arange(bins + 1, dtype="int32").astype(start.dtype)
    distance = paddle.clip(edges.unsqueeze(2) - paddle.arange(pixels, dtype="int32").astype(start.dtype), -1.0, 1.0)
    integral = distance - distance * paddle.abs(distance) / 2  # Of a pixel's triangular weight, up to each edge.
    return ((integral[:, 1:] - integral[:, :-1]) / paddle.clip(step, min=1e-12).unsqueeze(2)).unsqueeze(1)
