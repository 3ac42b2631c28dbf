"""Gradient clipping that selects its parameters with a function, or is attached to them."""

from __future__ import annotations

from typing import Any, Callable

import paddle

from .optimizer_base import _is_sparse_gradient, _to_dense_gradient


class GradientClipBase(paddle.nn.clip.ClipGradBase):
    """Clips only the gradients of the parameters for which need_clip(parameter) holds."""

    def __init__(self, need_clip: Callable[[Any], bool] | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._need_clip_func = need_clip

    def __call__(self, params_grads: Any) -> Any:
        if self._need_clip_func is None:
            return super().__call__(params_grads)
        selected = [pair for pair in params_grads if self._need_clip_func(pair[0])]
        clipped = {parameter.name: gradient for parameter, gradient in super().__call__(selected)}
        return [(parameter, clipped.get(parameter.name, gradient)) for parameter, gradient in params_grads]


def _clip_sparse_gradient(parameter: Any, gradient: Any, low: float, high: float) -> Any:
    """A sparse gradient stays sparse, because Adam steps differently with one. Only a lookup's gradient can be so."""
    dense = paddle.clip(_to_dense_gradient(parameter, gradient), low, high)
    if paddle.in_dynamic_mode():
        ids, table = paddle.unique(paddle.to_tensor(gradient.rows(), "int64")), parameter.detach()
        table.stop_gradient = False
        with paddle.enable_grad():
            embedded = paddle.nn.functional.embedding(ids, table, sparse=True)
            paddle.autograd.backward([embedded], [paddle.gather(dense, ids)])
        return table._grad_ivar()
    block = paddle.static.default_main_program().current_block()
    ones, clipped = (block.create_var(type=gradient.type, dtype=gradient.dtype, shape=gradient.shape) for _ in range(2))
    block.append_op(type="scale", inputs={"X": gradient}, outputs={"Out": ones}, attrs={"scale": 0.0, "bias": 1.0})
    ids = paddle.nonzero(_to_dense_gradient(parameter, ones)[:, 0]).reshape([-1])
    rows = paddle.gather(dense, ids)
    # append_op refuses gradient operators, so a lookup is turned into one.
    paddle.nn.functional.embedding(ids, parameter, sparse=True)
    lookup = block.ops[-1].desc
    lookup.set_type("lookup_table_v2_grad")
    lookup.set_input("Out@GRAD", [rows.name])
    lookup.remove_output("Out")
    lookup.set_output("W@GRAD", [clipped.name])
    return clipped


class GradientClipByValue(GradientClipBase, paddle.nn.ClipGradByValue):
    """ClipGradByValue that takes the need_clip function, and the sparse gradients on which it now crashes."""

    def __init__(self, max: float, min: float | None = None, need_clip: Callable[[Any], bool] | None = None) -> None:
        super().__init__(need_clip, max=max, min=min)

    def _dygraph_clip(self, params_grads: Any) -> Any:
        return [self._create_operators(*pair) for pair in params_grads if pair[1] is not None]

    def _static_clip(self, params_grads: Any) -> Any:
        clipped = []
        for parameter, gradient in params_grads:
            if gradient is not None:
                with parameter.block.program._optimized_guard([parameter, gradient]):
                    clipped.append(self._create_operators(parameter, gradient))
        return clipped

    def _create_operators(self, param: Any, grad: Any) -> Any:
        if not getattr(param, "need_clip", True):
            return param, grad
        if _is_sparse_gradient(grad):
            return param, _clip_sparse_gradient(param, grad, self.min, self.max)
        return param, paddle.clip(grad, self.min, self.max)


class GradientClipByNorm(GradientClipBase, paddle.nn.ClipGradByNorm):
    """ClipGradByNorm with the need_clip function."""

    def __init__(self, clip_norm: float, need_clip: Callable[[Any], bool] | None = None) -> None:
        super().__init__(need_clip, clip_norm=clip_norm)


class GradientClipByGlobalNorm(GradientClipBase, paddle.nn.ClipGradByGlobalNorm):
    """ClipGradByGlobalNorm with the need_clip function."""

    def __init__(
        self, clip_norm: float, group_name: str = "default_group", need_clip: Callable[[Any], bool] | None = None
    ) -> None:
        super().__init__(need_clip, clip_norm=clip_norm, group_name=group_name)


class ErrorClipByValue(paddle.nn.clip.ErrorClipByValue):
    """Clips the gradient that flows back through one graph variable."""


def set_gradient_clip(clip: Any, param_list: Any = None, program: Any = None) -> None:
    """Attaches a clip to the parameters that exist now, for optimizers that have none."""
    paddle.nn.clip.set_gradient_clip(clip, param_list, program)


def append_gradient_clip_ops(param_grads: Any) -> Any:
    """Applies the clips that set_gradient_clip attached, unless a parameter has none."""
    return paddle.nn.clip.append_gradient_clip_ops(param_grads)
