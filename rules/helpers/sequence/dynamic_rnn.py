"""DynamicRNN, built on the while operator since Paddle 3.3 has no rank tables."""

from __future__ import annotations

import contextlib
from typing import Any, Iterator, Sequence

import paddle

from ..base.dynamic_shapes import _declare_shape, _fill_batch
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from .lod_layout import (
    _get_row_count,
    _get_row_indices,
    _get_sequence_lengths,
    _get_sequence_starts,
    _make_ones_column,
    _set_nested_lengths,
    _set_sequence_lengths,
    _strip_lod,
    _take_rows,
    _take_spans,
    _to_int64_vector,
)
from .step_loops import _join_steps, _StepLoop, _unwrap_single_output


def _select_items(x: paddle.Tensor, keep: paddle.Tensor) -> paddle.Tensor:
    """The sequences of `x`, or its rows if it has no LoD, for which `keep` is true."""
    repeats = _to_int64_vector(keep)
    pattern = _stop_gradient(_set_sequence_lengths(_make_ones_column(paddle.sum(repeats, 0, keepdim=True)), repeats))
    kept = _run_op("sequence_expand", {"X": x, "Y": pattern}, {"Out": x.dtype}, {"ref_level": 0})["Out"]
    return _declare_shape(kept, [-1, *x.shape[1:]])


class DynamicRNN:
    """The 1.x DynamicRNN: the `block()` runs once for each position, on the LoD sequences that reach it."""

    def __init__(self, name: str | None = None) -> None:
        self.outputs: list[paddle.Tensor] = []
        self._lengths: paddle.Tensor = None
        self._memories: dict[str, paddle.Tensor] = {}
        self._collected: list[tuple[paddle.Tensor, paddle.Tensor | None, Sequence[int]]] = []

    @contextlib.contextmanager
    def block(self) -> Iterator[None]:
        self._loop = _StepLoop()
        with self._loop.enter_body():
            yield
            self._require_step_input()
        # Items were collected step by step; this sorts them by sequence and then by step.
        keys = self._position * _get_row_count(self._lengths) + self._sequence
        order = _stop_gradient(paddle.argsort(_stop_gradient(paddle.argsort(keys))))
        self.outputs = [self._to_sequences(*collected, order) for collected in self._collected]

    def step_input(self, x: paddle.Tensor, level: int = 0) -> paddle.Tensor:
        levels_below = max(x.lod_level, 1) - 1 - level
        if levels_below > 1:
            raise NotImplementedError("DynamicRNN steps over rows or over sequences of rows, not deeper LoD levels")
        if self._lengths is None:
            self._start_loop(x, nested=bool(levels_below))
        with self._loop.enter_outer_block():
            items = _set_sequence_lengths(x, _get_sequence_lengths(x)) if levels_below else _strip_lod(x)
        is_current = paddle.equal(self._position, self._loop.index)
        return (
            _select_items(items, is_current)
            if levels_below
            else _take_rows(items, _to_int64_vector(paddle.nonzero(is_current)))
        )

    def static_input(self, x: paddle.Tensor) -> paddle.Tensor:
        self._require_step_input()
        return _select_items(x, paddle.less_than(self._loop.index, self._lengths))

    def memory(
        self,
        init: paddle.Tensor | None = None,
        shape: Sequence[int] | None = None,
        value: float = 0.0,
        need_reorder: bool = False,
        dtype: Any = "float32",
    ) -> paddle.Tensor:
        self._require_step_input()
        start = None if init is None else self._loop.hoist_variable(init)
        with self._loop.enter_outer_block():
            if start is None:
                start = _fill_batch(self._lengths, 0, [-1, *(shape or ())], value, dtype)
            elif not need_reorder:
                start = _take_rows(start, self._rank_by_length())
        carried = self._loop.add_state(start)
        current = _select_items(carried, self._still_running)
        self._memories[current.name] = carried
        return current

    def update_memory(self, ex_mem: paddle.Tensor, new_mem: paddle.Tensor) -> None:
        self._loop.update_state(self._memories[ex_mem.name], new_mem)

    def output(self, *outputs: paddle.Tensor) -> None:
        for output_tensor in outputs:
            lengths = (
                self._loop.collect_output(_get_sequence_lengths(output_tensor)) if output_tensor.lod_level else None
            )
            self._collected.append((self._loop.collect_output(output_tensor), lengths, output_tensor.shape))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return _unwrap_single_output(self.outputs)

    def _require_step_input(self) -> None:
        if self._lengths is None:
            raise ValueError("call step_input first in the block of a DynamicRNN")

    def _start_loop(self, x: paddle.Tensor, nested: bool) -> None:
        loop = self._loop
        with loop.enter_outer_block():
            self._lengths = _get_sequence_lengths(x, outer=nested)
            self._sequence, self._position = _get_row_indices(self._lengths)
            steps = _stop_gradient(paddle.max(self._lengths, 0, keepdim=True))
        loop.continue_if(paddle.less_than(loop.next_index, steps))
        previous_indices = _to_int64_vector(paddle.nonzero(paddle.less_equal(loop.index, self._lengths)))
        self._still_running = paddle.less_than(
            loop.index, _stop_gradient(paddle.gather(self._lengths, previous_indices))
        )

    def _rank_by_length(self) -> paddle.Tensor:
        """1.x sorted the batch by descending length, and without `need_reorder` paired it with the rows as given."""
        count = _get_row_count(self._lengths)
        keys = paddle.arange(0, count, dtype="int64") - self._lengths * count
        return _stop_gradient(paddle.argsort(_stop_gradient(paddle.argsort(keys))))

    def _to_sequences(
        self, values: paddle.Tensor, lengths: paddle.Tensor | None, shape: Sequence[int], order: paddle.Tensor
    ) -> paddle.Tensor:
        rows = _join_steps(values, [-1, *shape[1:]], stack=False)
        if lengths is None:
            return _set_sequence_lengths(_take_rows(rows, order), self._lengths)
        collected = _to_int64_vector(_join_steps(_stop_gradient(lengths), [-1], stack=False))
        inner = _stop_gradient(paddle.gather(collected, order))
        spans = _take_spans(rows, _stop_gradient(paddle.gather(_get_sequence_starts(collected), order)), inner)
        return _set_nested_lengths(spans, self._lengths, inner)
