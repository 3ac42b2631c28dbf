"""Lists the descendants of a node. Operators and expression contexts are left out, which `ast.walk` cannot do."""

import ast
from collections.abc import Callable
from functools import cache
from typing import Any, get_args

_TOKEN_TYPES = (ast.expr_context, ast.boolop, ast.operator, ast.unaryop, ast.cmpop, ast.type_ignore)


def _holds_nodes(field_type: object) -> bool:
    """`field_type` is a class, a list of one, or an optional one."""
    classes = get_args(field_type) or (field_type,)
    return any(isinstance(cls, type) and issubclass(cls, ast.AST) and cls not in _TOKEN_TYPES for cls in classes)


def _find_child_fields(node_type: Any) -> tuple[str, ...]:
    return tuple(name for name in node_type._fields if _holds_nodes(node_type._field_types[name]))


get_child_fields: Callable[[type], tuple[str, ...]] = cache(_find_child_fields)


def get_children(node: ast.AST) -> list[ast.AST]:
    child_nodes: list[ast.AST] = []
    for field_name in get_child_fields(type(node)):
        value = getattr(node, field_name, None)
        if type(value) is list:
            child_nodes += filter(None, value)
        elif value is not None:
            child_nodes.append(value)
    return child_nodes


def walk_nodes(node: ast.AST) -> list[ast.AST]:
    """The node and its descendants, in breadth-first order."""
    nodes = [node]
    for current in nodes:
        if type(current) is not ast.Name and type(current) is not ast.Constant:
            nodes += get_children(current)
    return nodes


def walk_statements(block: list[ast.stmt]) -> list[ast.AST]:
    """The statements of a block and of all nested blocks, with their `except` and `case` clauses."""
    statements: list[ast.AST] = list(block)
    for statement in statements:
        if hasattr(statement, "body") or type(statement) is ast.Match:
            for field_name in ("body", "orelse", "finalbody", "handlers", "cases"):
                statements += getattr(statement, field_name, ())
    return statements
