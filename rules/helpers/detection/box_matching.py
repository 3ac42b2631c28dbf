"""Matching true boxes to priors, and the detection losses."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _declare_shape, _get_dynamic_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from ..ops.losses import smooth_l1
from ..sequence.lod_layout import (
    _get_row_indices,
    _get_sequence_lengths,
    _get_sequence_starts,
    _strip_lod,
    _to_int64_vector,
)
from .boxes import iou_similarity


def bipartite_match(
    dist_matrix: paddle.Tensor,
    match_type: str | None = None,
    dist_threshold: float | None = None,
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """For each LoD sequence and column, the row matched to it greedily or -1, and their similarity."""
    attrs = {
        "match_type": match_type or "bipartite",
        "dist_threshold": 0.5 if dist_threshold is None else dist_threshold,
    }
    outputs = {"ColToRowMatchIndices": "int32", "ColToRowMatchDist": dist_matrix.dtype}
    rows, similarities = _run_op("bipartite_match", {"DistMat": dist_matrix}, outputs, attrs).values()
    return _stop_gradient(rows), _stop_gradient(similarities)


def target_assign(
    input: paddle.Tensor,
    matched_indices: paddle.Tensor,
    negative_indices: paddle.Tensor | None = None,
    mismatch_value: int | None = None,
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The row of its LoD sequence that each prior is matched to, and a weight of 1 for matches and negatives."""
    targets, weights = _gather_matched_rows(input, _get_sequence_lengths(input), matched_indices, mismatch_value or 0)
    if negative_indices is not None:
        image_indices = _get_row_indices(_get_sequence_lengths(negative_indices))[0]
        indices = paddle.stack([image_indices, _to_int64_vector(negative_indices)], axis=1)
        ones = paddle.ones_like(image_indices, dtype="float32").unsqueeze(1)
        negative = paddle.clip(paddle.scatter_nd_add(paddle.zeros_like(weights), indices, ones), max=1.0)
        targets = _fill_unmasked(targets, 1 - negative, mismatch_value or 0)
        weights = paddle.maximum(weights, negative)
    return _stop_gradient(targets), _stop_gradient(weights)


def ssd_loss(
    location: paddle.Tensor,
    confidence: paddle.Tensor,
    gt_box: paddle.Tensor,
    gt_label: paddle.Tensor,
    prior_box: paddle.Tensor,
    prior_box_var: Any = None,
    background_label: int = 0,
    overlap_threshold: float = 0.5,
    neg_pos_ratio: float = 3.0,
    neg_overlap: float = 0.5,
    loc_loss_weight: float = 1.0,
    conf_loss_weight: float = 1.0,
    match_type: str = "per_prediction",
    mining_type: str = "max_negative",
    normalize: bool = True,
    sample_size: int | None = None,
) -> paddle.Tensor:
    """The SSD loss of each image as a column, over the matched priors and the hardest of the others."""
    if mining_type != "max_negative":
        raise ValueError("mining_type must be 'max_negative'")
    matches, overlaps = bipartite_match(iou_similarity(gt_box, prior_box), match_type, overlap_threshold)
    lengths, shape = _get_sequence_lengths(gt_box), _get_dynamic_shape(confidence)[:2]
    labels, positive = _gather_matched_rows(paddle.reshape(gt_label, [-1, 1, 1]), lengths, matches, background_label)
    encoded = paddle.vision.ops.box_coder(prior_box, prior_box_var, gt_box)
    deltas = _gather_matched_rows(encoded, lengths, matches, 0)[0]

    labels = _stop_gradient(paddle.reshape(labels, [-1, 1]).astype("int64"))
    class_loss = paddle.reshape(F.cross_entropy(paddle.flatten(confidence, 0, 1), labels, reduction="none"), shape)
    box_loss = paddle.reshape(smooth_l1(paddle.reshape(location, [-1, 4]), paddle.reshape(deltas, [-1, 4])), shape)

    positive = _stop_gradient(paddle.reshape(positive, shape).astype(class_loss.dtype))
    eligible = (1 - positive) * (overlaps < neg_overlap).astype(positive.dtype)
    descending_order = paddle.argsort(_stop_gradient(_fill_unmasked(class_loss, eligible, -1)), axis=1, descending=True)
    ranks = paddle.argsort(descending_order, axis=1).astype(positive.dtype)
    negative_limit = paddle.floor(paddle.sum(positive, axis=1, keepdim=True) * neg_pos_ratio)
    selected = _stop_gradient(positive + eligible * (ranks - negative_limit < 0).astype(positive.dtype))

    losses = class_loss * selected * conf_loss_weight + box_loss * positive * loc_loss_weight
    loss = paddle.sum(losses, axis=1, keepdim=True)
    return loss / paddle.sum(positive) if normalize else loss


def sigmoid_focal_loss(
    x: paddle.Tensor, label: paddle.Tensor, fg_num: paddle.Tensor, gamma: float = 2.0, alpha: float = 0.25
) -> paddle.Tensor:
    """The focal loss of each logit over `fg_num`; labels count from 1, with 0 for background and -1 to ignore."""
    classes = paddle.arange(1, _get_dynamic_shape(x)[1] + 1, dtype="int32")
    positive = _stop_gradient((label.astype("int32") - classes == 0).astype(x.dtype))
    weights = (positive * alpha + (1 - positive) * (1 - alpha)) * (label != -1).astype(x.dtype)
    weights = _stop_gradient(weights / paddle.clip(paddle.flatten(fg_num)[:1].astype(x.dtype), min=1.0))
    error = x * (1 - 2 * positive)
    return paddle.exp(F.log_sigmoid(error) * gamma) * F.softplus(error) * weights


def _fill_unmasked(values: paddle.Tensor, mask: paddle.Tensor, fill_value: int) -> paddle.Tensor:
    """`values` where the broadcast mask is 1, and `fill_value` where it is 0, also for infinite values."""
    condition = paddle.zeros_like(values, dtype=mask.dtype) + mask > 0
    return paddle.where(condition, values, paddle.full_like(values, fill_value))


def _gather_matched_rows(
    rows: paddle.Tensor, lengths: paddle.Tensor, matches: paddle.Tensor, fill_value: int
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """`rows[start of image + match, prior]` for each image and prior, and a float mask of those with a match."""
    matched = (matches >= 0).astype("int64")
    row = (matches.astype("int64") + _get_sequence_starts(lengths).unsqueeze(1)) * matched
    prior = paddle.arange(_get_dynamic_shape(matches)[1], dtype="int64") % paddle.shape(rows)[1].astype("int64")
    indices = _stop_gradient(paddle.stack([row, paddle.zeros_like(row) + prior], axis=2))
    mask = _declare_shape(matched.astype("float32").unsqueeze(2), [*matches.shape, 1])
    gathered = _fill_unmasked(paddle.gather_nd(_strip_lod(rows), indices), mask, fill_value)
    return _stop_gradient(_declare_shape(gathered, [*matches.shape, rows.shape[2]])), _stop_gradient(mask)
