"""The 1.x dygraph convolutions."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..ops.activations import activate
from .dense_layers import _use_default_dtype


def _init_convolution(
    layer: Any,
    base: Any,
    rank: int,
    shape: tuple[int, int, Any],
    geometry: tuple[Any, Any, Any, Any],
    attrs: tuple[Any, Any],
    use_cudnn: bool,
    act: str | None,
    dtype: Any,
) -> None:
    stride, padding, dilation, groups = geometry
    padding = paddle.utils.convert_to_list(padding, rank, "padding")
    with _use_default_dtype(dtype):
        base.__init__(
            layer,
            *shape,
            stride=stride,
            padding=padding,
            dilation=dilation,
            groups=groups or 1,
            weight_attr=attrs[0],
            bias_attr=attrs[1],
        )
    layer._num_channels, layer._num_filters, layer._filter_size = shape
    layer._use_cudnn = layer._use_cudnn and use_cudnn
    layer._act, layer._dtype = act, dtype


class Conv2D(paddle.nn.Conv2D):
    """A 2-D convolution with the 1.x arguments, including `act` and `dtype`."""

    def __init__(
        self,
        num_channels: int,
        num_filters: int,
        filter_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: int | None = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        use_cudnn: bool = True,
        act: str | None = None,
        dtype: Any = "float32",
    ) -> None:
        shape, geometry = (num_channels, num_filters, filter_size), (stride, padding, dilation, groups)
        _init_convolution(self, paddle.nn.Conv2D, 2, shape, geometry, (param_attr, bias_attr), use_cudnn, act, dtype)
        depthwise = groups == num_channels and num_filters % num_channels == 0 and not use_cudnn
        self._l_type = "depthwise_conv2d" if depthwise else "conv2d"

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return activate(super().forward(input), self._act)


class Conv3D(paddle.nn.Conv3D):
    """A 3-D convolution with the 1.x arguments, including `act` and `dtype`."""

    def __init__(
        self,
        num_channels: int,
        num_filters: int,
        filter_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: int | None = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        use_cudnn: bool = True,
        act: str | None = None,
        dtype: Any = "float32",
    ) -> None:
        shape, geometry = (num_channels, num_filters, filter_size), (stride, padding, dilation, groups)
        _init_convolution(self, paddle.nn.Conv3D, 3, shape, geometry, (param_attr, bias_attr), use_cudnn, act, dtype)

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return activate(super().forward(input), self._act)


class Conv2DTranspose(paddle.nn.Conv2DTranspose):
    """A transposed 2-D convolution that takes `output_size` when it is built, and padding before stride."""

    def __init__(
        self,
        num_channels: int,
        num_filters: int,
        filter_size: Any,
        output_size: Any = None,
        padding: Any = 0,
        stride: Any = 1,
        dilation: Any = 1,
        groups: int | None = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        use_cudnn: bool = True,
        act: str | None = None,
        dtype: Any = "float32",
    ) -> None:
        shape = (num_channels, num_filters, paddle.utils.convert_to_list(filter_size, 2, "filter_size"))
        geometry, attrs = (stride, padding, dilation, groups), (param_attr, bias_attr)
        _init_convolution(self, paddle.nn.Conv2DTranspose, 2, shape, geometry, attrs, use_cudnn, act, dtype)
        self._output_size = [] if output_size is None else paddle.utils.convert_to_list(output_size, 2, "output_size")
        depthwise = groups == num_channels == num_filters and not use_cudnn
        self._op_type = "depthwise_conv2d_transpose" if depthwise else "conv2d_transpose"

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return activate(super().forward(input, output_size=self._output_size or None), self._act)


class Conv3DTranspose(paddle.nn.Conv3DTranspose):
    """A transposed 3-D convolution that, as in 1.8, owns a bias but adds it only if `bias_attr` was given."""

    def __init__(
        self,
        num_channels: int,
        num_filters: int,
        filter_size: Any,
        padding: Any = 0,
        stride: Any = 1,
        dilation: Any = 1,
        groups: int | None = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        use_cudnn: bool = True,
        act: str | None = None,
        dtype: Any = "float32",
    ) -> None:
        shape = (num_channels, num_filters, paddle.utils.convert_to_list(filter_size, 3, "filter_size"))
        geometry, attrs = (stride, padding, dilation, groups), (param_attr, bias_attr)
        _init_convolution(self, paddle.nn.Conv3DTranspose, 3, shape, geometry, attrs, use_cudnn, act, dtype)

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        out = F.conv3d_transpose(
            input,
            self.weight,
            self.bias if self._bias_attr else None,
            stride=self._stride,
            padding=self._padding,
            dilation=self._dilation,
            groups=self._groups,
        )
        return activate(out, self._act)
