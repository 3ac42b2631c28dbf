"""Binds the arguments of a call to the parameters of a signature."""

import ast
from functools import cache

from paddle_upgrade.plan.planned_nodes import OmittedArgument, SourceExpression
from paddle_upgrade.rule_loader.signature import Signature
from paddle_upgrade.syntax.parsed_source import get_keyword_names

Arguments = dict[str, ast.expr]
CallShape = tuple[int, tuple[str | None, ...]]
"""How many arguments a call passes by position, and the names of the others."""


def get_call_shape(call: ast.Call) -> CallShape:
    return len(call.args), get_keyword_names(call)


def has_unpacking(call: ast.Call) -> bool:
    """Whether some arguments arrive through `*` or `**`, and so are known only at run time."""
    return ast.Starred in map(type, call.args) or None in get_keyword_names(call)


def build_call_of_shape(shape: CallShape) -> ast.Call:
    positional_count, keywords = shape
    values = [
        ast.Name("_", ast.Load(), lineno=1, col_offset=index) for index in range(positional_count + len(keywords))
    ]
    keyword_names = [
        ast.keyword(keyword, value) for keyword, value in zip(keywords, values[positional_count:], strict=True)
    ]
    return ast.Call(ast.Name("_", ast.Load()), list(values[:positional_count]), keyword_names)


@cache
def accepts_shape(signature: Signature, shape: CallShape) -> bool:
    positional_count, keywords = shape
    if positional_count > len(signature.positional) and not signature.star:
        return False
    positional_names, keyword_names = signature.positional[:positional_count], signature.by_name.intersection(keywords)
    if (
        None in keywords
        or not keyword_names.isdisjoint(positional_names)
        or (len(keyword_names) < len(keywords) and not signature.double_star)
    ):
        return False
    return not set(signature.names).difference(positional_names, keyword_names, signature.defaults)


@cache
def _bind_defaults(signature: Signature) -> Arguments:
    defaults = dict(signature.defaults)
    if signature.star:
        defaults[signature.star] = ast.Tuple([], ast.Load())
    if signature.double_star:
        defaults[signature.double_star] = ast.Dict([], [])
    return {name: OmittedArgument(default) for name, default in defaults.items()}


def bind_arguments(signature: Signature, call: ast.Call, receiver: ast.expr | None = None) -> Arguments | None:
    """None if the call does not fit."""
    if not accepts_shape(signature, (len(call.args) + bool(receiver), get_keyword_names(call))):
        return None
    values: list[ast.expr] = [SourceExpression(receiver)] if receiver else []
    values += map(SourceExpression, call.args, range(len(call.args)), strict=True)
    arguments = _bind_defaults(signature).copy()
    arguments.update(zip(signature.positional, values, strict=False))
    if signature.star and (extra_values := values[len(signature.positional) :]):
        arguments[signature.star] = ast.Tuple(extra_values, ast.Load())
    extra_keywords: Arguments = {}
    for keyword in call.keywords:
        (arguments if keyword.arg in signature.by_name else extra_keywords)[keyword.arg or ""] = SourceExpression(
            keyword.value
        )
    if signature.double_star and extra_keywords:
        arguments[signature.double_star] = ast.Dict(
            [ast.Constant(name) for name in extra_keywords], list(extra_keywords.values())
        )
    return arguments


def get_unbound_arguments(signature: Signature | None) -> Arguments:
    """Parameters whose values are unknown, as they are inside a function."""
    names = (*signature.names, signature.star, signature.double_star) if signature else ()
    return {name: ast.Name(name, ast.Load()) for name in names if name}
