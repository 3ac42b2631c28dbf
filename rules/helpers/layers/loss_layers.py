"""The 1.x dygraph loss layers."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle
import paddle.nn.functional as F

from ..ops.dygraph_mode import _is_variable


def _ensure_one_axis(tensor: paddle.Tensor) -> paddle.Tensor:
    return tensor if tensor.shape else tensor.reshape([1])


class MSELoss(paddle.nn.MSELoss):
    """Squared error whose sum or mean has shape [1]."""

    def forward(self, input: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        return _ensure_one_axis(super().forward(input, label))


class L1Loss(paddle.nn.L1Loss):
    """Absolute error whose sum or mean has shape [1]."""

    def forward(self, input: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        return _ensure_one_axis(super().forward(input, label))


class BCELoss(paddle.nn.BCELoss):
    """Binary cross entropy whose sum or mean has shape [1]."""

    def forward(self, input: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        return _ensure_one_axis(super().forward(input, label))


class NLLLoss(paddle.nn.NLLLoss):
    """Negative log likelihood whose sum or mean has shape [1]. As in 1.8, a weight that is no tensor is ignored."""

    def __init__(self, weight: Any = None, reduction: str = "mean", ignore_index: int = -100) -> None:
        super().__init__()
        self.weight, self.reduction, self.ignore_index = weight, reduction, ignore_index

    def forward(self, input: paddle.Tensor, label: paddle.Tensor) -> paddle.Tensor:
        weight = self.weight if _is_variable(self.weight) else None
        return _ensure_one_axis(F.nll_loss(input, label, weight, self.ignore_index, self.reduction))


def _build_noise_distribution(sampler: str, classes: int, custom_dist: Sequence[float] | None) -> tuple[Any, Any]:
    """Return each class's probability in the NCE formula, and the bounds that turn a uniform draw into a class."""
    if sampler == "log_uniform":
        probabilities = np.log1p(1 / np.arange(1, classes + 1)) / np.log(classes)
    elif sampler == "uniform":
        probabilities = np.full(classes, 1 / classes)
    elif sampler == "custom_dist" and custom_dist is not None:
        probabilities = np.asarray(custom_dist, "float64")
    else:
        raise ValueError(f"sampler must be 'uniform', 'log_uniform' or 'custom_dist' with its list, not {sampler!r}")
    return probabilities, np.cumsum(probabilities)[:-1]


class NCE(paddle.nn.Layer):
    """Noise-contrastive loss. As in 1.8, it has a bias only with `bias_attr`, and only the call's weights count."""

    def __init__(
        self,
        num_total_classes: int,
        dim: int,
        sample_weight: Any = None,
        param_attr: Any = None,
        bias_attr: Any = None,
        num_neg_samples: int | None = None,
        sampler: str = "uniform",
        custom_dist: Sequence[float] | None = None,
        seed: int = 0,
        is_sparse: bool = False,
        dtype: Any = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self._num_neg_samples = 10 if num_neg_samples is None else int(num_neg_samples)
        self._seed, self._is_sparse = seed, is_sparse
        self._probabilities, self._bounds = _build_noise_distribution(sampler, num_total_classes, custom_dist)
        # 1.8 numbered three sampling tables before the weight.
        for _ in range(3 if sampler == "custom_dist" else 0):
            paddle.utils.unique_name.generate(f"{self.full_name()}.w")
        self.weight = self.create_parameter([num_total_classes, dim], param_attr, dtype)
        self.bias = self.create_parameter([num_total_classes, 1], bias_attr or False, dtype, is_bias=True)

    def _compute_odds(self, input: paddle.Tensor, classes: paddle.Tensor) -> paddle.Tensor:
        """Return the model's probability of each class, divided by its expected count in the noise samples."""
        logits = (F.embedding(classes, self.weight, sparse=self._is_sparse) * input.unsqueeze(1)).sum(2)
        if self.bias is not None:
            logits = logits + F.embedding(classes, self.bias).squeeze(2)
        expected = paddle.to_tensor(self._probabilities[:, None] * self._num_neg_samples).astype(input.dtype)
        return F.sigmoid(logits) / F.embedding(classes, expected).squeeze(2)

    def forward(self, input: paddle.Tensor, label: paddle.Tensor, sample_weight: Any = None) -> paddle.Tensor:
        samples = paddle.uniform([paddle.shape(input)[0], self._num_neg_samples], "float64", 0.0, 1.0, self._seed)
        noise = paddle.searchsorted(paddle.to_tensor(self._bounds), samples, right=True)
        noise.stop_gradient = True
        cost = paddle.log1p(1 / self._compute_odds(input, label)).sum(1, keepdim=True)
        cost = cost + paddle.log1p(self._compute_odds(input, noise)).sum(1, keepdim=True)
        if sample_weight is not None:
            cost = cost * sample_weight.reshape([-1, 1])
        return cost / (self._num_neg_samples + 1)
