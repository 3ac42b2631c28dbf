"""Gives a planned call the user's style: their positions and order, and no redundant default."""

import ast
from functools import cache

from paddle_upgrade.plan.partial_evaluator import NotConstantError
from paddle_upgrade.plan.planned_nodes import (
    LEAVES,
    NOT_CONSTANT,
    OmittedArgument,
    QualifiedName,
    SourceExpression,
    evaluate_literal,
    find_leaves,
    map_operands,
)
from paddle_upgrade.rule_loader import helper_sources
from paddle_upgrade.rule_loader.package_names import BOUNDING_TARGETS, HELPERS
from paddle_upgrade.rule_loader.signature import Signature
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.syntax.parsed_source import END_OF_FILE, get_start


@cache
def get_target_signatures(name: str) -> tuple[Signature, ...]:
    """One for each bounding target that has one, so that code written for one target also runs on the others."""
    root, _, helper = name.partition(".")
    signatures = (
        [helper_sources.get_signature(helper)]
        if root == HELPERS
        else [load_snapshot(t).get_signature(name) for t in BOUNDING_TARGETS]
    )
    return tuple(signature for signature in signatures if signature)


@cache
def _get_common_positions(name: str) -> tuple[str, ...]:
    common_names = []
    for names in zip(*(signature.positional for signature in get_target_signatures(name)), strict=False):
        if len(set(names)) > 1:
            break
        common_names.append(names[0])
    return tuple(common_names)


@cache
def _get_defaults(name: str, keyword: str | None) -> list[object]:
    """The default of a parameter in each signature that has it."""
    signatures = [signature.defaults for signature in get_target_signatures(name) if keyword in signature.names]
    return [evaluate_literal(defaults[keyword]) if keyword in defaults else NOT_CONSTANT for defaults in signatures]


def _is_redundant(value: ast.expr, defaults: list[object]) -> bool:
    if isinstance(value, OmittedArgument) and (not defaults or _is_inexpressible(value)):
        return True
    if not defaults or isinstance(value, SourceExpression):
        return False
    return (literal := evaluate_literal(value)) is not NOT_CONSTANT and defaults.count(literal) == len(defaults)


def _is_inexpressible(value: OmittedArgument) -> bool:
    return isinstance(value.default, ast.Constant) and value.default.value is ...


def _find_first_source_expression(node: ast.expr) -> SourceExpression | None:
    return node if isinstance(node, SourceExpression) else next(iter(find_leaves(node, SourceExpression)), None)


def normalize_call(node: ast.expr, _parent: ast.AST | None = None) -> ast.expr:
    if isinstance(node, OmittedArgument):
        if _is_inexpressible(node):
            raise NotConstantError
        return node.default
    if isinstance(node, LEAVES):
        return node
    if not isinstance(node, ast.Call):
        return map_operands(node, normalize_call)
    name = node.func.name if isinstance(node.func, QualifiedName) else ""
    signatures = get_target_signatures(name)
    values = list(map(normalize_call, node.args))
    keywords = [
        ast.keyword(keyword.arg, normalize_call(keyword.value))
        for keyword in node.keywords
        if not _is_redundant(keyword.value, _get_defaults(name, keyword.arg))
    ]
    for parameter in _get_common_positions(name)[len(values) :]:
        keyword = next((keyword for keyword in keywords if keyword.arg == parameter), None)
        if keyword is None or any(isinstance(value, ast.Starred) for value in values):
            break
        source_expression = _find_first_source_expression(keyword.value)
        position = source_expression.position if source_expression else None
        is_required = parameter not in signatures[0].defaults
        # An optional argument that moves reads better with its name.
        stays_positional = position == len(values) or (position is not None and is_required)
        if not stays_positional and all(len(values) >= signature.positional_only for signature in signatures):
            break
        values.append(keyword.value)
        keywords.remove(keyword)
    keywords.sort(
        key=lambda keyword: (
            get_start(first.node) if (first := _find_first_source_expression(keyword.value)) else END_OF_FILE
        )
    )
    return ast.Call(normalize_call(node.func), values, keywords)
