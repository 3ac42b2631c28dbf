"""Builds the copy of a static program that reports its values and gradients, and draws shared random numbers."""

from __future__ import annotations

import functools
from collections import Counter
from typing import Any, Container

import numpy as np

from .executor_state import ExecutorState
from .graph_assignments import Assignment, resolve_assignments
from .graph_rewriting import (
    ProgramEditor,
    index_writers,
    is_backward_operator,
    is_dense_variable,
    is_loss_gradient_operator,
)
from .paddle_api import read_tensor, write_tensor
from .random_ops import OPERATORS_WITH_PROBABILITIES, SAMPLING_OPERATORS, RandomSource

# The most iterations of a loop in one run whose values are recorded.
_ITERATION_LIMIT = 20


class TracedProgramBuilder:
    """A callback overwrites its outputs in place and returns them, which keeps their LoD."""

    def __init__(self, program: Any, state: ExecutorState, random_source: RandomSource) -> None:
        self._program = program
        self._state = state
        self._random_source = random_source
        self._editor = ProgramEditor(program)
        self._writers = [index_writers(block) for block in program.blocks]

    def build_program(self, feed_names: Container[str], trained_names: list[str]) -> Any:
        for block in self._program.blocks:
            for index, operator in enumerate(block.ops):
                if operator.type == "dropout":
                    self._replace_dropout(block, index)
                elif operator.type in SAMPLING_OPERATORS and operator.output("Out")[0] not in self._state.declarations:
                    self._replace_sample(block, index)
                elif is_loss_gradient_operator(operator):
                    loss_name = operator.output_arg_names[0].partition("@GRAD")[0]
                    self._editor.insert_callback(block, index, self._record_loss, [loss_name])
        occurrences: Counter[Any] = Counter()
        for assignment in resolve_assignments(self._program):
            occurrences[assignment.site_index, assignment.suffix] += 1
            self._insert_value_callback(assignment, occurrences[assignment.site_index, assignment.suffix], feed_names)
        for name in trained_names:
            self._insert_gradient_callback(name)
        return self._editor.build_program()

    def _replace_dropout(self, block: Any, index: int) -> None:
        """The gradient operator reads the mask, so overwriting both outputs is enough."""
        operator = block.ops[index]
        attributes = operator.all_attrs()
        if attributes.get("is_test") or not isinstance(attributes["dropout_prob"], float):
            return

        def apply_mask(x: Any, output: Any, mask: Any) -> Any:
            value = np.array(x)
            is_kept, scale = self._random_source.draw_dropout_mask(value.shape, attributes)
            write_tensor(output, value * np.asarray(is_kept * scale, value.dtype))
            write_tensor(mask, is_kept.astype("uint8"))
            return output, mask

        if attributes["dropout_prob"] > 0:
            outputs = [*operator.output("Out"), *operator.output("Mask")]
            self._editor.insert_callback(block, index + 1, apply_mask, [*operator.input("X"), *outputs], outputs)

    def _replace_sample(self, block: Any, index: int) -> None:
        operator = block.ops[index]
        operator_type, attributes, outputs = operator.type, operator.all_attrs(), operator.output("Out")

        def draw_sample(result: Any, probabilities: Any = None) -> Any:
            arrays = np.array(result), read_tensor(probabilities)
            write_tensor(result, self._random_source.draw_sample(operator_type, attributes, *arrays))
            return (result,)

        inputs = operator.input("X") if operator_type in OPERATORS_WITH_PROBABILITIES else []
        self._editor.insert_callback(block, index + 1, draw_sample, [*outputs, *inputs], outputs)

    def _insert_value_callback(self, assignment: Assignment, occurrence: int, feed_names: Container[str]) -> None:
        block, name = self._program.block(assignment.block_index), assignment.variable_name
        writer_indices = self._writers[block.idx][name]
        if not block.has_var(name) or not is_dense_variable(block.var(name)):
            return
        if assignment.write_count and len(writer_indices) >= assignment.write_count:
            index = writer_indices[assignment.write_count - 1] + 1
        elif writer_indices and block.ops[writer_indices[0]].type in ("read", "feed"):
            index = writer_indices[0] + 1
        elif name in feed_names and block.idx == 0:
            index = 0
        else:
            return
        self._editor.insert_callback(
            block, index, functools.partial(self._record_value, assignment, occurrence), [name]
        )

    def _record_value(self, assignment: Assignment, occurrence: int, tensor: Any) -> Any:
        site = assignment.site_index, assignment.suffix
        iteration = self._state.recorder.count_occurrence((site, self._state.run_index, occurrence))
        if iteration < _ITERATION_LIMIT:
            self._state.record_value(*site, [occurrence, iteration], tensor, assignment.block_index > 0)
        return ()

    def _record_loss(self, tensor: Any) -> Any:
        self._state.recorder.record_loss(np.array(tensor), self._state.location)
        return ()

    def _insert_gradient_callback(self, name: str) -> None:
        block, gradient_name = self._program.global_block(), f"{name}@GRAD"
        indices = [index for index in self._writers[0][gradient_name] if is_backward_operator(block.ops[index])]
        # A callback cannot receive a sparse gradient; the update shows its effect.
        if indices and is_dense_variable(block.var(gradient_name)):
            callback = functools.partial(self._exchange_gradient, name)
            self._editor.insert_callback(block, indices[-1] + 1, callback, [gradient_name], [gradient_name])

    def _exchange_gradient(self, name: str, tensor: Any) -> Any:
        gradient = read_tensor(tensor)
        if gradient is None:
            return (None,)
        replacement = self._state.exchange_gradient(name, gradient)
        if replacement is not None:
            write_tensor(tensor, replacement)
        return (tensor,)
