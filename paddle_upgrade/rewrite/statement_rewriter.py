"""Runs the transformers over each logical line that the plan edits."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import libcst as cst

from paddle_upgrade.plan.file_plan import FilePlan, StatementEdit, WithBlock
from paddle_upgrade.plan.planned_nodes import InsertedDecorator, SourceStatement
from paddle_upgrade.rewrite.code_generation import generate_tokens
from paddle_upgrade.rewrite.expression_builder import ExpressionBuilder
from paddle_upgrade.rewrite.line_parser import LineParser, make_line_error, parse_block
from paddle_upgrade.rewrite.line_wrapping import format_lines, infer_line_width
from paddle_upgrade.rewrite.splicing import EditList
from paddle_upgrade.rewrite.statement_transformers import (
    BLANK_LINE,
    HeaderTransformer,
    ImportTransformer,
    MarkerTransformer,
    SimpleStatementEdit,
    StatementTransformer,
    build_with_statement,
)
from paddle_upgrade.syntax.document import LineEdit
from paddle_upgrade.syntax.logical_lines import LogicalLine, get_indent, is_compound
from paddle_upgrade.syntax.parsed_source import IMPORTS, Statement, get_end, get_start

_NO_EDIT = StatementEdit()


class _RewrittenLines(NamedTuple):
    edit: LineEdit
    original_comments: list[str]
    comments: list[str]


class StatementRewriter:
    def __init__(self, plan: FilePlan) -> None:
        self._plan = plan
        self._module = module = plan.module
        self._parser = LineParser(module)
        self._find_line = self._parser.lines.find_line
        self._builder = ExpressionBuilder(plan, self._parser)
        self._indent_step = "\t" if "\n\t" in module.text else "    "
        self._width = infer_line_width(module.lines)
        self._inline_blocks: dict[ast.stmt, list[WithBlock]] = defaultdict(list)
        """The `with` blocks that lie within one logical line, by their last statement."""
        self._multiline_blocks: list[WithBlock] = []
        for block in sorted(plan.with_blocks, key=_get_nesting_key):
            line = self._find_line(block.statements[0])
            is_shared_line = line.has_header or len(line.statements) > 1
            if is_shared_line and block.statements[-1] in line.statements and not is_compound(block.statements[0]):
                self._inline_blocks[block.statements[-1]].append(block)
            else:
                self._multiline_blocks.append(block)

    def build_edits(self) -> list[LineEdit]:
        """The edits are sorted and do not overlap."""
        plan = self._plan
        lines = {line.first: line for line in map(self._find_line, [*plan.replacements, *self._inline_blocks])}
        edited_statements: dict[int, list[Statement]] = defaultdict(list)
        for statement in sorted(plan.statements, key=get_start):
            line = self._find_line(statement)
            lines[line.first] = line
            edited_statements[line.first].append(statement)
        results = [self._rewrite_line(line, edited_statements.get(first, [])) for first, line in sorted(lines.items())]
        # Of two compound statements that end on one line, the inner one starts later.
        for statement in sorted(plan.statements, key=get_start, reverse=True):
            if is_compound(statement) and plan.statements[statement].after:
                results.append(self._insert_after_compound(statement))

        edits = EditList(self._module, self._restore_comments(results))
        edits.delete_comment_lines(plan.stale_markers)
        edits.collapse_blank_lines()
        for block in self._multiline_blocks:
            self._wrap_lines(edits, block)
        edits.protect_file_header()
        return edits.edits

    def _rewrite_line(self, line: LogicalLine, edited_statements: list[Statement]) -> _RewrittenLines:
        start, end = self._module.line_offsets[line.first - 1], self._module.line_offsets[line.last]
        parsed_line = self._parser.parse_line(line)
        nodes = [self._builder.apply_replacements(parsed_line.root, start, end)]
        if edited_statements or any(map(self._inline_blocks.__contains__, line.statements)):
            nodes = self._edit_statements(nodes[0], line, edited_statements)

        original_lines = self._module.lines[line.first - 1 : line.last]
        form_feeds, separator, indent = get_indent(original_lines[0]).rpartition("\f")
        tokens = generate_tokens(nodes, indent, self._indent_step, is_elif=parsed_line.is_elif)
        aligned_indents = parsed_line.aligned_indents if line.first < line.last else frozenset()
        lines = format_lines(tokens, original_lines, aligned_indents, self._width)
        del lines[len(lines) - parsed_line.scaffold_line_count :]
        if separator:
            lines[:1] = [form_feeds + separator + "".join(lines[:1])]
        edit = LineEdit(line.first, line.last, lines)
        return _RewrittenLines(edit, _list_comments(parsed_line.tokens), _list_comments(tokens))

    def _edit_statements(self, root: Any, line: LogicalLine, edited_statements: list[Statement]) -> list[cst.CSTNode]:
        edits = [self._plan.statements[statement] for statement in edited_statements]
        if messages := [message for edit in edits if not edit.is_moved for message in edit.markers]:
            root = root.visit(MarkerTransformer(messages))
        transformer = StatementTransformer([self._build_simple_edit(statement, line) for statement in line.statements])
        if not line.has_header:
            nodes = _flatten_result(root.visit(transformer))
            return [*nodes, BLANK_LINE] if self._needs_blank_line_after(line) else nodes
        if line.statements:
            root = root.with_changes(body=root.body.visit(transformer))
        if edited_statements and is_compound(edited_statements[0]) and edits[0].before:
            root = root.visit(HeaderTransformer(self._build_statements(edits[0].before)))
        return _flatten_result(root)

    def _build_simple_edit(self, statement: ast.stmt, line: LogicalLine) -> SimpleStatementEdit:
        edit = self._plan.statements.get(statement, _NO_EDIT)
        before, after = self._build_statements(edit.before), self._build_statements(edit.after)
        result = SimpleStatementEdit(before, after, self._is_removed(statement))
        if edit.removed_aliases and not result.is_removed:
            assert isinstance(statement, IMPORTS)
            is_kept = [alias not in edit.removed_aliases for alias in statement.names]
            result.import_transformer = ImportTransformer(is_kept)
        if self._starts_emptied_block(statement):
            result.after = self._build_statements([ast.Pass()])
        if self._has_call_after_import(line):
            after[-1] = after[-1].with_changes(leading_lines=[BLANK_LINE])
        for block in self._inline_blocks.get(statement, ()):
            result.with_blocks.append((self._builder.build_expression(block.context), len(block.statements)))
        return result

    def _has_call_after_import(self, line: LogicalLine) -> bool:
        """Such a call is separated from the imports by blank lines."""
        if line.has_header or len(line.statements) > 1 or not isinstance(line.statements[0], IMPORTS):
            return False
        inserted = self._plan.statements.get(line.statements[0], _NO_EDIT).after
        return bool(inserted) and isinstance(inserted[-1], ast.Expr)

    def _needs_blank_line_after(self, line: LogicalLine) -> bool:
        next_line = "".join(self._module.lines[line.last : line.last + 1])
        return bool(next_line.strip()) and self._has_call_after_import(line)

    def _is_removed(self, statement: ast.stmt) -> bool:
        edit = self._plan.statements.get(statement, _NO_EDIT)
        return edit.removed or (isinstance(statement, IMPORTS) and edit.removed_aliases.issuperset(statement.names))

    def _leaves_no_code(self, statement: ast.stmt) -> bool:
        edit = self._plan.statements.get(statement, _NO_EDIT)
        return self._is_removed(statement) and not edit.before and not edit.after

    def _starts_emptied_block(self, statement: ast.stmt) -> bool:
        if not self._leaves_no_code(statement):
            return False
        block = self._module.get_enclosing_block(statement)
        return block is not self._module.tree.body and statement is block[0] and all(map(self._leaves_no_code, block))

    def _build_statements(self, statements: Sequence[ast.stmt]) -> list[Any]:
        return [self._build_statement(statement) for statement in statements]

    def _build_statement(self, statement: ast.stmt) -> cst.CSTNode:
        if isinstance(statement, InsertedDecorator):
            return cst.Decorator(self._builder.build_expression(statement.value))
        if isinstance(statement, SourceStatement):
            return self._build_moved_statement(statement.node)
        return self._builder.build_statement(statement)

    def _build_moved_statement(self, statement: ast.stmt) -> cst.CSTNode:
        line = self._find_line(statement)
        root: Any = self._parser.parse_line(line).root
        suite = root.body if line.has_header else root
        node = suite.body[line.statements.index(statement)]
        node = self._builder.apply_replacements(node, *self._module.get_span(statement))
        moved_line = cst.SimpleStatementLine([node.with_changes(semicolon=cst.MaybeSentinel.DEFAULT)])
        if len(line.statements) == 1:
            moved_line = moved_line.with_changes(trailing_whitespace=suite.trailing_whitespace)
        marker_transformer = MarkerTransformer(self._plan.statements[statement].markers)
        return cst.ensure_type(moved_line.visit(marker_transformer), cst.SimpleStatementLine)

    def _insert_after_compound(self, statement: Statement) -> _RewrittenLines:
        nodes = self._build_statements(self._plan.statements[statement].after)
        tokens = generate_tokens(nodes, self._get_line_indent(statement.lineno), self._indent_step)
        last = get_end(statement)[0]
        lines = format_lines(tokens, [], frozenset(), self._width)
        return _RewrittenLines(LineEdit(last + 1, last, lines), [], _list_comments(tokens))

    def _get_line_indent(self, number: int) -> str:
        return get_indent(self._module.lines[number - 1]).rpartition("\f")[2]

    def _restore_comments(self, results: list[_RewrittenLines]) -> Iterator[LineEdit]:
        """A comment that was attached to removed code gets a line of its own above the statement."""
        moved_comments = Counter[str]()
        for _, original_comments, comments in results:
            if comments != original_comments:
                moved_comments.update(Counter(comments) - Counter(original_comments))
        for edit, original_comments, comments in results:
            if comments != original_comments:
                removed_comments = Counter(original_comments) - Counter(comments)
                lost_comments = removed_comments - moved_comments
                moved_comments.subtract(removed_comments - lost_comments)
                edit.lines[:0] = [self._get_line_indent(edit.first) + comment for comment in lost_comments.elements()]
            yield edit

    def _wrap_lines(self, edits: EditList, block: WithBlock) -> None:
        """Runs after the other edits, since the whole of a compound statement is indented."""
        first_statement, last_statement = block.statements[0], block.statements[-1]
        first_line, last_line = self._find_line(first_statement), self._find_line(last_statement)
        starts_line = is_compound(first_statement) or first_line.statements[0] is first_statement
        ends_line = is_compound(last_statement) or last_line.statements[-1] is last_statement
        if not starts_line or not ends_line:
            cause = "a 'with' block must start or end between two statements of one line; put each on its own line"
            raise make_line_error(self._module, last_line.first if starts_line else first_line.first, cause)
        first, last = first_line.first, max(last_line.last, get_end(last_statement)[0])
        indent = self._get_line_indent(first)
        while first - 1 in self._module.comments.markers and self._module.lines[first - 2].lstrip().startswith("#"):
            first -= 1

        def wrap(lines: list[str]) -> list[str]:
            # The two `pass` statements keep the first and the last comments inside the block.
            body = parse_block("\n".join([f"{indent}pass", *lines, f"{indent}pass", ""]), indent)
            statement = build_with_statement(self._builder.build_expression(block.context), body)
            wrapped = "".join(generate_tokens([statement], indent, self._indent_step)).split("\n")[:-2]
            del wrapped[-len(lines) - 1]
            return wrapped

        edits.transform_range(first, last, indent, wrap)


def _get_nesting_key(block: WithBlock) -> tuple[tuple[int, int], int]:
    """Sorts inner blocks before the blocks around them."""
    line, column = get_start(block.statements[0])
    return (-line, -column), len(block.statements)


def _flatten_result(result: Any) -> list[cst.CSTNode]:
    return list(result) if isinstance(result, cst.FlattenSentinel) else [result]


def _list_comments(tokens: list[str]) -> list[str]:
    return [token.rstrip() for token in tokens if token.startswith("#")] if "#" in "".join(tokens) else []
