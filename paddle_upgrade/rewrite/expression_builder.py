"""Builds the libcst nodes of planned code, reusing the user's own nodes with the replacements nested in them."""

import ast
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any

import libcst as cst

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import QualifiedName, SourceExpression, map_operands
from paddle_upgrade.rewrite.call_layout import find_kept_arguments, find_layout_successor
from paddle_upgrade.rewrite.code_generation import SELF_PARENTHESIZED
from paddle_upgrade.rewrite.expression_transformers import (
    ArgumentTransformer,
    ReplacementTransformer,
    TemplateTransformer,
)
from paddle_upgrade.rewrite.item_whitespace import COMMA, NO_SPACE
from paddle_upgrade.rewrite.line_parser import LineParser
from paddle_upgrade.rewrite.parentheses import add_parentheses, has_unbracketed_newline, strip_parentheses
from paddle_upgrade.rewrite.precedence import needs_parentheses

_EQUAL = cst.AssignEqual(NO_SPACE, NO_SPACE)
_BRACKETED_PARENTS = (ast.keyword, ast.List, ast.Tuple)
_parse_expression = cache(cst.parse_expression)
_parse_statement = cache(cst.parse_statement)
_build_name = cache(cst.Name)


class ExpressionBuilder:
    def __init__(self, plan: FilePlan, parser: LineParser) -> None:
        self._plan = plan
        self._module = plan.module
        self._parser = parser
        spans = [(*plan.module.get_span(node), node) for node in plan.replacements]
        self._replaced_spans = sorted(spans, key=lambda span: (span[0], -span[1]))
        self._replaced_starts = [span[0] for span in self._replaced_spans]
        self._pending_counts = {node: len(replacements) for node, replacements in plan.replacements.items()}
        """The number of replacements of each node that are not being built at the moment."""
        self._replaced_node: ast.AST = plan.module.tree
        self._layout_successor: ast.Call | None = None

    def apply_replacements[Node: cst.CSTNode](self, root: Node, start: int, end: int) -> Node:
        """`root` is the user's code between the offsets `start` and `end`."""
        replacements, ancestors, flattened = {}, set(), set()
        for node in self._find_outermost_replaced(start, end):
            original, ancestry = self._find_ancestry(node)
            replacements[id(original)] = self._build_replacement(node, original)
            if self._expands_to_elements(node):
                flattened.add(id(original))
            while ancestry and id(ancestry[0]) not in ancestors:
                ancestors.add(id(ancestry[0]))
                ancestry = ancestry[1]
        if not replacements:
            return root
        return root.visit(ReplacementTransformer(replacements, ancestors, flattened))  # type: ignore[return-value]

    def build_statement(self, statement: ast.stmt) -> cst.SimpleStatementLine | cst.BaseCompoundStatement:
        return self._inline_template(statement, _parse_statement)

    def build_expression(self, node: ast.expr) -> cst.BaseExpression:
        match node:
            case QualifiedName():
                return _parse_expression(self._plan.spellings[node])
            case SourceExpression():
                return self._build_source_expression(node.node)
            case ast.Constant(value=str(value)):
                return _parse_expression(self._format_string(value))
            case ast.Constant():
                return _parse_expression(ast.unparse(node))
            case ast.Name():
                return _parse_expression(node.id)
            case ast.Call():
                return self._build_call(node)
            case ast.Attribute():
                return cst.Attribute(self._build_operand(node.value, node), _build_name(node.attr))
        return self._inline_template(node, _parse_expression)

    def _find_outermost_replaced(self, start: int, end: int) -> Iterator[ast.expr]:
        index = bisect_left(self._replaced_starts, start)
        while index < len(self._replaced_spans) and self._replaced_starts[index] < end:
            _, node_end, node = self._replaced_spans[index]
            index += 1
            if node_end <= end and self._pending_counts[node]:
                yield node
                index = bisect_left(self._replaced_starts, node_end, index)

    def _find_ancestry(self, node: ast.expr) -> tuple[Any, Any]:
        ancestry = self._parser.find_ancestry(node)
        if ancestry is None:
            raise LookupError(f"libcst has no node for the {type(node).__name__} at line {node.lineno}")
        return ancestry

    def _build_replacement(self, node: ast.expr, original: cst.BaseExpression) -> cst.BaseExpression:
        """The replacement of `node`, with the parentheses that its position needs."""
        replacement = self._build_source_expression(node)
        user_count = len(original.lpar) - (type(original) in SELF_PARENTHESIZED)
        # `(a / b).numpy()` needs no parentheses once the operator is a call.
        parent = self._module.parents[node]
        is_one_line_receiver = isinstance(parent, ast.Attribute) and parent.lineno == parent.end_lineno
        is_redundant = is_one_line_receiver and isinstance(node, ast.BinOp) and isinstance(replacement, cst.Call)
        # `(a > b).astype(dtype)` has parentheses of its own, which may also hold line breaks.
        match replacement:
            case cst.Call(func=cst.Attribute(value=receiver)) if receiver.lpar and isinstance(parent, ast.BinOp):
                is_redundant = "#" not in self._module.get_source_segment(parent)
        if user_count > 0 and not is_redundant:
            return add_parentheses(replacement, original.lpar[:user_count], original.rpar[-user_count:])
        if not self._needs_parentheses(SourceExpression(node), replacement, self._module.parents[node], node):
            return replacement
        start, end = self._module.get_span(node)
        is_only_argument = self._module.text[start - 1 : start] + self._module.text[end : end + 1] == "()"
        return replacement if is_only_argument else add_parentheses(replacement)

    def _expands_to_elements(self, node: ast.expr) -> bool:
        """Whether a class in a tuple becomes a tuple of classes. `except` rejects nested tuples.

        The same holds for a `with` item that becomes several items.
        """
        if isinstance(self._module.parents[node], ast.withitem):
            return isinstance(self._plan.replacements[node][-1], ast.Tuple)
        if not isinstance(self._module.parents[node], ast.Tuple) or not isinstance(node, (ast.Name, ast.Attribute)):
            return False
        replacement = self._plan.replacements[node][-1]
        if not isinstance(replacement, ast.Tuple) or not replacement.elts:
            return False
        return all(isinstance(element, (ast.Name, QualifiedName)) for element in replacement.elts)

    def _build_source_expression(self, node: ast.expr) -> cst.BaseExpression:
        """The user's `node` with its pending replacements, and without redundant parentheses."""
        if not self._pending_counts.get(node):
            if self._lacks_cst_expression(node):
                return self.build_expression(_copy_as_planned(node))
            original = self._find_ancestry(node)[0]
            return strip_parentheses(self.apply_replacements(original, *self._module.get_span(node)))
        outer_state = self._replaced_node, self._layout_successor
        self._pending_counts[node] -= 1
        replacement = self._plan.replacements[node][self._pending_counts[node]]
        self._replaced_node, self._layout_successor = node, find_layout_successor(node, replacement)
        expression = self.build_expression(replacement)
        self._pending_counts[node] += 1
        self._replaced_node, self._layout_successor = outer_state
        return expression

    def _lacks_cst_expression(self, node: ast.expr) -> bool:
        """libcst stores `*x`, `a:b` and the indexes of `x[a, b]` in the node of their parent."""
        if isinstance(node, ast.Tuple):
            return self._parser.find_ancestry(node) is None
        return isinstance(node, (ast.Starred, ast.Slice))

    def _expand_source(self, node: ast.expr) -> ast.expr:
        """Copies a node of the user's that libcst stores in its parent, so that it is built like a planned one."""
        if isinstance(node, SourceExpression) and self._lacks_cst_expression(node.node):
            return _copy_as_planned(node.node)
        return node

    def _get_outermost_node(self, node: ast.expr) -> ast.expr:
        """The node that determines the precedence of `node` after all replacements."""
        pending_counts: dict[ast.expr, int] = {}
        while isinstance(node, SourceExpression):
            source = node.node
            index = pending_counts.get(source, self._pending_counts.get(source, 0)) - 1
            pending_counts[source] = index
            node = self._plan.replacements[source][index] if index >= 0 else source
        return node

    def _needs_parentheses(
        self, node: ast.expr, expression: cst.BaseExpression, parent: ast.AST, child: ast.expr
    ) -> bool:
        """Whether `expression`, built from `node`, needs them at the position of `child` in `parent`."""
        if needs_parentheses(self._get_outermost_node(node), parent, child):
            return True
        if not isinstance(node, SourceExpression) or node.node.lineno == node.node.end_lineno:
            return False
        is_argument = isinstance(parent, ast.Call) and child is not parent.func
        is_planned_item = node is child and (is_argument or isinstance(parent, _BRACKETED_PARENTS))
        return not is_planned_item and has_unbracketed_newline(expression)

    def _build_operand(self, child: ast.expr, parent: ast.AST) -> cst.BaseExpression:
        expression = self.build_expression(child)
        return add_parentheses(expression) if self._needs_parentheses(child, expression, parent, child) else expression

    def _build_call(self, call: ast.Call) -> cst.BaseExpression:
        function = self._build_operand(call.func, call)
        items: list[ast.expr | ast.keyword] = [*map(self._expand_source, call.args), *call.keywords]
        arguments = [self._build_argument(item, call, is_last=item is items[-1]) for item in items]
        if call is not self._layout_successor:
            return cst.Call(function, arguments)
        assert isinstance(self._replaced_node, ast.Call)
        transformer = ArgumentTransformer(function, arguments, find_kept_arguments(self._replaced_node, call))
        original: cst.Call = self._find_ancestry(self._replaced_node)[0]
        return cst.ensure_type(original.visit(transformer), cst.Call)

    def _build_argument(self, item: ast.expr | ast.keyword, call: ast.Call, *, is_last: bool) -> cst.Arg:
        comma = cst.MaybeSentinel.DEFAULT if is_last else COMMA
        if isinstance(item, ast.Starred):
            return cst.Arg(self._build_operand(item.value, item), comma=comma, star="*")
        if not isinstance(item, ast.keyword):
            return cst.Arg(self._build_operand(item, call), comma=comma)
        if item.arg is None:
            return cst.Arg(self._build_operand(item.value, item), comma=comma, star="**")
        return cst.Arg(self._build_operand(item.value, item), _build_name(item.arg), _EQUAL, comma)

    def _inline_template[Node: cst.CSTNode](self, node: ast.AST, parse: Callable[[str], Node]) -> Node:
        """Parses `node` with a placeholder for each operand, which makes the parse cacheable, and fills those in."""
        operands: dict[str, cst.BaseExpression] = {}

        def insert_placeholder(child: ast.expr, parent: ast.AST) -> ast.expr:
            if _is_part_of_template(expanded := self._expand_source(child), parent):
                return map_operands(expanded, insert_placeholder)
            operand = self._build_operand(child, parent)
            placeholder = f"_operand_{len(operands)}"
            operands[placeholder] = operand
            return ast.Name(placeholder)

        template = parse(ast.unparse(ast.fix_missing_locations(map_operands(node, insert_placeholder))))
        return template.visit(TemplateTransformer(operands)) if operands else template  # type: ignore[return-value]

    @cached_property
    def _preferred_quote(self) -> str:
        text = self._module.text
        double_quote_count = text.count('"') - 3 * text.count('"""')
        return '"' if double_quote_count > text.count("'") else "'"

    def _format_string(self, value: str) -> str:
        quote, literal = self._preferred_quote, repr(value)
        if self._module.is_in_f_string(self._replaced_node):
            # Before Python 3.12, an f-string cannot contain its own quote.
            f_string = self._module.find_ancestor(self._replaced_node, ast.JoinedStr)
            quote = "'" if f_string and self._module.get_source_segment(f_string).endswith('"') else '"'
        return literal if quote in value else quote + literal[1:-1] + quote


def _copy_as_planned(node: ast.expr) -> ast.expr:
    return map_operands(node, lambda child, _parent: SourceExpression(child))


def _is_part_of_template(child: ast.expr, parent: ast.AST) -> bool:
    """Whether `child` is parsed with `parent`, because it is no expression on its own or needs no operand."""
    if isinstance(child, (ast.Starred, ast.Slice)) or isinstance(parent, ast.JoinedStr):
        return True
    if isinstance(child, ast.Tuple):  # It has no parentheses in these positions.
        return isinstance(parent, ast.Subscript) or isinstance(getattr(child, "ctx", None), ast.Store)
    return (
        isinstance(child, ast.Constant) and isinstance(parent, (ast.List, ast.Tuple)) and type(child.value) is not str
    )
