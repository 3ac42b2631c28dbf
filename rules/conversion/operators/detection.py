"""Detection operators. The LoD of their boxes says which image each belongs to."""

from __future__ import annotations

import itertools
import math

import numpy as np
import paddle

from ..errors import ConversionError
from ..graph_builder import Binding, OperatorCall, Outputs
from ..lod import create_range, get_size, lengths_to_offsets, locate_rows, offsets_to_lengths
from ..structured_flow import append_if
from ..translation import TensorType, Value, set_static_shape
from .registry import rebuilds

_COUNTS_TYPE = TensorType([-1], "int32")


def _get_box_counts(call: OperatorCall, slot: str) -> Value:
    return paddle.cast(offsets_to_lengths(call.require_offsets(slot)), "int32")


@rebuilds("roi_align", "roi_pool", "psroi_pool")
def rebuild_roi_pooling(call: OperatorCall) -> Outputs:
    if "RoisNum" in call.operator.inputs:
        return call.translate()
    if "RoisLod" in call.operator.inputs:
        counts = paddle.cast(offsets_to_lengths(call.get_input("RoisLod")), "int32")
    else:
        counts = _get_box_counts(call, "ROIs")
    (pooled,) = call.translate(inputs={"RoisNum": counts, "RoisLod": None})["Out"]
    return {"Out": Binding(pooled, call.get_lod("ROIs") if call.operator.type == "psroi_pool" else ())}


@rebuilds("multiclass_nms", "multiclass_nms2", "multiclass_nms3")
def rebuild_multiclass_nms(call: OperatorCall) -> Outputs:
    inputs = {}
    if len(call.get_input("Scores").shape) == 2 and "RoisNum" not in call.operator.inputs:
        inputs["RoisNum"] = _get_box_counts(call, "BBoxes")
    output_types = {"Index": [TensorType([-1, 1], "int32")], "NmsRoisNum": [_COUNTS_TYPE]}
    outputs = call.translate("multiclass_nms3", inputs, outputs=output_types)
    (boxes,), (indices,), (counts,) = (outputs[slot] for slot in ("Out", "Index", "NmsRoisNum"))
    set_static_shape(boxes, [-1, *boxes.shape[1:]])
    offsets = lengths_to_offsets(counts)
    if call.operator.type == "multiclass_nms":
        # With no detection in the whole batch, the result was [[-1]] with the offsets [0, 1].
        boxes, offsets = append_if(
            offsets[-1:] > 0,
            lambda: [boxes, offsets],
            lambda _: [paddle.full([1, 1], -1, boxes.dtype), paddle.arange(2, dtype="int64")],
        )
    return {"Out": Binding(boxes, (offsets,)), "Index": Binding(indices, (offsets,)), "NmsRoisNum": counts}


@rebuilds("matrix_nms")
def rebuild_matrix_nms(call: OperatorCall) -> Outputs:
    outputs = call.translate(outputs={"RoisNum": [_COUNTS_TYPE]})
    lod = (lengths_to_offsets(outputs["RoisNum"][0]),)
    return {**outputs, "Out": Binding(outputs["Out"][0], lod), "Index": Binding(outputs["Index"][0], lod)}


@rebuilds("generate_proposals", "generate_proposals_v2")
def rebuild_generate_proposals(call: OperatorCall) -> Outputs:
    inputs, attributes = {}, {}
    if call.operator.type == "generate_proposals":
        if call.get_attribute("min_size") > 1:  # It was measured in the original image, before ImInfo's scale.
            raise ConversionError(f"min_size={call.get_attribute('min_size'):g} is not supported, only values up to 1")
        inputs, attributes = {"ImShape": call.get_input("ImInfo")[:, :2], "ImInfo": None}, {"pixel_offset": True}
    outputs = call.translate("generate_proposals_v2", inputs, attributes, {"RpnRoisNum": [_COUNTS_TYPE]})
    (counts,) = outputs["RpnRoisNum"]
    offsets = lengths_to_offsets(counts)
    bindings = {slot: Binding(outputs[slot][0], (offsets,)) for slot in ("RpnRois", "RpnRoiProbs")}
    return {**bindings, "RpnRoisNum": counts, "RpnRoisLod": offsets[1:]}


@rebuilds("distribute_fpn_proposals")
def rebuild_distribute_fpn_proposals(call: OperatorCall) -> Outputs:
    if "RoisNum" in call.operator.inputs:
        return call.translate()
    count_types = [_COUNTS_TYPE] * len(call.operator.outputs["MultiFpnRois"])
    outputs = call.translate(
        inputs={"RoisNum": _get_box_counts(call, "FpnRois")}, outputs={"MultiLevelRoIsNum": count_types}
    )
    levels = zip(outputs["MultiFpnRois"], outputs["MultiLevelRoIsNum"])
    return {**outputs, "MultiFpnRois": [Binding(boxes, (lengths_to_offsets(counts),)) for boxes, counts in levels]}


@rebuilds("collect_fpn_proposals")
def rebuild_collect_fpn_proposals(call: OperatorCall) -> Outputs:
    if "MultiLevelRoIsNum" in call.operator.inputs:
        return call.translate()
    level_count = len(call.operator.inputs["MultiLevelRois"])
    all_offsets = [call.require_offsets("MultiLevelRois", index=level) for level in range(level_count)]
    images = paddle.concat([locate_rows(offsets)[0] for offsets in all_offsets])
    scores = paddle.concat(call.get_inputs("MultiLevelScores")).reshape([-1])
    best = paddle.argsort(-scores, stable=True)[: call.get_attribute("post_nms_topN")]
    best = paddle.gather(best, paddle.argsort(paddle.gather(images, best), stable=True))
    offsets = paddle.searchsorted(paddle.gather(images, best), create_range(get_size(all_offsets[0])))
    return {"FpnRois": Binding(paddle.gather(paddle.concat(call.get_inputs("MultiLevelRois")), best), (offsets,))}


@rebuilds("box_clip")
def rebuild_box_clip(call: OperatorCall) -> Outputs:
    if not call.get_lod("Input"):
        return call.translate()
    (boxes,) = call.translate(inputs={"Input": call.get_sequence_input("Input")})["Output"]
    return {"Output": Binding(boxes, call.get_lod("Input"))}


@rebuilds("bipartite_match")
def rebuild_bipartite_match(call: OperatorCall) -> Outputs:
    return call.translate(inputs={"DistMat": call.get_sequence_input("DistMat")} if call.get_lod("DistMat") else None)


@rebuilds("iou_similarity")
def rebuild_iou_similarity(call: OperatorCall) -> Outputs:
    x, y = call.get_input("X").unsqueeze(1), call.get_input("Y").unsqueeze(0)
    margin = 0.0 if call.get_attribute("box_normalized", True) else 1.0
    x_area, y_area = (paddle.prod(boxes[:, :, 2:] - boxes[:, :, :2] + margin, 2) for boxes in (x, y))
    sides = paddle.minimum(x[:, :, 2:], y[:, :, 2:]) - paddle.maximum(x[:, :, :2], y[:, :, :2]) + margin
    overlap = paddle.prod(paddle.nn.functional.relu(sides), 2)
    return {"Out": overlap / (x_area + y_area - overlap + 1e-10)}


@rebuilds("target_assign")
def rebuild_target_assign(call: OperatorCall) -> Outputs:
    x, matches = call.get_input("X"), paddle.cast(call.get_input("MatchIndices"), "int64")
    rows = call.require_offsets("X")[:-1].unsqueeze(1) + matches
    rows = paddle.where(matches >= 0, rows, paddle.zeros_like(rows))
    columns = paddle.zeros_like(rows) + create_range(get_size(matches, 1)) % get_size(x, 1)
    targets = paddle.gather_nd(x, paddle.stack([rows, columns], 2))
    is_matched = is_weighted = (matches >= 0).unsqueeze(2)
    if "NegIndices" in call.operator.inputs:
        images, _ = locate_rows(call.require_offsets("NegIndices"))
        indices = paddle.stack([images, paddle.cast(call.get_input("NegIndices"), "int64").reshape([-1])], 1)
        is_negative = paddle.scatter_nd_add(paddle.zeros_like(matches), indices, paddle.ones_like(images)) > 0
        is_matched, is_weighted = is_matched & ~is_negative.unsqueeze(2), is_matched | is_negative.unsqueeze(2)
    targets = paddle.where(is_matched, targets, paddle.full_like(targets, call.get_attribute("mismatch_value")))
    return {"Out": Binding(targets), "OutWeight": Binding(paddle.cast(is_weighted, "float32"))}


@rebuilds("mine_hard_examples")
def rebuild_mine_hard_examples(call: OperatorCall) -> Outputs:
    if call.get_attribute("mining_type") != "max_negative":
        raise ConversionError(f"mining_type={call.get_attribute('mining_type')!r} is not supported")
    matches = call.get_input("MatchIndices")
    losses = call.get_input("ClsLoss").reshape(paddle.shape(matches))
    is_eligible = (matches == -1) & (call.get_input("MatchDist") < call.get_attribute("neg_dist_threshold"))
    order = paddle.argsort(paddle.where(is_eligible, -losses, paddle.full_like(losses, math.inf)), 1, stable=True)
    positive_count = paddle.sum(paddle.cast(matches != -1, "float32"), 1, keepdim=True)
    limit = paddle.cast(positive_count * call.get_attribute("neg_pos_ratio"), "int64")
    is_selected = is_eligible & (paddle.argsort(order, 1) < limit)
    offsets = lengths_to_offsets(paddle.sum(paddle.cast(is_selected, "int64"), 1))
    negatives = paddle.cast(paddle.nonzero(is_selected)[:, 1:], "int32")
    return {"NegIndices": Binding(negatives, (offsets,)), "UpdatedMatchIndices": paddle.assign(matches)}


@rebuilds("density_prior_box")
def rebuild_density_prior_box(call: OperatorCall) -> Outputs:
    features, image = call.get_input("Input"), call.get_input("Image")
    grid_size, image_size = (paddle.cast(paddle.flip(paddle.shape(x)[2:], 0), "float32") for x in (features, image))
    steps = [call.get_attribute("step_w"), call.get_attribute("step_h")]
    step = paddle.assign(np.array(steps, "float32")) if all(steps) else image_size / grid_size
    cell_size = paddle.floor(paddle.mean(step))
    centre_shifts, half_sizes = [], []
    for size, density in zip(call.get_attribute("fixed_sizes"), call.get_attribute("densities")):
        spacing = paddle.floor(cell_size / density)
        for ratio, row, column in itertools.product(call.get_attribute("fixed_ratios"), range(density), range(density)):
            centre_shifts.append(paddle.assign(np.array([column, row], "float32") + 0.5) * spacing - cell_size / 2)
            half_sizes.append([size * math.sqrt(ratio) / 2, size / math.sqrt(ratio) / 2])
    rows, columns = paddle.meshgrid(create_range(get_size(features, 2)), create_range(get_size(features, 3)))
    cells = paddle.cast(paddle.stack([columns, rows], 2), "float32").unsqueeze(2)
    centres = (cells + call.get_attribute("offset")) * step + paddle.stack(centre_shifts)
    extents = paddle.assign(np.array(half_sizes, "float32"))
    corners = [
        paddle.clip((centres - extents) / image_size, min=0.0),
        paddle.clip((centres + extents) / image_size, max=1.0),
    ]
    boxes = paddle.concat(corners, 3)
    if call.get_attribute("clip"):
        boxes = paddle.clip(boxes, 0.0, 1.0)
    if call.get_attribute("flatten_to_2d", False):
        boxes = boxes.reshape([-1, 4])
    variances = paddle.zeros_like(boxes) + paddle.assign(np.array(call.get_attribute("variances"), "float32"))
    return {"Boxes": boxes, "Variances": variances}


@rebuilds("polygon_box_transform")
def rebuild_polygon_box_transform(call: OperatorCall) -> Outputs:
    """Even channels hold x offsets and odd ones y offsets, from a grid with a stride of 4."""
    x = call.get_input("Input")
    is_even = (create_range(get_size(x, 1)) % 2 == 0).reshape([-1, 1, 1])
    rows, columns = paddle.meshgrid(create_range(get_size(x, 2)), create_range(get_size(x, 3)))
    return {"Output": paddle.cast(paddle.where(is_even, columns, rows), x.dtype) * 4 - x}
