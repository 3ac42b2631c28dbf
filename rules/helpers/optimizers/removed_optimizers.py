"""The 1.x optimizers whose update rule current Paddle has changed or no longer exports."""

from __future__ import annotations

from typing import Any, Callable

import paddle

from .optimizer_base import Optimizer, _to_dense_gradient


class _SlotOptimizer(Optimizer):
    """Keeps zero-filled state for each parameter, under the names that 1.x checkpoints use."""

    _slot_names: tuple[str, ...] = ()

    def _create_accumulators(self, block: Any, parameters: Any) -> None:
        for parameter in parameters:
            for name in self._slot_names:
                self._add_accumulator(name, parameter)

    def _append_optimize_op(self, block: Any, param_and_grad: Any) -> None:
        parameter, gradient = param_and_grad
        slots = [self._get_accumulator(name, parameter) for name in self._slot_names]
        self._update_parameter(
            parameter, _to_dense_gradient(parameter, gradient), self._create_param_lr(param_and_grad), *slots
        )

    def _update_parameter(self, parameter: Any, gradient: Any, rate: Any, *slots: Any) -> None:
        raise NotImplementedError


def _compute_l2_norm(x: paddle.Tensor) -> paddle.Tensor:
    return paddle.sqrt(paddle.sum(x * x)).reshape([1])


def _divide_or_one(numerator: paddle.Tensor, denominator: paddle.Tensor, is_valid: paddle.Tensor) -> paddle.Tensor:
    return paddle.where(is_valid, numerator / denominator, paddle.ones_like(numerator))


class Adadelta(_SlotOptimizer):
    """Ignores its learning rate and steps with the already updated average of squared steps, as 1.x did."""

    _slot_names = ("_avg_squared_grad", "_avg_squared_update")

    def __init__(
        self,
        learning_rate: Any,
        epsilon: float = 1e-6,
        rho: float = 0.95,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._epsilon, self._rho = epsilon, rho

    def _update_parameter(self, parameter: Any, gradient: Any, rate: Any, *slots: Any) -> None:
        squared_gradients, squared_steps = slots
        squares = gradient * gradient
        paddle.assign(self._rho * squared_gradients + (1 - self._rho) * squares, squared_gradients)
        ratio = (squared_steps + self._epsilon) / (squared_gradients + self._epsilon)
        paddle.assign(self._rho * squared_steps + (1 - self._rho) * ratio * squares, squared_steps)
        ratio = (squared_steps + self._epsilon) / (squared_gradients + self._epsilon)
        paddle.assign(parameter - paddle.sqrt(ratio) * gradient, parameter)


class DecayedAdagrad(_SlotOptimizer):
    """Adagrad over a moving average of squared gradients."""

    _slot_names = ("moment",)

    def __init__(
        self,
        learning_rate: Any,
        decay: float = 0.95,
        epsilon: float = 1e-6,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._decay, self._epsilon = decay, epsilon

    def _update_parameter(self, parameter: Any, gradient: Any, rate: Any, *slots: Any) -> None:
        (moment,) = slots
        paddle.assign(self._decay * moment + (1 - self._decay) * gradient * gradient, moment)
        paddle.assign(parameter - gradient * rate / (paddle.sqrt(moment) + self._epsilon), parameter)


class Ftrl(_SlotOptimizer):
    """Follow the regularized leader; l1 is also used for l2, which 1.x ignored."""

    _slot_names = ("squared", "linear")

    def __init__(
        self,
        learning_rate: Any,
        l1: float = 0.0,
        l2: float = 0.0,
        lr_power: float = -0.5,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._l1, self._lr_power = l1, lr_power

    def _update_parameter(self, parameter: Any, gradient: Any, rate: Any, *slots: Any) -> None:
        squared, linear = slots
        before = paddle.pow(squared, -self._lr_power) / rate
        paddle.assign(squared + gradient * gradient, squared)
        after = paddle.pow(squared, -self._lr_power) / rate
        paddle.assign(linear + gradient - (after - before) * parameter, linear)
        shrunk = (self._l1 * paddle.sign(linear) - linear) / (after + 2 * self._l1)
        paddle.assign(paddle.where(paddle.abs(linear) > self._l1, shrunk, paddle.zeros_like(shrunk)), parameter)


class LarsMomentum(_SlotOptimizer):
    """Momentum whose rate follows the ratio of each parameter's norm to its gradient's."""

    _slot_names = ("velocity",)

    def __init__(
        self,
        learning_rate: Any,
        momentum: float,
        lars_coeff: float = 0.001,
        lars_weight_decay: float = 0.0005,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._momentum, self._lars_coeff, self._lars_weight_decay = momentum, lars_coeff, lars_weight_decay

    def _update_parameter(self, parameter: Any, gradient: Any, rate: Any, *slots: Any) -> None:
        (velocity,) = slots
        parameter_norm, step_norm = _compute_l2_norm(parameter), _compute_l2_norm(gradient)
        trust_ratio = _divide_or_one(
            self._lars_coeff * parameter_norm,
            step_norm + self._lars_weight_decay * parameter_norm,
            parameter_norm * step_norm > 0,
        )
        step = (gradient + self._lars_weight_decay * parameter) * (trust_ratio * rate)
        paddle.assign(self._momentum * velocity + step, velocity)
        paddle.assign(parameter - velocity, parameter)


class Lamb(_SlotOptimizer):
    """Lamb without the bias correction that current Paddle applies to its moments."""

    _slot_names = ("moment1", "moment2")

    def __init__(
        self,
        learning_rate: Any = 0.001,
        lamb_weight_decay: float = 0.01,
        beta1: float = 0.9,
        beta2: float = 0.999,
        epsilon: float = 1e-6,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        exclude_from_weight_decay_fn: Callable[[Any], bool] | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list, regularization, grad_clip, name)
        self._beta1, self._beta2, self._epsilon = beta1, beta2, epsilon
        self._weight_decay, self._is_excluded = lamb_weight_decay, exclude_from_weight_decay_fn

    def _create_accumulators(self, block: Any, parameters: Any) -> None:
        super()._create_accumulators(block, parameters)
        # Never read, but 1.x checkpoints hold them.
        for parameter in parameters:
            self._add_accumulator("beta1_pow_acc", parameter, fill_value=self._beta1, shape=[1])
            self._add_accumulator("beta2_pow_acc", parameter, fill_value=self._beta2, shape=[1])

    def _update_parameter(self, parameter: Any, gradient: Any, rate: Any, *slots: Any) -> None:
        mean, variance = slots
        paddle.assign(self._beta1 * mean + (1 - self._beta1) * gradient, mean)
        paddle.assign(self._beta2 * variance + (1 - self._beta2) * gradient * gradient, variance)
        decay = 0.0 if self._is_excluded and self._is_excluded(parameter) else self._weight_decay
        direction = mean / (paddle.sqrt(variance) + self._epsilon) + decay * parameter
        parameter_norm, step_norm = _compute_l2_norm(parameter), _compute_l2_norm(direction)
        paddle.assign(
            parameter - direction * (_divide_or_one(parameter_norm, step_norm, parameter_norm * step_norm > 0) * rate),
            parameter,
        )


class Dpsgd(_SlotOptimizer):
    """SGD that clips each gradient to a norm and adds one Gaussian sample to all its elements."""

    def __init__(
        self,
        learning_rate: Any = 0.001,
        clip: float = 0.9,
        batch_size: float = 0.999,
        sigma: float = 1e-8,
        parameter_list: Any = None,
    ) -> None:
        super().__init__(learning_rate, parameter_list)
        self._clip, self._batch_size, self._sigma = clip, batch_size, sigma

    def _update_parameter(self, parameter: Any, gradient: Any, rate: Any, *slots: Any) -> None:
        clipped = gradient / paddle.clip(_compute_l2_norm(gradient) / self._clip, min=1.0)
        noise = paddle.randn([1], gradient.dtype) * (self._sigma / self._batch_size)
        paddle.assign(parameter - (clipped + noise) * rate, parameter)
