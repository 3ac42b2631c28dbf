"""The two comments that mean something to the tool: review markers and the ignore comment."""

import ast
import io
import re
import tokenize
from functools import cached_property

from paddle_upgrade.syntax.logical_lines import LogicalLineIndex
from paddle_upgrade.syntax.parsed_source import ParsedSource

MARKER = "TODO(paddle-upgrade)"
_MARKER = re.compile(rf"#\s*{re.escape(MARKER)}:?\s*(.*)")
IGNORE = re.compile(r"#\s*paddle-upgrade:\s*ignore(?![\w-])")


def format_marker(message: str) -> str:
    return f"# {MARKER}: {' '.join(message.split())}"


class CommentIndex:
    def __init__(self, syntax: ParsedSource) -> None:
        self._syntax = syntax
        self._logical_lines = LogicalLineIndex(syntax)

    @cached_property
    def _directive_tokens(self) -> list[tokenize.TokenInfo]:
        """Tokens tell a comment from a string that looks like one, but they are slow, so most files are spared."""
        if "paddle-upgrade" not in self._syntax.text:
            return []
        tokens = tokenize.generate_tokens(io.StringIO(self._syntax.text).readline)
        return [token for token in tokens if token.type == tokenize.COMMENT and "paddle-upgrade" in token.string]

    @cached_property
    def markers(self) -> dict[int, tuple[int, str]]:
        """The column and the message of the marker on each line that has one."""
        return {
            t.start[0]: (t.start[1], found[1].strip())
            for t in self._directive_tokens
            if (found := _MARKER.search(t.string))
        }

    @cached_property
    def _ignore_lines(self) -> set[int]:
        return {token.start[0] for token in self._directive_tokens if IGNORE.search(token.string)}

    def _get_statement_lines(self, node: ast.AST) -> range:
        statement = self._syntax.get_enclosing_statement(node)
        header = self._syntax.get_header_lines(statement)
        return range(header.start - len(self._syntax.get_leading_comments(statement)), header.stop)

    def get_marker_lines(self, node: ast.AST) -> list[int]:
        """The markers in the logical line of the statement, and in the comments directly above it."""
        if not self.markers:
            return []
        first, last, *_ = self._logical_lines.find_line(self._syntax.get_enclosing_statement(node))
        while first > 1 and self._syntax.lines[first - 2].lstrip().startswith("#"):
            first -= 1
        return [line for line in range(first, last + 1) if line in self.markers]

    def is_marked_or_ignored(self, node: ast.AST) -> bool:
        return bool(self.get_marker_lines(node)) or self.is_ignored(node)

    def is_ignored(self, node: ast.AST) -> bool:
        return bool(self._ignore_lines) and not self._ignore_lines.isdisjoint(self._get_statement_lines(node))
