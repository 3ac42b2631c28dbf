"""Notes which variable of a static program each assignment holds, and which operator had last written it."""

from __future__ import annotations

from bisect import bisect_right
from typing import Any, NamedTuple

from .graph_rewriting import index_writers, is_dense_variable
from .paddle_api import get_base

_ATTRIBUTE_NAME = "_paddle_upgrade_assignments"


class Assignment(NamedTuple):
    site_index: int
    suffix: str
    block_index: int
    variable_name: str
    last_operator: Any
    """The last operator of the block at the assignment. Later ones may overwrite the variable."""
    write_count: int | None = None
    """How many operators had written the variable. It replaces `last_operator` once that is resolved."""


def _get_assignments(program: Any) -> list[Assignment]:
    assignments: list[Assignment] = vars(program).setdefault(_ATTRIBUTE_NAME, [])
    return assignments


def add_assignment(site_index: int, suffix: str, variable: Any) -> None:
    is_traced_as_parameter = isinstance(variable, get_base().framework.Parameter) or "@GRAD" in variable.name
    if is_dense_variable(variable) and not is_traced_as_parameter:
        block = variable.block
        last_operator = block.ops[-1] if block.ops else None
        _get_assignments(block.program).append(Assignment(site_index, suffix, block.idx, variable.name, last_operator))


def resolve_assignments(program: Any) -> list[Assignment]:
    """The assignments of `program`, each with its `write_count`."""
    assignments = _get_assignments(program)
    if all(assignment.write_count is not None for assignment in assignments):
        return assignments
    writers = [index_writers(block) for block in program.blocks]
    indices = {id(operator): index for block in program.blocks for index, operator in enumerate(block.ops)}
    for position, assignment in enumerate(assignments):
        if assignment.write_count is None:
            writer_indices = writers[assignment.block_index][assignment.variable_name]
            write_count = bisect_right(writer_indices, indices.get(id(assignment.last_operator), -1))
            assignments[position] = assignment._replace(last_operator=None, write_count=write_count)
    return assignments


def clone_with_assignments(clone_program: Any, program: Any, *args: Any, **kwargs: Any) -> Any:
    clone = clone_program(program, *args, **kwargs)
    has_same_blocks = clone.num_blocks == program.num_blocks  # Pruning renumbers all blocks but the first.
    assignments = resolve_assignments(program)
    vars(clone)[_ATTRIBUTE_NAME] = [item for item in assignments if has_same_blocks or item.block_index == 0]
    return clone
