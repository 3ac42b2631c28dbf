"""The 1.x RNN cells, and the function that runs one over time."""

from __future__ import annotations

import itertools
from typing import Any, Callable, Sequence

import paddle
from paddle.utils import map_structure, pack_sequence_as

from ..base.dynamic_shapes import _fill_batch
from .padded_batches import _blend_rows, _make_time_major_mask, _swap_batch_and_time
from .rnn_units import BasicGRUUnit, BasicLSTMUnit
from .static_rnn import StaticRNN


def _map_shapes(function: Callable[[Sequence[int]], Any], shapes: Any) -> Any:
    """Apply a function to each shape of a nested structure, where a list of integers is one shape."""
    if isinstance(shapes, dict):
        return {key: _map_shapes(function, shapes[key]) for key in sorted(shapes)}
    if all(isinstance(size, int) for size in shapes):
        return function(shapes)
    parts = [_map_shapes(function, part) for part in shapes]
    return type(shapes)(*parts) if hasattr(shapes, "_fields") else type(shapes)(parts)


class RNNCell:
    """The 1.x base class of cells: a plain object whose subclasses define `call`."""

    def call(self, inputs: Any, states: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define call")

    def __call__(self, inputs: Any, states: Any, **kwargs: Any) -> Any:
        return self.call(inputs, states, **kwargs)

    def get_initial_states(
        self, batch_ref: Any, shape: Any = None, dtype: Any = "float32", init_value: float = 0, batch_dim_idx: int = 0
    ) -> Any:
        try:
            dtypes = paddle.utils.flatten(self.state_dtype if dtype is None else dtype)
        except NotImplementedError:
            dtypes = ["float32"]
        dtype_cycle = itertools.cycle(dtypes)

        def create_state(sizes: Sequence[int]) -> paddle.Tensor:
            batched = sizes if sizes[0] == -1 else [-1, *sizes]
            return _fill_batch(
                paddle.utils.flatten(batch_ref)[0], batch_dim_idx, batched, init_value, next(dtype_cycle)
            )

        return _map_shapes(create_state, self.state_shape if shape is None else shape)

    @property
    def state_shape(self) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define state_shape")

    @property
    def state_dtype(self) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define state_dtype")


class GRUCell(RNNCell):
    """The 1.x GRU cell, with its gate layout and parameter names."""

    def __init__(
        self,
        hidden_size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        gate_activation: Callable[..., Any] | None = None,
        activation: Callable[..., Any] | None = None,
        dtype: Any = "float32",
        name: str = "GRUCell",
    ) -> None:
        self.hidden_size = hidden_size
        self.gru_unit = BasicGRUUnit(name, hidden_size, param_attr, bias_attr, gate_activation, activation, dtype)

    def call(self, inputs: Any, states: Any, **kwargs: Any) -> Any:
        hidden = self.gru_unit(inputs, states, **kwargs)
        return hidden, hidden

    @property
    def state_shape(self) -> Any:
        return [self.hidden_size]


class LSTMCell(RNNCell):
    """The 1.x LSTM cell, with its gate layout, forget bias and parameter names."""

    def __init__(
        self,
        hidden_size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        gate_activation: Callable[..., Any] | None = None,
        activation: Callable[..., Any] | None = None,
        forget_bias: float = 1.0,
        dtype: Any = "float32",
        name: str = "LSTMCell",
    ) -> None:
        self.hidden_size = hidden_size
        self.lstm_unit = BasicLSTMUnit(
            name, hidden_size, param_attr, bias_attr, gate_activation, activation, forget_bias, dtype
        )

    def call(self, inputs: Any, states: Any, **kwargs: Any) -> Any:
        hidden, cell = self.lstm_unit(inputs, *states, **kwargs)
        return hidden, [hidden, cell]

    @property
    def state_shape(self) -> Any:
        return [[self.hidden_size], [self.hidden_size]]


def rnn(
    cell: Any,
    inputs: Any,
    initial_states: Any = None,
    sequence_length: paddle.Tensor | None = None,
    time_major: bool = False,
    is_reverse: bool = False,
    **kwargs: Any,
) -> tuple[Any, Any]:
    """Run a 1.x cell over padded sequences. States stop at a sequence's end; outputs are not masked."""

    def order_steps(x: paddle.Tensor) -> paddle.Tensor:
        return paddle.flip(x, [0]) if is_reverse else x

    if initial_states is None:
        initial_states = cell.get_initial_states(batch_ref=inputs, batch_dim_idx=int(time_major))
    for state in paddle.utils.flatten(initial_states):
        state.stop_gradient = False
    steps = map_structure(lambda x: order_steps(x if time_major else _swap_batch_and_time(x)), inputs)
    mask = (
        None
        if sequence_length is None
        else order_steps(_make_time_major_mask(sequence_length, paddle.utils.flatten(steps)[0]))
    )

    loop = StaticRNN()
    with loop.step():
        step = map_structure(loop.step_input, steps)
        states = map_structure(loop.memory, initial_states)
        # The cell gets its own containers, since it may change them in place.
        outputs, new_states = cell.call(step, map_structure(lambda x: x, states), **kwargs)
        updates = paddle.utils.flatten(new_states)
        if mask is not None:
            step_mask = loop.step_input(mask)
            updates = [
                _blend_rows(step_mask, next_state, previous_state)
                for next_state, previous_state in zip(updates, paddle.utils.flatten(states))
            ]
        map_structure(loop.update_memory, paddle.utils.flatten(states), updates)
        loop.output(*paddle.utils.flatten(outputs), *updates)

    count = len(paddle.utils.flatten(outputs))
    collected = [order_steps(x) if time_major else _swap_batch_and_time(order_steps(x)) for x in loop.outputs[:count]]
    final_states = [history[-1] for history in loop.outputs[count:]]
    return pack_sequence_as(outputs, collected), pack_sequence_as(new_states, final_states)
