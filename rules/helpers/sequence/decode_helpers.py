"""The 1.x BasicDecoder, and the helpers that choose its next input."""

from __future__ import annotations

import collections
from typing import Any, Callable

import paddle
import paddle.nn.functional as F
from paddle.utils import map_structure

from ..base.dynamic_shapes import _fill_batch
from ..base.gradient_weights import _stop_gradient
from .decoding import Decoder


class DecodeHelper:
    """The 1.x interface through which a `BasicDecoder` samples and gets its inputs."""

    def initialize(self) -> Any:
        """Return the first inputs and the finished flags."""

    def sample(self, time: paddle.Tensor, outputs: Any, states: Any) -> Any:
        """Return the ids chosen at this step."""

    def next_inputs(self, time: paddle.Tensor, outputs: Any, states: Any, sample_ids: paddle.Tensor) -> Any:
        """Return the finished flags, the next inputs and the next states."""


class TrainingHelper(DecodeHelper):
    """Feeds the given padded sequences, whatever was sampled."""

    def __init__(self, inputs: Any, sequence_length: paddle.Tensor, time_major: bool = False) -> None:
        self.inputs = inputs
        self.sequence_length = sequence_length
        self.time_major = time_major
        self._time_axis = 0 if time_major else 1
        self._padded_inputs = map_structure(self._append_padding_step, inputs)

    def _append_padding_step(self, x: paddle.Tensor) -> paddle.Tensor:
        """The last step also reads a next input."""
        padding = _stop_gradient(paddle.zeros_like(paddle.slice(x, [self._time_axis], [0], [1])))
        return paddle.concat([x, padding], self._time_axis)

    def _get_step_inputs(self, time: paddle.Tensor) -> tuple[Any, paddle.Tensor]:
        axis = self._time_axis
        inputs = map_structure(lambda x: paddle.squeeze(paddle.index_select(x, time, axis), axis), self._padded_inputs)
        return inputs, paddle.less_equal(paddle.cast(self.sequence_length, "int64"), time)

    def initialize(self) -> Any:
        return self._get_step_inputs(paddle.zeros([1], "int64"))

    def sample(self, time: paddle.Tensor, outputs: Any, states: Any) -> Any:
        return paddle.argmax(outputs, -1)

    def next_inputs(self, time: paddle.Tensor, outputs: Any, states: Any, sample_ids: paddle.Tensor) -> Any:
        inputs, finished = self._get_step_inputs(_stop_gradient(time + 1))
        return finished, inputs, states


class GreedyEmbeddingHelper(DecodeHelper):
    """Feeds the embedding of the most probable token."""

    def __init__(self, embedding_fn: Callable[..., Any], start_tokens: paddle.Tensor, end_token: int) -> None:
        self.embedding_fn = embedding_fn
        self.start_tokens = start_tokens
        self.end_token = paddle.full([1], end_token, "int64")

    def initialize(self) -> Any:
        return self.embedding_fn(self.start_tokens), _fill_batch(self.start_tokens, 0, [-1], False, "bool")

    def sample(self, time: paddle.Tensor, outputs: Any, states: Any) -> Any:
        return paddle.argmax(outputs, -1)

    def next_inputs(self, time: paddle.Tensor, outputs: Any, states: Any, sample_ids: paddle.Tensor) -> Any:
        return paddle.equal(sample_ids, self.end_token), self.embedding_fn(sample_ids), states


class SampleEmbeddingHelper(GreedyEmbeddingHelper):
    """Feeds the embedding of a token drawn from the softmax. The draw follows `paddle.seed`, not `seed`."""

    def __init__(
        self,
        embedding_fn: Callable[..., Any],
        start_tokens: paddle.Tensor,
        end_token: int,
        softmax_temperature: float | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__(embedding_fn, start_tokens, end_token)
        self.softmax_temperature = softmax_temperature
        self.seed = seed

    def sample(self, time: paddle.Tensor, outputs: Any, states: Any) -> Any:
        logits = outputs if self.softmax_temperature is None else outputs / self.softmax_temperature
        return paddle.squeeze(paddle.multinomial(_stop_gradient(F.softmax(logits))), 1)


class BasicDecoder(Decoder):
    """Runs a 1.x cell, with a `DecodeHelper` between the steps."""

    OutputWrapper = collections.namedtuple("OutputWrapper", ("cell_outputs", "sample_ids"))

    def __init__(self, cell: Any, helper: DecodeHelper, output_fn: Callable[..., Any] | None = None) -> None:
        self.cell = cell
        self.helper = helper
        self.output_fn = output_fn

    def initialize(self, initial_cell_states: Any) -> Any:
        inputs, finished = self.helper.initialize()
        return inputs, initial_cell_states, finished

    def step(self, time: paddle.Tensor, inputs: Any, states: Any, **kwargs: Any) -> Any:
        outputs, states = self.cell(inputs, states, **kwargs)
        if self.output_fn is not None:
            outputs = self.output_fn(outputs)
        ids = _stop_gradient(self.helper.sample(time=time, outputs=outputs, states=states))
        finished, inputs, states = self.helper.next_inputs(time=time, outputs=outputs, states=states, sample_ids=ids)
        return self.OutputWrapper(outputs, ids), states, inputs, finished
