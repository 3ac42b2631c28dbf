"""The 1.x dygraph layers built on a weight matrix or table.

Paddle names parameters after their layer's class, so these classes keep the 1.x names. They also keep the private
attributes that subclasses read.
"""

from __future__ import annotations

import contextlib
from typing import Any, Iterator, Sequence

import paddle
import paddle.nn.functional as F

from ..base.gradient_weights import _detach_tensor
from ..ops.activations import _apply_gate_activation, activate


@contextlib.contextmanager
def _use_default_dtype(dtype: Any) -> Iterator[None]:
    previous = paddle.get_default_dtype()
    paddle.set_default_dtype(paddle.base.data_feeder.convert_dtype(dtype))
    try:
        yield
    finally:
        paddle.set_default_dtype(previous)


class Linear(paddle.nn.Linear):
    """A linear layer with the 1.x arguments, including `act` and `dtype`."""

    def __init__(
        self,
        input_dim: int,
        output_dim: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: str | None = None,
        dtype: Any = "float32",
    ) -> None:
        with _use_default_dtype(dtype):
            super().__init__(input_dim, output_dim, weight_attr=param_attr, bias_attr=bias_attr)
        self._act = act

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return activate(super().forward(input), self._act)


class BilinearTensorProduct(paddle.nn.Bilinear):
    """A bilinear layer with the 1.x arguments and parameter names."""

    def __init__(
        self,
        input1_dim: int,
        input2_dim: int,
        output_dim: int,
        name: str | None = None,
        act: str | None = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        with _use_default_dtype(dtype):
            super().__init__(input1_dim, input2_dim, output_dim, param_attr, bias_attr, name)
        self._input1_dim, self._input2_dim, self._output_dim = input1_dim, input2_dim, output_dim
        self._param_attr, self._act = param_attr, act

    def forward(self, x: paddle.Tensor, y: paddle.Tensor) -> paddle.Tensor:
        return activate(super().forward(x, y), self._act)


class Embedding(paddle.nn.Embedding):
    """An embedding that gives zeros for `padding_idx` without erasing that row of the table."""

    def __init__(
        self,
        size: Sequence[int],
        is_sparse: bool = False,
        is_distributed: bool = False,
        padding_idx: int | None = None,
        param_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        with _use_default_dtype(dtype):
            super().__init__(size[0], size[1], sparse=is_sparse, weight_attr=param_attr)
        self._is_sparse, self._is_distributed, self._param_attr = is_sparse, is_distributed, param_attr
        self._remote_prefetch = is_sparse and not is_distributed
        self._padding_idx = -1 if padding_idx is None else padding_idx + size[0] * (padding_idx < 0)

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        # 1.x stored -1 for "no padding", which now means the last row.
        padding_idx = None if self._padding_idx == -1 else self._padding_idx
        return F.embedding(input, self.weight, padding_idx=padding_idx, sparse=self._is_sparse)


class GRUUnit(paddle.nn.Layer):
    """One GRU step on a projected input. As in 1.8, `origin_mode` is ignored and only the new state has a gradient."""

    _ACTIVATION_CODES = ("identity", "sigmoid", "tanh", "relu")

    def __init__(
        self,
        size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        activation: str = "tanh",
        gate_activation: str = "sigmoid",
        origin_mode: bool = False,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self.activation = self._ACTIVATION_CODES.index(activation)
        self.gate_activation = self._ACTIVATION_CODES.index(gate_activation)
        width = size // 3
        self.weight = self.create_parameter([width, 3 * width], param_attr, dtype)
        self.bias = self.create_parameter([1, 3 * width], bias_attr, dtype, is_bias=True)

    def _apply_activation(self, x: paddle.Tensor, code: int) -> paddle.Tensor:
        return _apply_gate_activation(x, self._ACTIVATION_CODES[code])

    def forward(self, input: paddle.Tensor, hidden: paddle.Tensor) -> tuple[paddle.Tensor, ...]:
        width = self.weight.shape[0]
        # The weight's memory holds two matrices, one after the other.
        gate_weight, state_weight = paddle.split(self.weight.reshape([-1]), [2 * width * width, width * width])
        gate_input, state_input = paddle.split(input if self.bias is None else input + self.bias, [2 * width, width], 1)
        gates = self._apply_activation(
            gate_input + hidden @ gate_weight.reshape([width, 2 * width]), self.gate_activation
        )
        update, reset = paddle.split(gates, 2, 1)
        reset_hidden = reset * hidden
        state = self._apply_activation(
            state_input + reset_hidden @ state_weight.reshape([width, width]), self.activation
        )
        side_outputs = map(_detach_tensor, (reset_hidden, paddle.concat([gates, state], 1)))
        return (hidden + update * (state - hidden), *side_outputs)
