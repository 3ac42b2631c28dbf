"""The dygraph layers of 1.6 and earlier, which take a `name_scope` and size their weights from their first input.

Each inherits from its current counterpart, for `isinstance`, without running that constructor.
"""

from __future__ import annotations

import copy
import math
import re
from typing import Any, Callable, Sequence

import paddle
import paddle.nn.functional as F

from ..ops.activations import activate
from .dense_layers import Embedding, GRUUnit
from .simple_layers import PRelu


class _ScopedLayer(paddle.nn.Layer):
    """Names parameters as 1.6 did, and creates them on the first call."""

    _PARAMETER_ALIASES = {  # noqa: RUF012
        **dict.fromkeys(("_w", "_weight", "_filter_param", "_img_filter", "_scale_w", "_scale", "_alpha"), "weight"),
        **dict.fromkeys(("_b", "_bias", "_bias_param", "_bias_w"), "bias"),
    }

    def __init__(self, name_scope: str, dtype: Any = "float32", act: str | None = None) -> None:
        paddle.nn.Layer.__init__(self, f"{name_scope}/{re.sub('^Scoped', '', type(self).__name__)}", dtype)
        self._act = act
        self._has_parameters = False
        # Set by load_state; it returns the checkpoint's value for the key and the name of a parameter.
        self._get_loaded_value: Callable[[str, str], Any] | None = None

    def __getattr__(self, name: str) -> Any:
        return super().__getattr__(self._PARAMETER_ALIASES.get(name, name))

    def extra_repr(self) -> str:
        return str(self.full_name())

    def _add_weight(self, key: str, shape: Sequence[int], attr: Any, initializer: Any = None) -> None:
        if isinstance(attr, str):
            attr = f"{self.full_name()}.{attr}"
        elif isinstance(attr, paddle.ParamAttr) and attr.name is not None:
            attr.name = f"{self.full_name()}.{attr.name}"
        parameter = self.create_parameter(list(shape), attr, self._dtype, key == "bias", initializer)
        if parameter is not None and self._get_loaded_value is not None:
            parameter.set_value(self._get_loaded_value(key, parameter.name))
        setattr(self, key, parameter)

    def _create_parameters(self, *inputs: Any) -> None:
        raise NotImplementedError

    def _ensure_parameters(self, *inputs: Any) -> None:
        if self._has_parameters:
            return
        if paddle.distributed.is_initialized() and paddle.distributed.get_world_size() > 1:
            raise RuntimeError(
                f"{self.full_name()} creates its parameters on its first call, too late to share them between "
                "processes; call the model once before the parallel environment is initialized"
            )
        self._create_parameters(*inputs)
        self._has_parameters, self._get_loaded_value = True, None


class FC(_ScopedLayer):
    """A linear layer over the flattened trailing axes of one input, or the sum of one for each of several."""

    def __init__(
        self,
        name_scope: str,
        size: int,
        num_flatten_dims: int = 1,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: str | None = None,
        is_test: bool = False,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(name_scope, dtype, act)
        self._size, self._num_flatten_dims = size, num_flatten_dims
        self._param_attr, self._bias_attr = param_attr, bias_attr

    @staticmethod
    def _get_weight_key(index: int) -> str:
        return f"weight_{index}" if index else "weight"

    def _create_parameters(self, *inputs: Any) -> None:
        attrs = self._param_attr if isinstance(self._param_attr, (list, tuple)) else [self._param_attr]
        if len(attrs) == 1 and len(inputs) > 1:
            attrs = [copy.deepcopy(attrs[0]) for _ in inputs]
        if len(attrs) != len(inputs):
            raise ValueError(f"param_attr has {len(attrs)} items, but there are {len(inputs)} inputs")
        for index, (x, attr) in enumerate(zip(inputs, attrs)):
            shape = [math.prod(x.shape[self._num_flatten_dims :]), self._size]
            self._add_weight(self._get_weight_key(index), shape, attr)
        self._add_weight("bias", [self._size], self._bias_attr)

    def forward(self, input: Any) -> paddle.Tensor:
        inputs = input if isinstance(input, (list, tuple)) else [input]
        self._ensure_parameters(*inputs)
        products = [
            paddle.matmul(paddle.flatten(x, self._num_flatten_dims), getattr(self, self._get_weight_key(index)))
            for index, x in enumerate(inputs)
        ]
        out = sum(products[1:], products[0])
        return activate(out if self.bias is None else out + self.bias, self._act)


class _ScopedConvolution(_ScopedLayer):
    _RANK = 2

    def __init__(
        self,
        name_scope: str,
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
        super().__init__(name_scope, dtype, act)
        self._stride, self._padding, self._dilation = map(self._expand_to_rank, (stride, padding, dilation))
        self._num_filters, self._filter_size, self._groups = num_filters, filter_size, groups or 1
        self._param_attr, self._bias_attr = param_attr, bias_attr

    def _expand_to_rank(self, value: Any) -> Any:
        return paddle.utils.convert_to_list(value, self._RANK, "filter_size, stride, padding and dilation")

    def _create_parameters(self, *inputs: Any) -> None:
        self._num_channels, filter_size = inputs[0].shape[1], self._expand_to_rank(self._filter_size)
        if self._num_channels % self._groups:
            raise ValueError(f"the input has {self._num_channels} channels, not a multiple of groups={self._groups}")
        if self._RANK == 3:
            self._dtype = inputs[0].dtype
        initializer = paddle.nn.initializer.Normal(0.0, math.sqrt(2 / (math.prod(filter_size) * self._num_channels)))
        shape = [self._num_filters, self._num_channels // self._groups, *filter_size]
        self._add_weight("weight", shape, self._param_attr, initializer)
        self._add_weight("bias", [self._num_filters], self._bias_attr)

    def _convolve(self, function: Any, x: paddle.Tensor, **options: Any) -> paddle.Tensor:
        self._ensure_parameters(x)
        geometry = {"stride": self._stride, "padding": self._padding, "dilation": self._dilation}
        return activate(function(x, self.weight, self.bias, groups=self._groups, **geometry, **options), self._act)


class ScopedConv2D(_ScopedConvolution, paddle.nn.Conv2D):
    """A 2-D convolution that takes its input channels from its first call."""

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return self._convolve(F.conv2d, input)


class ScopedConv3D(_ScopedConvolution, paddle.nn.Conv3D):
    """A 3-D convolution that takes its input channels from its first call."""

    _RANK = 3

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return self._convolve(F.conv3d, input)


class _ScopedTransposedConvolution(_ScopedConvolution):
    def __init__(
        self,
        name_scope: str,
        num_filters: int,
        output_size: Any = None,
        filter_size: Any = None,
        padding: Any = 0,
        stride: Any = 1,
        dilation: Any = 1,
        groups: int | None = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        use_cudnn: bool = True,
        act: str | None = None,
        name: str | None = None,
    ) -> None:
        if filter_size is None and output_size is None:
            raise ValueError("output_size is required when filter_size is None")
        if self._RANK == 3:
            bias_attr = bias_attr or False
        geometry = (stride, padding, dilation, groups)
        super().__init__(name_scope, num_filters, filter_size, *geometry, param_attr, bias_attr, act=act)
        self._output_size = None if output_size is None else self._expand_to_rank(output_size)

    def _create_parameters(self, *inputs: Any) -> None:
        input_shape, self._dtype = inputs[0].shape, inputs[0].dtype
        if self._filter_size is None:
            axes = zip(self._output_size or (), input_shape[2:], self._stride, self._padding, self._dilation)
            self._filter_size = [
                (output_length - (length - 1) * stride + 2 * padding - 1) // dilation + 1
                for output_length, length, stride, padding, dilation in axes
            ]
        shape = [input_shape[1], self._num_filters // self._groups, *self._expand_to_rank(self._filter_size)]
        self._add_weight("weight", shape, self._param_attr)
        self._add_weight("bias", [self._num_filters], self._bias_attr)


class ScopedConv2DTranspose(_ScopedTransposedConvolution, paddle.nn.Conv2DTranspose):
    """A transposed 2-D convolution that takes its input channels, and a missing `filter_size`, from its first call."""

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return self._convolve(F.conv2d_transpose, input, output_size=self._output_size)


class ScopedConv3DTranspose(_ScopedTransposedConvolution, paddle.nn.Conv3DTranspose):
    """The same in 3-D. It has a bias only if `bias_attr` is given, and `output_size` only sizes the filter."""

    _RANK = 3

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return self._convolve(F.conv3d_transpose, input)


class ScopedBatchNorm(_ScopedLayer, paddle.nn.BatchNorm):
    """Batch normalization that, unlike that of 1.8, obeys `is_test` while training."""

    def __init__(
        self,
        name_scope: str,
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
        super().__init__(name_scope, "float32" if dtype == "float16" else dtype, act)
        self._is_test, self._momentum, self._epsilon, self._data_layout = is_test, momentum, epsilon, data_layout
        self._use_global_stats, self._trainable_statistics = use_global_stats, trainable_statistics
        zeros, ones = paddle.nn.initializer.Constant(0.0), paddle.nn.initializer.Constant(1.0)
        self._add_weight("weight", [num_channels], param_attr, ones)
        self._add_weight("bias", [num_channels], bias_attr)
        self._add_weight("_mean", [num_channels], paddle.ParamAttr(moving_mean_name, trainable=False), zeros)
        self._add_weight("_variance", [num_channels], paddle.ParamAttr(moving_variance_name, trainable=False), ones)
        self._has_parameters = True
        if use_global_stats and getattr(param_attr, "learning_rate", None) == 0:
            self.weight.stop_gradient = self.bias.stop_gradient = True

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        is_training = not self._is_test if self.training else self._trainable_statistics
        out = F.batch_norm(
            input,
            self._mean,
            self._variance,
            self.weight,
            self.bias,
            training=is_training,
            momentum=self._momentum,
            epsilon=self._epsilon,
            data_format=self._data_layout,
            use_global_stats=self._use_global_stats or not is_training,
        )
        return activate(out, self._act)


class ScopedEmbedding(_ScopedLayer, Embedding):
    """An embedding whose ids have a last axis of size 1."""

    def __init__(
        self,
        name_scope: str,
        size: Sequence[int],
        is_sparse: bool = False,
        is_distributed: bool = False,
        padding_idx: int | None = None,
        param_attr: Any = None,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(name_scope, dtype)
        self._size, self._is_sparse = size, is_sparse
        self._padding_idx = -1 if padding_idx is None else padding_idx % size[0]
        self._add_weight("weight", size, param_attr)
        self._has_parameters = True

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        return super().forward(paddle.squeeze(input, -1))


class ScopedGRUUnit(_ScopedLayer, GRUUnit):
    """GRUUnit with a leading `name_scope`."""

    def __init__(
        self,
        name_scope: str,
        size: int,
        param_attr: Any = None,
        bias_attr: Any = None,
        activation: str = "tanh",
        gate_activation: str = "sigmoid",
        origin_mode: bool = False,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(name_scope, dtype)
        self.activation, self.gate_activation = map(self._ACTIVATION_CODES.index, (activation, gate_activation))
        width = size // 3
        self._add_weight("weight", [width, 3 * width], param_attr)
        self._add_weight("bias", [1, 3 * width], bias_attr)
        self._has_parameters = True


class ScopedLayerNorm(_ScopedLayer, paddle.nn.LayerNorm):
    """Normalizes the axes from `begin_norm_axis` on, whose size it takes from its first call."""

    def __init__(
        self,
        name_scope: str,
        scale: bool = True,
        shift: bool = True,
        begin_norm_axis: int = 1,
        epsilon: float = 1e-05,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: str | None = None,
    ) -> None:
        super().__init__(name_scope, act=act)
        self._begin_norm_axis, self._epsilon = begin_norm_axis, epsilon
        self._param_attr = param_attr if scale else False
        self._bias_attr = bias_attr if shift else False

    def _create_parameters(self, *inputs: Any) -> None:
        shape, self._dtype = [math.prod(inputs[0].shape[self._begin_norm_axis :])], inputs[0].dtype
        self._add_weight("weight", shape, self._param_attr, paddle.nn.initializer.Constant(1.0))
        self._add_weight("bias", shape, self._bias_attr)

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        self._ensure_parameters(input)
        out = F.layer_norm(input, input.shape[self._begin_norm_axis :], self.weight, self.bias, self._epsilon)
        return activate(out, self._act)


class ScopedGroupNorm(_ScopedLayer, paddle.nn.GroupNorm):
    """Group normalization that takes its channels from its first call; a parameter exists only if its attr is given."""

    def __init__(
        self,
        name_scope: str,
        groups: int,
        epsilon: float = 1e-05,
        param_attr: Any = None,
        bias_attr: Any = None,
        act: str | None = None,
        data_layout: str = "NCHW",
    ) -> None:
        if data_layout != "NCHW":
            raise ValueError(f"data_layout must be 'NCHW', not {data_layout!r}")
        super().__init__(name_scope, act=act)
        self._num_groups, self._epsilon, self._data_format = groups, epsilon, data_layout
        self._param_attr, self._bias_attr = param_attr or False, bias_attr or False

    def _create_parameters(self, *inputs: Any) -> None:
        shape, self._dtype = [inputs[0].shape[1]], inputs[0].dtype
        self._add_weight("bias", shape, self._bias_attr)
        self._add_weight("weight", shape, self._param_attr, paddle.nn.initializer.Constant(1.0))

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        self._ensure_parameters(input)
        return activate(super().forward(input), self._act)


class ScopedPRelu(_ScopedLayer, PRelu):
    """A PReLU that takes the shape of its slopes from its first call."""

    def __init__(self, name_scope: str, mode: str, param_attr: Any = None) -> None:
        if mode not in ("all", "channel", "element"):
            raise ValueError(f"mode must be 'all', 'channel' or 'element', not {mode!r}")
        super().__init__(name_scope)
        self._mode, self._param_attr = mode, param_attr

    def _create_parameters(self, *inputs: Any) -> None:
        sample_shape = inputs[0].shape[1:]
        shapes = {"all": [1], "channel": [1, *sample_shape[:1], 1, 1], "element": [1, *sample_shape]}
        self._add_weight("weight", shapes[self._mode], self._param_attr, paddle.nn.initializer.Constant(1.0))

    def forward(self, input: paddle.Tensor) -> paddle.Tensor:
        self._ensure_parameters(input)
        return super().forward(input)


class ScopedBilinearTensorProduct(_ScopedLayer, paddle.nn.Bilinear):
    """A bilinear layer that takes both input sizes from its first call."""

    def __init__(
        self,
        name_scope: str,
        size: int,
        name: str | None = None,
        act: str | None = None,
        param_attr: Any = None,
        bias_attr: Any = None,
    ) -> None:
        super().__init__(name_scope, act=act)
        self._size, self._param_attr, self._bias_attr = size, param_attr, bias_attr

    def _create_parameters(self, *inputs: Any) -> None:
        self._dtype = inputs[0].dtype
        self._add_weight("weight", [self._size, inputs[0].shape[1], inputs[1].shape[1]], self._param_attr)
        self._add_weight("bias", [1, self._size], self._bias_attr)

    def forward(self, x: paddle.Tensor, y: paddle.Tensor) -> paddle.Tensor:
        self._ensure_parameters(x, y)
        return activate(F.bilinear(x, y, self.weight, self.bias), self._act)
