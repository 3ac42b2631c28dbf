"""Encoding class labels, and scoring predictions against them."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F


def one_hot_v2(input: paddle.Tensor, depth: Any, allow_out_of_range: bool = False) -> paddle.Tensor:
    """`fluid.one_hot`, which adds an axis, and can give a row of zeros for an id that is out of range."""
    if not allow_out_of_range:
        return F.one_hot(input, depth)
    limit = paddle.full([], depth, input.dtype)
    valid = (input >= 0).astype(input.dtype) * paddle.less_than(input, limit).astype(input.dtype)
    return F.one_hot(input * valid, depth) * valid.astype("float32").unsqueeze(-1)


def one_hot(input: paddle.Tensor, depth: Any, allow_out_of_range: bool = False) -> paddle.Tensor:
    """`fluid.layers.one_hot`, which replaces the trailing axis of size 1."""
    return one_hot_v2(input.squeeze(-1), depth, allow_out_of_range)


def accuracy(
    input: paddle.Tensor,
    label: paddle.Tensor,
    k: Any = 1,
    correct: paddle.Tensor | None = None,
    total: paddle.Tensor | None = None,
) -> paddle.Tensor:
    """Top-k accuracy with shape [1]; the counts are written to `correct` and `total` with shape [1] too."""
    hits = paddle.sum((paddle.topk(input, k)[1] == label.astype("int64")).astype("int32"), axis=1)
    counts = [paddle.sum(rows).astype("int32").reshape([1]) for rows in (hits, paddle.ones_like(hits))]
    for count_classes, out in zip(counts, (correct, total)):
        if out is not None:
            paddle.assign(count_classes, out)
    return paddle.metric.accuracy(input, label, k).reshape([1])


def mean_iou(
    input: paddle.Tensor, label: paddle.Tensor, num_classes: int
) -> tuple[paddle.Tensor, paddle.Tensor, paddle.Tensor]:
    """The mean intersection over union of the classes that occur, with each class's wrong and correct counts."""

    def count_classes(ids: paddle.Tensor) -> paddle.Tensor:
        return paddle.bincount(ids, minlength=num_classes)[:num_classes].reshape([num_classes]).astype("int32")

    predicted, expected = input.flatten().astype("int64"), label.flatten().astype("int64")
    correct = count_classes(paddle.where(predicted == expected, expected, paddle.full_like(expected, num_classes)))
    union = count_classes(predicted) + count_classes(expected) - correct
    ratios = correct.astype("float32") / paddle.clip(union.astype("float32"), min=1.0)
    mean = paddle.sum(ratios) / paddle.sum((union > 0).astype("float32"))
    return mean.reshape([1]), union - correct, correct
