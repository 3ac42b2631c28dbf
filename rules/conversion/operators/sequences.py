"""Operators that read or produce sequence boundaries (LoD)."""

from __future__ import annotations

import numpy as np
import paddle

from ..graph_builder import Binding, OperatorCall, Outputs
from ..lod import (
    append_unit_axes,
    create_range,
    gather_ranges,
    gather_sequences,
    get_size,
    lengths_to_offsets,
    locate_rows,
    offsets_to_lengths,
    pad_sequences,
    reverse_sequences,
    unpad_sequences,
)
from ..translation import Value
from .registry import rebuilds

# Paddle 3 still has these. For each: the inputs whose LoD it reads, and the input that replaces the LoD with lengths.
_LOD_READERS = {
    "chunk_eval": (("Inference", "Label"), "SeqLength"),
    "crf_decoding": (("Emission", "Label"), "Length"),
    "edit_distance": (("Hyps", "Refs"), "HypsLength"),
    "fusion_gru": (("X",), None),
    "fusion_lstm": (("X",), None),
    "gru": (("Input",), None),
    "lstm": (("Input",), None),
    "sequence_conv": (("X",), None),
    "sequence_softmax": (("X",), None),
}


@rebuilds(*_LOD_READERS)
def rebuild_lod_reader(call: OperatorCall) -> Outputs:
    slots, length_slot = _LOD_READERS[call.operator.type]
    if length_slot in call.operator.inputs:
        return call.translate()
    outputs = call.translate(
        inputs={slot: call.get_sequence_input(slot) for slot in slots if slot in call.operator.inputs}
    )
    if call.operator.type in ("chunk_eval", "edit_distance"):
        return outputs
    return {slot: Binding(values[0], call.get_lod(slots[0])) for slot, values in outputs.items()}


@rebuilds("row_conv", "add_position_encoding")
def rebuild_for_either_layout(call: OperatorCall) -> Outputs:
    if len(call.get_input("X").shape) == 3:
        return call.translate()
    return {"Out": Binding(call.translate(inputs={"X": call.get_sequence_input("X")})["Out"][0], call.get_lod("X"))}


@rebuilds("ctc_align")
def rebuild_ctc_align(call: OperatorCall) -> Outputs:
    if "InputLength" in call.operator.inputs:
        return call.translate()
    tokens, offsets = call.get_input("Input").reshape([-1]), call.require_offsets("Input")
    is_kept = tokens != call.get_attribute("blank", 0)
    if call.get_attribute("merge_repeated", True):
        _, positions = locate_rows(offsets)
        is_kept = is_kept & ((positions == 0) | (tokens != paddle.roll(tokens, 1)))
    kept_tokens, kept_offsets = _filter_rows(tokens, offsets, is_kept)
    # With no token left, the result was [[-1]].
    row_count = paddle.maximum(kept_offsets[-1:], paddle.ones([1], "int64"))
    result = paddle.gather(paddle.concat([kept_tokens, paddle.full([1], -1, tokens.dtype)]), create_range(row_count))
    return {"Output": Binding(result.unsqueeze(1), (kept_offsets,))}


def _filter_rows(value: Value, offsets: Value, is_kept: Value) -> tuple[Value, Value]:
    return paddle.masked_select(value, is_kept), paddle.gather(lengths_to_offsets(is_kept), offsets)


@rebuilds("lod_reset")
def rebuild_lod_reset(call: OperatorCall) -> Outputs:
    kept_levels = call.get_lod("X") if call.get_attribute("append", False) else ()
    if "Y" not in call.operator.inputs:
        levels = (*kept_levels, paddle.assign(np.array(call.get_attribute("target_lod"), "int64")))
    else:
        levels = call.get_lod("Y") or (*kept_levels, paddle.cast(call.get_input("Y"), "int64").reshape([-1]))
    return {"Out": Binding(paddle.assign(call.get_input("X")), levels)}


@rebuilds("sequence_pool")
def rebuild_sequence_pool(call: OperatorCall) -> Outputs:
    (pooled,) = call.translate(inputs={"X": call.get_sequence_input("X")})["Out"]
    return {"Out": Binding(pooled, call.get_lod("X")[:-1])}


@rebuilds("sequence_expand", "sequence_expand_as")
def rebuild_sequence_expand(call: OperatorCall) -> Outputs:
    x = call.get_input("X")
    is_expand_as = call.operator.type == "sequence_expand_as"
    sources, _ = locate_rows(call.require_offsets("Y", 0 if is_expand_as else call.get_attribute("ref_level", -1)))
    if is_expand_as:
        return {"Out": Binding(paddle.gather(x, sources), call.get_lod("Y"))}
    if not call.get_lod("X"):
        return {"Out": Binding(paddle.gather(x, sources))}
    expanded, offsets = gather_sequences(x, call.require_offsets("X"), sources)
    return {"Out": Binding(expanded, (offsets,))}


@rebuilds("sequence_pad")
def rebuild_sequence_pad(call: OperatorCall) -> Outputs:
    offsets, width = call.require_offsets("X"), call.get_attribute("padded_length", -1)
    padded, mask = pad_sequences(call.get_input("X"), offsets, paddle.full([1], width, "int64") if width > 0 else None)
    filled = paddle.where(append_unit_axes(mask, len(padded.shape)), padded, call.get_input("PadValue"))
    return {"Out": Binding(filled), "Length": Binding(offsets_to_lengths(offsets))}


@rebuilds("sequence_unpad")
def rebuild_sequence_unpad(call: OperatorCall) -> Outputs:
    offsets = lengths_to_offsets(call.get_input("Length"))
    return {"Out": Binding(append_unit_axes(unpad_sequences(call.get_input("X"), offsets), 2), (offsets,))}


@rebuilds("sequence_reverse")
def rebuild_sequence_reverse(call: OperatorCall) -> Outputs:
    return {"Y": Binding(reverse_sequences(call.get_input("X"), call.require_offsets("X")), call.get_lod("X"))}


@rebuilds("sequence_reshape")
def rebuild_sequence_reshape(call: OperatorCall) -> Outputs:
    x, width = call.get_input("X"), call.get_attribute("new_dim")
    return {"Out": Binding(x.reshape([-1, width]), (call.require_offsets("X") * get_size(x, 1) // width,))}


@rebuilds("sequence_slice")
def rebuild_sequence_slice(call: OperatorCall) -> Outputs:
    starts, lengths = (paddle.cast(call.get_input(slot), "int64").reshape([-1]) for slot in ("Offset", "Length"))
    rows, offsets = gather_ranges(call.get_input("X"), call.require_offsets("X")[:-1] + starts, lengths)
    return {"Out": Binding(rows, (offsets,))}


@rebuilds("sequence_concat")
def rebuild_sequence_concat(call: OperatorCall) -> Outputs:
    parts = call.get_inputs("X")
    all_offsets = [call.require_offsets("X", index=index) for index in range(len(parts))]
    starts, first_row = [], paddle.zeros([1], "int64")
    for offsets in all_offsets:
        starts.append(offsets[:-1] + first_row)
        first_row = first_row + offsets[-1:]
    lengths = paddle.stack([offsets_to_lengths(offsets) for offsets in all_offsets], 1)
    rows, _ = gather_ranges(paddle.concat(parts), paddle.stack(starts, 1).reshape([-1]), lengths.reshape([-1]))
    return {"Out": Binding(rows, (lengths_to_offsets(paddle.sum(lengths, 1)),))}


@rebuilds("sequence_enumerate")
def rebuild_sequence_enumerate(call: OperatorCall) -> Outputs:
    ids, offsets = call.get_input("X").reshape([-1]), call.require_offsets("X")
    width, (sequences, _) = call.get_attribute("win_size"), locate_rows(offsets)
    rows = create_range(get_size(ids)).unsqueeze(1) + paddle.arange(width, dtype="int64")
    rows = paddle.where(rows < paddle.gather(offsets[1:], sequences).unsqueeze(1), rows, get_size(ids))
    padded = paddle.concat([ids, paddle.full([1], call.get_attribute("pad_value", 0), ids.dtype)])
    return {"Out": Binding(paddle.gather(padded, rows.reshape([-1])).reshape([-1, width]), call.get_lod("X"))}


@rebuilds("sequence_erase")
def rebuild_sequence_erase(call: OperatorCall) -> Outputs:
    ids = call.get_input("X").reshape([-1])
    is_kept = ids == ids
    for token in call.get_attribute("tokens"):
        is_kept = is_kept & (ids != token)
    kept_ids, offsets = _filter_rows(ids, call.require_offsets("X"), is_kept)
    return {"Out": Binding(kept_ids.unsqueeze(1), (*call.get_lod("X")[:-1], offsets))}


@rebuilds("sequence_scatter")
def rebuild_sequence_scatter(call: OperatorCall) -> Outputs:
    sequences, _ = locate_rows(call.require_offsets("Ids"))
    indices = paddle.stack([sequences, paddle.cast(call.get_input("Ids"), "int64").reshape([-1])], 1)
    return {"Out": paddle.scatter_nd_add(call.get_input("X"), indices, call.get_input("Updates").reshape([-1]))}
