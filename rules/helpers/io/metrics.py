"""Metrics that accumulate numpy values and are read with eval()."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np


class MetricBase:
    """A metric whose public attributes are its state."""

    def __init__(self, name: str | None) -> None:
        self._name = type(self).__name__ if name is None else str(name)

    def __str__(self) -> str:
        return self._name

    def reset(self) -> None:
        for key, value in self._get_public_state().items():
            setattr(self, key, _get_reset_value(value))

    def get_config(self) -> dict[str, Any]:
        return {"name": self._name, "states": copy.deepcopy(self._get_public_state())}

    def update(self, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError

    def eval(self) -> Any:
        raise NotImplementedError

    def _get_public_state(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if not key.startswith("_")}


def _get_reset_value(value: Any) -> Any:
    if isinstance(value, (int, float)):
        return 0 if isinstance(value, int) else 0.0
    return np.zeros_like(value) if isinstance(value, (np.ndarray, np.generic)) else None


class CompositeMetric(MetricBase):
    """Updates and reads several metrics together; reset() leaves them as they are, as in 1.x."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self._metrics: list[MetricBase] = []

    def add_metric(self, metric: MetricBase) -> None:
        self._metrics.append(metric)

    def update(self, preds: Any, labels: Any) -> None:
        for metric in self._metrics:
            metric.update(preds, labels)

    def eval(self) -> list[Any]:
        return [metric.eval() for metric in self._metrics]


def _count_binary_outcomes(preds: Any, labels: Any) -> tuple[int, int, int]:
    """The true positives, false positives and false negatives; a prediction of 0.5 rounds to 0."""
    actual = np.reshape(labels, -1) == 1
    predicted = np.rint(preds).reshape(-1)[: len(actual)] == 1
    return int(np.sum(predicted & actual)), int(np.sum(predicted & ~actual)), int(np.sum(~predicted & actual))


class Precision(MetricBase):
    """The precision of a binary classifier, read with eval()."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.tp = self.fp = 0

    def update(self, preds: Any, labels: Any) -> None:
        true_positives, false_positives, _ = _count_binary_outcomes(preds, labels)
        self.tp += true_positives
        self.fp += false_positives

    def eval(self) -> float:
        return self.tp / (self.tp + self.fp) if self.tp else 0.0


class Recall(MetricBase):
    """The recall of a binary classifier, read with eval()."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.tp = self.fn = 0

    def update(self, preds: Any, labels: Any) -> None:
        true_positives, _, false_negatives = _count_binary_outcomes(preds, labels)
        self.tp += true_positives
        self.fn += false_negatives

    def eval(self) -> float:
        return self.tp / (self.tp + self.fn) if self.tp else 0.0


class Accuracy(MetricBase):
    """The weighted mean of accuracies that were computed for each batch."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.value: Any = 0.0
        self.weight: Any = 0.0

    def update(self, value: Any, weight: Any) -> None:
        if weight < 0:
            raise ValueError("the weight of a batch cannot be negative")
        self.value = self.value + value * weight
        self.weight = self.weight + weight

    def eval(self) -> Any:
        if self.weight == 0:
            raise ValueError("Accuracy has no data; call update() first")
        return self.value / self.weight


def _compute_chunk_scores(inferred: Any, labelled: Any, correct: Any) -> tuple[Any, Any, Any]:
    precision = correct / inferred if inferred else 0
    recall = correct / labelled if labelled else 0
    return precision, recall, 2 * precision * recall / (precision + recall) if correct else 0


class ChunkEvaluator(MetricBase):
    """Precision, recall and F1 from the counts that chunk_eval gives for each batch."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.num_infer_chunks = self.num_label_chunks = self.num_correct_chunks = 0

    def update(self, num_infer_chunks: Any, num_label_chunks: Any, num_correct_chunks: Any) -> None:
        self.num_infer_chunks = self.num_infer_chunks + num_infer_chunks
        self.num_label_chunks = self.num_label_chunks + num_label_chunks
        self.num_correct_chunks = self.num_correct_chunks + num_correct_chunks

    def eval(self) -> tuple[Any, Any, Any]:
        return _compute_chunk_scores(self.num_infer_chunks, self.num_label_chunks, self.num_correct_chunks)


class EditDistance(MetricBase):
    """The mean edit distance, and the fraction of sequences with any error."""

    def __init__(self, name: str | None) -> None:
        super().__init__(name)
        self.total_distance: Any = 0.0
        self.seq_num = self.instance_error = 0

    def update(self, distances: Any, seq_num: Any) -> None:
        self.total_distance = self.total_distance + np.float64(np.sum(distances))
        self.instance_error = self.instance_error + seq_num - np.sum(distances == 0)
        self.seq_num = self.seq_num + seq_num

    def eval(self) -> tuple[Any, Any]:
        if self.seq_num == 0:
            raise ValueError("EditDistance has no data; call update() first")
        return self.total_distance / self.seq_num, self.instance_error / self.seq_num


class Auc(MetricBase):
    """The area under the ROC curve; reset() keeps the counts, as in 1.x."""

    def __init__(self, name: str | None, curve: str = "ROC", num_thresholds: int = 4095) -> None:
        super().__init__(name)
        self._num_thresholds = num_thresholds
        self._stat_pos = np.zeros(num_thresholds + 1)
        self._stat_neg = np.zeros(num_thresholds + 1)

    def update(self, preds: Any, labels: Any) -> None:
        positive = np.reshape(labels, -1) != 0
        buckets = (np.asarray(preds, "float64")[: len(positive), 1] * self._num_thresholds).astype("int64")
        np.add.at(self._stat_pos, buckets[positive], 1)
        np.add.at(self._stat_neg, buckets[~positive], 1)

    def eval(self) -> float:
        pairs = self._stat_pos.sum() * self._stat_neg.sum()
        # A positive ranks above the negatives of lower buckets, and above half of those in its own.
        lower_negatives = np.cumsum(self._stat_neg) - self._stat_neg / 2
        return float(self._stat_pos @ lower_negatives / pairs) if pairs else 0.0


class WeightedAverage:
    """The weighted mean of the numbers or arrays given to add()."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.numerator: Any = None
        self.denominator: Any = None

    def add(self, value: Any, weight: Any) -> None:
        if self.numerator is None:
            self.numerator = self.denominator = 0
        self.numerator = self.numerator + value * weight
        self.denominator = self.denominator + weight

    def eval(self) -> Any:
        if self.numerator is None:
            raise ValueError("WeightedAverage has no data; call add() first")
        return self.numerator / self.denominator
