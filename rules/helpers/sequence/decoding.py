"""The 1.x decoding loop, and its decoder for beam search."""

from __future__ import annotations

import collections
import contextlib
from typing import Any, Callable

import numpy as np
import paddle
import paddle.nn.functional as F
from paddle.utils import map_structure, pack_sequence_as

from ..base.dynamic_shapes import _fill_batch
from ..base.gradient_weights import _stop_gradient
from ..patches.gradient_flow import _patch_gradient_flow
from ..patches.scoped_patches import _apply_patches
from .padded_batches import _blend_rows, _swap_batch_and_time
from .step_loops import _join_steps, _StepLoop


class Decoder:
    """The 1.x interface that `dynamic_decode` calls."""

    tracks_own_finished = False  # Read by paddle.nn.dynamic_decode, which code written for 2.x calls.

    def initialize(self, inits: Any) -> Any:
        raise NotImplementedError

    def step(self, time: paddle.Tensor, inputs: Any, states: Any, **kwargs: Any) -> Any:
        raise NotImplementedError

    def finalize(self, outputs: Any, final_states: Any, sequence_lengths: paddle.Tensor) -> Any:
        raise NotImplementedError


def _repeat_for_beams(x: paddle.Tensor, beam_size: int) -> paddle.Tensor:
    """`x` with a new second axis that holds one copy for each beam."""
    return paddle.tile(paddle.unsqueeze(x, 1), [1, beam_size] + [1] * (len(x.shape) - 1))


class BeamSearchDecoder(Decoder):
    """Beam search over a 1.x cell. The underscored methods keep their names, since subclasses use them."""

    OutputWrapper = collections.namedtuple("OutputWrapper", ("scores", "predicted_ids", "parent_ids"))
    StateWrapper = collections.namedtuple("StateWrapper", ("cell_states", "log_probs", "finished", "lengths"))
    kinf = 1e9

    def __init__(
        self,
        cell: Any,
        start_token: int,
        end_token: int,
        beam_size: int,
        embedding_fn: Callable[..., Any] | None = None,
        output_fn: Callable[..., Any] | None = None,
    ) -> None:
        self.cell = cell
        self.start_token = start_token
        self.end_token = end_token
        self.beam_size = beam_size
        self.embedding_fn = embedding_fn
        self.output_fn = output_fn

    @staticmethod
    def tile_beam_merge_with_batch(x: paddle.Tensor, beam_size: int) -> paddle.Tensor:
        return paddle.flatten(_repeat_for_beams(x, beam_size), 0, 1)

    def _split_batch_beams(self, x: paddle.Tensor) -> paddle.Tensor:
        return paddle.reshape(x, [-1, self.beam_size, *x.shape[1:]])

    def _merge_batch_beams(self, x: paddle.Tensor) -> paddle.Tensor:
        return paddle.reshape(x, [-1, *x.shape[2:]])

    def _expand_to_beam_size(self, x: paddle.Tensor) -> paddle.Tensor:
        return _repeat_for_beams(x, self.beam_size)

    def _mask_probs(self, probs: paddle.Tensor, finished: paddle.Tensor) -> paddle.Tensor:
        end_token_scores = np.full([1, 1, probs.shape[-1]], -self.kinf, "float32")
        end_token_scores[..., self.end_token] = 0
        return _blend_rows(
            paddle.logical_not(finished), probs, paddle.cast(paddle.assign(end_token_scores), probs.dtype)
        )

    def _gather(self, x: paddle.Tensor, indices: paddle.Tensor, batch_size: paddle.Tensor) -> paddle.Tensor:
        batch_indices = paddle.arange(0, paddle.cast(batch_size, indices.dtype), dtype=indices.dtype)
        gather_indices = paddle.stack([self._expand_to_beam_size(_stop_gradient(batch_indices)), indices], 2)
        return paddle.gather_nd(x, _stop_gradient(gather_indices))

    def initialize(self, initial_cell_states: Any) -> Any:
        state = paddle.utils.flatten(initial_cell_states)[0]
        self.batch_size = _stop_gradient(paddle.shape(state)[:1])

        def fill_beams(value: float, dtype: str) -> paddle.Tensor:
            return _fill_batch(state, 0, [-1, self.beam_size], value, dtype)

        # All beams start equal, so only the first may be extended.
        initial_scores = paddle.assign(np.array([[0.0] + [-self.kinf] * (self.beam_size - 1)], "float32"))
        finished = fill_beams(False, "bool")
        states = self.StateWrapper(
            map_structure(self._expand_to_beam_size, initial_cell_states),
            fill_beams(0, "float32") + initial_scores,
            finished,
            fill_beams(0, "int64"),
        )
        tokens = fill_beams(self.start_token, "int64")
        return self.embedding_fn(tokens) if self.embedding_fn else tokens, states, finished

    def _beam_search_step(self, time: paddle.Tensor, logits: Any, next_cell_states: Any, beam_state: Any) -> Any:
        self.vocab_size = logits.shape[-1]
        step_scores = self._mask_probs(F.log_softmax(logits), beam_state.finished)
        totals = step_scores + paddle.unsqueeze(beam_state.log_probs, 2)
        scores, top_indices = paddle.topk(
            paddle.reshape(totals, [-1, self.beam_size * self.vocab_size]), self.beam_size
        )
        vocabulary = paddle.full([1], self.vocab_size, "int64")
        parents = _stop_gradient(paddle.floor_divide(top_indices, vocabulary))
        tokens = _stop_gradient(paddle.remainder(top_indices, vocabulary))

        def gather_parents(x: paddle.Tensor) -> paddle.Tensor:
            return self._gather(x, parents, self.batch_size)

        had_finished = gather_parents(beam_state.finished)
        state = self.StateWrapper(
            map_structure(gather_parents, next_cell_states),
            scores,
            paddle.logical_or(had_finished, paddle.equal(tokens, paddle.full([1], self.end_token, "int64"))),
            gather_parents(beam_state.lengths) + paddle.cast(paddle.logical_not(had_finished), "int64"),
        )
        return self.OutputWrapper(scores, tokens, parents), state

    def step(self, time: paddle.Tensor, inputs: Any, states: Any, **kwargs: Any) -> Any:
        merged_inputs = map_structure(self._merge_batch_beams, inputs)
        merged_states = map_structure(self._merge_batch_beams, states.cell_states)
        logits, cell_states = map_structure(self._split_batch_beams, self.cell(merged_inputs, merged_states, **kwargs))
        if self.output_fn is not None:
            logits = self.output_fn(logits)
        output, state = self._beam_search_step(
            time=time, logits=logits, next_cell_states=cell_states, beam_state=states
        )
        tokens = _stop_gradient(output.predicted_ids)
        return output, state, self.embedding_fn(tokens) if self.embedding_fn else tokens, state.finished

    def finalize(self, outputs: Any, final_states: Any, sequence_lengths: paddle.Tensor) -> Any:
        return F.gather_tree(outputs.predicted_ids, outputs.parent_ids), final_states


def dynamic_decode(
    decoder: Any,
    inits: Any = None,
    max_step_num: int | None = None,
    output_time_major: bool = False,
    impute_finished: bool = False,
    is_test: bool = False,
    return_length: bool = False,
    **kwargs: Any,
) -> tuple[Any, ...]:
    """Step a decoder until all sequences finish. As in 1.x, a slot stays finished even if its beam is replaced."""
    first_inputs, first_states, first_finished = decoder.initialize(inits)
    first_lengths = _stop_gradient(paddle.zeros_like(paddle.cast(_stop_gradient(first_finished), "int64")))
    loop = _StepLoop()
    with loop.enter_body():
        carried = map_structure(loop.add_state, (first_inputs, first_states, first_finished, first_lengths))
        inputs, states, finished, lengths = map_structure(lambda x: x, carried)
        outputs, next_states, next_inputs, next_finished = decoder.step(loop.index, inputs, states, **kwargs)
        next_finished = _stop_gradient(paddle.logical_or(next_finished, finished))
        updates = paddle.utils.flatten(next_states)
        if impute_finished:
            updates = [_blend_rows(finished, old, new) for old, new in zip(paddle.utils.flatten(carried[1]), updates)]
        if is_test:
            # 1.x then updated in place, so a state that started as the finished flags stayed equal to them.
            updates = [
                next_finished if first is first_finished else new
                for first, new in zip(paddle.utils.flatten(first_states), updates)
            ]
        next_lengths = _stop_gradient(lengths + paddle.cast(paddle.logical_not(finished), "int64"))
        map_structure(
            loop.update_state,
            paddle.utils.flatten(carried),
            [*paddle.utils.flatten(next_inputs), *updates, next_finished, next_lengths],
        )
        collected = [loop.collect_output(x) for x in paddle.utils.flatten(outputs)]
        is_running = paddle.logical_not(paddle.all(next_finished))
        if max_step_num is not None:
            is_running = paddle.logical_and(
                is_running, paddle.less_equal(loop.next_index, paddle.full([1], max_step_num, "int64"))
            )
        loop.continue_if(is_running)

    stacked = [
        _join_steps(values, [-1, *x.shape], stack=True) for values, x in zip(collected, paddle.utils.flatten(outputs))
    ]
    outputs = pack_sequence_as(outputs, stacked)
    states = map_structure(loop.get_final_state, carried[1])
    lengths = _stop_gradient(loop.get_final_state(lengths))
    with contextlib.suppress(NotImplementedError):
        outputs, states = decoder.finalize(outputs, states, lengths)
    if not output_time_major:
        outputs = map_structure(_swap_batch_and_time, outputs)
    return (outputs, states, lengths) if return_length else (outputs, states)


def dynamic_decode_2x(decoder: Any, *args: Any, **kwargs: Any) -> Any:
    """The loop of Paddle 2.0 to 2.4. Its graph for a `BasicDecoder` was that of 1.x, and could be trained."""
    if paddle.in_dynamic_mode() or getattr(decoder, "tracks_own_finished", False):
        return paddle.nn.dynamic_decode(decoder, *args, **kwargs)
    _apply_patches(_patch_gradient_flow)
    return dynamic_decode(decoder, *args, **kwargs)
