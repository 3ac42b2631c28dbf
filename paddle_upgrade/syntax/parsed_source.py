"""A parsed file, with the structural queries of later stages."""

import ast
import symtable
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from typing import Any

from paddle_upgrade.syntax.scopes import FUNCTIONS, Scope, ScopeIndex
from paddle_upgrade.syntax.traversal import walk_statements

Statement = ast.stmt | ast.ExceptHandler
IMPORTS = (ast.Import, ast.ImportFrom)
_STATEMENTS = (ast.stmt, ast.ExceptHandler)
_IMPORT_SETTINGS = ("os.environ", "sys.path")
END_OF_FILE = (1 << 30, 0)


def check_parses(text: str) -> None:
    """Raises SyntaxError as `parse_source` would, in half the time, since it builds no objects for the nodes."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            symtable.symtable(text, "", "exec")
    except SyntaxError:
        parse_source(text)  # A symbol table also rejects errors that the original code may have had.


def parse_source(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Old code has many invalid escape sequences.
        return ast.parse(text)


def list_function_names(text: str) -> set[str]:
    """Those of methods and nested functions too. Empty if `text` does not parse."""
    try:
        statements = walk_statements(parse_source(text).body)
    except SyntaxError, ValueError, RecursionError:
        return set()
    return {node.name for node in statements if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))}


get_start: Callable[[Any], tuple[int, int]] = attrgetter("lineno", "col_offset")
get_end: Callable[[Any], tuple[int, int]] = attrgetter("end_lineno", "end_col_offset")
_get_keyword, _get_value = attrgetter("arg"), attrgetter("value")


def get_argument_values(call: ast.Call) -> list[ast.expr]:
    """Positional arguments, then keyword arguments."""
    return [*call.args, *map(_get_value, call.keywords)]


def get_keyword_names(call: ast.Call) -> tuple[str | None, ...]:
    """None stands for `**`."""
    return tuple(map(_get_keyword, call.keywords))


class ParsedSource(ScopeIndex):
    def __init__(self, text: str) -> None:
        """`text` has LF line endings."""
        super().__init__(parse_source(text))
        self.text = text

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_offsets(self) -> list[int]:
        return [0, *accumulate([len(line) + 1 for line in self.lines])]

    def get_character_column(self, line: int, byte_column: int) -> int:
        if self.text.isascii() or self.lines[line - 1].isascii():
            return byte_column
        return len(self.lines[line - 1].encode()[:byte_column].decode(errors="ignore"))

    def get_span(self, node: Any) -> tuple[int, int]:
        """Offsets into the text."""
        offsets = self.line_offsets
        if self.text.isascii():
            return offsets[node.lineno - 1] + node.col_offset, offsets[node.end_lineno - 1] + node.end_col_offset
        return (
            offsets[node.lineno - 1] + self.get_character_column(node.lineno, node.col_offset),
            offsets[node.end_lineno - 1] + self.get_character_column(node.end_lineno, node.end_col_offset),
        )

    def get_source_segment(self, node: ast.AST) -> str:
        first, last = self.get_span(node)
        return self.text[first:last]

    def get_nodes_of_type[Node: ast.AST](self, node_type: type[Node]) -> list[Node]:
        """Every node of a type other than Name, Attribute, Constant and keyword, in no particular order."""
        return self._nodes.get(node_type, [])

    def get_ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def find_ancestor[Node: ast.AST](self, node: ast.AST, *node_types: type[Node]) -> Node | None:
        ancestor = self.parents.get(node)
        while ancestor is not None and not isinstance(ancestor, node_types):
            ancestor = self.parents.get(ancestor)
        return ancestor

    def get_enclosing_statement(self, node: ast.AST) -> Statement:
        while not isinstance(node, _STATEMENTS):
            node = self.parents[node]
        return node

    def get_top_level_statement(self, node: ast.AST) -> ast.stmt:
        while self.parents[node] is not self.tree:
            node = self.parents[node]
        assert isinstance(node, ast.stmt)
        return node

    def get_parent_call(self, node: ast.AST) -> ast.Call | None:
        parent = self.parents.get(node)
        return parent if isinstance(parent, ast.Call) and parent.func is node else None

    def find_attributes(self, names: Iterable[str]) -> list[ast.Attribute]:
        return [node for name in filter(self.attributes.__contains__, names) for node in self.attributes[name]]

    def find_method_calls(self, name: str) -> Iterator[tuple[ast.expr, ast.Call]]:
        """The receiver and the call of each `receiver.name(...)`."""
        return ((node.value, call) for node in self.attributes.get(name, ()) if (call := self.get_parent_call(node)))

    def get_enclosing_block(self, statement: ast.AST) -> list[ast.stmt]:
        parent = self.parents[statement]
        for name in ("finalbody", "orelse", "body"):
            block: list[ast.stmt] = getattr(parent, name, [])
            if block and get_start(block[0]) <= get_start(statement):
                return block
        return []

    def get_first_line(self, statement: Statement) -> int:
        decorators = getattr(statement, "decorator_list", None)
        return int(decorators[0].lineno if decorators else statement.lineno)

    def get_header_lines(self, statement: Statement) -> range:
        """The lines of a statement, without those of the blocks below it."""
        last = statement.end_lineno or statement.lineno
        if isinstance(statement, ast.Match):
            last = max(get_end(case.guard or case.pattern)[0] for case in statement.cases)
        elif body := getattr(statement, "body", None):
            last = self.get_first_line(body[0])
            if not self.lines[last - 1][: body[0].col_offset].strip():
                last -= 1
                while last > statement.lineno and self.lines[last - 1].lstrip()[:1] in ("", "#"):
                    last -= 1
        return range(self.get_first_line(statement), last + 1)

    def get_leading_comments(self, statement: Statement) -> list[str]:
        last = first = self.get_first_line(statement) - 1
        while first and self.lines[first - 1].lstrip().startswith("#"):
            first -= 1
        return self.lines[first:last]

    def is_docstring(self, statement: ast.AST) -> bool:
        return statement is self.tree.body[0] and ast.get_docstring(self.tree, clean=False) is not None

    def find_preamble_end(self, position: tuple[int, int]) -> ast.stmt | None:
        """The last import or import setting before `position` and before any definition."""
        preamble_end = None
        for statement in self.tree.body:
            if get_end(statement) > position or (preamble_end and isinstance(statement, (*FUNCTIONS, ast.ClassDef))):
                break
            is_setting = isinstance(statement, (ast.Assign, ast.Expr)) and self.get_source_segment(
                statement
            ).startswith(_IMPORT_SETTINGS)
            preamble_end = statement if is_setting or isinstance(statement, IMPORTS) else preamble_end
        return preamble_end

    def is_in_f_string(self, node: ast.AST) -> bool:
        return ast.FormattedValue in self._nodes and self.find_ancestor(node, ast.JoinedStr) is not None

    def runs_on_import(self, node: ast.AST) -> bool:
        scope: Scope | None = self.get_scope(node)
        while scope and not isinstance(scope.node, FUNCTIONS):
            scope = scope.parent
        return scope is None
