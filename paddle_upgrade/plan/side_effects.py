"""Checks that a replacement evaluates the user's arguments as the old call did: once each, and in order."""

import ast
from collections.abc import Iterable, Iterator

from paddle_upgrade.plan.planned_nodes import LEAVES, SourceExpression, find_leaves
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.scopes import COMPREHENSIONS
from paddle_upgrade.syntax.traversal import get_children

_PURE_BUILTINS = ("len", "int", "float", "bool", "str", "min", "max", "abs", "isinstance")
_SEQUENCE_DISPLAYS = (ast.List, ast.Tuple)
_PURE_NODES = (ast.Name, ast.Constant, ast.Lambda)
_EFFECTFUL_NODES = (ast.Await, ast.Yield, ast.YieldFrom, ast.NamedExpr, ast.Starred)


def flatten_sequence(node: ast.expr) -> list[ast.expr]:
    """A template may take a list display apart, so its items count one by one."""
    return (
        [part for item in node.elts for part in flatten_sequence(item)]
        if isinstance(node, _SEQUENCE_DISPLAYS)
        else [node]
    )


def find_source_parts(new: ast.expr) -> list[ast.expr]:
    return [part for expression in find_leaves(new, SourceExpression) for part in flatten_sequence(expression.node)]


def _find_conditional_expressions(node: ast.AST) -> Iterator[SourceExpression]:
    """The user's expressions that planned code evaluates only sometimes, or later."""
    if isinstance(node, LEAVES):
        return
    unconditional = children = get_children(node)
    if isinstance(node, (ast.IfExp, ast.BoolOp, ast.Lambda)):
        unconditional = (
            [node.test] if isinstance(node, ast.IfExp) else [node.values[0]] if isinstance(node, ast.BoolOp) else []
        )
    elif isinstance(node, COMPREHENSIONS):
        unconditional = [node.generators[0]]
    for child in children:
        yield from (
            _find_conditional_expressions(child) if child in unconditional else find_leaves(child, SourceExpression)
        )


class SideEffectAnalysis:
    def __init__(self, names: NameResolver, module: ParsedModule) -> None:
        self._names = names
        self._module = module

    def may_have_effects(self, node: ast.AST) -> bool:
        worklist = [node]
        for part in worklist:
            if isinstance(part, _EFFECTFUL_NODES) or (isinstance(part, ast.Call) and not self._is_pure(part.func)):
                return True
            if not isinstance(part, _PURE_NODES):
                worklist += get_children(part)
        return False

    def _is_pure(self, function: ast.expr) -> bool:
        if api := self._names.resolve_qualified_name(self._module, function):
            return bool(api_categories.get_categories("pure functions", api))
        if isinstance(function, ast.Attribute):
            return function.attr in api_categories.get_category_table("pure methods")
        return self._names.is_builtin(self._module, function, *_PURE_BUILTINS)

    def are_preserved(self, old: Iterable[ast.expr], new: ast.expr | None) -> bool:
        """`old` is in source order."""
        effectful = [
            part
            for value in old
            if not isinstance(value, _PURE_NODES)
            for part in flatten_sequence(value)
            if self.may_have_effects(part)
        ]
        if not effectful or new is None:
            return not effectful
        evaluated = [part for part in find_source_parts(new) if part in effectful]
        return evaluated == effectful and not any(
            part in effectful
            for expression in _find_conditional_expressions(new)
            for part in flatten_sequence(expression.node)
        )
