"""Parses logical lines with libcst, and maps the `ast` expressions in them to libcst nodes."""

import ast
import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import libcst as cst

from paddle_upgrade.rewrite.code_generation import Ancestry, index_spans
from paddle_upgrade.rewrite.line_wrapping import find_aligned_indents
from paddle_upgrade.rewrite.nesting_limit import MAX_DEPTH, exceeds_max_depth
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.logical_lines import LogicalLine, LogicalLineIndex, get_indent

_CACHED_LINE_COUNT = 2048
_WORD_END = re.compile(r"\W")


class _Scaffold(NamedTuple):
    """The code that completes a clause to a statement that libcst can parse."""

    opening: str = ""
    closing: str = ""
    body: str = "pass"
    get_clause: Callable[[Any], cst.CSTNode] = lambda statement: statement


_SCAFFOLDS = {
    "elif": _Scaffold("if 1: pass", get_clause=lambda statement: statement.orelse),
    "else": _Scaffold("if 1: pass", get_clause=lambda statement: statement.orelse),
    "try": _Scaffold(closing="finally: pass"),
    "except": _Scaffold("try: pass", get_clause=lambda statement: statement.handlers[0]),
    "finally": _Scaffold("try: pass", get_clause=lambda statement: statement.finalbody),
    "match": _Scaffold(body="case _: pass"),
}
_NO_SCAFFOLD = _Scaffold()


class ParsedLine:
    """The syntax tree of one logical line. It is immutable, so identical lines share it."""

    def __init__(self, code: str, keyword: str, needs_body: bool) -> None:
        """`keyword` is the first word of a header. With `needs_body`, its block is not part of `code`."""
        indent, scaffold = get_indent(code), _SCAFFOLDS.get(keyword, _NO_SCAFFOLD)
        trailing_lines = [f"{indent} {scaffold.body}"] if needs_body else []
        if scaffold.closing:
            trailing_lines.append(indent + scaffold.closing)
        self.scaffold_line_count = len(trailing_lines)
        """The number of lines that the code of `root` has beyond `code`."""
        self.is_elif = keyword == "elif"
        source = "\n".join([code, *trailing_lines, ""])
        if scaffold.opening:
            source = f"{indent}{scaffold.opening}\n{source}"
        if keyword == "case":
            self.root: cst.CSTNode = cst.ensure_type(cst.parse_statement(f"match 1:\n{source}"), cst.Match).cases[0]
        else:
            self.root = scaffold.get_clause(parse_block(source, indent)[0])
        self._index_root(indent)
        if keyword == "except" and not self._matches(code):
            self._restore_space_before_colon(code)
            self._index_root(indent)
        if not self._matches(code):
            raise cst.CSTLogicError("the parsed statement differs from its source")

    def _index_root(self, indent: str) -> None:
        self.tokens, self.nodes_by_span = index_spans(self.root, indent, is_elif=self.is_elif)

    def _matches(self, code: str) -> bool:
        return "".join(self.tokens).startswith(code)

    def _restore_space_before_colon(self, code: str) -> None:
        """libcst drops the space in `except Error :`, which would shift the spans after it."""
        start = next(
            index for index, pair in enumerate(zip(code, "".join(self.tokens), strict=False)) if pair[0] != pair[1]
        )
        self.root = self.root.with_changes(whitespace_before_colon=cst.SimpleWhitespace(get_indent(code[start:])))

    @cached_property
    def aligned_indents(self) -> frozenset[int]:
        return find_aligned_indents(self.tokens)


_parse_line = lru_cache(_CACHED_LINE_COUNT)(ParsedLine)


def parse_block(source: str, indent: str) -> list[cst.BaseStatement]:
    """The statements of `source`, whose first line has `indent`."""
    if not indent:
        return list(cst.parse_module(source).body)
    block = cst.ensure_type(cst.parse_statement(f"if 1:\n{source}"), cst.If).body
    return list(cst.ensure_type(block, cst.IndentedBlock).body)


class LineParser:
    """Parses the logical lines of one module on demand."""

    def __init__(self, module: ParsedModule) -> None:
        self._module = module
        self.lines = LogicalLineIndex(module)
        self._cache: dict[int, tuple[ParsedLine, int]] = {}

    def parse_line(self, line: LogicalLine) -> ParsedLine:
        return self._get_entry(line)[0]

    def find_ancestry(self, node: ast.expr) -> Ancestry:
        """None if libcst has no expression for `node`."""
        parsed_line, offset = self._get_entry(self.lines.find_line(node))
        start, end = self._module.get_span(node)
        return parsed_line.nodes_by_span.get((start - offset, end - offset))

    def _get_entry(self, line: LogicalLine) -> tuple[ParsedLine, int]:
        """The parsed line, and the offset of its code in the module's text."""
        if line.first not in self._cache:
            module = self._module
            end = module.line_offsets[line.last] - 1
            code = module.text[module.line_offsets[line.first - 1] : end]
            keyword = _WORD_END.split(code.lstrip(), 1)[0] if line.has_header else ""
            if line.first == line.last and keyword != "case":
                code = code.lstrip()  # Lines that differ only in their indent share a tree.
            else:
                code = code[get_indent(code).rfind("\f") + 1 :]
            if exceeds_max_depth(code):
                cause = f"this statement has more than {MAX_DEPTH} chained or nested operands; split it"
                raise make_line_error(module, line.first, cause)
            try:
                self._cache[line.first] = _parse_line(code, keyword, not line.statements), end - len(code)
            except (cst.ParserSyntaxError, cst.CSTValidationError, cst.CSTLogicError) as error:
                cause = "libcst cannot parse this statement; simplify it, or add '# paddle-upgrade: ignore' to it"
                raise make_line_error(module, line.first, cause) from error
        return self._cache[line.first]


def make_line_error(module: ParsedModule, line: int, cause: str) -> SourceError:
    cell, cell_line = module.document.locate_line(line)
    return SourceError(cause, cell_line, cell)
