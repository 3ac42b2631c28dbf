"""Selects the planned call that keeps the line breaks and comments of a replaced multi-line call."""

import ast

from paddle_upgrade.plan.planned_nodes import QualifiedName
from paddle_upgrade.plan.side_effects import find_source_parts, flatten_sequence
from paddle_upgrade.plan.variant_selection import get_ordered_arguments
from paddle_upgrade.syntax.parsed_source import get_argument_values
from paddle_upgrade.syntax.traversal import walk_nodes


def find_layout_successor(original: ast.expr, replacement: ast.expr) -> ast.Call | None:
    """The call in `replacement` that has the most arguments of `original`; the innermost if there is a tie."""
    if not isinstance(original, ast.Call) or original.lineno == original.end_lineno:
        return None
    if isinstance(replacement, QualifiedName):
        return None
    original_parts = {part for value in get_argument_values(original) for part in flatten_sequence(value)}
    if any(isinstance(part, ast.GeneratorExp) for part in original_parts):
        return None
    successor, max_count = None, 1
    for node in walk_nodes(replacement):
        if isinstance(node, ast.Call):
            count = sum(not original_parts.isdisjoint(find_source_parts(value)) for value in get_argument_values(node))
            if count >= max_count:
                successor, max_count = node, count
    return successor


def find_kept_arguments(original: ast.Call, successor: ast.Call) -> list[bool]:
    """For each argument of `original` in source order, whether an argument of `successor` takes its position."""
    values = get_argument_values(successor)
    reused_parts = {part for value in values for part in find_source_parts(value)}
    is_kept, free_count = [], len(values)
    for value in get_ordered_arguments(original):
        is_kept.append(free_count > 0 and not reused_parts.isdisjoint(flatten_sequence(value)))
        free_count -= is_kept[-1]
    return is_kept
