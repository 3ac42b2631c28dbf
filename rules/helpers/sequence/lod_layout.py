"""Reading and setting the LoD of graph variables, with only the operators that Paddle 3.3 still has."""

from __future__ import annotations

import paddle
import paddle.nn.functional as F

from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op


def _strip_lod(x: paddle.Tensor) -> paddle.Tensor:
    """The values of `x` alone. Unlike most operators, transpose does not pass the LoD on."""
    return paddle.transpose(x, list(range(len(x.shape))))


def _to_int64_vector(x: paddle.Tensor) -> paddle.Tensor:
    """Lengths or indices as a flat int64 tensor without LoD."""
    return _stop_gradient(paddle.cast(paddle.reshape(_strip_lod(x), [-1]), "int64"))


def _get_row_count(x: paddle.Tensor) -> paddle.Tensor:
    """The run-time size of the first axis, with shape [1]."""
    return _to_int64_vector(paddle.shape(x)[:1])


def _copy_lod(x: paddle.Tensor, source: paddle.Tensor, append: bool = False) -> paddle.Tensor:
    """`x` with the LoD of `source`, or with its values as offsets if it has none."""
    return _run_op("lod_reset", {"X": x, "Y": source}, {"Out": x.dtype}, {"append": append})["Out"]


def _set_sequence_lengths(x: paddle.Tensor, lengths: paddle.Tensor, append: bool = False) -> paddle.Tensor:
    """`x` divided into sequences of the given lengths."""
    offsets = paddle.concat([paddle.zeros([1], "int64"), paddle.cumsum(lengths, 0)])
    return _copy_lod(x, _stop_gradient(paddle.cast(offsets, "int32")), append)


def _sum_sequences(x: paddle.Tensor) -> paddle.Tensor:
    """The sum of each innermost sequence; the result keeps the outer LoD level."""
    outputs = {"Out": x.dtype, "MaxIndex": "int32"}
    return _stop_gradient(_run_op("sequence_pool", {"X": x}, outputs, {"pooltype": "SUM"})["Out"])


def _make_ones_column(rows: paddle.Tensor) -> paddle.Tensor:
    """A column of ones whose height is known only at run time."""
    return _stop_gradient(paddle.ones([paddle.cast(rows, "int32"), 1], "float32"))


def _get_sequence_lengths(x: paddle.Tensor, outer: bool = False) -> paddle.Tensor:
    """The length of each innermost sequence, or with `outer` how many of them each outer sequence holds."""
    counts = _sum_sequences(_stop_gradient(_copy_lod(_make_ones_column(_get_row_count(x)), x)))
    return _to_int64_vector(_sum_sequences(paddle.ones_like(counts)) if outer else counts)


def _get_sequence_starts(lengths: paddle.Tensor) -> paddle.Tensor:
    """The first row of each sequence."""
    return _stop_gradient(paddle.cumsum(lengths, 0) - lengths)


def _get_row_indices(lengths: paddle.Tensor) -> tuple[paddle.Tensor, paddle.Tensor]:
    """For each row of such sequences, the index of its sequence and its position in it."""
    indices = _stop_gradient(paddle.nonzero(F.sequence_mask(lengths)))
    return _stop_gradient(indices[:, 0]), _stop_gradient(indices[:, 1])


def _take_rows(x: paddle.Tensor, rows: paddle.Tensor) -> paddle.Tensor:
    """`x[rows]` without LoD, for indices of any rank."""
    return paddle.gather_nd(_strip_lod(x), _stop_gradient(paddle.unsqueeze(rows, -1)))


def _take_spans(x: paddle.Tensor, starts: paddle.Tensor, lengths: paddle.Tensor) -> paddle.Tensor:
    """One sequence for each span of rows of `x`."""
    span, position = _get_row_indices(lengths)
    return _set_sequence_lengths(_take_rows(x, paddle.gather(starts, span) + position), lengths)


def _set_nested_lengths(x: paddle.Tensor, outer: paddle.Tensor, inner: paddle.Tensor) -> paddle.Tensor:
    """`x` with two LoD levels."""
    # lod_reset accepts only offsets that end at the last row, so the outer level is set on one row for each
    # inner sequence. gather then changes the height and keeps the LoD.
    per_sequence = _stop_gradient(_set_sequence_lengths(_make_ones_column(_get_row_count(inner)), outer))
    per_row = _stop_gradient(paddle.gather(per_sequence, _get_row_indices(inner)[0]))
    nested = _copy_lod(x, _stop_gradient(_set_sequence_lengths(per_row, inner, append=True)))
    nested.desc.set_lod_level(2)
    return nested
