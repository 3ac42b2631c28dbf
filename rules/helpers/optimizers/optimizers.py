"""The 1.x optimizers whose update rule current Paddle still has."""

from __future__ import annotations

from typing import Any

import paddle

from .optimizer_base import Optimizer, _is_sparse_gradient, _to_dense_gradient


class SGD(Optimizer, paddle.optimizer.SGD):
    """SGD with the 1.x signature, rates and gradients of Optimizer."""


class Momentum(Optimizer, paddle.optimizer.Momentum):
    """Momentum with the 1.x signature, rates and gradients of Optimizer."""

    def __init__(
        self,
        learning_rate: Any,
        momentum: float,
        parameter_list: Any = None,
        use_nesterov: bool = False,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(
            learning_rate, parameter_list, regularization, grad_clip, name, momentum=momentum, use_nesterov=use_nesterov
        )


class Adagrad(Optimizer, paddle.optimizer.Adagrad):
    """Adagrad with the 1.x signature, rates and gradients of Optimizer."""

    def __init__(
        self,
        learning_rate: Any,
        epsilon: float = 1e-6,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
        initial_accumulator_value: float = 0.0,
    ) -> None:
        super().__init__(
            learning_rate,
            parameter_list,
            regularization,
            grad_clip,
            name,
            epsilon=epsilon,
            initial_accumulator_value=initial_accumulator_value,
        )


class Adam(Optimizer, paddle.optimizer.Adam):
    """Adam that adds epsilon before the bias correction, as 1.x did."""

    def __init__(
        self,
        learning_rate: Any = 0.001,
        beta1: Any = 0.9,
        beta2: Any = 0.999,
        epsilon: float = 1e-8,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
        lazy_mode: bool = False,
    ) -> None:
        super().__init__(
            learning_rate,
            parameter_list,
            regularization,
            grad_clip,
            name,
            beta1=beta1,
            beta2=beta2,
            epsilon=epsilon,
            lazy_mode=lazy_mode,
        )

    def _append_optimize_op(self, block: Any, param_and_grad: Any) -> Any:
        parameter, gradient = param_and_grad
        powers = [self._get_accumulator_master(name, parameter) for name in ("beta1_pow_acc", "beta2_pow_acc")]
        if not _is_sparse_gradient(gradient) or paddle.get_device() != "cpu":
            return self._run_kernel(block, param_and_grad, powers[1])
        # For a sparse gradient the CPU kernel takes the next step's powers, as it did in 1.x.
        next_powers = [powers[0] * self._beta1, powers[1] * self._beta2]
        if self._lazy_mode:
            return self._run_kernel(block, param_and_grad, next_powers[1])
        # It also scales epsilon only in the rows that have a gradient, so the dense kernel has to do the step.
        paddle.utils.map_structure(paddle.assign, next_powers, powers)
        op = self._run_kernel(block, (parameter, _to_dense_gradient(parameter, gradient)), next_powers[1])
        paddle.utils.map_structure(paddle.assign, next_powers, powers)
        return op

    def _run_kernel(self, block: Any, param_and_grad: Any, beta2_power: paddle.Tensor) -> Any:
        # The kernel multiplies epsilon by sqrt(1 - beta2_power), so divide by that first.
        epsilon = self._epsilon  # type: ignore[has-type]
        if paddle.in_dynamic_mode():
            self._epsilon = epsilon * (1.0 - beta2_power.item()) ** -0.5
        else:
            with paddle.static.device_guard("cpu"):
                self._epsilon = paddle.scale(paddle.pow(paddle.scale(beta2_power, -1.0, 1.0), -0.5), epsilon)
        try:
            return super()._append_optimize_op(block, param_and_grad)
        finally:
            self._epsilon = epsilon


class Adamax(Optimizer, paddle.optimizer.Adamax):
    """Adamax with the 1.x signature, rates and gradients of Optimizer."""

    def __init__(
        self,
        learning_rate: Any = 0.001,
        beta1: Any = 0.9,
        beta2: Any = 0.999,
        epsilon: float = 1e-8,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(
            learning_rate, parameter_list, regularization, grad_clip, name, beta1=beta1, beta2=beta2, epsilon=epsilon
        )


class RMSProp(Optimizer, paddle.optimizer.RMSProp):
    """RMSProp with the 1.x signature, rates and gradients of Optimizer."""

    def __init__(
        self,
        learning_rate: Any,
        rho: float = 0.95,
        epsilon: float = 1e-6,
        momentum: float = 0.0,
        centered: bool = False,
        parameter_list: Any = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(
            learning_rate,
            parameter_list,
            regularization,
            grad_clip,
            name,
            rho=rho,
            epsilon=epsilon,
            momentum=momentum,
            centered=centered,
        )
