"""Classes that wrap an optimizer: averaged weights, lookahead, recomputation and decoupled decay."""

from __future__ import annotations

import contextlib
from typing import Any, Callable, Iterator

import paddle

from .optimizer_base import Optimizer


def _get_averaged_parameters() -> list[Any]:
    parameters = paddle.static.default_main_program().global_block().all_parameters()
    return [parameter for parameter in parameters if parameter.do_model_average is not False]


class ExponentialMovingAverage(paddle.static.ExponentialMovingAverage):
    """Takes thres_steps, and stores the bias-corrected averages on each apply(), as 1.x did."""

    def __init__(self, decay: float = 0.999, thres_steps: Any = None, name: str | None = None) -> None:
        for parameter in _get_averaged_parameters():
            parameter.do_model_average = True
        super().__init__(decay, thres_steps, name)
        block = self.apply_program.global_block()
        with paddle.static.program_guard(self.apply_program):
            for parameter_name, average in self._ema_vars.items():
                paddle.assign(block.var(parameter_name), block.var(average.name))

    def _get_ema_decay(self) -> paddle.Tensor:
        with paddle.static.default_main_program()._lr_schedule_guard():
            decay = paddle.static.create_global_var([1], self._decay, "float32", True, name="scheduled_ema_decay_rate")
            if self._thres_steps is not None:
                ramp = paddle.cast((self._thres_steps + 1.0) / (self._thres_steps + 10.0), "float32")
                paddle.assign(paddle.clip(ramp, max=self._decay), decay)
        return decay


class ModelAverage(Optimizer):
    """Averages parameters over a sliding window, with the 1.x variables and only in training programs."""

    _sum_names = ("sum_1", "sum_2", "sum_3")
    _count_names = ("num_accumulates", "old_num_accumulates", "num_updates")

    def __init__(
        self,
        average_window_rate: float,
        min_average_window: int = 10000,
        max_average_window: int = 10000,
        regularization: Any = None,
        name: str | None = None,
    ) -> None:
        super().__init__(0.0, regularization=regularization, name=name)
        self.helper = paddle.base.layer_helper.LayerHelper("average_accumulate")
        self.average_window = average_window_rate
        self.min_average_window = min_average_window
        self.max_average_window = max_average_window
        self.apply_program, self.restore_program = paddle.static.Program(), paddle.static.Program()
        for parameter in _get_averaged_parameters():
            with parameter.block.program._optimized_guard([parameter]):
                state = self._append_accumulation(parameter)
            self._add_swap(parameter, state)

    @contextlib.contextmanager
    def apply(self, executor: Any, need_restore: bool = True) -> Iterator[None]:
        executor.run(self.apply_program)
        try:
            yield
        finally:
            if need_restore:
                self.restore(executor)

    def restore(self, executor: Any) -> None:
        executor.run(self.restore_program)

    def _append_accumulation(self, parameter: Any) -> dict[str, Any]:
        state = {name: self._add_accumulator(name, parameter) for name in self._sum_names}
        state.update({name: self._add_accumulator(name, parameter, "int64", shape=[1]) for name in self._count_names})
        self.helper.append_op(
            type="average_accumulates",
            inputs={"param": parameter, **{f"in_{name}": variable for name, variable in state.items()}},
            outputs={f"out_{name}": variable for name, variable in state.items()},
            attrs={
                "average_window": float(self.average_window),
                "min_average_window": self.min_average_window,
                "max_average_window": self.max_average_window,
            },
        )
        return state

    def _add_swap(self, parameter: Any, state: dict[str, Any]) -> None:
        block = self.apply_program.global_block()
        backup = block.create_var(
            name=paddle.utils.unique_name.generate(f"{parameter.name}.backup"),
            shape=parameter.shape,
            dtype=parameter.dtype,
            persistable=True,
        )
        with paddle.static.program_guard(self.apply_program):
            weights = block._clone_variable(parameter)
            total = paddle.add_n([block._clone_variable(state[name]) for name in self._sum_names])
            count = paddle.add_n([block._clone_variable(state[name]) for name in self._count_names[:2]])
            paddle.assign(weights, backup)
            paddle.assign(total / paddle.cast(count, parameter.dtype), weights)
        block = self.restore_program.global_block()
        with paddle.static.program_guard(self.restore_program):
            paddle.assign(block._clone_variable(backup), block._clone_variable(parameter))


class LookaheadOptimizer:
    """Every k steps, moves slow copies of the parameters towards them and restarts from there."""

    def __init__(self, inner_optimizer: Any, alpha: float = 0.5, k: int = 5) -> None:
        self.inner_optimizer = inner_optimizer
        self.alpha = alpha
        self.k = k

    def minimize(self, loss: paddle.Tensor, startup_program: Any = None) -> Any:
        result = self.inner_optimizer.minimize(loss, startup_program)
        startup = (startup_program or paddle.static.default_startup_program()).global_block()
        period = paddle.static.create_global_var([1], self.k, "int32", True, name="lookahead_k")
        alpha = paddle.static.create_global_var([1], self.alpha, "float32", True, name="lookahead_alpha")
        step = paddle.static.create_global_var([1], 0, "int32", True, name="lookahead_step")
        paddle.increment(step)
        is_sync_step = paddle.cast(paddle.remainder(step, period) == 0, "float32")
        for fast in loss.block.all_parameters():
            slow_options = {"name": f"{fast.name}@SLOW", "shape": fast.shape, "dtype": fast.dtype, "persistable": True}
            slow = loss.block.create_var(**slow_options)
            initial_outputs = {"Out": startup.create_var(**slow_options)}
            startup.append_op(type="assign", inputs={"X": startup.var(fast.name)}, outputs=initial_outputs)
            paddle.assign(slow + (fast - slow) * (alpha * is_sync_step), slow)
            paddle.assign(fast + (slow - fast) * is_sync_step, fast)
        return result


class RecomputeOptimizer(paddle.incubate.optimizer.RecomputeOptimizer):
    """Recomputes activations between checkpoints, and takes parameter_list under either name."""

    def _set_checkpoints(self, checkpoints: Any) -> None:
        super()._set_checkpoints(list(checkpoints))

    def minimize(self, *args: Any, **kwargs: Any) -> Any:
        return super().minimize(*args, **_rename_parameters_keyword(kwargs))

    def backward(self, *args: Any, **kwargs: Any) -> Any:
        return super().backward(*args, **_rename_parameters_keyword(kwargs))


def _rename_parameters_keyword(keywords: dict[str, Any]) -> dict[str, Any]:
    return {"parameter_list" if name == "parameters" else name: value for name, value in keywords.items()}


def extend_with_decoupled_weight_decay(base_optimizer: Any) -> Any:
    """A subclass that shrinks each parameter by `weight_decay` before a step, whatever the learning rate."""

    class OptimizerWithDecoupledWeightDecay(base_optimizer):
        def __init__(
            self, weight_decay: Any, apply_decay_param_fun: Callable[[str], bool] | None = None, **kwargs: Any
        ) -> None:
            super().__init__(**kwargs)
            self._decoupled_decay, self._is_decayed = weight_decay, apply_decay_param_fun

        def _apply_optimize(self, loss: Any, startup_program: Any, params_grads: Any, **options: Any) -> Any:
            for parameter, gradient in params_grads:
                if gradient is not None and (self._is_decayed is None or self._is_decayed(parameter.name)):
                    with parameter.block.program._optimized_guard([parameter, gradient]):
                        paddle.assign(parameter - parameter * self._decoupled_decay, parameter)
            return super()._apply_optimize(loss, startup_program, params_grads, **options)

    return OptimizerWithDecoupledWeightDecay
