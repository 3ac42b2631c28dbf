"""Comparing, clipping and decoding boxes."""

from __future__ import annotations

import paddle

from ..base.dynamic_shapes import _declare_shape, _get_dynamic_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from ..sequence.lod_layout import _strip_lod
from ..sequence.lod_sharing import keep_lod


def iou_similarity(
    x: paddle.Tensor, y: paddle.Tensor, box_normalized: bool = True, name: str | None = None
) -> paddle.Tensor:
    """The intersection over union of each box of `x` with each of `y`, with the LoD of `x` and no gradient."""
    pixel = 0.0 if box_normalized else 1.0
    left, top, right, bottom = paddle.split(_strip_lod(x), 4, axis=1)
    y_left, y_top, y_right, y_bottom = paddle.split(paddle.transpose(y, [1, 0]), 4, axis=0)
    width = paddle.clip(paddle.minimum(right, y_right) - paddle.maximum(left, y_left) + pixel, min=0.0)
    height = paddle.clip(paddle.minimum(bottom, y_bottom) - paddle.maximum(top, y_top) + pixel, min=0.0)
    x_area = (right - left + pixel) * (bottom - top + pixel)
    y_area = (y_right - y_left + pixel) * (y_bottom - y_top + pixel)
    intersection = width * height
    ratios = _declare_shape(intersection / (x_area + y_area - intersection + 1e-10), [x.shape[0], y.shape[0]])
    return _stop_gradient(keep_lod(ratios, x))


def box_clip(input: paddle.Tensor, im_info: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """Clip the boxes of each LoD sequence to its image, at the size that the image had before scaling."""
    return _run_op("box_clip", {"Input": input, "ImInfo": im_info}, {"Output": input.dtype})["Output"]


def box_decoder_and_assign(
    prior_box: paddle.Tensor,
    prior_box_var: paddle.Tensor,
    target_box: paddle.Tensor,
    box_score: paddle.Tensor,
    box_clip: float,
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The decoded box of every class, and that of the best class other than the background."""
    classes = _get_dynamic_shape(box_score)[1]
    deltas = paddle.reshape(_strip_lod(target_box), [-1, classes, 4]) * paddle.flatten(prior_box_var)[:4]
    deltas = paddle.concat([deltas[:, :, :2], paddle.clip(deltas[:, :, 2:], max=box_clip)], axis=2)
    priors = _strip_lod(prior_box).unsqueeze(1)
    decoded = _decode_pixel_boxes(priors, deltas)
    best_boxes = priors
    if box_score.shape[1] != 1:
        best_class = paddle.argmax(box_score[:, 1:], axis=1) + 1
        best_boxes = paddle.gather_nd(
            decoded, paddle.stack([paddle.arange(_get_dynamic_shape(decoded)[0], dtype="int64"), best_class], 1)
        )
    all_boxes = _declare_shape(paddle.flatten(decoded, 1), target_box.shape)
    best_boxes = paddle.reshape(best_boxes, [-1, 4])
    return _stop_gradient(keep_lod(all_boxes, target_box)), _stop_gradient(keep_lod(best_boxes, prior_box))


def polygon_box_transform(input: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """Turn offsets, in channels that alternate between x and y, into coordinates of an image 4 times as large."""
    _, channels, height, width = _get_dynamic_shape(input)
    is_y = (paddle.arange(channels, dtype="int32") % 2).astype(input.dtype).reshape([-1, 1, 1])
    rows, columns = (paddle.arange(size, dtype="int32").astype(input.dtype) for size in (height, width))
    return _stop_gradient(_declare_shape((is_y * rows.unsqueeze(1) + (1 - is_y) * columns) * 4 - input, input.shape))


def _decode_pixel_boxes(priors: paddle.Tensor, deltas: paddle.Tensor) -> paddle.Tensor:
    """Shift and scale boxes of rank 3 that include their last row and column."""
    size = priors[:, :, 2:] - priors[:, :, :2] + 1
    center = deltas[:, :, :2] * size + (priors[:, :, :2] + size / 2)
    half_size = paddle.exp(deltas[:, :, 2:]) * size / 2
    return paddle.concat([center - half_size, center + half_size - 1], axis=2)
