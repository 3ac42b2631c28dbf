"""Finds the logical line of a node: the unit that is parsed, transformed and spliced back."""

import ast
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from paddle_upgrade.syntax.parsed_source import ParsedSource, get_end, get_start

type Clause = ast.stmt | ast.ExceptHandler | ast.match_case
_CLAUSES = (ast.stmt, ast.ExceptHandler, ast.match_case)


class LogicalLine(NamedTuple):
    """Simple statements, the header of a clause with its decorators, or a header followed by simple statements."""

    first: int
    last: int
    statements: Sequence[ast.stmt]
    """The simple statements."""
    has_header: bool


def get_indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def is_compound(node: ast.AST) -> bool:
    return hasattr(node, "body") or isinstance(node, ast.Match)


class LogicalLineIndex:
    def __init__(self, source: ParsedSource) -> None:
        self._source = source
        self._cache: dict[ast.AST, LogicalLine] = {}

    def find_line(self, node: ast.AST) -> LogicalLine:
        while not isinstance(node, _CLAUSES):
            node = self._source.parents[node]
        if node not in self._cache:
            line = self._find_header(node) if is_compound(node) else self._find_simple_line(node)  # type: ignore[arg-type]
            self._cache.update(dict.fromkeys([node, *line.statements], line))
        return self._cache[node]

    def _find_header(self, clause: Clause) -> LogicalLine:
        if isinstance(clause, ast.Match):
            body_start = self._get_first_line(clause.cases[0])
        else:
            body = clause.body  # type: ignore[union-attr]
            if not self._starts_line(body[0]):
                return LogicalLine(self._get_first_line(clause), self._get_last_line(body[-1]), body, True)
            body_start = self._get_first_line(body[0])
        last = body_start - 1
        while self._source.lines[last - 1].lstrip()[:1] in ("", "#"):
            last -= 1
        return LogicalLine(self._get_first_line(clause), last, (), True)

    def _find_simple_line(self, statement: ast.stmt) -> LogicalLine:
        source = self._source
        last = self._get_last_line(statement)
        starts_line = self._starts_line(statement)
        if starts_line and not self._get_line_suffix(statement).startswith((";", "\\")):
            return LogicalLine(statement.lineno, last, (statement,), False)

        block = source.get_enclosing_block(statement)
        start = end = bisect_left(block, get_start(statement), key=get_start)
        while start > 0 and not self._starts_line(block[start]):
            start -= 1
        while end + 1 < len(block) and not self._starts_line(block[end + 1]):
            end += 1
        statements, last = block[start : end + 1], self._get_last_line(block[end])
        if self._starts_line(statements[0]):
            return LogicalLine(statements[0].lineno, last, statements, False)
        parent = source.parents[statement]
        if block is getattr(parent, "body", None):
            return self.find_line(parent)
        # `else` and `finally` have no node.
        first = statements[0].lineno
        while not source.lines[first - 1].lstrip().startswith(("else", "finally")):
            first -= 1
        return LogicalLine(first, last, statements, True)

    def _starts_line(self, statement: ast.stmt) -> bool:
        lines, number = self._source.lines, statement.lineno
        if lines[number - 1][: statement.col_offset].strip():
            return False
        previous = lines[number - 2] if number > 1 else ""
        is_continued = previous.endswith("\\") and previous[:-1].rstrip().endswith((":", ";")) and "#" not in previous
        return not is_continued

    def _get_first_line(self, clause: Clause) -> int:
        if isinstance(clause, ast.match_case):
            number, keyword = clause.pattern.lineno, "case"
        elif decorators := getattr(clause, "decorator_list", None):
            number, keyword = decorators[0].lineno, "@"
        else:
            return clause.lineno
        while not self._source.lines[number - 1].lstrip().startswith(keyword):
            number -= 1
        return number

    def _get_line_suffix(self, statement: ast.stmt) -> str:
        number, byte_column = get_end(statement)
        return self._source.lines[number - 1][self._source.get_character_column(number, byte_column) :].lstrip()

    def _get_last_line(self, statement: ast.stmt) -> int:
        """A backslash after the statement joins the next line to it, even a blank one."""
        number, suffix = get_end(statement)[0], self._get_line_suffix(statement)
        while suffix.strip(" \t;") == "\\":
            suffix = self._source.lines[number]
            number += 1
        return number
