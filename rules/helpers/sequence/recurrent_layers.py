"""The 1.x recurrent layers that create their own parameters, with their 1.x names and gate layouts."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..base.gradient_weights import _detach_tensor
from ..base.operators import _run_op
from ..layers.layer_helper import LayerHelper
from ..ops.activations import _apply_gate_activation
from .dynamic_rnn import DynamicRNN
from .lod_layout import _strip_lod
from .sequences import sequence_reverse


def _create_lstm_bias(helper: LayerHelper, attr: Any, width: int, use_peepholes: bool, dtype: Any) -> paddle.Tensor:
    """The four gate biases, followed by the three peephole weights."""
    shape = [1, (7 if use_peepholes else 4) * width]
    return helper.create_parameter(attr, shape, dtype, is_bias=True)


def dynamic_lstm(
    input: paddle.Tensor,
    size: int,
    h_0: paddle.Tensor | None = None,
    c_0: paddle.Tensor | None = None,
    param_attr: Any = None,
    bias_attr: Any = None,
    use_peepholes: bool = True,
    is_reverse: bool = False,
    gate_activation: str = "sigmoid",
    cell_activation: str = "tanh",
    candidate_activation: str = "tanh",
    dtype: Any = "float32",
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """An LSTM with peepholes over LoD sequences that are already projected to its four gates."""
    helper = LayerHelper("lstm", name=name)
    width = size // 4
    weight = helper.create_parameter(param_attr, [width, 4 * width], dtype)
    bias = _create_lstm_bias(helper, bias_attr, width, use_peepholes, dtype)
    outputs = _run_op(
        "lstm",
        {"Input": input, "Weight": weight, "Bias": bias, "H0": h_0, "C0": c_0},
        dict.fromkeys(("Hidden", "Cell", "BatchGate", "BatchCellPreAct"), dtype),
        {
            "use_peepholes": use_peepholes,
            "is_reverse": is_reverse,
            "gate_activation": gate_activation,
            "cell_activation": cell_activation,
            "candidate_activation": candidate_activation,
        },
    )
    return outputs["Hidden"], outputs["Cell"]


def dynamic_lstmp(
    input: paddle.Tensor,
    size: int,
    proj_size: int,
    param_attr: Any = None,
    bias_attr: Any = None,
    use_peepholes: bool = True,
    is_reverse: bool = False,
    gate_activation: str = "sigmoid",
    cell_activation: str = "tanh",
    candidate_activation: str = "tanh",
    proj_activation: str = "tanh",
    dtype: Any = "float32",
    name: str | None = None,
    h_0: paddle.Tensor | None = None,
    c_0: paddle.Tensor | None = None,
    cell_clip: float | None = None,
    proj_clip: float | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """An LSTM with a recurrent projection over LoD sequences."""
    helper = LayerHelper("lstmp", name=name)
    width = size // 4
    weight = helper.create_parameter(param_attr, [proj_size, 4 * width], dtype)
    projection_weight = helper.create_parameter(param_attr, [width, proj_size], dtype)
    bias = _create_lstm_bias(helper, bias_attr, width, use_peepholes, dtype)
    gates = paddle.add(sequence_reverse(input) if is_reverse else input, bias[:, : 4 * width])
    peepholes = paddle.split(bias[:, 4 * width :], 3, 1) if use_peepholes else []

    def apply_gate(x: paddle.Tensor, peephole_index: int, cell: paddle.Tensor) -> paddle.Tensor:
        return _apply_gate_activation(x + cell * peepholes[peephole_index] if use_peepholes else x, gate_activation)

    loop = DynamicRNN()
    with loop.block():
        step = loop.step_input(gates)
        last_projection = loop.memory(h_0, [proj_size], need_reorder=True, dtype=dtype)
        last_cell = loop.memory(c_0, [width], need_reorder=True, dtype=dtype)
        candidate, input_gate, forget_gate, output_gate = paddle.split(
            step + paddle.matmul(last_projection, weight), 4, 1
        )
        cell = _apply_gate_activation(candidate, candidate_activation) * apply_gate(input_gate, 0, last_cell)
        cell = cell + last_cell * apply_gate(forget_gate, 1, last_cell)
        if cell_clip:
            cell = paddle.clip(cell, -cell_clip, cell_clip)
        projection = paddle.matmul(
            apply_gate(output_gate, 2, cell) * _apply_gate_activation(cell, cell_activation), projection_weight
        )
        if proj_activation != "identity":
            projection = _apply_gate_activation(
                projection, cell_activation
            )  # 1.x used cell_activation, not proj_activation
        if proj_clip:
            projection = paddle.clip(projection, -proj_clip, proj_clip)
        loop.update_memory(last_projection, projection)
        loop.update_memory(last_cell, cell)
        loop.output(projection, cell)
    projections, cells = (sequence_reverse(x) if is_reverse else x for x in loop())
    return projections, _detach_tensor(cells)  # 1.x passed no gradient back from the cells


def dynamic_gru(
    input: paddle.Tensor,
    size: int,
    param_attr: Any = None,
    bias_attr: Any = None,
    is_reverse: bool = False,
    gate_activation: str = "sigmoid",
    candidate_activation: str = "tanh",
    h_0: paddle.Tensor | None = None,
    origin_mode: bool = False,
) -> paddle.Tensor:
    """A GRU over LoD sequences that are already projected to its three gates."""
    weight, bias = _create_gru_parameters("gru", size, input.dtype, param_attr, bias_attr)
    return _run_op(
        "gru",
        {"Input": input, "Weight": weight, "Bias": bias, "H0": h_0},
        dict.fromkeys(("Hidden", "BatchGate", "BatchResetHiddenPrev", "BatchHidden"), input.dtype),
        {
            "is_reverse": is_reverse,
            "gate_activation": gate_activation,
            "activation": candidate_activation,
            "origin_mode": origin_mode,
        },
    )["Hidden"]


def _create_gru_parameters(
    layer: str, width: int, dtype: Any, param_attr: Any, bias_attr: Any
) -> tuple[paddle.Tensor, paddle.Tensor | None]:
    """The recurrent weight and the bias of the GRU operators."""
    helper = LayerHelper(layer)
    weight = helper.create_parameter(param_attr, [width, 3 * width], dtype)
    return weight, helper.create_parameter(bias_attr, [1, 3 * width], dtype, is_bias=True)


def gru_unit(
    input: paddle.Tensor,
    hidden: paddle.Tensor,
    size: int,
    param_attr: Any = None,
    bias_attr: Any = None,
    activation: str = "tanh",
    gate_activation: str = "sigmoid",
    origin_mode: bool = False,
) -> tuple[paddle.Tensor, paddle.Tensor, paddle.Tensor]:
    """One GRU step on a projected input. As in 1.x, it uses tanh and sigmoid regardless of the arguments."""
    weight, bias = _create_gru_parameters("gru_unit", size // 3, input.dtype, param_attr, bias_attr)
    outputs = _run_op(
        "gru_unit",
        {"Input": input, "HiddenPrev": hidden, "Weight": weight, "Bias": bias},
        dict.fromkeys(("Hidden", "ResetHiddenPrev", "Gate"), input.dtype),
        {"origin_mode": origin_mode},
    )
    return outputs["Hidden"], outputs["ResetHiddenPrev"], outputs["Gate"]


def lstm_unit(
    x_t: paddle.Tensor,
    hidden_t_prev: paddle.Tensor,
    cell_t_prev: paddle.Tensor,
    forget_bias: float = 0.0,
    param_attr: Any = None,
    bias_attr: Any = None,
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """One LSTM step, with the weights of an `fc` layer in the order input, forget, output, candidate."""
    joined = paddle.concat([x_t, hidden_t_prev], 1)
    gates = paddle.static.nn.fc(joined, 4 * cell_t_prev.shape[1], weight_attr=param_attr, bias_attr=bias_attr)
    input_gate, forget_gate, output_gate, candidate = paddle.split(_strip_lod(gates), 4, 1)
    cell = F.sigmoid(forget_gate + forget_bias) * cell_t_prev + F.sigmoid(input_gate) * paddle.tanh(candidate)
    return F.sigmoid(output_gate) * paddle.tanh(cell), cell
