"""The libcst transformers for logical lines: edit imports, add markers, and insert, remove or wrap statements."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import libcst as cst

from paddle_upgrade.rewrite.expression_transformers import ShallowTransformer
from paddle_upgrade.rewrite.item_whitespace import NO_SPACE, remove_gaps
from paddle_upgrade.syntax.comments import format_marker

type StatementLine = cst.SimpleStatementLine | cst.BaseCompoundStatement

BLANK_LINE = cst.EmptyLine(indent=False)


class ImportTransformer(ShallowTransformer):
    """Removes names from an import statement, keeping the layout of the others."""

    def __init__(self, is_kept: Sequence[bool]) -> None:
        super().__init__()
        self._is_kept = is_kept

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        is_parenthesized = getattr(updated_node, "lpar", None) is not None
        opening = updated_node.lpar.whitespace_after if is_parenthesized else NO_SPACE
        closing = updated_node.rpar.whitespace_before if is_parenthesized else NO_SPACE
        opening, *separators, closing = remove_gaps(opening, updated_node.names, closing, self._is_kept)
        has_trailing_comma = isinstance(updated_node.names[-1].comma, cst.Comma)
        last_comma = cst.Comma() if has_trailing_comma else cst.MaybeSentinel.DEFAULT
        commas = [*(cst.Comma(whitespace_after=gap) for gap in separators), last_comma]
        kept_names = [name for name, is_kept in zip(updated_node.names, self._is_kept, strict=True) if is_kept]
        names = [name.with_changes(comma=comma) for name, comma in zip(kept_names, commas, strict=True)]
        if is_parenthesized:
            return updated_node.with_changes(names=names, lpar=cst.LeftParen(opening), rpar=cst.RightParen(closing))
        return updated_node.with_changes(names=names)


class MarkerTransformer(ShallowTransformer):
    """Adds one review marker per message above a statement or clause."""

    def __init__(self, messages: Sequence[str]) -> None:
        super().__init__()
        self._messages = messages

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        markers = [cst.EmptyLine(comment=cst.Comment(format_marker(message))) for message in self._messages]
        return updated_node.with_changes(leading_lines=[*updated_node.leading_lines, *markers])


class HeaderTransformer(ShallowTransformer):
    """Inserts statements and decorators before a compound statement."""

    def __init__(self, inserted: Sequence[StatementLine | cst.Decorator]) -> None:
        super().__init__()
        self._statements = [node for node in inserted if not isinstance(node, cst.Decorator)]
        self._decorators = [node for node in inserted if isinstance(node, cst.Decorator)]

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        if self._decorators:
            updated_node = updated_node.with_changes(decorators=[*self._decorators, *updated_node.decorators])
        return cst.FlattenSentinel([*self._statements, updated_node])


@dataclass
class SimpleStatementEdit:
    before: Sequence[StatementLine] = ()
    after: Sequence[StatementLine] = ()
    is_removed: bool = False
    import_transformer: ImportTransformer | None = None
    with_blocks: list[tuple[cst.BaseExpression, int]] = field(default_factory=list)
    """The context and the statement count of each `with` block that ends with this statement, innermost first."""


class StatementTransformer(ShallowTransformer):
    """Inserts, removes and wraps the simple statements of one line."""

    def __init__(self, edits: Sequence[SimpleStatementEdit]) -> None:
        """`edits` has one entry per statement of the line."""
        super().__init__()
        self._edits = edits

    def leave_SimpleStatementLine(self, original_node: Any, updated_node: Any) -> Any:
        if len(self._edits) == 1 and not self._edits[0].with_blocks:
            return cst.FlattenSentinel(self._edit_single_statement(updated_node, self._edits[0]))
        lines = self._split_statements(updated_node.body)
        if lines and (statements := _join_statements(lines)):
            return updated_node.with_changes(body=statements)
        if lines:
            lines[-1] = _add_trailing_comment(lines[-1], updated_node.trailing_whitespace)
        return cst.FlattenSentinel([*updated_node.leading_lines, *lines])

    def leave_SimpleStatementSuite(self, original_node: Any, updated_node: Any) -> Any:
        lines = self._split_statements(updated_node.body)
        statements = _join_statements(lines)
        if statements is None:
            return cst.IndentedBlock(lines, header=updated_node.trailing_whitespace)
        return updated_node.with_changes(body=statements)  # libcst writes `pass` for an empty suite.

    def _edit_single_statement(self, line: cst.SimpleStatementLine, edit: SimpleStatementEdit) -> list[cst.CSTNode]:
        if not edit.is_removed:
            if edit.import_transformer:
                line = line.with_changes(body=[line.body[0].visit(edit.import_transformer)])
            return [*edit.before, line, *edit.after]
        replacements = list(edit.after)
        if replacements:
            replacements[0] = _add_trailing_comment(replacements[0], line.trailing_whitespace)
        return [*edit.before, *line.leading_lines, *replacements]

    def _split_statements(self, statements: Sequence[cst.BaseSmallStatement]) -> list[StatementLine]:
        """The edited statements, one per line."""
        groups: list[list[StatementLine]] = []
        for statement, edit in zip(statements, self._edits, strict=True):
            line = cst.SimpleStatementLine([statement.with_changes(semicolon=cst.MaybeSentinel.DEFAULT)])
            groups.append(self._edit_single_statement(line, edit))  # type: ignore[arg-type]
            for context, count in edit.with_blocks:
                body = [line for group in groups[-count:] for line in group]
                groups[-count:] = [[build_with_statement(context, body)], *[[] for _ in range(count - 1)]]
        return [line for group in groups for line in group]


def build_with_statement(context: cst.BaseExpression, body: Sequence[cst.BaseStatement]) -> cst.With:
    return cst.With([cst.WithItem(context)], cst.IndentedBlock(body))


def _join_statements(lines: Sequence[StatementLine]) -> list[cst.BaseSmallStatement] | None:
    """None if a line cannot follow a semicolon."""
    statements: list[cst.BaseSmallStatement] = []
    for line in lines:
        if not isinstance(line, cst.SimpleStatementLine) or line.leading_lines:
            return None
        statements += line.body
    return statements


def _add_trailing_comment(line: StatementLine, trailing_whitespace: cst.TrailingWhitespace) -> StatementLine:
    if not trailing_whitespace.comment:
        return line
    if isinstance(line, cst.SimpleStatementLine):
        return line.with_changes(trailing_whitespace=trailing_whitespace)
    return line.with_changes(body=line.body.with_changes(header=trailing_whitespace))
