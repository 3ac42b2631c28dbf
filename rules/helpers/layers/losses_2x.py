"""Losses whose formulas changed between the releases of Paddle 2, or after them."""

from __future__ import annotations

from typing import Any, Callable

import paddle
import paddle.nn.functional as F

from ..ops.losses import _avoid_zero_logits


def _compute_cross_entropy(
    divide_sum: Callable[[Any, Any], Any],
    input: paddle.Tensor,
    label: paddle.Tensor,
    weight: Any = None,
    ignore_index: int = -100,
    reduction: str = "mean",
    soft_label: bool = False,
    *args: Any,
    **kwargs: Any,
) -> paddle.Tensor:
    """`divide_sum` gets the losses and the mask of kept labels, for the one mean that differs between releases."""
    is_changed = reduction == "mean" and ignore_index < 0 and weight is None and not soft_label
    if not is_changed:
        return F.cross_entropy(input, label, weight, ignore_index, reduction, soft_label, *args, **kwargs)
    losses = F.cross_entropy(input, label, None, ignore_index, "none", False, *args, **kwargs)
    is_kept = label != ignore_index if paddle.is_integer(label) else paddle.ones_like(losses)
    return divide_sum(losses, is_kept.astype(losses.dtype))


def cross_entropy_over_kept_labels(*args: Any, **kwargs: Any) -> paddle.Tensor:
    """`cross_entropy` whose mean leaves out the labels that equal a negative `ignore_index`."""
    return _compute_cross_entropy(lambda losses, is_kept: losses.sum() / is_kept.sum().clip(min=1), *args, **kwargs)


def cross_entropy_over_all_labels(*args: Any, **kwargs: Any) -> paddle.Tensor:
    """`cross_entropy` whose mean also counts the labels that equal a negative `ignore_index`."""
    return _compute_cross_entropy(lambda losses, is_kept: losses.mean(), *args, **kwargs)


def _get_cross_entropy_options(layer: paddle.nn.CrossEntropyLoss) -> dict[str, Any]:
    names = ("weight", "ignore_index", "reduction", "soft_label", "axis", "use_softmax", "label_smoothing")
    return {name: getattr(layer, name) for name in names}


class CrossEntropyOverKeptLabels(paddle.nn.CrossEntropyLoss):
    """`CrossEntropyLoss` whose mean leaves out the labels that equal a negative `ignore_index`."""

    def forward(self, input: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        return cross_entropy_over_kept_labels(input, label, **_get_cross_entropy_options(self))


class CrossEntropyOverAllLabels(paddle.nn.CrossEntropyLoss):
    """`CrossEntropyLoss` whose mean also counts the labels that equal a negative `ignore_index`."""

    def forward(self, input: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        return cross_entropy_over_all_labels(input, label, **_get_cross_entropy_options(self))


def bce_with_logits_2_5(
    logit: Any, label: Any, weight: Any = None, reduction: str = "mean", pos_weight: Any = None, name: Any = None
) -> paddle.Tensor:
    """`binary_cross_entropy_with_logits` in which `pos_weight` scales the whole loss in proportion to the label."""
    if pos_weight is not None:
        label_weight = (pos_weight - 1) * label + 1
        weight = label_weight if weight is None else weight * label_weight
    return F.binary_cross_entropy_with_logits(_avoid_zero_logits(logit), label, weight, reduction)


def bce_with_logits_2_6(
    logit: Any, label: Any, weight: Any = None, reduction: str = "mean", pos_weight: Any = None, name: Any = None
) -> paddle.Tensor:
    """`binary_cross_entropy_with_logits` with the value and the gradient that `pos_weight` gave in Paddle 2.6."""
    if pos_weight is None:
        return F.binary_cross_entropy_with_logits(_avoid_zero_logits(logit), label, weight, reduction)
    label_weight = (pos_weight - 1) * label + 1
    values = F.relu(logit) - logit * label + label_weight * paddle.log1p(paddle.exp(-logit.abs()))
    # The gradient was not that of the value.
    gradient_source = label_weight * F.softplus(logit) - logit * label
    losses = gradient_source + (values - gradient_source).detach()
    losses = losses if weight is None else losses * weight
    return losses if reduction == "none" else getattr(losses, reduction)()


class BCEWithLogitsLoss25(paddle.nn.BCEWithLogitsLoss):
    """`BCEWithLogitsLoss` in which `pos_weight` scales the whole loss in proportion to the label."""

    def forward(self, logit: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        return bce_with_logits_2_5(logit, label, self.weight, self.reduction, self.pos_weight)


class BCEWithLogitsLoss26(paddle.nn.BCEWithLogitsLoss):
    """`BCEWithLogitsLoss` with the value and the gradient that `pos_weight` gave in Paddle 2.6."""

    def forward(self, logit: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        return bce_with_logits_2_6(logit, label, self.weight, self.reduction, self.pos_weight)


def sigmoid_focal_loss_2x(logit: paddle.Tensor, label: paddle.Tensor, *args: Any, **kwargs: Any) -> paddle.Tensor:
    """`sigmoid_focal_loss` that also takes a logit with one axis, and has the right gradient at 0."""
    logit = _avoid_zero_logits(logit)
    if logit.ndim != 1:
        return F.sigmoid_focal_loss(logit, label, *args, **kwargs)
    losses = F.sigmoid_focal_loss(logit.unsqueeze(-1), label.unsqueeze(-1), *args, **kwargs)
    return losses.squeeze(-1) if losses.ndim == 2 else losses
