"""Single GRU and LSTM steps, which size their weights on first use."""

from __future__ import annotations

import copy
from typing import Any, Callable

import paddle
import paddle.nn.functional as F


def _add_name_suffix(attr: Any, suffix: str) -> Any:
    """A parameter attribute for one of several parameters that share it."""
    if attr is None or attr.name is None:
        return attr
    renamed = copy.deepcopy(attr)
    renamed.name += suffix
    return renamed


class _BasicUnit(paddle.nn.Layer):
    """What the basic GRU and LSTM units share, such as parameter names of the form `scope/Class_0.w_0`."""

    def __init__(
        self,
        name_scope: str,
        hidden_size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        gate_activation: Callable[..., Any] | None = None,
        activation: Callable[..., Any] | None = None,
        dtype: Any = "float32",
    ) -> None:
        paddle.utils.unique_name.generate(name_scope)  # 1.x consumed this name too
        super().__init__(f"{name_scope}/{type(self).__name__}", dtype)
        self._hidden_size = self._hiden_size = hidden_size  # The second is the spelling of 1.x.
        self._param_attr = param_attr
        self._bias_attr = bias_attr
        self._gate_activation = gate_activation or F.sigmoid
        self._activation = activation or paddle.tanh

    def _create_weight(self, input: paddle.Tensor, gates: int, suffix: str = "") -> paddle.Tensor:
        shape = [input.shape[-1] + self._hidden_size, gates * self._hidden_size]
        return self.create_parameter(shape, _add_name_suffix(self._param_attr, suffix), self._dtype)

    def _create_bias(self, gates: int, suffix: str = "") -> paddle.Tensor:
        attr = _add_name_suffix(self._bias_attr, suffix)
        return self.create_parameter([gates * self._hidden_size], attr, self._dtype, is_bias=True)


def _project_input_and_state(x: paddle.Tensor, state: paddle.Tensor, weight: Any, bias: Any) -> paddle.Tensor:
    """One affine map of an input and a state side by side."""
    return paddle.add(paddle.matmul(paddle.concat([x, state], 1), weight), bias)


class BasicGRUUnit(_BasicUnit):
    """One GRU step that resets the state before the candidate product."""

    def forward(self, input: paddle.Tensor, pre_hidden: paddle.Tensor) -> paddle.Tensor:
        if "_gate_weight" not in self._parameters:
            self._gate_weight = self._create_weight(input, 2, "_gate")
            self._candidate_weight = self._create_weight(input, 1, "_candidate")
            self._gate_bias = self._create_bias(2, "_gate")
            self._candidate_bias = self._create_bias(1, "_candidate")
        gates = self._gate_activation(_project_input_and_state(input, pre_hidden, self._gate_weight, self._gate_bias))
        reset, update = paddle.split(gates, 2, 1)
        candidate = _project_input_and_state(input, reset * pre_hidden, self._candidate_weight, self._candidate_bias)
        return update * pre_hidden + (1 - update) * self._activation(candidate)


class BasicLSTMUnit(_BasicUnit):
    """One LSTM step with a fused weight and a forget bias. As in 1.x, it ignores the two activations."""

    def __init__(
        self,
        name_scope: str,
        hidden_size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        gate_activation: Callable[..., Any] | None = None,
        activation: Callable[..., Any] | None = None,
        forget_bias: float = 1.0,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(name_scope, hidden_size, param_attr, bias_attr, gate_activation, activation, dtype)
        self._forget_bias = forget_bias

    def forward(
        self, input: paddle.Tensor, pre_hidden: paddle.Tensor, pre_cell: paddle.Tensor
    ) -> tuple[paddle.Tensor, paddle.Tensor]:
        if "_weight" not in self._parameters:
            self._weight = self._create_weight(input, 4)
            self._bias = self._create_bias(4)
        gates = _project_input_and_state(input, pre_hidden, self._weight, self._bias)
        input_gate, candidate, forget_gate, output_gate = paddle.split(gates, 4, 1)
        cell = pre_cell * F.sigmoid(forget_gate + self._forget_bias) + F.sigmoid(input_gate) * paddle.tanh(candidate)
        return paddle.tanh(cell) * F.sigmoid(output_gate), cell
