"""Training targets for anchors and proposals. Paddle 3 has no operators for them, so they run in numpy."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle

from ..base.numpy_ops import _append_numpy_op, _concatenate_with_lod, _split_by_lod
from .box_arrays import _compute_box_deltas, _compute_box_overlaps

_OVERLAP_TOLERANCE = 1e-5


def rpn_target_assign(
    bbox_pred: paddle.Tensor,
    cls_logits: paddle.Tensor,
    anchor_box: paddle.Tensor,
    anchor_var: paddle.Tensor,
    gt_boxes: paddle.Tensor,
    is_crowd: paddle.Tensor,
    im_info: paddle.Tensor,
    rpn_batch_size_per_im: int = 256,
    rpn_straddle_thresh: float = 0.0,
    rpn_fg_fraction: float = 0.5,
    rpn_positive_overlap: float = 0.7,
    rpn_negative_overlap: float = 0.3,
    use_random: bool = True,
) -> tuple[paddle.Tensor, ...]:
    """The predicted scores and deltas of sampled anchors, then their labels, target deltas and weights."""
    has_limits = rpn_fg_fraction > 0 and rpn_batch_size_per_im > 0
    sample_limits = (
        (_compute_sample_limit(rpn_batch_size_per_im, rpn_fg_fraction), rpn_batch_size_per_im) if has_limits else None
    )
    sampler = _AnchorSampler(rpn_positive_overlap, rpn_negative_overlap, rpn_straddle_thresh, sample_limits, use_random)
    return sampler.append_sampling_op(bbox_pred, cls_logits, 1, [anchor_box, gt_boxes, is_crowd, im_info])[:5]


def retinanet_target_assign(
    bbox_pred: paddle.Tensor,
    cls_logits: paddle.Tensor,
    anchor_box: paddle.Tensor,
    anchor_var: paddle.Tensor,
    gt_boxes: paddle.Tensor,
    gt_labels: paddle.Tensor,
    is_crowd: paddle.Tensor,
    im_info: paddle.Tensor,
    num_classes: int = 1,
    positive_overlap: float = 0.5,
    negative_overlap: float = 0.4,
) -> tuple[paddle.Tensor, ...]:
    """As `rpn_target_assign` for all anchors and with class labels, then each image's foreground count plus 1."""
    sampler = _AnchorSampler(positive_overlap, negative_overlap, -1.0, None, False)
    return sampler.append_sampling_op(
        bbox_pred, cls_logits, num_classes, [anchor_box, gt_boxes, is_crowd, im_info, gt_labels]
    )


def generate_proposal_labels(
    rpn_rois: paddle.Tensor,
    gt_classes: paddle.Tensor,
    is_crowd: paddle.Tensor,
    gt_boxes: paddle.Tensor,
    im_info: paddle.Tensor,
    batch_size_per_im: int = 256,
    fg_fraction: float = 0.25,
    fg_thresh: float = 0.25,
    bg_thresh_hi: float = 0.5,
    bg_thresh_lo: float = 0.0,
    bbox_reg_weights: Sequence[float] = (0.1, 0.1, 0.2, 0.2),
    class_nums: Any = None,
    use_random: bool = True,
    is_cls_agnostic: bool = False,
    is_cascade_rcnn: bool = False,
) -> tuple[paddle.Tensor, ...]:
    """Sampled proposals, their labels, and for each class their target deltas, inside and outside weights."""

    def label_image(rois: Any, classes: Any, crowd: Any, true_boxes: Any, info: Any) -> tuple[Any, ...]:
        if is_cascade_rcnn:  # The previous stage put the true boxes first.
            boxes = np.vstack([rois[: len(true_boxes)], rois[len(true_boxes) :] / info[2]])
        else:
            boxes = np.vstack([true_boxes, rois / info[2]])
        overlaps = _compute_box_overlaps(boxes, true_boxes)
        max_overlaps = overlaps.max(1, initial=0)
        max_overlaps[np.flatnonzero(crowd[: len(max_overlaps)])] = -1
        if is_cascade_rcnn:
            max_overlaps[(boxes[:, 2:] - boxes[:, :2] + 1 <= 0).any(1)] = -np.inf
        fg = np.flatnonzero(max_overlaps >= fg_thresh)
        bg = np.flatnonzero((max_overlaps < fg_thresh) & (max_overlaps >= bg_thresh_lo) & (max_overlaps < bg_thresh_hi))
        if not is_cascade_rcnn:
            fg = _sample_at_most(fg, _compute_sample_limit(batch_size_per_im, fg_fraction), use_random)
            bg = _sample_at_most(bg, batch_size_per_im - len(fg), use_random)
        matched = (max_overlaps[fg, None] - overlaps[fg] < _OVERLAP_TOLERANCE).argmax(1) if len(fg) else fg
        labels = np.concatenate([classes.ravel()[matched], np.zeros_like(bg)])
        deltas = _compute_box_deltas(boxes[fg], true_boxes[matched]) / np.array(bbox_reg_weights, "float32")
        targets, weights = np.zeros((2, len(labels), class_nums, 4), boxes.dtype)
        rows = np.flatnonzero(labels > 0)
        slots = 1 if is_cls_agnostic else labels[rows]
        targets[rows, slots], weights[rows, slots] = deltas[rows], 1
        by_class = [values.reshape(-1, 4 * class_nums) for values in (targets, weights, weights)]
        return (boxes[np.concatenate([fg, bg])] * info[2], labels[:, None], *by_class)

    def label_batch(*tensors: Any) -> list[Any]:
        columns = list(zip(*map(label_image, *map(_split_by_lod, tensors[:4]), np.array(tensors[4]))))
        float_dtype = columns[0][0].dtype
        return list(map(_concatenate_with_lod, columns, (float_dtype, "int32", float_dtype, float_dtype, float_dtype)))

    outputs = [(rpn_rois.dtype, [-1, 4], 1), ("int32", [-1, 1], 1), *[(rpn_rois.dtype, [-1, 4 * class_nums], 1)] * 3]
    return tuple(_append_numpy_op(label_batch, [rpn_rois, gt_classes, is_crowd, gt_boxes, im_info], outputs))


def _compute_sample_limit(total: int, fraction: float) -> int:
    return int(np.float32(total) * np.float32(fraction))


def _sample_at_most(candidates: Any, count: int, use_random: bool) -> Any:
    """The first `count` candidates, or any `count`, sampled without advancing numpy's global generator."""
    if use_random and len(candidates) > count:
        return np.random.default_rng().choice(candidates, count, replace=False)
    return candidates[:count]


class _AnchorSampler:
    """Labels anchors as foreground or background. `sample_limits` limit the foreground and the total of an image."""

    def __init__(
        self, positive: float, negative: float, margin: float, sample_limits: tuple[int, int] | None, use_random: bool
    ) -> None:
        self.positive, self.negative, self.margin = positive, negative, margin
        self.sample_limits, self.use_random = sample_limits, use_random

    def append_sampling_op(
        self, deltas: Any, logits: Any, classes: int, inputs: list[Any]
    ) -> tuple[paddle.Tensor, ...]:
        indices, column, rows = ("int32", [-1], 0), ("int32", [-1, 1], 0), (inputs[0].dtype, [-1, 4], 0)
        score_indices, location_indices, *targets = _append_numpy_op(
            self._sample_batch, inputs, [indices, indices, column, rows, rows, column]
        )
        scores = paddle.gather(paddle.reshape(logits, [-1, classes]), score_indices)
        return (scores, paddle.gather(paddle.reshape(deltas, [-1, 4]), location_indices), *targets)

    def _sample_batch(
        self, anchor_box: Any, gt_boxes: Any, is_crowd: Any, im_info: Any, gt_labels: Any = None
    ) -> list[Any]:
        anchors, true_boxes = np.array(anchor_box), _split_by_lod(gt_boxes)
        labels = [np.ones(len(boxes)) for boxes in true_boxes] if gt_labels is None else _split_by_lod(gt_labels)
        images = []
        for image_index, (crowd, info) in enumerate(zip(_split_by_lod(is_crowd), np.array(im_info))):
            is_individual = crowd.ravel() == 0
            score_indices, location_indices, *targets = self._sample_image(
                anchors,
                true_boxes[image_index][is_individual] * info[2],
                labels[image_index].ravel()[is_individual],
                info,
            )
            images.append(
                (score_indices + image_index * len(anchors), location_indices + image_index * len(anchors), *targets)
            )
        dtypes = ("int32", "int32", "int32", anchors.dtype, anchors.dtype, "int32")
        return list(map(_concatenate_with_lod, zip(*images), dtypes))

    def _sample_image(self, anchors: Any, true_boxes: Any, classes: Any, info: Any) -> tuple[Any, ...]:
        within = (anchors[:, :2] >= -self.margin) & (anchors[:, 2:] < info[1::-1] + self.margin)
        inside = np.flatnonzero(within.all(1) | (self.margin < 0))
        overlaps = _compute_box_overlaps(anchors[inside], true_boxes)
        max_overlaps = overlaps.max(1, initial=0)
        is_closest = (overlaps.max(0, initial=0) - overlaps < _OVERLAP_TOLERANCE).any(1)
        candidates, bg = (
            np.flatnonzero(is_closest | (max_overlaps >= self.positive)),
            np.flatnonzero(max_overlaps < self.negative),
        )
        if self.sample_limits:
            candidates = _sample_at_most(candidates, self.sample_limits[0], self.use_random)
            bg = np.sort(_sample_at_most(bg, self.sample_limits[1] - len(candidates), self.use_random))
        # An anchor sampled as both is background, and leaves a placeholder of weight 0 among the deltas.
        fg = np.setdiff1d(candidates, bg)
        placeholder_count = len(candidates) - len(fg)
        location_indices = np.concatenate([candidates[:1].repeat(placeholder_count), fg])
        matched = overlaps[location_indices].argmax(1) if len(location_indices) else location_indices
        labels = np.concatenate([classes[matched[placeholder_count:]], np.zeros(len(bg))])
        weights = np.ones((len(location_indices), 4))
        weights[:placeholder_count] = 0
        deltas = _compute_box_deltas(anchors[inside[location_indices]], true_boxes[matched])
        return (
            inside[np.concatenate([fg, bg])],
            inside[location_indices],
            labels[:, None],
            deltas,
            weights,
            [[len(location_indices) + 1]],
        )
