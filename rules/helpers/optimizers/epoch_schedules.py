"""The dygraph schedules that the training loop advances, not the optimizer."""

from __future__ import annotations

import bisect
from typing import Any, Callable, Sequence

import numpy as np
import paddle

from .schedules import LearningRateDecay


class _StoredRateDecay(LearningRateDecay):
    """A schedule whose rate stays in learning_rate however often an optimizer reads it."""

    learning_rate: Any

    def __call__(self) -> paddle.Tensor:
        self.learning_rate = self._next_rate()
        return self.learning_rate

    def _next_rate(self) -> paddle.Tensor:
        return self.create_lr_var(self.learning_rate)


class _LearningRateEpochDecay(_StoredRateDecay):
    """Advances on epoch(), and saves its state under the 1.x keys."""

    def __init__(self, learning_rate: float, dtype: str | None = None) -> None:
        self.base_lr = float(learning_rate)
        self.dtype = dtype or "float32"
        self.epoch_num = -1
        self.epoch()

    def epoch(self, epoch: int | None = None) -> None:
        self.epoch_num = self.epoch_num + 1 if epoch is None else epoch
        self.learning_rate = self.create_lr_var(self.get_lr())

    def _state_keys(self) -> None:
        self.keys = ["epoch_num", "learning_rate"]


class StepDecay(_LearningRateEpochDecay):
    """Decays after every step_size calls of epoch(), and resumes from 1.x checkpoints."""

    def __init__(self, learning_rate: float, step_size: int, decay_rate: float = 0.1) -> None:
        self.step_size = step_size
        self.decay_rate = decay_rate
        super().__init__(learning_rate)

    def get_lr(self) -> paddle.Tensor:
        return self.create_lr_var(self.base_lr * self.decay_rate ** (self.epoch_num // self.step_size))


class MultiStepDecay(_LearningRateEpochDecay):
    """Decays when epoch() reaches a milestone, and resumes from 1.x checkpoints."""

    def __init__(self, learning_rate: float, milestones: Sequence[int], decay_rate: float = 0.1) -> None:
        self.milestones = milestones
        self.decay_rate = decay_rate
        super().__init__(learning_rate)

    def get_lr(self) -> paddle.Tensor:
        milestone_count = bisect.bisect_right(self.milestones, self.epoch_num)
        return self.create_lr_var(self.base_lr * self.decay_rate**milestone_count)


class LambdaDecay(_LearningRateEpochDecay):
    """Scales the rate by lr_lambda(epoch) on epoch(), and resumes from 1.x checkpoints."""

    def __init__(self, learning_rate: float, lr_lambda: Callable[[int], float]) -> None:
        self.lr_lambda = lr_lambda
        super().__init__(learning_rate)

    def get_lr(self) -> float:
        return self.base_lr * self.lr_lambda(self.epoch_num)


class ReduceLROnPlateau(_StoredRateDecay):
    """Decays when step(loss) stops improving, and resumes from 1.x checkpoints."""

    def __init__(
        self,
        learning_rate: Any,
        mode: str = "min",
        decay_rate: float = 0.1,
        patience: int = 10,
        verbose: bool = False,
        threshold: float = 1e-4,
        threshold_mode: str = "rel",
        cooldown: int = 0,
        min_lr: float = 0,
        eps: float = 1e-8,
        dtype: str = "float32",
    ) -> None:
        super().__init__(dtype=dtype)
        self.mode, self.threshold_mode = mode.lower(), threshold_mode.lower()
        if self.mode not in ("min", "max") or self.threshold_mode not in ("rel", "abs"):
            raise ValueError("mode must be 'min' or 'max', and threshold_mode 'rel' or 'abs'")
        self.learning_rate, self.decay_rate, self.min_lr, self.eps = learning_rate, decay_rate, min_lr, eps
        self.patience, self.threshold, self.cooldown, self.verbose = patience, threshold, cooldown, verbose
        self.cooldown_counter = self.num_bad_epochs = self.epoch_num = 0
        self.best_loss: Any = None

    def step(self, loss: paddle.Tensor) -> None:  # type: ignore[override]
        self.epoch_num += 1
        if self.cooldown_counter > 0:
            self.cooldown_counter -= 1
            return
        value = np.asarray(loss).reshape(-1)[0]
        if self.best_loss is None or self._is_better(value, self.best_loss):
            self.best_loss, self.num_bad_epochs = value, 0
        else:
            self.num_bad_epochs += 1
        if self.num_bad_epochs > self.patience:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown, 0
            self._reduce_learning_rate()

    def _is_better(self, current: Any, best: Any) -> bool:
        margin = self.threshold * (best if self.threshold_mode == "rel" else 1)
        return bool(current < best - margin if self.mode == "min" else current > best + margin)

    def _reduce_learning_rate(self) -> None:
        current_rate = float(self._next_rate())
        reduced_rate = max(current_rate * self.decay_rate, self.min_lr)
        if current_rate - reduced_rate > self.eps:
            self.learning_rate = self.create_lr_var(reduced_rate)
            if self.verbose:
                print(f"Epoch {self.epoch_num}: the learning rate falls from {current_rate:g} to {reduced_rate:g}.")

    def _state_keys(self) -> None:
        self.keys = ["cooldown_counter", "best_loss", "num_bad_epochs", "epoch_num", "learning_rate"]
