"""Non-maximum suppression, with one LoD sequence of detections for each image."""

from __future__ import annotations

from typing import Any, Sequence

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _declare_shape, _get_dynamic_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from ..sequence.lod_layout import _get_row_indices, _get_sequence_lengths, _set_sequence_lengths, _to_int64_vector
from .boxes import _decode_pixel_boxes


def multiclass_nms(
    bboxes: paddle.Tensor,
    scores: paddle.Tensor,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    nms_threshold: float = 0.3,
    normalized: bool = True,
    nms_eta: float = 1.0,
    background_label: int = 0,
    name: str | None = None,
) -> paddle.Tensor:
    """Rows of label, score and box, or [[-1]] if there is no detection."""
    attrs = _build_nms_attrs(
        score_threshold, nms_top_k, keep_top_k, nms_threshold, normalized, nms_eta, background_label
    )
    inputs = {"BBoxes": bboxes, "Scores": scores}
    return _stop_gradient(_run_op("multiclass_nms", inputs, {"Out": bboxes.dtype}, attrs)["Out"])


def multiclass_nms2(
    bboxes: paddle.Tensor,
    scores: paddle.Tensor,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    nms_threshold: float = 0.3,
    normalized: bool = True,
    nms_eta: float = 1.0,
    background_label: int = 0,
    return_index: bool = False,
    name: str | None = None,
) -> Any:
    """`multiclass_nms` that has no rows if there is no detection, and can give each box's index in the batch."""
    attrs = _build_nms_attrs(
        score_threshold, nms_top_k, keep_top_k, nms_threshold, normalized, nms_eta, background_label
    )
    rows, index, counts = _run_counted_nms(bboxes, scores, attrs)
    return _group_detections(rows, index, counts, return_index)


def matrix_nms(
    bboxes: paddle.Tensor,
    scores: paddle.Tensor,
    score_threshold: float,
    post_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    use_gaussian: bool = False,
    gaussian_sigma: float = 2.0,
    background_label: int = 0,
    normalized: bool = True,
    return_index: bool = False,
    name: str | None = None,
) -> Any:
    """Matrix NMS that separates the images by LoD, where the current function returns their counts."""
    limits = (score_threshold, post_threshold, nms_top_k, keep_top_k)
    rows, counts, index = paddle.vision.ops.matrix_nms(
        bboxes, scores, *limits, use_gaussian, gaussian_sigma, background_label, normalized, return_index=True
    )
    return _group_detections(rows, index, counts, return_index)


def locality_aware_nms(
    bboxes: paddle.Tensor,
    scores: paddle.Tensor,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    nms_threshold: float = 0.3,
    normalized: bool = True,
    nms_eta: float = 1.0,
    background_label: int = -1,
    name: str | None = None,
) -> paddle.Tensor:
    """`multiclass_nms` that first merges neighbouring boxes. Only Paddle 2.6 has its operator."""
    attrs = _build_nms_attrs(
        score_threshold, nms_top_k, keep_top_k, nms_threshold, normalized, nms_eta, background_label
    )
    inputs = {"BBoxes": bboxes, "Scores": scores}
    return _stop_gradient(_run_op("locality_aware_nms", inputs, {"Out": bboxes.dtype}, attrs)["Out"])


def detection_output(
    loc: paddle.Tensor,
    scores: paddle.Tensor,
    prior_box: paddle.Tensor,
    prior_box_var: Any,
    background_label: int = 0,
    nms_threshold: float = 0.3,
    nms_top_k: int = 400,
    keep_top_k: int = 200,
    score_threshold: float = 0.01,
    nms_eta: float = 1.0,
    return_index: bool = False,
) -> Any:
    """Decode SSD predictions and suppress them; as in 1.x, `background_label` and `nms_eta` have no effect."""
    boxes = paddle.vision.ops.box_coder(prior_box, prior_box_var, loc, "decode_center_size")
    probabilities = _stop_gradient(paddle.transpose(F.softmax(scores), [0, 2, 1]))
    if return_index:
        return multiclass_nms2(
            boxes, probabilities, score_threshold, nms_top_k, keep_top_k, nms_threshold, return_index=True
        )
    return multiclass_nms(boxes, probabilities, score_threshold, nms_top_k, keep_top_k, nms_threshold)


def retinanet_detection_output(
    bboxes: Sequence[paddle.Tensor],
    scores: Sequence[paddle.Tensor],
    anchors: Sequence[paddle.Tensor],
    im_info: paddle.Tensor,
    score_threshold: float = 0.05,
    nms_top_k: int = 1000,
    keep_top_k: int = 100,
    nms_threshold: float = 0.3,
    nms_eta: float = 1.0,
) -> paddle.Tensor:
    """Decode the best predictions of each level and suppress them; labels count from 1, and the best row is first."""
    thresholds = [score_threshold] * (len(scores) - 1) + [0.0]
    levels = [_select_top_predictions(*level, nms_top_k) for level in zip(bboxes, scores, anchors, thresholds)]
    boxes, probabilities = (paddle.concat(parts, axis=1) for parts in zip(*levels))
    scale = im_info[:, 2:3].unsqueeze(1)
    last_pixel = paddle.floor(paddle.tile(paddle.flip(im_info[:, :2], 1), [1, 2]).unsqueeze(1) / scale + 0.5) - 1
    boxes = paddle.clip(paddle.minimum(boxes / scale, last_pixel), min=0.0)
    attrs = _build_nms_attrs(0.0, -1, keep_top_k, nms_threshold, False, 1.0, 0)
    rows, index, counts = _run_counted_nms(
        _declare_shape(boxes, [-1, -1, 4]), paddle.transpose(probabilities, [0, 2, 1]), attrs
    )
    images = _get_row_indices(_to_int64_vector(counts))[0]
    order = paddle.argsort(images.astype("float64") - F.sigmoid(rows[:, 1].astype("float64")))
    return _group_detections(paddle.gather(rows, order), index, counts, False)


def _select_top_predictions(
    deltas: paddle.Tensor, scores: paddle.Tensor, anchors: paddle.Tensor, threshold: float, count: int
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """A box for each of the best pairs of anchor and class, and its score in the column of its label."""
    classes = scores.shape[2]
    flat = paddle.flatten(scores, 1)
    pairs = paddle.argsort(flat, axis=1, descending=True)
    pairs = pairs[:, :count] if count > -1 else pairs
    images = paddle.zeros_like(pairs) + paddle.arange(_get_dynamic_shape(flat)[0], dtype="int64").unsqueeze(1)
    top_scores = paddle.gather_nd(flat, paddle.stack([images, pairs], axis=2))
    decoded = _decode_pixel_boxes(anchors.unsqueeze(0), deltas)
    boxes = paddle.gather_nd(decoded, paddle.stack([images, pairs // classes], axis=2))
    labels = F.one_hot(pairs % classes + 1, classes + 1).astype(top_scores.dtype)
    return boxes, labels * (top_scores * (top_scores > threshold).astype(top_scores.dtype)).unsqueeze(2)


def _build_nms_attrs(
    score: float, top_k: int, keep_top_k: int, overlap: float, normalized: bool, eta: float, background: int
) -> dict[str, Any]:
    return {
        "score_threshold": float(score),
        "nms_top_k": top_k,
        "keep_top_k": keep_top_k,
        "nms_threshold": float(overlap),
        "normalized": normalized,
        "nms_eta": float(eta),
        "background_label": background,
    }


def _run_counted_nms(boxes: paddle.Tensor, scores: paddle.Tensor, attrs: dict[str, Any]) -> Any:
    """The detections, their indices, and how many each image has."""
    counts = _get_sequence_lengths(boxes).astype("int32") if len(scores.shape) == 2 else None
    if paddle.framework.in_dynamic_or_pir_mode():
        return paddle._C_ops.multiclass_nms3(boxes, scores, counts, *attrs.values())
    outputs = {"Out": boxes.dtype, "Index": "int32", "NmsRoisNum": "int32"}
    return _run_op("multiclass_nms3", {"BBoxes": boxes, "Scores": scores, "RoisNum": counts}, outputs, attrs).values()


def _group_detections(rows: paddle.Tensor, index: paddle.Tensor, counts: paddle.Tensor, return_index: bool) -> Any:
    """The rows, and their indices if `return_index` is set, divided into images."""
    if not paddle.in_dynamic_mode():
        rows, index = (
            _set_sequence_lengths(_stop_gradient(values), _to_int64_vector(counts)) for values in (rows, index)
        )
    return (_stop_gradient(rows), _stop_gradient(index)) if return_index else _stop_gradient(rows)
