"""The 1.x dygraph normalization layers."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..ops.activations import activate
from .dense_layers import _use_default_dtype


class BatchNorm(paddle.nn.BatchNorm):
    """Batch normalization with every 1.x `act`. In dynamic mode it ignores `is_test` and follows train() and eval()."""

    def __init__(
        self,
        num_channels: int,
        act: str | None = None,
        is_test: bool = False,
        momentum: float = 0.9,
        epsilon: float = 1e-05,
        param_attr: Any = None,
        bias_attr: Any = None,
        dtype: Any = "float32",
        data_layout: str = "NCHW",
        in_place: bool = False,
        moving_mean_name: str | None = None,
        moving_variance_name: str | None = None,
        do_model_average_for_mean_and_var: bool = True,
        use_global_stats: bool = False,
        trainable_statistics: bool = False,
    ) -> None:
        super().__init__(
            num_channels,
            act,
            is_test,
            momentum,
            epsilon,
            param_attr,
            bias_attr,
            dtype,
            data_layout,
            in_place,
            moving_mean_name,
            moving_variance_name,
            do_model_average_for_mean_and_var,
            use_global_stats,
            trainable_statistics,
        )
        self.training = True
        # In 1.8 the weight's learning rate froze the bias too.
        if use_global_stats and getattr(param_attr, "learning_rate", None) == 0:
            self.weight.stop_gradient = self.bias.stop_gradient = True

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        # The base class would apply `_act` itself, and Paddle 3 crashes on some names.
        act: str | None = self._act
        self._act: str | None = None
        try:
            return activate(super().forward(input), act)
        finally:
            self._act = act


class LayerNorm(paddle.nn.LayerNorm):
    """Layer normalization with the 1.x arguments, including `scale`, `shift`, `act` and `dtype`."""

    def __init__(
        self,
        normalized_shape: Any,
        scale: bool = True,
        shift: bool = True,
        epsilon: float = 1e-05,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: str | None = None,
        dtype: Any = "float32",
    ) -> None:
        with _use_default_dtype(dtype):
            super().__init__(
                normalized_shape,
                epsilon,
                weight_attr=param_attr if scale else False,
                bias_attr=bias_attr if shift else False,
            )
        self._scale, self._shift, self._param_attr, self._act = scale, shift, param_attr, act

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return activate(super().forward(input), self._act)


class GroupNorm(paddle.nn.GroupNorm):
    """Group normalization that takes channels first, and has a weight or bias only if its attr is given."""

    def __init__(
        self,
        channels: int,
        groups: int,
        epsilon: float = 1e-05,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: str | None = None,
        data_layout: str = "NCHW",
        dtype: Any = "float32",
    ) -> None:
        # The base class overrides `trainable`, and on 2.6 creates parameters that were not asked for.
        paddle.nn.Layer.__init__(self, dtype=dtype)
        self._channels = self._num_channels = channels
        self._groups = self._num_groups = groups
        self._epsilon, self._data_format, self._act = epsilon, data_layout, act
        self._param_attr, self._bias_attr = param_attr, bias_attr
        ones = paddle.nn.initializer.Constant(1.0)
        self.weight = self.create_parameter([channels], param_attr or False, dtype, default_initializer=ones)
        self.bias = self.create_parameter([channels], bias_attr or False, dtype, is_bias=True)

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return activate(super().forward(input), self._act)


class InstanceNorm(paddle.nn.InstanceNorm2D):
    """Instance normalization for inputs of any rank, with the 1.x parameter names."""

    def __init__(
        self,
        num_channels: int,
        epsilon: float = 1e-05,
        param_attr: Any = None,
        bias_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        with _use_default_dtype(dtype):
            super().__init__(num_channels, epsilon, weight_attr=param_attr, bias_attr=bias_attr)
        self._param_attr = param_attr

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return F.instance_norm(input, weight=self.scale, bias=self.bias, eps=self._epsilon)
