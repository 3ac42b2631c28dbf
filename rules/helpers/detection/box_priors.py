"""The anchors and prior boxes of a feature map."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle

from ..base.dynamic_shapes import _declare_shape, _get_dynamic_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op


def anchor_generator(
    input: paddle.Tensor,
    anchor_sizes: Any = None,
    aspect_ratios: Any = None,
    variance: Sequence[float] = (0.1, 0.1, 0.2, 0.2),
    stride: Any = None,
    offset: float = 0.5,
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The Faster R-CNN anchors of each position and their variances, both [height, width, anchors, 4]."""
    lists = {"anchor_sizes": anchor_sizes, "aspect_ratios": aspect_ratios, "variances": variance, "stride": stride}
    attrs = {key: _to_float_list(values) for key, values in lists.items()}
    outputs = {"Anchors": input.dtype, "Variances": input.dtype}
    results = _run_op("anchor_generator", {"Input": input}, outputs, {**attrs, "offset": float(offset)})
    return _stop_gradient(results["Anchors"]), _stop_gradient(results["Variances"])


def density_prior_box(
    input: paddle.Tensor,
    image: paddle.Tensor,
    densities: Any = None,
    fixed_sizes: Any = None,
    fixed_ratios: Any = None,
    variance: Sequence[float] = (0.1, 0.1, 0.2, 0.2),
    clip: bool = False,
    steps: Sequence[float] = (0.0, 0.0),
    offset: float = 0.5,
    flatten_to_2d: bool = False,
    name: str | None = None,
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """Prior boxes repeated on a grid of `density` by `density` points in each cell, and their variances."""

    def to_constant(values: Any) -> paddle.Tensor:
        return paddle.assign(np.array(values, "float32"))

    image_size, map_size = (paddle.flip(paddle.shape(x)[2:], 0).astype("float32") for x in (image, input))
    step = to_constant(steps) if all(steps) else image_size / map_size
    cell = paddle.floor(paddle.mean(step))
    layout = np.array(
        [
            (density, column + 0.5, row + 0.5, size * ratio**0.5 / 2, size / ratio**0.5 / 2)
            for size, density in zip(fixed_sizes, map(int, densities))
            for ratio in fixed_ratios
            for row, column in np.ndindex(density, density)
        ]
    )
    shifts = paddle.floor(cell / to_constant(layout[:, :1])) * to_constant(layout[:, 1:3]) - cell / 2
    rows, columns = paddle.meshgrid(*(paddle.arange(size, dtype="int32") for size in _get_dynamic_shape(input)[2:]))
    centers = ((paddle.stack([columns, rows], axis=2).astype("float32") + offset) * step).unsqueeze(2) + shifts
    low = paddle.clip((centers - to_constant(layout[:, 3:])) / image_size, min=0.0)
    high = paddle.clip((centers + to_constant(layout[:, 3:])) / image_size, max=1.0)
    boxes = paddle.concat([low, high], axis=3)
    boxes = _declare_shape(paddle.clip(boxes, 0.0, 1.0) if clip else boxes, [*input.shape[2:], len(layout), 4])
    if flatten_to_2d:
        boxes = paddle.reshape(boxes, [-1, 4])
    variances = paddle.zeros_like(boxes) + to_constant(variance)
    return _stop_gradient(boxes.astype(input.dtype)), _stop_gradient(variances.astype(input.dtype))


def multi_box_head(
    inputs: Sequence[paddle.Tensor],
    image: paddle.Tensor,
    base_size: int,
    num_classes: int,
    aspect_ratios: Any,
    min_ratio: Any = None,
    max_ratio: Any = None,
    min_sizes: Any = None,
    max_sizes: Any = None,
    steps: Any = None,
    step_w: Any = None,
    step_h: Any = None,
    offset: float = 0.5,
    variance: Sequence[float] = (0.1, 0.1, 0.2, 0.2),
    flip: bool = True,
    clip: bool = False,
    kernel_size: int = 1,
    pad: int = 0,
    stride: int = 1,
    name: str | None = None,
    min_max_aspect_ratios_order: bool = False,
) -> tuple[paddle.Tensor, ...]:
    """The SSD head: locations, confidences, prior boxes and variances, from convolutions with their 1.x names."""
    if min_sizes is None and max_sizes is None:
        ratio_step = (max_ratio - min_ratio) // (len(inputs) - 2)
        percents = range(min_ratio, max_ratio + 1, ratio_step)
        min_sizes = [base_size * percent / 100 for percent in (10, *percents)]
        max_sizes = [base_size * 0.2, *(base_size * (percent + ratio_step) / 100 for percent in percents)]
    if steps is not None:
        step_w = step_h = steps
    levels = []
    for level, features in enumerate(inputs):
        sizes = _to_float_list(min_sizes[level]), _to_float_list(max_sizes[level])
        ratios = [] if aspect_ratios is None else _to_float_list(aspect_ratios[level])
        step = [step_w[level], step_h[level]] if step_w else [0.0, 0.0]
        priors = paddle.vision.ops.prior_box(
            features, image, *sizes, ratios, list(variance), flip, clip, step, offset, min_max_aspect_ratios_order
        )
        maps = [
            paddle.static.nn.conv2d(features, priors[0].shape[2] * width, kernel_size, stride, pad)
            for width in (4, num_classes)
        ]
        levels.append([*(paddle.flatten(paddle.transpose(values, [0, 2, 3, 1]), 1) for values in maps), *priors])
    if len(levels) == 1:
        return tuple(levels[0])
    locations, confidences, *all_priors = zip(*levels)
    return (
        paddle.reshape(paddle.concat(locations, axis=1), [0, -1, 4]),
        paddle.reshape(paddle.concat(confidences, axis=1), [0, -1, num_classes]),
        *(_stop_gradient(paddle.concat([paddle.flatten(part, 0, 2) for part in parts])) for parts in all_priors),
    )


def _to_float_list(values: Any) -> list[float]:
    return [float(value) for value in np.ravel(values)]
