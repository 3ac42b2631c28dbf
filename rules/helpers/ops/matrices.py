"""Matrix products and norms with their 1.x shapes and formulas."""

from __future__ import annotations

import functools
import operator

import paddle

from ..base.dynamic_shapes import _get_dynamic_shape
from ..base.gradient_weights import _detach_tensor
from ..sequence.lod_sharing import keep_lod
from .shapes import flatten


def matmul(
    x: paddle.Tensor,
    y: paddle.Tensor,
    transpose_x: bool = False,
    transpose_y: bool = False,
    alpha: float = 1.0,
    name: str | None = None,
) -> paddle.Tensor:
    """A scaled product that transposes vectors too, and keeps LoD and at least one axis."""
    x_is_vector, y_is_vector = len(x.shape) == 1, len(y.shape) == 1
    left = paddle.unsqueeze(x, 0) if x_is_vector else x
    right = paddle.unsqueeze(y, 1) if y_is_vector else y
    out = paddle.matmul(left, right, bool(transpose_x), bool(transpose_y))
    if x_is_vector and out.shape[-2] == 1:
        out = paddle.squeeze(out, -2)
    if y_is_vector and out.shape[-1] == 1 and len(out.shape) > 1:
        out = paddle.squeeze(out, -1)
    if alpha != 1:
        out = paddle.scale(out, float(alpha))
    return out if transpose_x and len(x.shape) <= 2 else keep_lod(out, x)


def mul(
    x: paddle.Tensor, y: paddle.Tensor, x_num_col_dims: int = 1, y_num_col_dims: int = 1, name: str | None = None
) -> paddle.Tensor:
    """The matrix product of two tensors, each flattened to a matrix."""
    # Not through flatten, which has no second derivative in a graph.
    inner_size = functools.reduce(operator.mul, _get_dynamic_shape(y)[:y_num_col_dims])
    out = paddle.matmul(paddle.reshape(x, [-1, inner_size]), paddle.reshape(y, [inner_size, -1]))
    return keep_lod(
        paddle.reshape(out, _get_dynamic_shape(x)[:x_num_col_dims] + _get_dynamic_shape(y)[y_num_col_dims:]), x
    )


def l2_normalize(x: paddle.Tensor, axis: int | None, epsilon: float = 1e-12, name: str | None = None) -> paddle.Tensor:
    """Normalize with `epsilon` added under the root."""
    axis = 0 if len(x.shape) == 1 else 1 if axis is None else axis
    return paddle.divide(x, paddle.sqrt(paddle.sum(paddle.square(x), axis, keepdim=True) + epsilon))


def cos_sim(X: paddle.Tensor, Y: paddle.Tensor) -> paddle.Tensor:
    """The cosine of each pair of flattened rows, as a column; `Y` may have a single row."""

    def compute_inner_product(left: paddle.Tensor, right: paddle.Tensor) -> paddle.Tensor:
        return paddle.sum(paddle.multiply(left, right), 1, keepdim=True)

    def compute_norm(rows: paddle.Tensor) -> paddle.Tensor:
        """At least 1e-4, with a gradient even below that."""
        squared = compute_inner_product(rows, rows)
        return paddle.sqrt(paddle.add(squared, _detach_tensor(paddle.clip(1e-8 - squared, min=0.0))))

    x, y = flatten(X), flatten(Y)
    return keep_lod(paddle.divide(compute_inner_product(x, y), paddle.multiply(compute_norm(x), compute_norm(y))), X)


def clip_by_norm(x: paddle.Tensor, max_norm: float, name: str | None = None) -> paddle.Tensor:
    """Scale `x` down to a norm of at most `max_norm`; no gradient passes."""
    clipped = paddle.nn.clip.clip_by_norm(x, float(max_norm), name)
    return _detach_tensor(clipped) if paddle.in_dynamic_mode() else clipped
