"""What all 1.x optimizers share, and the methods that current ones lack."""

from __future__ import annotations

from typing import Any, Iterable

import numpy as np
import paddle

from .live_parameters import _LiveParameters


def _is_graph_variable(value: Any) -> bool:
    return not paddle.in_dynamic_mode() and isinstance(value, paddle.static.Variable)


def _is_sparse_gradient(gradient: paddle.Tensor) -> bool:
    if paddle.in_dynamic_mode():
        return bool(gradient.is_selected_rows())
    return bool(gradient.type == paddle.base.core.VarDesc.VarType.SELECTED_ROWS)


def _to_dense_gradient(parameter: paddle.Tensor, gradient: paddle.Tensor) -> paddle.Tensor:
    return paddle.add_n([paddle.zeros_like(parameter), gradient]) if _is_sparse_gradient(gradient) else gradient


def _set_graph_learning_rate(optimizer: Any, rate: paddle.Tensor) -> None:
    optimizer._learning_rate = rate
    optimizer._learning_rate_map[paddle.static.default_main_program()] = rate


def build_optimizer(optimizer_class: Any, learning_rate: Any, **options: Any) -> Any:
    """Builds a current optimizer whose rate may also be a variable of the graph."""
    if not _is_graph_variable(learning_rate):
        return optimizer_class(learning_rate, **options)
    optimizer = optimizer_class(0.0, **options)
    _set_graph_learning_rate(optimizer, learning_rate)
    return optimizer


class Optimizer(paddle.optimizer.Optimizer):
    """Takes the 1.x arguments, and a graph variable as its rate."""

    def __init__(
        self,
        learning_rate: Any,
        parameter_list: Iterable[Any] | None = None,
        regularization: Any = None,
        grad_clip: Any = None,
        name: str | None = None,
        **options: Any,
    ) -> None:
        is_graph_rate, is_dynamic = _is_graph_variable(learning_rate), paddle.in_dynamic_mode()
        parameters = parameter_list if is_dynamic else None
        self._live_parameters = None
        if is_dynamic and parameter_list is None:
            parameters, self._live_parameters = (), _LiveParameters()
        initial_rate = 0.0 if is_graph_rate else learning_rate
        super().__init__(initial_rate, parameters=parameters, grad_clip=grad_clip, name=name, **options)
        # Set afterwards, or Momentum would fold it into its kernel and ignore later assignments.
        self.regularization = regularization
        if is_graph_rate:
            _set_graph_learning_rate(self, learning_rate)
        if not is_dynamic and parameter_list is not None:
            self._parameter_list = list(parameter_list)  # Names too, which the base class refuses.

    @paddle.no_grad()
    def minimize(
        self,
        loss: paddle.Tensor,
        startup_program: Any = None,
        parameter_list: Any = None,
        no_grad_set: Any = None,
        parameters: Any = None,
    ) -> tuple[Any, Any]:
        params_grads = self.backward(loss, startup_program, parameter_list or parameters, no_grad_set)
        return self.apply_optimize(loss, startup_program, params_grads), params_grads

    def backward(
        self,
        loss: paddle.Tensor,
        startup_program: Any = None,
        parameter_list: Any = None,
        no_grad_set: Any = None,
        callbacks: Any = None,
        parameters: Any = None,
    ) -> Any:
        if self._live_parameters is not None:
            self._parameter_list[:] = self._live_parameters.list_parameters()
        selection = _select_parameters(self, loss, parameter_list or parameters, no_grad_set)
        return super().backward(loss, startup_program, *selection, callbacks)

    def apply_optimize(self, loss: paddle.Tensor, startup_program: Any, params_grads: Any) -> Any:
        return self._apply_optimize(loss, startup_program, params_grads)

    def current_step_lr(self) -> Any:
        return current_step_lr(self)

    def state_dict(self) -> dict[str, Any]:
        state: dict[str, Any] = super().state_dict()
        if "step_num" in state.get("LR_Scheduler", ()):
            state["global_step"] = paddle.full([1], self._learning_rate.step_num, "int32")
        return state

    def set_state_dict(self, state_dict: dict[str, Any]) -> None:
        if "global_step" in state_dict:
            # Early 1.x releases saved the schedule's position under this key only.
            position = {"step_num": np.asarray(state_dict["global_step"]).item()}
            state_dict = {"LR_Scheduler": position, **state_dict}
        super().set_state_dict(state_dict)

    def set_dict(self, state_dict: dict[str, Any]) -> None:
        self.set_state_dict(state_dict)

    def _create_global_learning_rate(self) -> None:
        if paddle.in_dynamic_mode() or not isinstance(self._learning_rate, float):
            super()._create_global_learning_rate()
        elif self._global_learning_rate() is None:
            # Shape [1], as in 1.x checkpoints.
            name, dtype = paddle.utils.unique_name.generate("learning_rate"), self._dtype or "float32"
            rate = paddle.static.create_global_var([1], self._learning_rate, dtype, persistable=True, name=name)
            self._learning_rate_map[paddle.static.default_main_program()] = rate


def _select_parameters(optimizer: Any, loss: paddle.Tensor, parameter_list: Any, no_grad_set: Any) -> tuple[Any, Any]:
    """1.8 ignored both lists in dygraph mode, and in a graph left out a listed parameter that is not trainable."""
    if getattr(optimizer, "_live_parameters", None) is not None:  # Written for 1.6, which obeyed parameter_list.
        return parameter_list, None
    if paddle.in_dynamic_mode():
        return None, None
    frozen = {parameter.name for parameter in loss.block.program.all_parameters() if not parameter.trainable}
    return parameter_list, frozen.union(getattr(item, "name", item) for item in no_grad_set or ())


def minimize(
    optimizer: Any,
    loss: paddle.Tensor,
    startup_program: Any = None,
    parameter_list: Any = None,
    no_grad_set: Any = None,
) -> Any:
    """Calls minimize() on any optimizer; a dygraph optimizer with its own list ignores parameter_list."""
    return optimizer.minimize(loss, startup_program, *_select_parameters(optimizer, loss, parameter_list, no_grad_set))


def optimizer_backward(
    optimizer: Any,
    loss: paddle.Tensor,
    startup_program: Any = None,
    parameter_list: Any = None,
    no_grad_set: Any = None,
    callbacks: Any = None,
) -> Any:
    """Calls backward() on any optimizer; a dygraph optimizer with its own list ignores parameter_list."""
    return optimizer.backward(
        loss, startup_program, *_select_parameters(optimizer, loss, parameter_list, no_grad_set), callbacks
    )


def apply_optimize(optimizer: Any, loss: paddle.Tensor, startup_program: Any, params_grads: Any) -> Any:
    """The second half of minimize(), which current optimizers keep private."""
    method = getattr(optimizer, "apply_optimize", None) or optimizer._apply_optimize
    return method(loss, startup_program, params_grads)


def current_step_lr(optimizer: Any) -> Any:
    """The rate of the last step; unlike get_lr(), it does not advance a 1.x schedule."""
    if not isinstance(optimizer, paddle.optimizer.Optimizer):
        return optimizer.current_step_lr()
    rate = optimizer._global_learning_rate()
    if rate is None and hasattr(optimizer._learning_rate, "_next_rate"):
        rate = optimizer._learning_rate._next_rate()
    return optimizer.get_lr() if rate is None else rate.numpy().reshape(-1)[0]


def global_learning_rate(optimizer: Any, program: Any = None) -> Any:
    """The variable that holds the optimizer's rate, with shape [1]."""
    rate = optimizer._global_learning_rate(program)
    # In place, since callers also set the rate through it. A graph variable gets its shape when it is fetched.
    return rate.reshape_([1]) if rate is not None and paddle.in_dynamic_mode() else rate
