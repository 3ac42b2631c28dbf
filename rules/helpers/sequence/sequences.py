"""The 1.x operations on LoD sequences. Those that Paddle 3.3 lacks are built from index arithmetic."""

from __future__ import annotations

from typing import Sequence

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _declare_shape, _expand_to_rank
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from .lod_layout import (
    _copy_lod,
    _get_row_count,
    _get_row_indices,
    _get_sequence_lengths,
    _get_sequence_starts,
    _set_sequence_lengths,
    _strip_lod,
    _take_rows,
    _take_spans,
    _to_int64_vector,
)


def lod_reset(
    x: paddle.Tensor, y: paddle.Tensor | None = None, target_lod: Sequence[int] | None = None
) -> paddle.Tensor:
    """`x` with the LoD of `y`, or with the offsets that `y` or `target_lod` holds."""
    if y is not None:
        return _copy_lod(x, y)
    if target_lod is None:
        raise ValueError("lod_reset needs y or target_lod")
    return _run_op("lod_reset", {"X": x}, {"Out": x.dtype}, {"target_lod": list(target_lod)})["Out"]


def lod_append(x: paddle.Tensor, level: paddle.Tensor | Sequence[int]) -> paddle.Tensor:
    """`x` with one more LoD level, given as offsets."""
    if isinstance(level, paddle.static.Variable):
        return _copy_lod(x, level, append=True)
    return _run_op("lod_reset", {"X": x}, {"Out": x.dtype}, {"target_lod": list(level), "append": True})["Out"]


def sequence_pad(
    x: paddle.Tensor, pad_value: paddle.Tensor, maxlen: int | None = None, name: str | None = None
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """LoD sequences as a padded batch, and their lengths."""
    steps = None if maxlen in (None, -1) else maxlen
    lengths = _get_sequence_lengths(x)
    rows = _strip_lod(x)
    padding_row = _stop_gradient(paddle.add(paddle.zeros_like(rows[:1]), _stop_gradient(pad_value)))
    step_mask = F.sequence_mask(lengths, steps)
    row_indices = paddle.unsqueeze(_get_sequence_starts(lengths), 1) + paddle.cumsum(step_mask, 1)
    padded = _take_rows(paddle.concat([padding_row, rows]), row_indices * step_mask)
    return _declare_shape(padded, [-1, steps or -1, *x.shape[1:]]), lengths


def sequence_unpad(x: paddle.Tensor, length: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """A padded batch as LoD sequences of the given lengths."""
    lengths = _to_int64_vector(length)
    rows = paddle.gather_nd(x, _stop_gradient(paddle.stack(_get_row_indices(lengths), 1)))
    return _set_sequence_lengths(paddle.unsqueeze(rows, 1) if len(x.shape) == 2 else rows, lengths)


def sequence_reverse(x: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """Each LoD sequence backwards."""
    lengths = _get_sequence_lengths(x)
    sequence, position = _get_row_indices(lengths)
    last_rows = paddle.cumsum(lengths, 0) - 1
    return _copy_lod(_take_rows(x, paddle.gather(last_rows, sequence) - position), x)


def sequence_reshape(input: paddle.Tensor, new_dim: int) -> paddle.Tensor:
    """Each LoD sequence cut into rows of another width."""
    values = _get_sequence_lengths(input) * _to_int64_vector(paddle.shape(input)[1:2])
    lengths = paddle.floor_divide(values, paddle.full([1], new_dim, "int64"))
    return _set_sequence_lengths(paddle.reshape(input, [-1, new_dim]), lengths)


def sequence_concat(input: Sequence[paddle.Tensor], name: str | None = None) -> paddle.Tensor:
    """The first sequences of all inputs joined, then the second ones, and so on."""
    by_input = paddle.stack([_get_sequence_lengths(x) for x in input])
    starts = paddle.reshape(_get_sequence_starts(_to_int64_vector(by_input)), [len(input), -1])
    spans = _take_spans(
        paddle.concat([_strip_lod(x) for x in input]),
        _to_int64_vector(paddle.transpose(starts, [1, 0])),
        _to_int64_vector(paddle.transpose(by_input, [1, 0])),
    )
    return _set_sequence_lengths(spans, paddle.sum(by_input, 0))


def sequence_expand_as(x: paddle.Tensor, y: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """Each row of `x` repeated to the length of the matching sequence of `y`."""
    return _copy_lod(_take_rows(x, _get_row_indices(_get_sequence_lengths(y))[0]), y)


def sequence_slice(
    input: paddle.Tensor, offset: paddle.Tensor, length: paddle.Tensor, name: str | None = None
) -> paddle.Tensor:
    """A span of each LoD sequence."""
    starts = _get_sequence_starts(_get_sequence_lengths(input)) + _to_int64_vector(offset)
    return _take_spans(input, starts, _to_int64_vector(length))


def sequence_scatter(
    input: paddle.Tensor, index: paddle.Tensor, updates: paddle.Tensor, name: str | None = None
) -> paddle.Tensor:
    """`input` with the n-th sequence of `updates` added to row n, at the columns in `index`."""
    cells = paddle.stack([_get_row_indices(_get_sequence_lengths(index))[0], _to_int64_vector(index)], 1)
    rows = paddle.scatter_nd_add(paddle.flatten(input, 1), _stop_gradient(cells), paddle.reshape(updates, [-1]))
    return paddle.reshape(rows, [0, *input.shape[1:]])


def sequence_enumerate(
    input: paddle.Tensor, win_size: int, pad_value: int = 0, name: str | None = None
) -> paddle.Tensor:
    """The window of ids that starts at each row, padded at the end of its sequence."""
    lengths = _get_sequence_lengths(input)
    sequence, position = _get_row_indices(lengths)
    step_mask = F.sequence_mask(paddle.gather(lengths, sequence) - position, win_size)
    row_indices = paddle.unsqueeze(paddle.arange(0, _get_row_count(input), dtype="int64"), 1) + paddle.cumsum(
        step_mask, 1
    )
    ids = paddle.concat([paddle.full([1], pad_value, input.dtype), paddle.reshape(_strip_lod(input), [-1])])
    return _stop_gradient(_copy_lod(_declare_shape(_take_rows(ids, row_indices * step_mask), [-1, win_size]), input))


def im2sequence(
    input: paddle.Tensor,
    filter_size: int | Sequence[int] = 1,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    input_image_size: paddle.Tensor | None = None,
    out_stride: int | Sequence[int] = 1,
    name: str | None = None,
) -> paddle.Tensor:
    """The patches of each image as one LoD sequence."""
    paddings = _expand_to_rank(padding, 2)
    attrs = {
        "kernels": _expand_to_rank(filter_size, 2),
        "strides": _expand_to_rank(stride, 2),
        "paddings": paddings * 2 if len(paddings) == 2 else paddings,
        "out_stride": _expand_to_rank(out_stride, 2),
    }
    patches = _run_op("im2sequence", {"X": input, "Y": input_image_size}, {"Out": input.dtype}, attrs)["Out"]
    patches.desc.set_lod_level(1)
    return patches
