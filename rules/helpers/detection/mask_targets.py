"""Training targets for the mask head of Mask R-CNN. Paddle 3 has no operator for them, so they run in numpy."""

from __future__ import annotations

from typing import Any

import numpy as np
import paddle

from ..base.numpy_ops import _append_numpy_op, _concatenate_with_lod, _split_by_lod
from .box_arrays import _compute_box_overlaps

_OUTLINE_SCALE = 5


def generate_mask_labels(
    im_info: paddle.Tensor,
    gt_classes: paddle.Tensor,
    is_crowd: paddle.Tensor,
    gt_segms: paddle.Tensor,
    rois: paddle.Tensor,
    labels_int32: paddle.Tensor,
    num_classes: int,
    resolution: int,
) -> tuple[paddle.Tensor, ...]:
    """The foreground proposals, their row numbers, and their masks, which are -1 for every other class."""

    def build_image_masks(
        info: Any, objects: list[Any], classes: Any, crowd: Any, boxes: Any, labels: Any
    ) -> tuple[Any, ...]:
        objects = [objects[row] for row in np.flatnonzero((classes.ravel() > 0) & (crowd.ravel() == 0))]
        labels = labels.ravel()
        fg = np.flatnonzero(labels > 0)
        masks = np.full((max(len(fg), 1), num_classes * resolution**2), -1)
        if not len(fg):  # The head needs one row, which its loss ignores.
            return boxes[:1], np.flatnonzero(labels == 0)[:1, None], masks
        boxes = boxes[fg] / info[2]
        extents = np.array([[*points.min(0), *points.max(0)] for points in map(np.vstack, objects)])
        for mask, box, label, nearest in zip(masks, boxes, labels[fg], _compute_box_overlaps(boxes, extents).argmax(1)):
            size = np.maximum(box[2:] - box[:2], 1)
            parts = [_fill_polygon((points - box[:2]) * resolution / size, resolution) for points in objects[nearest]]
            mask.reshape(num_classes, resolution, resolution)[label] = np.any(parts, 0)
        return boxes * info[2], fg[:, None], masks

    def build_batch_masks(infos: Any, segments: Any, *tensors: Any) -> list[Any]:
        groups = _split_by_lod(segments)
        for offsets in segments.lod()[-2::-1]:  # Polygons into objects, and objects into images.
            groups = [groups[start:end] for start, end in zip(offsets, offsets[1:])]
        columns = list(zip(*map(build_image_masks, np.array(infos), groups, *map(_split_by_lod, tensors))))
        return list(map(_concatenate_with_lod, columns, (columns[0][0].dtype, "int32", "int32")))

    outputs = [(rois.dtype, [-1, 4], 1), ("int32", [-1, 1], 1), ("int32", [-1, num_classes * resolution**2], 1)]
    return tuple(
        _append_numpy_op(build_batch_masks, [im_info, gt_segms, gt_classes, is_crowd, rois, labels_int32], outputs)
    )


def _fill_polygon(points: Any, size: int) -> Any:
    """The pixels inside a polygon as COCO defines them: its outline is traced on a finer grid."""
    corners = np.trunc(points.astype("float64") * _OUTLINE_SCALE + 0.5).astype(int)
    outline = np.vstack([_trace_edge(start, end) for start, end in zip(corners, np.roll(corners, -1, 0))])
    x, y = np.minimum(outline[1:], outline[:-1])[np.diff(outline[:, 0]) != 0].T
    column, remainder = np.divmod(x - _OUTLINE_SCALE // 2, _OUTLINE_SCALE)
    row = np.ceil(((y + 0.5) / _OUTLINE_SCALE - 0.5).clip(0, size)).astype(int)
    crosses_center = (remainder == 0) & (column >= 0) & (column < size)
    crossings = np.bincount((column * size + row)[crosses_center], minlength=size * size)
    return (crossings.cumsum()[: size * size] % 2).reshape(size, size).T


def _trace_edge(start: Any, end: Any) -> Any:
    """The grid points from `start` to `end`, rounded alike in either direction."""
    major_axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
    if start[major_axis] > end[major_axis]:
        return _trace_edge(end, start)[::-1]
    length = end[major_axis] - start[major_axis]
    steps = np.arange(length + 1)
    points = np.trunc(start + (end - start) / max(length, 1) * steps[:, None] + 0.5).astype(int)
    points[:, major_axis] = start[major_axis] + steps
    return points
