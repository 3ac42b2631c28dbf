"""Recognizes code that already supports several versions of Python or of a library."""

import ast
import operator
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from paddle_upgrade.syntax.parsed_source import IMPORTS, ParsedSource, get_start
from paddle_upgrade.syntax.scopes import get_bound_name

_VERSION_FLAG = re.compile(r"(?:\w*_|is)?py(?:thon)?_?([23])\w?", re.IGNORECASE)
_PYTHON_VERSION_TEST = re.compile(r"py(thon)?_?([23]|v)|version|getdefaultencoding", re.IGNORECASE)
_VERSION_VALUES: dict[str, object] = {
    "version_info": tuple(sys.version_info),
    "version_info[:2]": sys.version_info[:2],
    "version_info[0]": sys.version_info.major,
    "version_info.major": sys.version_info.major,
    "version": sys.version,
    "version[0]": sys.version[0],
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.GtE: operator.ge,
    ast.Gt: operator.gt,
}  # fmt: skip
_LOOKUP_ERRORS = re.compile(r"\b(?:Import|ModuleNotFound|Name|Attribute)Error\b")


def _evaluate_version_test(test: ast.expr) -> bool | None:
    """The value of `test` on a current Python, or None if it depends on anything else."""
    match test:
        case ast.Name(id=name) | ast.Attribute(attr=name) if flag := _VERSION_FLAG.fullmatch(name):
            return flag[1] == "3"
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            value = _evaluate_version_test(operand)
            return None if value is None else not value
        case ast.Compare(left=left, ops=[comparison], comparators=[right]):
            with suppress(KeyError, TypeError, ValueError):
                version = _VERSION_VALUES[ast.unparse(left).removeprefix("sys.")]
                return _COMPARISONS[type(comparison)](version, ast.literal_eval(right))
        case ast.BoolOp(op=boolean_operator, values=operands):
            deciding_value = isinstance(boolean_operator, ast.Or)
            if deciding_value in map(_evaluate_version_test, operands):
                return deciding_value
    return None


def _list_conditions(source: ParsedSource, node: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
    """Each test that precedes `node`, with the value that it must have for `node` to run."""
    for parent in source.get_ancestors(node):
        if isinstance(parent, ast.IfExp) and node is not parent.test:
            yield parent.test, node is parent.body
        elif isinstance(parent, ast.If) and node is not parent.test:
            yield parent.test, not parent.orelse or get_start(node) < get_start(parent.orelse[0])
        elif isinstance(parent, ast.BoolOp):
            earlier_operands = (operand for operand in parent.values if get_start(operand) < get_start(node))
            yield from ((operand, isinstance(parent.op, ast.And)) for operand in earlier_operands)
        if isinstance(node, ast.stmt) and isinstance(parent, ast.FunctionDef):
            yield from ((test, False) for test in _list_early_exit_tests(parent, node))
        node = parent


def _list_early_exit_tests(function: ast.FunctionDef, end: ast.stmt) -> Iterator[ast.expr]:
    for statement in function.body:
        if statement is end:
            return
        if isinstance(statement, ast.If) and isinstance(statement.body[-1], (ast.Return, ast.Raise)):
            yield statement.test


def _list_enclosing_tries(source: ParsedSource, node: ast.AST) -> list[ast.Try]:
    return [ancestor for ancestor in source.get_ancestors(node) if isinstance(ancestor, ast.Try) and ancestor.handlers]


def _is_availability_probe(statement: ast.Try) -> bool:
    """Whether the statement expects a name or a module to be missing."""
    if any(handler.type and _LOOKUP_ERRORS.search(ast.unparse(handler.type)) for handler in statement.handlers):
        return True
    return all(map(_is_lookup, statement.body))


def _is_lookup(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.Assign, ast.Expr)):
        return isinstance(statement.value, (ast.Name, ast.Attribute))
    return isinstance(statement, IMPORTS)


def _list_targets(statement: ast.AST) -> set[str]:
    if isinstance(statement, IMPORTS):
        return set(map(get_bound_name, statement.names))
    return set(map(ast.unparse, statement.targets)) if isinstance(statement, ast.Assign) else set()


def is_optional(source: ParsedSource, node: ast.AST) -> bool:
    """Whether `node` runs only on an older Python, or under a `try` statement that expects it to be missing."""
    return _is_for_older_python(source, node) or any(map(_is_availability_probe, _list_enclosing_tries(source, node)))


def _is_for_older_python(source: ParsedSource, node: ast.AST) -> bool:
    return any(_evaluate_version_test(test) is (not required) for test, required in _list_conditions(source, node))


def is_python2_guarded(source: ParsedSource, node: ast.AST) -> bool:
    """A version test that cannot be evaluated counts too."""
    tests = (test for test, _ in _list_conditions(source, node) if _evaluate_version_test(test) is None)
    return is_optional(source, node) or any(_PYTHON_VERSION_TEST.search(ast.unparse(test)) for test in tests)


def has_fallback(source: ParsedSource, node: ast.AST, member: str) -> bool:
    """Whether other code runs in place of `node` where a library lacks `member`."""
    if _is_for_older_python(source, node):
        return True
    library_test = re.compile(rf"hasattr\(.*'(?:{member}|abc)'")
    if any(library_test.search(ast.unparse(test)) for test, _ in _list_conditions(source, node)):
        return True
    statement = source.get_enclosing_statement(node)
    targets = _list_targets(statement)
    for probe in filter(_is_availability_probe, _list_enclosing_tries(source, node)):
        blocks = [probe.body, *(handler.body for handler in probe.handlers)]
        other_blocks = [block for block in blocks if statement not in block]
        alternatives = (other for block in other_blocks for other in block if not _assigns_constant(other))
        if len(other_blocks) == len(probe.handlers) and any(targets & _list_targets(other) for other in alternatives):
            return True
    return False


def _assigns_constant(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant)
