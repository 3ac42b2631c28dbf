"""Sequence boundaries (LoD) as ordinary tensors of the graph.

Operators of Paddle 3 do not pass the LoD of a tensor on as those of 1.x did. So it is read once from each input, kept
beside the values during conversion, and attached only where an operator or an output needs it.
"""

from __future__ import annotations

from collections.abc import Sequence

import paddle

from .translation import TensorType, Value, append_operator, get_dtype, get_type, set_static_shape

Lod = tuple[Value, ...]
"""For each level, outermost first, the int64 offsets of its sequences, from 0 to the total length."""


def get_size(value: Value, axis: int = 0) -> Value:
    """The size at run time, as an int64 tensor of shape [1]. A static size may be wrong in a saved model."""
    axis %= len(value.shape)
    return paddle.cast(paddle.shape(value), "int64")[axis : axis + 1]


def create_range(end: Value) -> Value:
    indices = paddle.arange(0, end.reshape([]), 1, "int64")
    set_static_shape(indices, [-1])
    return indices


def lengths_to_offsets(lengths: Value) -> Value:
    return paddle.concat([paddle.zeros([1], "int64"), paddle.cumsum(paddle.cast(lengths, "int64").reshape([-1]))])


def offsets_to_lengths(offsets: Value) -> Value:
    return offsets[1:] - offsets[:-1]


def locate_rows(offsets: Value) -> tuple[Value, Value]:
    """For each row, the index of its sequence and its position in that sequence."""
    rows = create_range(offsets[-1:])
    sequences = paddle.searchsorted(offsets[1:], rows, right=True)
    return sequences, rows - paddle.gather(offsets, sequences)


def gather_ranges(value: Value, starts: Value, lengths: Value) -> tuple[Value, Value]:
    """Returns the rows of each range in turn, and their offsets."""
    offsets = lengths_to_offsets(lengths)
    sequences, positions = locate_rows(offsets)
    return paddle.gather(value, paddle.gather(starts, sequences) + positions), offsets


def gather_sequences(value: Value, offsets: Value, indices: Value) -> tuple[Value, Value]:
    return gather_ranges(value, paddle.gather(offsets, indices), paddle.gather(offsets_to_lengths(offsets), indices))


def append_unit_axes(value: Value, rank: int) -> Value:
    if len(value.shape) >= rank:
        return value
    return paddle.unsqueeze(value, list(range(len(value.shape), rank)))


def reshape_leading_axes(value: Value, sizes: Sequence[Value], replaced_count: int = 1) -> Value:
    """Replaces the first `replaced_count` axes with `sizes`, and keeps the static sizes of the others."""
    trailing_sizes = [get_size(value, axis) for axis in range(replaced_count, len(value.shape))]
    reshaped = paddle.reshape(value, [*sizes, *trailing_sizes])
    set_static_shape(reshaped, [-1] * len(sizes) + value.shape[replaced_count:])
    return reshaped


def pad_sequences(value: Value, offsets: Value, width: Value | None = None) -> tuple[Value, Value]:
    """Returns [sequences, width, ...] with arbitrary rows as padding, and the mask of the real rows."""
    lengths = offsets_to_lengths(offsets)
    if width is None:
        width = paddle.max(lengths, keepdim=True, axis=0)
    positions = create_range(width).unsqueeze(0)
    rows = paddle.minimum(offsets[:-1].unsqueeze(1) + positions, offsets[-1:] - paddle.ones([1], "int64"))
    padded = reshape_leading_axes(paddle.gather(value, rows.reshape([-1])), [get_size(lengths), width])
    return padded, positions < lengths.unsqueeze(1)


def unpad_sequences(padded: Value, offsets: Value) -> Value:
    sequences, positions = locate_rows(offsets)
    return paddle.gather_nd(padded, paddle.stack([sequences, positions], axis=1))


def reverse_sequences(value: Value, offsets: Value) -> Value:
    sequences, positions = locate_rows(offsets)
    return paddle.gather(value, paddle.gather(offsets[1:], sequences) - positions - paddle.ones([1], "int64"))


def copy_lod(value: Value, source: Value) -> Value:
    """`source` is a tensor that has the LoD at run time, or int32 offsets."""
    # With Y given, target_lod is unused, but Paddle 3.3 raises if it is empty.
    attributes = {"target_lod": [0], "append": False}
    return append_operator("lod_reset", {"X": [value], "Y": [source]}, {"Out": [get_type(value)]}, attributes)["Out"][0]


def attach_lod(value: Value, offsets: Value) -> Value:
    # The offsets must not carry a LoD of their own, which lod_reset would prefer. A concatenation drops it.
    return copy_lod(value, paddle.concat([paddle.zeros([1], "int32"), paddle.cast(offsets[1:], "int32")]))


def _sum_last_level(value: Value) -> Value:
    shape = [-1, *value.shape[1:]]
    outputs = {"Out": [TensorType(shape, get_dtype(value))], "MaxIndex": [TensorType(shape, "int32")]}
    return append_operator("sequence_pool", {"X": [value]}, outputs, {"pooltype": "SUM", "is_test": True})["Out"][0]


def sum_sequences(value: Value, offsets: Value) -> Value:
    return _sum_last_level(attach_lod(value, offsets))


def read_lod(value: Value, level_count: int = 1) -> Lod:
    """The LoD that `value` has at run time."""
    levels: list[Value] = []
    for _ in range(level_count):
        # The sums are the lengths of the last level, and they carry the levels above it.
        value = _sum_last_level(copy_lod(paddle.ones([get_size(value), 1], "float32"), value))
        levels.insert(0, lengths_to_offsets(value))
    return tuple(levels)
