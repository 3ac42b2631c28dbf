"""Recurrent operators with a fixed step: StaticRNN and the LSTM variants that Paddle removed."""

from __future__ import annotations

import paddle
import paddle.nn.functional as F

from ..graph_builder import Binding, OperatorCall, Outputs
from ..lod import get_size, pad_sequences, reverse_sequences, unpad_sequences
from ..structured_flow import append_scan
from ..translation import TensorType, Value
from .registry import rebuilds

_ACTIVATIONS = {"identity": paddle.assign, "relu": F.relu, "sigmoid": F.sigmoid, "tanh": paddle.tanh}


@rebuilds("recurrent")
def rebuild_recurrent(call: OperatorCall) -> Outputs:
    """In the sub-block, a step of an input or output has the name of the whole sequence."""
    input_names, output_names = call.operator.inputs["inputs"], call.operator.outputs["outputs"]
    sequences = call.get_inputs("inputs")
    is_reversed = call.get_attribute("reverse", False)
    if is_reversed:
        sequences = [paddle.flip(sequence, 0) for sequence in sequences]
    block = call.get_sub_block()

    def run_step(index: Value, states: list[Value]) -> tuple[list[Value], list[Value]]:
        bindings = dict(call.bindings)
        bindings.update(
            zip(input_names, (Binding(paddle.gather(sequence, index).squeeze(0)) for sequence in sequences))
        )
        bindings.update(zip(call.get_attribute("ex_states"), map(Binding, states)))
        call.builder.convert_block(block, bindings)
        next_states = [bindings[name].value for name in call.get_attribute("states")]
        return next_states, [bindings[name].value for name in output_names]

    _, outputs = append_scan(get_size(sequences[0]), call.get_inputs("initial_states"), len(output_names), run_step)
    return {"outputs": [paddle.flip(output, 0) for output in outputs] if is_reversed else outputs}


@rebuilds("rnn")
def rebuild_rnn(call: OperatorCall) -> Outputs:
    """The translator allocates the dropout state with its declared shape, which is missing."""
    outputs = call.translate(outputs={"DropoutState": [TensorType([], "uint8")]})
    return {"Out": outputs["Out"], "State": outputs["State"]}


@rebuilds("lstm_unit")
def rebuild_lstm_unit(call: OperatorCall) -> Outputs:
    input_gate, forget_gate, output_gate, candidate = paddle.split(call.get_input("X"), 4, 1)
    kept = F.sigmoid(forget_gate + call.get_attribute("forget_bias", 0.0)) * call.get_input("C_prev")
    cell = kept + F.sigmoid(input_gate) * paddle.tanh(candidate)
    return {"C": cell, "H": F.sigmoid(output_gate) * paddle.tanh(cell)}


def _clip_symmetric(value: Value, limit: float) -> Value:
    return paddle.clip(value, -limit, limit) if limit > 0 else value


@rebuilds("lstmp")
def rebuild_lstmp(call: OperatorCall) -> Outputs:
    x, offsets = call.get_input("Input"), call.require_offsets("Input")
    weight, projection_weight, bias = (call.get_input(slot) for slot in ("Weight", "ProjWeight", "Bias"))
    width, projection_width = projection_weight.shape
    gate_activation, cell_activation, candidate_activation = (
        _ACTIVATIONS[call.get_attribute(f"{name}_activation")] for name in ("gate", "cell", "candidate")
    )
    is_reversed = call.get_attribute("is_reverse", False)
    padded, _ = pad_sequences(reverse_sequences(x, offsets) if is_reversed else x, offsets)
    steps = (padded + bias[:, : 4 * width]).transpose([1, 0, 2])
    has_peepholes = call.get_attribute("use_peepholes", True)
    peepholes = paddle.split(bias[:, 4 * width :] if has_peepholes else paddle.zeros([1, 3 * width], x.dtype), 3, 1)

    def run_step(index: Value, states: list[Value]) -> tuple[list[Value], list[Value]]:
        projection, cell = states
        gates = paddle.gather(steps, index).squeeze(0) + paddle.matmul(projection, weight)
        candidate, input_gate, forget_gate, output_gate = paddle.split(gates, 4, 1)
        added = candidate_activation(candidate) * gate_activation(input_gate + cell * peepholes[0])
        kept = cell * gate_activation(forget_gate + cell * peepholes[1])
        cell = _clip_symmetric(added + kept, call.get_attribute("cell_clip", 0.0))
        hidden = gate_activation(output_gate + cell * peepholes[2]) * cell_activation(cell)
        projection = paddle.matmul(hidden, projection_weight)
        if call.get_attribute("proj_activation") != "identity":
            projection = cell_activation(projection)  # The kernel ignored which activation was named.
        projection = _clip_symmetric(projection, call.get_attribute("proj_clip", 0.0))
        return [projection, cell], [projection, cell]

    initial_states = []
    for slot, state_width in ("H0", projection_width), ("C0", width):
        state = call.get_input(slot)
        initial_states.append(paddle.zeros([get_size(padded), state_width], x.dtype) if state is None else state)
    _, stacked = append_scan(get_size(steps), initial_states, 2, run_step)
    outputs = {}
    for slot, values in zip(("Projection", "Cell"), stacked):
        rows = unpad_sequences(values.transpose([1, 0, 2]), offsets)
        outputs[slot] = Binding(reverse_sequences(rows, offsets) if is_reversed else rows, call.get_lod("Input"))
    return outputs
