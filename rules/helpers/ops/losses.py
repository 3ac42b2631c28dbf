"""Losses that current Paddle lacks, or computes in another way."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..base.gradient_weights import _scale_gradient
from ..base.operators import _run_op
from ..sequence.lod_sharing import keep_lod


def softmax_with_cross_entropy(
    logits: paddle.Tensor,
    label: paddle.Tensor,
    soft_label: bool = False,
    ignore_index: int = -100,
    numeric_stable_mode: bool = True,
    return_softmax: bool = False,
    axis: int = -1,
) -> Any:
    """Softmax cross entropy where an ignored class adds nothing to the loss, but still gets its gradient."""
    if soft_label:
        loss = F.cross_entropy(logits, label, reduction="none", soft_label=True, axis=axis)
    elif 0 <= ignore_index < logits.shape[axis]:
        loss = F.cross_entropy(logits, label, reduction="none", axis=axis)
        loss = loss - (loss * (label == ignore_index).astype(loss.dtype)).detach()
    else:
        loss = F.cross_entropy(logits, label, ignore_index=ignore_index, reduction="none", axis=axis)
    return (loss, F.softmax(logits, axis).detach()) if return_softmax else loss


def _avoid_zero_logits(logits: paddle.Tensor) -> paddle.Tensor:
    """In Paddle 3, the gradient of the binary cross entropy is too small by 1 where a logit is exactly 0."""
    return logits + 1e-30


def sigmoid_cross_entropy_with_logits(
    x: paddle.Tensor, label: paddle.Tensor, ignore_index: int = -100, name: str | None = None, normalize: bool = False
) -> paddle.Tensor:
    """Binary cross entropy of each element, zero where ignored; `normalize` divides by the number of the rest."""
    x = _avoid_zero_logits(x)
    if paddle.framework.in_dynamic_or_pir_mode():
        return paddle._C_ops.sigmoid_cross_entropy_with_logits(x, label, None, normalize, ignore_index)
    attrs = {"ignore_index": ignore_index, "normalize": normalize}
    return _run_op("sigmoid_cross_entropy_with_logits", {"X": x, "Label": label}, {"Out": x.dtype}, attrs)["Out"]


def smooth_l1(
    x: paddle.Tensor,
    y: paddle.Tensor,
    inside_weight: paddle.Tensor | None = None,
    outside_weight: paddle.Tensor | None = None,
    sigma: float | None = None,
) -> paddle.Tensor:
    """The smooth L1 loss summed over each sample, as a column."""
    sharpness = 1.0 if sigma is None else float(sigma) ** 2
    difference = x - y
    if inside_weight is not None:
        difference = difference * inside_weight.detach()
    clipped = paddle.clip(difference, -1 / sharpness, 1 / sharpness).detach()
    loss = clipped * (difference - 0.5 * clipped) * sharpness
    if outside_weight is not None:
        loss = loss * outside_weight.detach()
    return paddle.sum(paddle.flatten(loss, 1), axis=1, keepdim=True)


def bpr_loss(input: paddle.Tensor, label: paddle.Tensor, name: str | None = None) -> paddle.Tensor:
    """Bayesian personalized ranking: the mean logistic loss of the labelled score against each other score."""
    classes = input.shape[-1]
    one_hot_label = F.one_hot(label.squeeze(-1), classes).astype(input.dtype)
    margins = input - paddle.sum(input * one_hot_label, axis=-1, keepdim=True)
    return keep_lod(paddle.sum(F.softplus(margins) * (1 - one_hot_label), axis=-1, keepdim=True) / (classes - 1), input)


def teacher_student_sigmoid_loss(
    input: paddle.Tensor, label: paddle.Tensor, soft_max_up_bound: float = 15.0, soft_max_lower_bound: float = -15.0
) -> paddle.Tensor:
    """Click loss plus teacher loss, both encoded in `label`; logits outside the bounds get no gradient."""
    label = label.astype(input.dtype).detach()
    has_teacher = (label >= 0).astype(input.dtype)
    clicked = (label >= -1).astype(input.dtype)
    target = has_teacher * label + (1 - has_teacher) * clicked
    loss = F.softplus(input) * (1 + has_teacher) - input * target
    inside = (input < soft_max_up_bound).astype(input.dtype) * (input > soft_max_lower_bound).astype(input.dtype)
    return _scale_gradient(loss, inside)


def sampled_softmax_with_cross_entropy(
    logits: paddle.Tensor,
    label: paddle.Tensor,
    num_samples: int,
    num_true: int = 1,
    remove_accidental_hits: bool = True,
    use_customized_samples: bool = False,
    customized_samples: paddle.Tensor | None = None,
    customized_probabilities: paddle.Tensor | None = None,
    seed: int = 0,
) -> paddle.Tensor:
    """Softmax cross entropy over the true class and `num_samples` distinct classes drawn log-uniformly."""
    samples: Any = customized_samples
    probabilities: Any = customized_probabilities
    if not use_customized_samples:
        samples, probabilities = _sample_log_uniform(label, logits.shape[1], num_samples, seed)
    scores = paddle.index_sample(logits, samples) - paddle.log(probabilities).astype(logits.dtype).detach()
    true_scores, sampled_scores = scores[:, :1], scores[:, 1:]
    if remove_accidental_hits:
        sampled_scores = sampled_scores - (samples[:, 1:] == samples[:, :1]).astype(logits.dtype) * 1e20
    return -F.log_softmax(paddle.concat([true_scores, sampled_scores], axis=1))[:, :1] / num_true


def _sample_log_uniform(
    label: paddle.Tensor, classes: int, count: int, seed: int
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """Each label followed by `count` classes that the batch shares, and the sampling probability of each."""
    weights = paddle.log1p(1 / paddle.arange(1, classes + 1, dtype="float32"))
    weights = weights / paddle.sum(weights)
    # Sampling without replacement: take the `count` smallest exponential variates, one for each class.
    arrivals = -paddle.log1p(-paddle.uniform([classes], "float32", 0.0, 1.0, seed)) / weights
    times, sampled_classes = paddle.topk(arrivals, count, largest=False)
    samples = paddle.concat([label, paddle.zeros_like(label) + sampled_classes.unsqueeze(0)], axis=1)
    sampled_weights = paddle.gather(weights, samples.flatten()).reshape([-1, count + 1])
    return samples, -paddle.expm1(-sampled_weights * paddle.max(times))
