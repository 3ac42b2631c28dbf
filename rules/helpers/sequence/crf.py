"""Linear-chain CRFs."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _declare_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _declare_dtype, _run_op
from ..layers.layer_helper import LayerHelper
from .lod_layout import _to_int64_vector
from .padded_batches import _make_time_major_mask, _swap_batch_and_time
from .sequences import sequence_pad
from .static_rnn import StaticRNN


def _compute_max_score(path_scores: paddle.Tensor) -> paddle.Tensor:
    """The largest score among the tags, which is subtracted at each step for numerical stability."""
    return _stop_gradient(paddle.max(path_scores, -1, keepdim=True))


def _compute_path_scores(emissions: paddle.Tensor, start: paddle.Tensor, transitions: paddle.Tensor) -> paddle.Tensor:
    """The log weight of all paths to each tag at each step, less the `_compute_max_score` of each step before."""

    def advance_scores(path_scores: paddle.Tensor) -> paddle.Tensor:
        return paddle.log(paddle.matmul(paddle.exp(path_scores - _compute_max_score(path_scores)), transition_weights))

    transition_weights = paddle.exp(transitions)
    incoming_scores = _stop_gradient(paddle.zeros_like(emissions[0])) + start
    if paddle.in_dynamic_mode():
        history = []
        for emission in paddle.unstack(emissions):
            history.append(incoming_scores + emission)
            incoming_scores = advance_scores(history[-1])
        return paddle.stack(history)
    loop = StaticRNN()
    with loop.step():
        incoming_scores = loop.memory(incoming_scores)
        path_scores = incoming_scores + loop.step_input(emissions)
        loop.update_memory(incoming_scores, advance_scores(path_scores))
        loop.output(path_scores)
    return loop()


def _compute_crf_loss(
    input: paddle.Tensor, transition: paddle.Tensor, label: paddle.Tensor, length: paddle.Tensor | None
) -> paddle.Tensor:
    """The negative log-likelihood of each sequence. `transition` holds the start, the end and the move scores."""
    if length is None:
        input, length = sequence_pad(input, paddle.zeros([1], input.dtype))
        label, _ = sequence_pad(label, paddle.zeros([1], label.dtype))
    start, end, transitions = transition[0], transition[1], transition[2:]
    emissions = _swap_batch_and_time(input)
    step_mask = _stop_gradient(paddle.cast(_make_time_major_mask(_to_int64_vector(length), emissions), input.dtype))
    is_last = _stop_gradient(step_mask - paddle.concat([step_mask, paddle.zeros_like(step_mask[:1])])[1:])
    tags = _swap_batch_and_time(paddle.flatten(label, 1)) * paddle.cast(step_mask, label.dtype)
    one_hot_tags = paddle.cast(F.one_hot(_stop_gradient(tags), transitions.shape[0]), input.dtype)
    one_hot_tags = _stop_gradient(one_hot_tags * paddle.unsqueeze(step_mask, 2))

    entry_scores = paddle.concat(
        [paddle.zeros_like(one_hot_tags[:1]) + start, paddle.matmul(one_hot_tags, transitions)]
    )[:-1]
    scores = paddle.sum(one_hot_tags * (entry_scores + emissions + paddle.unsqueeze(is_last, 2) * end), 2)
    path_scores = _compute_path_scores(emissions, start, transitions)
    max_scores = _compute_max_score(path_scores)
    normalizers = (
        paddle.squeeze(max_scores, 2) * step_mask + paddle.logsumexp(path_scores - max_scores + end, 2) * is_last
    )
    return _declare_shape(paddle.unsqueeze(paddle.sum(normalizers - scores, 0), 1), [-1, 1])


def linear_chain_crf(
    input: paddle.Tensor, label: paddle.Tensor, param_attr: Any = None, length: paddle.Tensor | None = None
) -> paddle.Tensor:
    """The CRF loss of each LoD or padded sequence, with the 1.x transition parameter."""
    tags = input.shape[-1]
    transition = LayerHelper("linear_chain_crf").create_parameter(param_attr, [tags + 2, tags], input.dtype)
    return _compute_crf_loss(input, transition, label, length)


def crf_decoding(
    input: paddle.Tensor, param_attr: Any, label: paddle.Tensor | None = None, length: paddle.Tensor | None = None
) -> paddle.Tensor:
    """The best tags under the transition parameter of that name, or with `label` whether each one is correct."""
    transition = paddle.static.default_main_program().global_block().var(param_attr.name)
    inputs = {"Emission": input, "Transition": transition, "Label": label, "Length": length}
    return _declare_dtype(_run_op("crf_decoding", inputs, {"ViterbiPath": "int64"})["ViterbiPath"], "int64")
