"""The CTC loss, its greedy decoder, and the edit distance that scores the result."""

from __future__ import annotations

from typing import Sequence

import paddle
import paddle.nn.functional as F

from ..base.gradient_weights import _stop_gradient
from ..base.operators import _declare_dtype, _run_op
from .lod_layout import _copy_lod, _set_sequence_lengths, _sum_sequences, _take_rows, _to_int64_vector


def warpctc(
    input: paddle.Tensor,
    label: paddle.Tensor,
    blank: int = 0,
    norm_by_times: bool = False,
    input_length: paddle.Tensor | None = None,
    label_length: paddle.Tensor | None = None,
) -> paddle.Tensor:
    """A column with the CTC loss of each LoD sequence, or of each padded one if both lengths are given."""
    if input_length is not None and label_length is not None:
        return F.ctc_loss(input, label, input_length, label_length, blank, "none", norm_by_times).unsqueeze(-1)
    outputs = {"Loss": input.dtype, "WarpCTCGrad": input.dtype}
    attrs = {"blank": blank, "norm_by_times": norm_by_times}
    return _run_op("warpctc", {"Logits": input, "Label": label}, outputs, attrs)["Loss"]


def ctc_greedy_decoder(
    input: paddle.Tensor,
    blank: int,
    input_length: paddle.Tensor | None = None,
    padding_value: int = 0,
    name: str | None = None,
) -> paddle.Tensor | tuple[paddle.Tensor, paddle.Tensor]:
    """The most probable class of each frame without repeats and blanks. Padded input also gives the new lengths."""
    best_classes = _stop_gradient(paddle.argmax(input, -1, keepdim=input_length is None))
    if input_length is None:
        attrs = {"merge_repeated": True, "blank": blank}
        decoded = _run_op("ctc_align", {"Input": _copy_lod(best_classes, input)}, {"Output": "int64"}, attrs)["Output"]
        decoded.desc.set_lod_level(1)
        return decoded
    # The operator crashes on padded input in dynamic mode.
    frames = paddle.cast(paddle.shape(best_classes)[1:], "int32")
    previous = paddle.concat([paddle.full_like(best_classes[:, :1], blank), best_classes], 1)[:, :-1]
    keep_mask = F.sequence_mask(_to_int64_vector(input_length), frames)
    keep_mask = keep_mask * paddle.cast(best_classes != blank, "int64") * paddle.cast(best_classes != previous, "int64")
    kept_order = paddle.argsort(
        paddle.cumsum(paddle.ones_like(keep_mask), 1) - keep_mask * paddle.cast(frames, "int64"), 1
    )
    lengths = paddle.sum(keep_mask, 1)
    output_mask = F.sequence_mask(lengths, frames)
    return paddle.index_sample(best_classes, kept_order) * output_mask + (
        1 - output_mask
    ) * padding_value, paddle.unsqueeze(lengths, 1)


def _remove_tokens(ids: paddle.Tensor, tokens: Sequence[int]) -> paddle.Tensor:
    """LoD sequences of ids, with all `tokens` removed."""
    is_ignored = paddle.equal(ids, paddle.assign(list(tokens)).astype(ids.dtype))
    keep_mask = 1 - paddle.max(paddle.cast(is_ignored, "float32"), 1, keepdim=True)
    lengths = _to_int64_vector(_sum_sequences(_copy_lod(keep_mask, ids)))
    return _set_sequence_lengths(
        _take_rows(ids, _to_int64_vector(paddle.nonzero(_to_int64_vector(keep_mask)))), lengths
    )


def edit_distance(
    input: paddle.Tensor,
    label: paddle.Tensor,
    normalized: bool = True,
    ignored_tokens: Sequence[int] | None = None,
    input_length: paddle.Tensor | None = None,
    label_length: paddle.Tensor | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """A column with the Levenshtein distance of each pair of LoD or padded sequences, and the number of pairs."""
    if ignored_tokens:
        input, label = _remove_tokens(input, ignored_tokens), _remove_tokens(label, ignored_tokens)
    if paddle.in_dynamic_mode():
        count, distances = paddle._C_ops.edit_distance(input, label, input_length, label_length, normalized)
        return distances, count
    inputs = {"Hyps": input, "Refs": label}
    if input_length is not None and label_length is not None:
        inputs.update(HypsLength=input_length, RefsLength=label_length)
    outputs = _run_op("edit_distance", inputs, {"Out": "float32", "SequenceNum": "int64"}, {"normalized": normalized})
    return outputs["Out"], _declare_dtype(outputs["SequenceNum"], "int64")
