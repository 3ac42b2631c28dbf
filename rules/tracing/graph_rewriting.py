"""Inserts Python callbacks into a copy of a static program, as `py_func` operators."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, Callable, Sequence

from .paddle_api import get_base

_BACKWARD_ROLE = 0x1
_OPTIMIZE_ROLE = 0x2
_LOSS_ROLE = 0x100


def _get_role(operator: Any) -> int:
    return int(operator.attr("op_role")) if operator.has_attr("op_role") else 0


def is_backward_operator(operator: Any) -> bool:
    return _get_role(operator) & (_BACKWARD_ROLE | _OPTIMIZE_ROLE) == _BACKWARD_ROLE


def is_loss_gradient_operator(operator: Any) -> bool:
    return _get_role(operator) == _BACKWARD_ROLE | _LOSS_ROLE


def is_dense_variable(variable: Any) -> bool:
    return str(variable.type).endswith(("LOD_TENSOR", "DENSE_TENSOR"))


def index_writers(block: Any) -> dict[str, list[int]]:
    """For each variable name, the indices of the operators of `block` that write it."""
    writers = defaultdict(list)
    for index, operator in enumerate(block.ops):
        for name in operator.output_arg_names:
            writers[name].append(index)
    return writers


class ProgramEditor:
    """Operator indices are those of the original program, which is never modified."""

    def __init__(self, program: Any) -> None:
        self._program = program
        self._insertions: list[tuple[int, int, Callable[..., Any], Sequence[str], Sequence[str]]] = []

    def insert_callback(
        self, block: Any, index: int, callback: Callable[..., Any], inputs: Sequence[str], outputs: Sequence[str] = ()
    ) -> None:
        """Before operator `index`, passes the dense tensors of `inputs` to `callback`, which returns `outputs`."""
        self._insertions.append((block.idx, index, callback, inputs, outputs))

    def build_program(self) -> Any:
        core, program = get_base().core, self._program.clone()
        # From the end, so that no insertion moves a later one. Those at one index keep their order.
        for block_index, index, callback, inputs, outputs in sorted(self._insertions, key=lambda item: item[:2])[::-1]:
            block = program.block(block_index)
            operator = block.desc._insert_op(index)  # Block._insert_op() takes linear time.
            operator.set_type("py_func")
            operator.set_input("X", list(inputs))
            operator.set_output("Out", list(outputs))
            operator._set_attr("forward_callable_id", core._append_python_callable_object_and_return_id(callback))
            operator._set_attr("backward_callable_id", -1)
            operator.check_attrs()
            block.ops.insert(index, get_base().framework.Operator(block, operator))
        return program
