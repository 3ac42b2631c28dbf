"""Planned code: `ast` trees with additional node types for the user's code, qualified names and omitted arguments."""

import ast
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, ClassVar

from paddle_upgrade.rule_loader.package_names import TEMPLATE_ROOTS
from paddle_upgrade.rule_loader.rule import parse_expression
from paddle_upgrade.syntax.parsed_source import get_argument_values, parse_source
from paddle_upgrade.syntax.traversal import get_children

NOT_CONSTANT: Any = object()
BOOLEAN_NODES = {value: ast.Constant(value) for value in (False, True)}


class SourceExpression(ast.expr):
    """An expression of the user's, with any edits that are planned inside it."""

    def __init__(self, node: ast.expr, position: int | None = None) -> None:
        self.node = node
        self.position = position
        """Its index in the original call, if it is a positional argument."""


class QualifiedName(ast.expr):
    """A dotted name, which is shortened or imported to match the imports of the file."""

    def __init__(self, name: str) -> None:
        self.name = name


class OmittedArgument(ast.expr):
    """The legacy default of a parameter for which the call has no argument."""

    def __init__(self, default: ast.expr) -> None:
        self.default = default
        self.constant = evaluate_literal(default)


class SourceStatement(ast.stmt):
    """A simple statement of the user's at a new position, with any edits that are planned inside it."""

    def __init__(self, node: ast.stmt) -> None:
        self.node = node


class InsertedDecorator(ast.stmt):
    """A decorator, to be inserted before a definition."""

    _fields = ("value",)
    _field_types: ClassVar = {"value": ast.expr}

    def __init__(self, value: ast.expr) -> None:
        self.value = value


LEAVES = (SourceExpression, QualifiedName, OmittedArgument, ast.Constant, ast.Name)


def evaluate_literal(node: ast.AST) -> Any:
    """The value of a literal, or NOT_CONSTANT. Tuples become lists, since Paddle takes either."""
    if type(node) is SourceExpression:
        node = node.node
    if type(node) is ast.Constant:
        return NOT_CONSTANT if node.value is ... else node.value
    if type(node) is OmittedArgument:
        return node.constant
    if isinstance(node, (ast.List, ast.Tuple)):
        values = list(map(evaluate_literal, node.elts))
        return NOT_CONSTANT if NOT_CONSTANT in values else values
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value = evaluate_literal(node.operand)
        return -value if isinstance(value, (int, float)) else NOT_CONSTANT
    return {} if isinstance(node, ast.Dict) and not node.keys else NOT_CONSTANT


def build_literal(value: Any) -> ast.expr:
    if isinstance(value, (list, tuple)):
        return ast.List([build_literal(item) for item in value], ast.Load())
    return BOOLEAN_NODES[value] if type(value) is bool else ast.Constant(value)


def is_same_constant(first: ast.AST, second: ast.AST) -> bool:
    value = evaluate_literal(first)
    return value is not NOT_CONSTANT and bool(value == evaluate_literal(second))


def find_leaves[Node: ast.AST](node: ast.AST, leaf_type: type[Node]) -> list[Node]:
    """The leaves of `leaf_type` in evaluation order, except within conditional expressions."""
    if isinstance(node, LEAVES):
        return [node] if isinstance(node, leaf_type) else []
    leaves: list[Node] = []
    for child in get_subexpressions(node):
        if isinstance(child, leaf_type):
            leaves.append(child)
        elif not isinstance(child, LEAVES):
            leaves += find_leaves(child, leaf_type)
    return leaves


def get_subexpressions(node: ast.AST) -> Sequence[ast.AST]:
    """The children of `node`, with the value of each keyword instead of the keyword."""
    return [node.func, *get_argument_values(node)] if isinstance(node, ast.Call) else get_children(node)


def map_operands[Node: ast.AST](node: Node, transform: Callable[[ast.expr, ast.AST], ast.expr]) -> Node:
    """A copy of `node` in which each nearest subexpression is replaced by `transform(subexpression, parent)`."""

    def map_field(value: Any) -> Any:
        if isinstance(value, list):
            return [map_field(item) for item in value]
        if isinstance(value, ast.expr) and not isinstance(value, ast.Slice):
            return transform(value, node)
        if isinstance(value, ast.AST) and value._fields:
            return map_operands(value, transform)
        return value

    return type(node)(**{name: map_field(value) for name, value in ast.iter_fields(node)})


def build_attribute(receiver: ast.expr, name: str) -> ast.expr:
    if isinstance(receiver, QualifiedName):
        return QualifiedName(f"{receiver.name}.{name}")
    return ast.Attribute(receiver, name, ast.Load())


def build_expression(template: str, /, **values: ast.expr) -> ast.expr:
    """Example: `build_expression("paddle.abs(x)", x=node)`. Each value is a node of the file or a planned node."""
    return _fill_template(_parse_expression_template(template), values)


def build_statements(template: str, /, **values: ast.expr) -> list[ast.stmt]:
    """Like `build_expression`, for one or more statements. Pass `ast.Name(identifier)` for a new variable."""
    return [
        map_operands(statement, lambda operand, _parent: _fill_template(operand, values))
        for statement in _parse_statement_template(template).body
    ]


def build_import(
    module: str | None, name: str | None = None, asname: str | None = None, *, level: int = 0
) -> ast.Import | ast.ImportFrom:
    """`import module` if `name` is None, else `from module import name`. `level` counts the leading dots."""
    if name is None:
        assert module is not None
        return ast.Import([ast.alias(module, asname)])
    return ast.ImportFrom(module, [ast.alias(name, asname)], level)


def _fill_template(node: ast.expr, values: dict[str, ast.expr]) -> ast.expr:
    if isinstance(node, ast.Name) and node.id in values:
        return wrap_source_node(values[node.id])
    if isinstance(node, ast.Name) and node.id in TEMPLATE_ROOTS:
        return QualifiedName(TEMPLATE_ROOTS[node.id])
    if isinstance(node, ast.Attribute):
        return build_attribute(_fill_template(node.value, values), node.attr)
    return map_operands(node, lambda operand, _parent: _fill_template(operand, values))


def wrap_source_node(node: ast.expr) -> ast.expr:
    """Only the nodes of the file have a position; a planned node is returned unchanged."""
    return SourceExpression(node) if hasattr(node, "lineno") else node


_parse_expression_template = cache(parse_expression)
_parse_statement_template = cache(parse_source)
