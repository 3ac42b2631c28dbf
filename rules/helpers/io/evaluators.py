"""The 1.x evaluators and `auc`, which keep running totals in the graph."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle

from ..base.operators import _to_var_type
from ..layers.layer_helper import LayerHelper
from ..sequence.chunks import chunk_eval
from ..sequence.ctc import edit_distance


def auc(
    input: paddle.Tensor,
    label: paddle.Tensor,
    curve: str = "ROC",
    num_thresholds: int = 4095,
    topk: int = 1,
    slide_steps: int = 1,
) -> tuple[paddle.Tensor, paddle.Tensor, list[paddle.Tensor]]:
    """The area under the curve of all runs and of the last ones, each with shape [1], and their counts."""
    overall, recent, counts = paddle.static.auc(input, label, curve, num_thresholds, topk, slide_steps)
    if not paddle.in_dynamic_mode():
        for area in (overall, recent):
            area.desc.set_dtype(_to_var_type("float64"))  # Paddle 2.6 declares them as int64.
    return paddle.reshape(overall, [1]), paddle.reshape(recent, [1]), counts


class Evaluator:
    """Holds persistable `states` that each run adds to, and the `metrics` of one batch."""

    def __init__(self, name: str, **kwargs: Any) -> None:
        self.states: list[paddle.Tensor] = []
        self.metrics: list[paddle.Tensor] = []
        self.helper = LayerHelper(name, **kwargs)

    def reset(self, executor: Any, reset_program: Any = None) -> None:
        program = paddle.static.Program() if reset_program is None else reset_program
        with paddle.static.program_guard(program):
            for state in self._declare_states(program):
                paddle.assign(paddle.zeros(state.shape, state.dtype), state)
        executor.run(program)

    def eval(self, executor: Any, eval_program: Any = None) -> Any:
        raise NotImplementedError

    def _create_state(self, suffix: str, dtype: Any, shape: Sequence[int]) -> paddle.Tensor:
        name = f"{paddle.utils.unique_name.generate(self.helper.name)}_{suffix}"
        self.states.append(self.helper.create_variable(name=name, persistable=True, dtype=dtype, shape=shape))
        return self.states[-1]

    def _accumulate_total(self, suffix: str, value: paddle.Tensor) -> paddle.Tensor:
        total = self._create_state(suffix, value.dtype, [1])
        paddle.assign(paddle.add_n([total, value]), total)  # add_n skips a total that was never reset.
        return total

    def _declare_states(self, program: Any) -> list[paddle.Tensor]:
        block = program.current_block()
        return [block.create_var(name=x.name, shape=x.shape, dtype=x.dtype, persistable=True) for x in self.states]

    def _fetch_totals(self, executor: Any, eval_program: Any) -> list[Any]:
        program = paddle.static.Program() if eval_program is None else eval_program
        return [np.array(total, "float32") for total in executor.run(program, fetch_list=self._declare_states(program))]


class GraphChunkEvaluator(Evaluator):
    """`fluid.evaluator.ChunkEvaluator`: precision, recall and F1 over the chunks of all runs since `reset`."""

    def __init__(
        self,
        input: paddle.Tensor,
        label: paddle.Tensor,
        chunk_scheme: str,
        num_chunk_types: int,
        excluded_chunk_types: Sequence[int] | None = None,
    ) -> None:
        super().__init__("chunk_eval")
        *self.metrics, inferred, labelled, correct = chunk_eval(
            input, label, chunk_scheme, num_chunk_types, excluded_chunk_types
        )
        self.num_infer_chunks = self._accumulate_total("num_infer_chunks", inferred)
        self.num_label_chunks = self._accumulate_total("num_label_chunks", labelled)
        self.num_correct_chunks = self._accumulate_total("num_correct_chunks", correct)

    def eval(self, executor: Any, eval_program: Any = None) -> Any:
        inferred, labelled, correct = self._fetch_totals(executor, eval_program)
        return tuple(correct / np.maximum(count, 1) for count in (inferred, labelled, (inferred + labelled) / 2))


class GraphEditDistance(Evaluator):
    """`fluid.evaluator.EditDistance`: the mean distance and the fraction of wrong sequences since `reset`."""

    def __init__(
        self, input: paddle.Tensor, label: paddle.Tensor, ignored_tokens: Sequence[int] | None = None, **kwargs: Any
    ) -> None:
        super().__init__("edit_distance", **kwargs)
        distances, count = edit_distance(input, label, ignored_tokens=ignored_tokens)
        distance = paddle.reshape(paddle.sum(distances), [1])
        errors = paddle.reshape(paddle.sum(paddle.cast(distances != 0, "int64")), [1])
        self.total_distance = self._accumulate_total("total_distance", distance)
        self.seq_num = self._accumulate_total("seq_num", count)
        self.instance_error = self._accumulate_total("instance_error", errors)
        self.metrics = [distance, errors]

    def eval(self, executor: Any, eval_program: Any = None) -> Any:
        distance, count, errors = self._fetch_totals(executor, eval_program)
        return distance / count, errors / count
