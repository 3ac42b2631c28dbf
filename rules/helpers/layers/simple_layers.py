"""The 1.x dygraph layers for activation, dropout, pooling and lists of parameters."""

from __future__ import annotations

from typing import Any, Sequence

import paddle
import paddle.nn.functional as F

from ..ops.dropout import _apply_dropout
from ..ops.pooling import pool2d


class ParameterList(paddle.nn.ParameterList):
    """Assigning to an item replaces the parameter, where Paddle 3 would copy into it."""

    def __setitem__(self, idx: int, param: paddle.Tensor) -> None:
        self.add_parameter(str(idx), param)


class PRelu(paddle.nn.Layer):
    """A PReLU whose slopes start at 1 and keep their 1.x key and shape."""

    def __init__(
        self,
        mode: str,
        channel: int | None = None,
        input_shape: Sequence[int] | None = None,
        param_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__("prelu", dtype)
        shapes = {"all": [1], "channel": [1, channel, 1, 1], "element": [1, *(input_shape or [])[1:]]}
        if mode not in shapes:
            raise ValueError(f"mode must be 'all', 'channel' or 'element', not {mode!r}")
        self._mode, self._alpha_shape, self._param_attr = mode, shapes[mode], param_attr
        ones = paddle.nn.initializer.Constant(1.0)
        self.weight = self.create_parameter(self._alpha_shape, param_attr, "float32", default_initializer=ones)

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        slope = self.weight
        if self._mode == "channel":
            slope = slope.reshape([1, -1] + [1] * (len(input.shape) - 2))
        positive = F.relu(input)
        return positive + (input - positive) * slope


class Dropout(paddle.nn.Dropout):
    """Dropout that scales at inference by default, reads `is_test` in graphs only, and repeats its mask if seeded."""

    def __init__(
        self,
        p: float = 0.5,
        seed: int | None = None,
        dropout_implementation: str = "downgrade_in_infer",
        is_test: bool = False,
    ) -> None:
        super().__init__(p, mode=dropout_implementation.replace("downgrade", "downscale"))
        self._dropout_prob, self._dropout_implementation = p, dropout_implementation
        self._seed, self._is_test = seed, is_test

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        training = self.training if paddle.in_dynamic_mode() else not self._is_test
        return _apply_dropout(input, self._dropout_prob, training, self._seed, self._dropout_implementation)


class Pool2D(paddle.nn.Layer):
    """Pooling whose type is an argument and whose stride is 1 unless given."""

    def __init__(
        self,
        pool_size: Any = -1,
        pool_type: str = "max",
        pool_stride: Any = 1,
        pool_padding: Any = 0,
        global_pooling: bool = False,
        use_cudnn: bool = True,
        ceil_mode: bool = False,
        exclusive: bool = True,
        data_format: str = "NCHW",
    ) -> None:
        super().__init__()
        self._pool_size, self._pool_stride, self._pool_padding = (
            paddle.utils.convert_to_list(value, 2, "pool size, stride and padding")
            for value in (pool_size, pool_stride, pool_padding)
        )
        self._pool_type, self._global_pooling, self._use_cudnn = pool_type, global_pooling, use_cudnn
        self._ceil_mode, self._exclusive, self._data_format = ceil_mode, exclusive, data_format

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return pool2d(
            input,
            self._pool_size,
            self._pool_type,
            self._pool_stride,
            self._pool_padding,
            self._global_pooling,
            ceil_mode=self._ceil_mode,
            exclusive=self._exclusive,
            data_format=self._data_format,
        )
