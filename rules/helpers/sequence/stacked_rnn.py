"""The multi-layer GRU and LSTM of 1.x contrib, with their parameter names."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import paddle
import paddle.nn.functional as F

from .padded_batches import _blend_rows, _make_time_major_mask, _swap_batch_and_time
from .rnn_units import BasicGRUUnit, BasicLSTMUnit, _add_name_suffix
from .static_rnn import StaticRNN


def _create_unit_stacks(
    create_unit: Callable[..., Any],
    name: str,
    layers: int,
    bidirectional: bool,
    param_attr: Any,
    bias_attrs: Sequence[Any],
) -> list[list[Any]]:
    """The units of each direction, from the lowest layer up."""
    directions = [("layers", "fw"), ("reverse_layers", "bw")][: 1 + bidirectional]
    return [
        [
            create_unit(
                f"{name}_{scope}_{layer}",
                _add_name_suffix(param_attr, f"_{tag}_w_{layer}"),
                _add_name_suffix(bias_attr, f"_{tag}_b_{layer}"),
            )
            for layer in range(layers)
        ]
        for (scope, tag), bias_attr in zip(directions, bias_attrs)
    ]


def _run_unit_stack(
    units: Sequence[Any],
    steps: paddle.Tensor,
    mask: paddle.Tensor | None,
    starts: Sequence[paddle.Tensor | None],
    hidden_size: int,
    dropout: Callable[[paddle.Tensor], paddle.Tensor],
) -> tuple[paddle.Tensor, list[paddle.Tensor]]:
    """The outputs of one direction, and each kind of final state with one row for each layer."""
    loop = StaticRNN()
    with loop.step():
        layer_input = loop.step_input(steps)
        step_mask = None if mask is None else loop.step_input(mask)
        for layer, unit in enumerate(units):
            states = [loop.memory(None if x is None else x[layer], [-1, hidden_size], steps) for x in starts]
            updates = paddle.utils.flatten(unit(layer_input, *states))
            if step_mask is not None:
                updates = [
                    _blend_rows(step_mask, next_state, previous_state)
                    for next_state, previous_state in zip(updates, states)
                ]
            paddle.utils.map_structure(loop.update_memory, states, updates)
            loop.output(*updates)
            layer_input = dropout(updates[0])
        loop.output(layer_input)
    *histories, output = loop.outputs
    return output, [
        paddle.stack([x[-1] for x in histories[state_index :: len(starts)]]) for state_index in range(len(starts))
    ]


def _run_unit_stacks(
    stacks: Sequence[Sequence[Any]],
    input: paddle.Tensor,
    initial: Sequence[paddle.Tensor | None],
    hidden_size: int,
    lengths: paddle.Tensor | None,
    batch_first: bool,
    dropout_prob: float | None,
    dropout_mode: str,
) -> tuple[paddle.Tensor, ...]:
    """Run each direction through all its layers, and only then join them."""

    def dropout(x: paddle.Tensor) -> paddle.Tensor:
        return F.dropout(x, dropout_prob, mode=dropout_mode) if dropout_prob else x

    def order_steps(x: paddle.Tensor | None, backward: int) -> paddle.Tensor:
        return paddle.flip(x, [0]) if backward and x is not None else x

    steps = _swap_batch_and_time(input) if batch_first else input
    mask = None if lengths is None else _make_time_major_mask(lengths, steps)
    layout = [len(stacks[0]), len(stacks), -1, hidden_size]
    outputs, finals = [], []
    for backward, units in enumerate(stacks):
        starts = [None if x is None else paddle.reshape(x, layout)[:, backward] for x in initial]
        output, final = _run_unit_stack(
            units, order_steps(steps, backward), order_steps(mask, backward), starts, hidden_size, dropout
        )
        outputs.append(order_steps(output, backward))
        finals.append(final)
    joined = paddle.concat(outputs, 2)
    states = [paddle.reshape(paddle.stack(x, 1), [layout[0] * layout[1], -1, hidden_size]) for x in zip(*finals)]
    return (_swap_batch_and_time(joined) if batch_first else joined, *states)


def basic_gru(
    input: paddle.Tensor,
    init_hidden: paddle.Tensor | None,
    hidden_size: int,
    num_layers: int = 1,
    sequence_length: paddle.Tensor | None = None,
    dropout_prob: float | None = 0.0,
    bidirectional: bool = False,
    batch_first: bool = True,
    param_attr: Any = None,
    bias_attr: Any = None,
    gate_activation: Callable[..., Any] | None = None,
    activation: Callable[..., Any] | None = None,
    dtype: Any = "float32",
    name: str = "basic_gru",
) -> tuple[paddle.Tensor, ...]:
    """Stacked `BasicGRUUnit`s over padded sequences; returns the outputs and the last hidden states."""

    def create_unit(scope: str, weight: Any, bias: Any) -> BasicGRUUnit:
        return BasicGRUUnit(scope, hidden_size, weight, bias, gate_activation, activation, dtype)

    stacks = _create_unit_stacks(create_unit, name, num_layers, bidirectional, param_attr, [bias_attr, bias_attr])
    return _run_unit_stacks(
        stacks, input, [init_hidden], hidden_size, sequence_length, batch_first, dropout_prob, "downscale_in_infer"
    )


def basic_lstm(
    input: paddle.Tensor,
    init_hidden: paddle.Tensor | None,
    init_cell: paddle.Tensor | None,
    hidden_size: int,
    num_layers: int = 1,
    sequence_length: paddle.Tensor | None = None,
    dropout_prob: float | None = 0.0,
    bidirectional: bool = False,
    batch_first: bool = True,
    param_attr: Any = None,
    bias_attr: Any = None,
    gate_activation: Callable[..., Any] | None = None,
    activation: Callable[..., Any] | None = None,
    forget_bias: float = 1.0,
    dtype: Any = "float32",
    name: str = "basic_lstm",
) -> tuple[paddle.Tensor, ...]:
    """Stacked `BasicLSTMUnit`s over padded sequences; returns the outputs, last hidden states and last cells."""

    def create_unit(scope: str, weight: Any, bias: Any) -> BasicLSTMUnit:
        return BasicLSTMUnit(scope, hidden_size, weight, bias, gate_activation, activation, forget_bias, dtype)

    # 1.x gave the backward biases `param_attr`, unless `bias_attr` had a name.
    backward_bias = bias_attr if bias_attr is not None and bias_attr.name is not None else param_attr
    stacks = _create_unit_stacks(create_unit, name, num_layers, bidirectional, param_attr, [bias_attr, backward_bias])
    initial = [None, None] if init_hidden is None else [init_hidden, init_cell]
    return _run_unit_stacks(
        stacks, input, initial, hidden_size, sequence_length, batch_first, dropout_prob, "upscale_in_train"
    )
