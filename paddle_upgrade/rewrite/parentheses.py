"""Adds and removes the parentheses of libcst expressions."""

from collections.abc import Sequence

import libcst as cst

from paddle_upgrade.rewrite.code_generation import SELF_PARENTHESIZED, generate_tokens
from paddle_upgrade.rewrite.item_whitespace import has_newline
from paddle_upgrade.rewrite.line_wrapping import CLOSING_BRACKETS, OPENING_BRACKETS

_LEFT, _RIGHT = (cst.LeftParen(),), (cst.RightParen(),)


def add_parentheses(
    expression: cst.BaseExpression, left: Sequence[cst.LeftParen] = _LEFT, right: Sequence[cst.RightParen] = _RIGHT
) -> cst.BaseExpression:
    return expression.with_changes(lpar=[*left, *expression.lpar], rpar=[*expression.rpar, *right])


def strip_parentheses(expression: cst.BaseExpression) -> cst.BaseExpression:
    """A tuple or a generator gets exactly one pair, so that it is valid at any position."""
    if type(expression) in SELF_PARENTHESIZED:
        return expression.with_changes(lpar=expression.lpar[-1:] or _LEFT, rpar=expression.rpar[:1] or _RIGHT)
    return expression.with_changes(lpar=(), rpar=()) if expression.lpar else expression


def has_unbracketed_newline(expression: cst.BaseExpression) -> bool:
    """Whether `expression` is valid only inside brackets."""
    while (
        isinstance(expression, cst.Call) and not expression.lpar and not has_newline(expression.whitespace_after_func)
    ):
        expression = expression.func
    depth = 0
    for token in generate_tokens([expression]):
        depth += (token in OPENING_BRACKETS) - (token in CLOSING_BRACKETS)
        if token == "\n" and depth == 0:
            return True
    return False
