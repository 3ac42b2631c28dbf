"""Losses, which a model saved for evaluation holds."""

from __future__ import annotations

import paddle

from ..graph_builder import Binding, OperatorCall, Outputs
from ..lod import append_unit_axes, create_range, get_size, offsets_to_lengths, pad_sequences
from ..structured_flow import append_scan
from ..translation import Value
from .registry import rebuilds


@rebuilds("cross_entropy", "cross_entropy2")
def rebuild_cross_entropy(call: OperatorCall) -> Outputs:
    probabilities, labels = call.get_input("X"), call.get_input("Label")
    if call.get_attribute("soft_label", False):
        return {"Y": -paddle.sum(labels * _take_finite_log(probabilities), -1, keepdim=True)}
    indices = append_unit_axes(paddle.cast(labels, "int64"), len(probabilities.shape))
    is_counted = indices != call.get_attribute("ignore_index", -100)
    matches = paddle.take_along_axis(probabilities, indices * paddle.cast(is_counted, "int64"), -1, broadcast=False)
    losses = -_take_finite_log(matches) * paddle.cast(is_counted, matches.dtype)
    return {"Y": losses if len(labels.shape) == len(probabilities.shape) else losses.squeeze(-1)}


def _take_finite_log(probabilities: Value) -> Value:
    return paddle.maximum(paddle.log(probabilities), paddle.full_like(probabilities, -1e20))


@rebuilds("smooth_l1_loss")
def rebuild_smooth_l1_loss(call: OperatorCall) -> Outputs:
    difference = call.get_input("X") - call.get_input("Y")
    has_weights = "InsideWeight" in call.operator.inputs and "OutsideWeight" in call.operator.inputs
    if has_weights:
        difference = difference * call.get_input("InsideWeight")
    slope, distance = call.get_attribute("sigma", 1.0) ** 2, paddle.abs(difference)
    errors = paddle.where(distance < 1 / slope, 0.5 * slope * difference * difference, distance - 0.5 / slope)
    if has_weights:
        errors = errors * call.get_input("OutsideWeight")
    return {"Out": paddle.sum(errors.reshape([0, -1]), 1, keepdim=True), "Diff": difference}


@rebuilds("bpr_loss")
def rebuild_bpr_loss(call: OperatorCall) -> Outputs:
    x, labels = call.get_input("X"), call.get_input("Label")
    terms = paddle.nn.functional.softplus(x - paddle.take_along_axis(x, labels, -1, broadcast=False))
    is_negative = paddle.cast(create_range(get_size(x, -1)) != labels, x.dtype)
    return {"Y": paddle.sum(terms * is_negative, -1, keepdim=True) / paddle.sum(is_negative, -1, keepdim=True)}


@rebuilds("rank_loss")
def rebuild_rank_loss(call: OperatorCall) -> Outputs:
    margin = call.get_input("Left") - call.get_input("Right")
    return {"Out": paddle.log1p(paddle.exp(margin)) - call.get_input("Label") * margin}


@rebuilds("margin_rank_loss")
def rebuild_margin_rank_loss(call: OperatorCall) -> Outputs:
    difference = call.get_input("X1") - call.get_input("X2")
    return {"Out": paddle.nn.functional.relu(call.get_attribute("margin") - call.get_input("Label") * difference)}


@rebuilds("squared_l2_distance")
def rebuild_squared_l2_distance(call: OperatorCall) -> Outputs:
    difference = call.get_input("X").flatten(1) - call.get_input("Y").flatten(1)
    return {"Out": paddle.sum(difference * difference, 1, keepdim=True), "sub_result": difference}


def _get_lengths(call: OperatorCall, slot: str) -> Value:
    return offsets_to_lengths(call.require_offsets(slot))


@rebuilds("warpctc")
def rebuild_warpctc(call: OperatorCall) -> Outputs:
    if "LogitsLength" in call.operator.inputs:
        return call.translate()
    logits, _ = pad_sequences(call.get_input("Logits"), call.require_offsets("Logits"))
    labels, _ = pad_sequences(call.get_input("Label").reshape([-1]), call.require_offsets("Label"))
    inputs = {
        "Logits": logits.transpose([1, 0, 2]),
        "Label": labels,
        "LogitsLength": _get_lengths(call, "Logits"),
        "LabelLength": _get_lengths(call, "Label"),
    }
    return {"Loss": Binding(call.translate(inputs=inputs)["Loss"][0])}


@rebuilds("linear_chain_crf")
def rebuild_linear_chain_crf(call: OperatorCall) -> Outputs:
    """The rows of Transition are the start weights, the end weights, and then the transition matrix."""
    emissions, labels, weights = (call.get_input(slot) for slot in ("Emission", "Label", "Transition"))
    if "Length" in call.operator.inputs:
        mask = create_range(get_size(emissions, 1)).unsqueeze(0) < call.get_input("Length").reshape([-1, 1])
    else:
        emissions, mask = pad_sequences(emissions, call.require_offsets("Emission"))
        labels, _ = pad_sequences(labels, call.require_offsets("Emission"))
    start_weights, end_weights, transitions = weights[0:1], weights[1:2], weights[2:]
    labels = paddle.cast(labels.flatten(1), "int64") * paddle.cast(mask, "int64")
    one_hot_labels = paddle.cast(paddle.nn.functional.one_hot(labels, weights.shape[1]), weights.dtype)

    def advance(index: Value, states: list[Value]) -> tuple[list[Value], list[Value]]:
        """Each state holds a score for every last tag: of all paths, and of the labelled path."""
        totals, path_score, last_label = states
        emission, label, is_real = (paddle.gather(x, index, 1).squeeze(1) for x in (emissions, one_hot_labels, real))
        is_first = paddle.cast(index == 0, weights.dtype)
        arrivals = paddle.logsumexp(totals.unsqueeze(2) + transitions, 1)
        next_totals = emission + is_first * start_weights + (1 - is_first) * arrivals
        step_scores = emission + is_first * start_weights + paddle.matmul(last_label, transitions)
        next_score = path_score + paddle.sum(step_scores * label, 1, keepdim=True)
        pairs = zip((next_totals, next_score, label), states)
        return [is_real * new + (1 - is_real) * old for new, old in pairs], []

    real = paddle.cast(mask, weights.dtype).unsqueeze(2)
    zeros = paddle.zeros_like(emissions[:, 0])
    (totals, path_score, last_label), _ = append_scan(get_size(emissions, 1), [zeros, zeros[:, :1], zeros], 0, advance)
    path_score += paddle.sum(last_label * end_weights, 1, keepdim=True)
    loss = paddle.logsumexp(totals + end_weights, 1, keepdim=True) - path_score
    return {"LogLikelihood": Binding(loss * real[:, 0])}
