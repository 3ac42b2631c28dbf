"""The graph loop under StaticRNN, DynamicRNN and `dynamic_decode`."""

from __future__ import annotations

import contextlib
from typing import Any, Iterator, Sequence

import paddle

from ..base.dynamic_shapes import _declare_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op
from ..patches.empty_arrays import _patch_empty_arrays
from ..patches.scoped_patches import _apply_patches


class _StepLoop:
    """A differentiable graph loop with a step counter, values carried between steps, and collected outputs."""

    def __init__(self) -> None:
        _apply_patches(_patch_empty_arrays)
        self._program = paddle.static.default_main_program()
        self._outer_block = self._program.current_block()
        self._first = _stop_gradient(paddle.zeros([1], "int64"))
        self._counter = _stop_gradient(paddle.zeros([1], "int64"))
        self._running = _stop_gradient(paddle.full([1], True, "bool"))
        self._carried: dict[str, paddle.Tensor] = {}

    @contextlib.contextmanager
    def enter_body(self) -> Iterator[None]:
        """Build one step. It must call `continue_if`."""
        with paddle.static.nn.control_flow.While(self._running).block():
            # The backward pass needs each step's own index, and the counter is overwritten.
            self.index = _stop_gradient(paddle.assign(self._counter))
            self.next_index = _stop_gradient(self.index + 1)
            yield
            paddle.assign(self.next_index, self._counter)

    @contextlib.contextmanager
    def enter_outer_block(self) -> Iterator[None]:
        """From within the body, add operators that run once before the loop."""
        inner = self._program.current_block_idx
        self._program.current_block_idx = self._outer_block.idx
        try:
            yield
        finally:
            self._program.current_block_idx = inner

    def hoist_variable(self, x: paddle.Tensor) -> paddle.Tensor:
        """`x` computed before the loop. 1.x did that for `outer[i]` even where it was written in the body."""
        if x.block is not self._program.current_block():
            return x
        producer = x.op
        inputs = {
            slot: [self.hoist_variable(x.block._var_recursive(name)) for name in producer.input(slot)]
            for slot in producer.input_names
        }
        with self.enter_outer_block():
            copies = {
                name: self._outer_block.create_var(dtype=x.block.var(name).dtype) for name in producer.output_arg_names
            }
            outputs = {slot: [copies[name] for name in producer.output(slot)] for slot in producer.output_names}
            self._outer_block.append_op(type=producer.type, inputs=inputs, outputs=outputs, attrs=producer.all_attrs())
        return copies[x.name]

    def continue_if(self, condition: paddle.Tensor) -> None:
        """Decide whether another step runs."""
        paddle.assign(paddle.reshape(condition, [1]), self._running)

    def add_state(self, initial: paddle.Tensor) -> paddle.Tensor:
        """A value that is `initial` in the first step, and then what `update_state` set in the step before."""
        start = self.hoist_variable(initial)
        with self.enter_outer_block():
            history = paddle.tensor.array_write(start, self._first)
        current = _declare_shape(paddle.tensor.array_read(history, self.index), initial.shape)
        self._carried[current.name] = history
        return current

    def update_state(self, current: paddle.Tensor, next_value: paddle.Tensor) -> None:
        """Set a carried value for the next step."""
        paddle.tensor.array_write(next_value, self.next_index, self._carried[current.name])

    def get_final_state(self, current: paddle.Tensor) -> paddle.Tensor:
        """After the loop, the last update of a carried value."""
        return _declare_shape(paddle.tensor.array_read(self._carried[current.name], self._counter), current.shape)

    def collect_output(self, value: paddle.Tensor) -> paddle.Tensor:
        """A tensor array of what `value` is in each step."""
        with self.enter_outer_block():
            values = paddle.tensor.create_array(value.dtype)
        return paddle.tensor.array_write(value, self.index, values)


def _join_steps(values: paddle.Tensor, shape: Sequence[int], stack: bool) -> paddle.Tensor:
    """The items of a tensor array, stacked or concatenated along the first axis."""
    outputs = {"Out": values.dtype, "OutIndex": "int32"}
    joined = _run_op("tensor_array_to_tensor", {"X": values}, outputs, {"axis": 0, "use_stack": stack})
    _stop_gradient(joined["OutIndex"])
    return _declare_shape(joined["Out"], shape)


def _unwrap_single_output(outputs: list[paddle.Tensor]) -> Any:
    """The single output of an RNN, or the list of several."""
    if not outputs:
        raise ValueError("an RNN has outputs only after a block that declares some")
    return outputs[0] if len(outputs) == 1 else outputs
