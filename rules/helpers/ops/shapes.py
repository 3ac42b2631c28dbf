"""Reshaping, joining and cutting, where the 1.x function of the same name did something else."""

from __future__ import annotations

from typing import Any, Sequence

import paddle

from ..base.dynamic_shapes import _declare_shape, _get_dynamic_shape
from .activations import activate


def reshape(
    x: paddle.Tensor,
    shape: Any,
    actual_shape: paddle.Tensor | None = None,
    act: str | None = None,
    inplace: bool = False,
    name: str | None = None,
) -> paddle.Tensor:
    """In a graph, `inplace` reshapes `x` itself and `actual_shape` overrides `shape` at run time."""
    if paddle.in_dynamic_mode():
        return activate(paddle.reshape(x, shape), act)
    out = paddle.reshape(x, shape, name)
    op = paddle.static.default_main_program().current_block().ops[-1]
    if isinstance(actual_shape, paddle.static.Variable) and not op.input("Shape") and not op.input("ShapeTensor"):
        actual_shape.stop_gradient = True
        op.desc.set_input("Shape", [actual_shape.name])
    return activate(_rebind_variable(x, out, op) if inplace else out, act)


def _rebind_variable(x: paddle.Tensor, out: paddle.Tensor, op: Any) -> paddle.Tensor:
    """Make the graph variable `x` refer to `out`, the output of `op`."""
    block = out.block
    if x.is_data or x.persistable or x.block is not block:
        op.desc.set_output("Out", [x.name])
        x.desc.set_shape(out.shape)
        block._remove_var(out.name)
    else:
        # Overwriting the value would give the gradient of the operator that made it the new shape.
        x.__dict__, out.__dict__ = out.__dict__, x.__dict__
        block.vars[x.name], block.vars[out.name] = x, out
    return x


def flatten(x: paddle.Tensor, axis: int = 1, name: str | None = None) -> paddle.Tensor:
    """Flatten to a matrix whose rows span the axes before `axis`."""
    if axis == 0:
        return paddle.unsqueeze(paddle.flatten(x), 0)
    if axis == len(x.shape):
        return paddle.unsqueeze(paddle.flatten(x), 1)
    return paddle.flatten(paddle.flatten(x, axis), 0, axis - 1)


def concat(input: Any, axis: Any = 0, name: str | None = None) -> paddle.Tensor:
    """`concat` that joins the rows of a single dygraph tensor."""
    if isinstance(input, paddle.Tensor):
        input = [paddle.atleast_1d(row) for row in input]
    return paddle.concat(input, axis, name)


def stack(x: Any, axis: int | None = 0) -> paddle.Tensor:
    """`stack` that takes a single tensor as a list of one."""
    return paddle.stack(x if isinstance(x, (list, tuple)) else [x], axis or 0)


def unstack(x: paddle.Tensor, axis: int = 0, num: int | None = None) -> list[paddle.Tensor]:
    """`unstack` whose pieces need not all be used; the current one then crashes in `backward()`."""
    if not paddle.in_dynamic_mode():
        return list(paddle.unstack(x, axis, num))
    return [paddle.squeeze(piece, axis) for piece in paddle.split(x, x.shape[axis], axis)]


def expand_as(x: paddle.Tensor, target_tensor: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """Repeat `x` a whole number of times along each axis, up to the shape of `target_tensor`."""
    times = [
        target_size // size
        if isinstance(target_size, int) and isinstance(size, int)
        else _to_size_tensor(target_size) // size
        for target_size, size in zip(_get_dynamic_shape(target_tensor), _get_dynamic_shape(x))
    ]
    return _declare_shape(paddle.tile(x, times), target_tensor.shape)


def _to_size_tensor(size: Any) -> paddle.Tensor:
    return paddle.full([], size, "int32") if isinstance(size, int) else size


def crop(x: paddle.Tensor, shape: Any = None, offsets: Any = None, name: str | None = None) -> paddle.Tensor:
    """`crop` that takes the shape of a tensor given as `shape`, not its values."""
    if isinstance(shape, (list, tuple)):
        return paddle.crop(x, shape, offsets, name)
    return _declare_shape(paddle.crop(x, _get_dynamic_shape(shape), offsets, name), shape.shape)


def crop_tensor(x: paddle.Tensor, shape: Any = None, offsets: Any = None, name: str | None = None) -> paddle.Tensor:
    """`crop` whose result keeps, in a graph, the sizes that `shape` gives as numbers."""
    out = paddle.crop(x, shape, offsets, name)
    if not isinstance(shape, (list, tuple)):
        return out
    starts = offsets if isinstance(offsets, (list, tuple)) else [0 if offsets is None else None] * len(shape)

    def get_static_size(size: Any, start: Any, full_size: int) -> int:
        if isinstance(size, int) and size == -1 and isinstance(start, int) and full_size > 0:
            return full_size - start
        return size if isinstance(size, int) else -1

    return _declare_shape(out, map(get_static_size, shape, starts, x.shape))


def strided_slice(input: paddle.Tensor, axes: Sequence[int], starts: Any, ends: Any, strides: Any) -> paddle.Tensor:
    """`strided_slice` in which a backward stride with an end of -1 runs through the first element."""
    if not all(isinstance(bounds, (list, tuple)) for bounds in (starts, ends, strides)):
        return paddle.strided_slice(input, axes, starts, ends, strides)
    starts, ends, strides = list(starts), list(ends), list(strides)
    for index, axis in enumerate(axes):
        start, end, stride = starts[index], ends[index], strides[index]
        if isinstance(stride, int) and stride < 0:
            # The releases disagree on backward bounds, so go forward over the flipped axis.
            input = paddle.flip(input, axis)
            starts[index], strides[index] = -1 - start, -stride
            ends[index] = 2**31 - 1 if isinstance(end, int) and end == -1 else -1 - end
    return paddle.strided_slice(input, axes, starts, ends, strides)
