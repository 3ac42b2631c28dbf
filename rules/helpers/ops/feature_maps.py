"""Operations on feature maps that current Paddle has no function for."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _declare_shape, _get_dynamic_shape
from ..base.gradient_weights import _make_gradient_path
from ..base.operators import _run_op
from .activations import activate


def affine_channel(
    x: paddle.Tensor,
    scale: Any = None,
    bias: Any = None,
    data_layout: str = "NCHW",
    name: str | None = None,
    act: str | None = None,
) -> paddle.Tensor:
    """Scale and shift each channel, then apply `act`."""
    shape = [1] * len(x.shape)
    shape[1 if data_layout == "NCHW" else -1] = -1
    return activate(x * scale.reshape(shape) + bias.reshape(shape), act)


def lrn(
    input: paddle.Tensor,
    n: int = 5,
    k: float = 1.0,
    alpha: float = 0.0001,
    beta: float = 0.75,
    name: str | None = None,
    data_format: str = "NCHW",
) -> paddle.Tensor:
    """Local response normalization where `alpha` scales the sum of squares, on images of any size."""
    if paddle.framework.in_dynamic_or_pir_mode():
        return F.local_response_norm(input, n, alpha * n, beta, k, data_format)
    attrs = {"n": n, "k": float(k), "alpha": float(alpha), "beta": float(beta), "data_format": data_format}
    return _run_op("lrn", {"X": input}, {"Out": input.dtype, "MidOut": input.dtype}, attrs)["Out"]


def space_to_depth(x: paddle.Tensor, blocksize: int, name: str | None = None) -> paddle.Tensor:
    """Fold blocks of pixels into channels, in the 1.x order, which is not that of F.pixel_unshuffle."""
    batch, channels, height, width = _get_dynamic_shape(x)
    area = blocksize * blocksize
    blocks = paddle.reshape(x, [batch, blocksize, blocksize, channels // area, height, width])
    shape = [batch, channels * area, height // blocksize, width // blocksize]
    return paddle.reshape(blocks.transpose([0, 3, 4, 1, 5, 2]), shape)


def shuffle_channel(x: paddle.Tensor, group: int, name: str | None = None) -> paddle.Tensor:
    """F.channel_shuffle with the 1.x gradient, which is shuffled again and not shuffled back."""
    return _make_gradient_path(F.channel_shuffle(x, x.shape[1] // group)) + F.channel_shuffle(x, group).detach()


def fsp_matrix(x: paddle.Tensor, y: paddle.Tensor) -> paddle.Tensor:
    """The mean over pixels of the product of each channel of `x` with each channel of `y`."""
    rows, columns = paddle.flatten(x, 2), paddle.flatten(y, 2)
    return paddle.matmul(rows, columns, transpose_y=True) / paddle.full([], _get_dynamic_shape(rows)[2], x.dtype)


def similarity_focus(input: paddle.Tensor, axis: int, indexes: Sequence[int], name: str | None = None) -> paddle.Tensor:
    """A mask of the largest values of the chosen slices, selected greedily so that none share a row or column."""
    rows, columns = (input.shape[other] for other in (1, 2, 3) if other != axis)
    selections = []
    for index in indexes:
        scores = paddle.slice(input.detach(), [axis], [index], [index + 1]).reshape([-1, rows, columns])
        for _ in range(min(rows, columns)):
            selection = F.one_hot(paddle.argmax(scores.flatten(1), axis=1), rows * columns).reshape([-1, rows, columns])
            is_excluded = paddle.sum(selection, axis=1, keepdim=True) + paddle.sum(selection, axis=2, keepdim=True)
            scores = paddle.where(is_excluded > 0, paddle.full_like(scores, float("-inf")), scores)
            selections.append(selection)
    mask = (paddle.add_n(selections) > 0).astype(input.dtype).unsqueeze(axis)
    return paddle.zeros_like(input) + mask


def random_crop(x: paddle.Tensor, shape: Sequence[int], seed: Any = None) -> paddle.Tensor:
    """Crop the trailing axes of each instance at its own random offset, which paddle.seed determines."""
    sizes = _get_dynamic_shape(x)
    leading, trailing = sizes[: -len(shape)], sizes[-len(shape) :]
    # index_sample has no kernel for the narrow integer types of raw images.
    is_narrow = x.dtype in (paddle.uint8, paddle.int16)
    rows = paddle.reshape(x.detach().astype("int32") if is_narrow else x.detach(), [-1, int(np.prod(trailing))])
    positions = paddle.assign(np.ravel_multi_index(tuple(np.indices(shape)), trailing).reshape(1, -1).astype("int32"))
    for axis, (full_size, crop_size) in enumerate(zip(trailing, shape)):
        start = paddle.randint(0, full_size - crop_size + 1, [_get_dynamic_shape(rows)[0], 1], "int32")
        positions = paddle.add(positions, start * int(np.prod(trailing[axis + 1 :])))
    return paddle.reshape(paddle.index_sample(rows, positions), [*leading, *shape]).astype(x.dtype)


def add_position_encoding(input: paddle.Tensor, alpha: float, beta: float, name: str | None = None) -> paddle.Tensor:
    """`alpha * input` plus `beta` times the sines and cosines of each position in its sequence."""
    if not paddle.framework.in_dynamic_or_pir_mode():
        attrs = {"alpha": float(alpha), "beta": float(beta)}
        return _run_op("add_position_encoding", {"X": input}, {"Out": input.dtype}, attrs)["Out"]
    half = input.shape[2] // 2
    periods = 10000.0 ** (np.linspace(0, 1, half) if half > 1 else np.ones(1))
    angles = paddle.arange(_get_dynamic_shape(input)[1]).astype("float64").unsqueeze(1) / paddle.to_tensor(periods)
    return input * alpha + paddle.concat([paddle.sin(angles), paddle.cos(angles)], axis=1).astype(input.dtype) * beta


def continuous_value_model(input: paddle.Tensor, cvm: paddle.Tensor, use_cvm: bool = True) -> paddle.Tensor:
    """Take logarithms of the show and click columns, or drop them; their gradient is `cvm` itself."""
    return _run_op("cvm", {"X": input, "CVM": cvm}, {"Y": input.dtype}, {"use_cvm": use_cvm})["Y"]


def affine_grid(theta: paddle.Tensor, out_shape: Any, name: str | None = None) -> paddle.Tensor:
    """A grid that a graph declares with four axes, whatever `out_shape` is."""
    return _declare_shape(F.affine_grid(theta, out_shape, name=name), [theta.shape[0], -1, -1, 2])


def grid_sampler(x: paddle.Tensor, grid: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """A size that the graph does not know for the grid is declared to be that of `x`."""
    out = F.grid_sample(x, grid, name=name)
    return _declare_shape(out, [size if size >= 0 else input_size for size, input_size in zip(out.shape, x.shape)])
