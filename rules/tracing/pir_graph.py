"""Traces the static programs of Paddle 3's new IR, which a manual port may use. It has no callback operator.

Values and gradients are therefore added to the fetch list, and neither gradients nor random numbers can be replaced.
"""

from __future__ import annotations

import sys
from collections import Counter
from typing import Any, Callable

import numpy as np

from .executor_state import ExecutorState

_RANDOM_OPERATORS = {"pd_op.dropout", "pd_op.uniform", "pd_op.gaussian", "pd_op.randint", "pd_op.bernoulli"}


def _list_parameter_names(operators: list[Any], operator_name: str) -> list[str]:
    return [operator.attrs()["parameter_name"] for operator in operators if operator.name() == operator_name]


def _is_random(operator: Any) -> bool:
    return operator.name() in _RANDOM_OPERATORS and not operator.attrs().get("is_test")


class PirTracer:
    def __init__(self, state: ExecutorState) -> None:
        self._state = state
        self._assignments: list[tuple[int, str, int, Any]] = []
        self._losses: list[Any] = []
        self._gradients: list[tuple[str, Any]] = []

    def add_assignment(self, site_index: int, suffix: str, value: Any) -> None:
        operator = value.get_defining_op() if value.initialized() and value.is_dense_tensor_type() else None
        if operator and operator.name() not in ("builtin.parameter", "pd_op.data"):
            self._assignments.append((site_index, suffix, operator.id(), value))

    def add_backward_pass(self, run_backward: Any, optimizer: Any, loss: Any, *args: Any, **kwargs: Any) -> Any:
        pairs = run_backward(optimizer, loss, *args, **kwargs)
        if isinstance(loss, sys.modules["paddle"].pir.Value):
            self._losses.append(loss)
            self._gradients += [
                (parameter.name, gradient) for parameter, gradient in reversed(pairs) if gradient is not None
            ]
        return pairs

    def run_program(self, run: Callable[..., Any], arguments: dict[str, Any], program: Any) -> Any:
        operators = program.global_block().ops
        operator_ids = {operator.id() for operator in operators}
        initialized_names = _list_parameter_names(operators, "builtin.set_parameter")
        if not initialized_names and any(map(_is_random, operators)):
            raise NotImplementedError(
                "--verify cannot share dropout masks or random numbers with a static program of the new IR; "
                "set the dropout rates to 0 in both versions"
            )
        losses = [loss for loss in self._losses if loss.get_defining_op().id() in operator_ids]
        gradients = [item for item in self._gradients if item[1].get_defining_op().id() in operator_ids]
        assignments = [assignment for assignment in self._assignments if assignment[2] in operator_ids]
        self._state.begin_run(arguments, _list_parameter_names(operators, "builtin.parameter"), bool(gradients))
        fetch_list = arguments.get("fetch_list")
        if not isinstance(fetch_list, (list, tuple)):
            fetch_list = [] if fetch_list is None else [fetch_list]
        groups = [assignment[3] for assignment in assignments], losses, [gradient for _, gradient in gradients]
        traced_values = [value for group in groups for value in group]
        all_results = run(**{**arguments, "fetch_list": [*fetch_list, *traced_values]})
        result_count = len(all_results) - len(traced_values)
        traced_results = iter(all_results[result_count:])
        occurrences: Counter[Any] = Counter()
        for site_index, suffix, _, _ in assignments:
            occurrences[site_index, suffix] += 1
            self._state.record_value(
                site_index, suffix, [occurrences[site_index, suffix], 0], next(traced_results), False
            )
        for _ in losses:
            self._state.recorder.record_loss(np.array(next(traced_results)), self._state.location)
        for name, _ in gradients:
            self._state.exchange_gradient(name, np.array(next(traced_results)))
        if gradients:
            self._state.recorder.write_event("own_gradients")
        self._state.end_run(initialized_names, all_results[:result_count])
        return all_results[:result_count]
