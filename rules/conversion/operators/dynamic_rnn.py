"""The operators of DynamicRNN, which sorts sequences by length and runs each step on those that have not ended."""

from __future__ import annotations

from typing import NamedTuple

import paddle

from ..errors import ConversionError
from ..graph_builder import Binding, OperatorCall, Outputs
from ..lod import create_range, gather_sequences, get_size, lengths_to_offsets, locate_rows, offsets_to_lengths
from ..structured_flow import concatenate_array
from ..translation import Value
from .registry import rebuilds


class RankTable(NamedTuple):
    offsets: Value
    order: Value
    """The indices of the sequences, longest first."""

    def get_active_sequences(self, step: Value) -> Value:
        active_count = paddle.sum(paddle.cast(offsets_to_lengths(self.offsets) > step, "int64"))
        return paddle.gather(self.order, create_range(active_count))


class StepArray(NamedTuple):
    """A tensor array whose element t holds row t of each active sequence. It is gathered when read."""

    rows: Value
    table: RankTable

    def read(self, step: Value) -> Value:
        return paddle.gather(self.rows, paddle.gather(self.table.offsets, self.table.get_active_sequences(step)) + step)


@rebuilds("lod_rank_table")
def rebuild_lod_rank_table(call: OperatorCall) -> Outputs:
    offsets = call.require_offsets("X")
    if len(call.get_lod("X")) > 1:
        raise ConversionError("nested sequences are not supported")
    order = paddle.argsort(-offsets_to_lengths(offsets), stable=True)
    return {"Out": Binding(RankTable(offsets, order))}


@rebuilds("max_sequence_len")
def rebuild_max_sequence_len(call: OperatorCall) -> Outputs:
    return {"Out": paddle.max(offsets_to_lengths(call.get_input("RankTable").offsets), 0, keepdim=True)}


@rebuilds("lod_tensor_to_array")
def rebuild_lod_tensor_to_array(call: OperatorCall) -> Outputs:
    return {"Out": Binding(StepArray(call.get_input("X"), call.get_input("RankTable")))}


@rebuilds("array_to_lod_tensor")
def rebuild_array_to_lod_tensor(call: OperatorCall) -> Outputs:
    table = call.get_input("RankTable")
    steps, step_sizes = concatenate_array(call.get_input("X"), [-1, *call.get_output_variable().shape[1:]])
    sequences, positions = locate_rows(table.offsets)
    ranks = paddle.gather(paddle.argsort(table.order), sequences)
    rows = paddle.gather(steps, paddle.gather(lengths_to_offsets(step_sizes), positions) + ranks)
    return {"Out": Binding(rows, (table.offsets,))}


def _select_entries(call: OperatorCall, indices: Value) -> Outputs:
    """An entry is a sequence of X if it has a LoD, and else a row."""
    if not call.get_lod("X"):
        return {"Out": Binding(paddle.gather(call.get_input("X"), indices))}
    rows, offsets = gather_sequences(call.get_input("X"), call.require_offsets("X"), indices)
    return {"Out": Binding(rows, (offsets,))}


@rebuilds("reorder_lod_tensor_by_rank")
def rebuild_reorder_lod_tensor_by_rank(call: OperatorCall) -> Outputs:
    return _select_entries(call, call.get_input("RankTable").order)


@rebuilds("shrink_rnn_memory")
def rebuild_shrink_rnn_memory(call: OperatorCall) -> Outputs:
    active_sequences = call.get_input("RankTable").get_active_sequences(call.get_input("I"))
    return _select_entries(call, create_range(get_size(active_sequences)))
