"""Region proposals, with one LoD sequence for each image."""

from __future__ import annotations

from typing import Sequence

import paddle

from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op


def generate_proposals(
    scores: paddle.Tensor,
    bbox_deltas: paddle.Tensor,
    im_info: paddle.Tensor,
    anchors: paddle.Tensor,
    variances: paddle.Tensor,
    pre_nms_top_n: int = 6000,
    post_nms_top_n: int = 1000,
    nms_thresh: float = 0.5,
    min_size: float = 0.1,
    eta: float = 1.0,
    name: str | None = None,
    return_rois_num: bool = False,
) -> tuple[paddle.Tensor, ...]:
    """Proposals and scores, where `min_size` applies before scaling; `return_rois_num` adds where each image ends."""
    inputs = {
        "Scores": scores,
        "BboxDeltas": bbox_deltas,
        "ImInfo": im_info,
        "Anchors": anchors,
        "Variances": variances,
    }
    outputs = {"RpnRois": bbox_deltas.dtype, "RpnRoiProbs": scores.dtype, "RpnRoisNum": "int32"}
    attrs = {
        "pre_nms_topN": pre_nms_top_n,
        "post_nms_topN": post_nms_top_n,
        "nms_thresh": float(nms_thresh),
        "min_size": float(min_size),
        "eta": float(eta),
    }
    rois, probabilities, counts = map(_stop_gradient, _run_op("generate_proposals", inputs, outputs, attrs).values())
    return (rois, probabilities, paddle.cumsum(counts.astype("int64"), 0)) if return_rois_num else (rois, probabilities)


def collect_fpn_proposals(
    multi_rois: Sequence[paddle.Tensor],
    multi_scores: Sequence[paddle.Tensor],
    min_level: int,
    max_level: int,
    post_nms_top_n: int,
    name: str | None = None,
) -> paddle.Tensor:
    """The best proposals of all levels and the whole batch, grouped by image."""
    levels = max_level - min_level + 1
    inputs = {"MultiLevelRois": list(multi_rois[:levels]), "MultiLevelScores": list(multi_scores[:levels])}
    attrs = {"post_nms_topN": post_nms_top_n}
    return _stop_gradient(_run_op("collect_fpn_proposals", inputs, {"FpnRois": multi_rois[0].dtype}, attrs)["FpnRois"])
