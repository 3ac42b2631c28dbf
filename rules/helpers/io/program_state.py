"""Reading and restoring the variables of a static program."""

from __future__ import annotations

import os
from typing import Any, Sequence

import numpy as np
import paddle


def load(program: Any, model_path: str, executor: Any = None, var_list: Sequence[Any] | None = None) -> None:
    """Load a saved program state; as in 1.x, `var_list` counts only for a single combined file."""
    paddle.static.load(program, model_path, executor, None if os.path.isdir(model_path) else var_list)


def set_program_state(program: Any, state_dict: dict[str, Any]) -> None:
    """Set variables by name, also from 1.x checkpoints, whose learning rate has shape [1] and not []."""
    state = dict(state_dict)
    for var in filter(paddle.static.is_persistable, program.list_vars()):
        stored = paddle.static.global_scope().find_var(var.name)
        if stored is not None and np.shape(state.get(var.name, 0)) == (1,) and var.shape == ():
            state[var.name] = state[var.name].reshape(stored.get_tensor().shape())
    paddle.static.set_program_state(program, state)


def get_parameter_value(para: Any, executor: Any) -> Any:
    """A copy of the parameter's value in the current scope."""
    return np.array(paddle.static.global_scope().find_var(para.name).get_tensor())


def get_parameter_value_by_name(name: str, executor: Any, program: Any = None) -> Any:
    """A copy of the named parameter's value in the current scope."""
    return get_parameter_value((program or paddle.static.default_main_program()).global_block().var(name), executor)
