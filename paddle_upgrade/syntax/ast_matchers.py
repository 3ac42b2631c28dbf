"""Matches small syntax patterns: literals, assignments and `__all__`."""

import ast

from paddle_upgrade.syntax.parsed_source import ParsedSource
from paddle_upgrade.syntax.traversal import walk_nodes


def get_assigned_value(source: ParsedSource, target: ast.AST) -> ast.expr | None:
    parent = source.parents[target]
    if isinstance(parent, (ast.Assign, ast.AnnAssign, ast.NamedExpr)):
        return parent.value
    if not isinstance(parent, ast.Tuple):
        return None
    values = get_assigned_value(source, parent)
    if not isinstance(values, ast.Tuple) or len(values.elts) != len(parent.elts):
        return None
    return next(value for name, value in zip(parent.elts, values.elts, strict=True) if name is target)


def get_alias_targets(source: ParsedSource, value: ast.expr) -> list[ast.expr]:
    """The variables that an expression is assigned to, also as in `a, b = x, y`."""
    parent = source.parents[value]
    if isinstance(parent, ast.Assign):
        return parent.targets
    if not isinstance(parent, ast.Tuple):
        return []
    tuples = [target for target in get_alias_targets(source, parent) if isinstance(target, ast.Tuple)]
    return [name for target in tuples for name in target.elts if get_assigned_value(source, name) is value]


def get_called_name(call: ast.Call) -> str:
    """The last identifier of the called expression, or an empty string."""
    function = call.func
    return function.attr if isinstance(function, ast.Attribute) else getattr(function, "id", "")


def is_none(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def get_string_literal(node: ast.AST | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def get_declared_exports(source: ParsedSource) -> list[str] | None:
    """The strings in `__all__`, if the module has one."""
    statements = [source.get_enclosing_statement(target) for target in source.module_scope.bindings.get("__all__", ())]
    names = [text for statement in statements for node in walk_nodes(statement) if (text := get_string_literal(node))]
    return names if statements else None


def is_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id in ("self", "cls")
