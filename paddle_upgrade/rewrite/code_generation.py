"""Generates the tokens of libcst nodes, and the source span of each expression.

This is the only module that uses libcst's internal `CodegenState`. The public `code_for_node` returns no tokens, and
`PositionProvider` costs more than parsing.
"""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from itertools import accumulate
from typing import Any

import libcst as cst
from libcst._nodes.internal import CodegenState

type Ancestry = tuple[cst.CSTNode, Ancestry] | None
"""A linked list from a node to the root."""

SELF_PARENTHESIZED = (cst.Tuple, cst.GeneratorExp)
"""In `ast`, the span of these includes their innermost parentheses."""
_INTERPOLATED_STRINGS = (cst.FormattedString, cst.TemplatedString)
_NO_CONTEXT = nullcontext()


class _TokenState(CodegenState):
    """Records only interpolated strings, whose text must not be mistaken for brackets or comments."""

    # Built-in functions make these hooks, which run for every node, cheaper than the empty methods of the base class.
    before_codegen: Any = id
    after_codegen: Any = id

    def __init__(self, indent: str, indent_step: str) -> None:
        super().__init__(indent_step, "\n", indent_tokens=[indent])
        self.add_token = self.tokens.append  # type: ignore[method-assign, assignment]
        self.recordings: list[tuple[cst.CSTNode, int, int, Ancestry]] = []
        """Each node with its range of token indexes, which excludes its parentheses."""
        self.ancestry: Ancestry = None
        self._open_nodes: list[tuple[cst.CSTNode, int]] = []

    def record_syntactic_position(self, node: cst.CSTNode, **_: Any) -> AbstractContextManager[None]:  # type: ignore[override]
        if type(node) not in _INTERPOLATED_STRINGS:
            return _NO_CONTEXT
        self._open_nodes.append((node, len(self.tokens)))
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        node, start = self._open_nodes.pop()
        self.recordings.append((node, start, len(self.tokens), self.ancestry))

    def generate(self, node: cst.CSTNode, *, is_elif: bool) -> None:
        if is_elif and isinstance(node, cst.If):
            node._codegen(self, is_elif=True)
        else:
            node._codegen(self)

    def merge_strings(self) -> list[str]:
        """The tokens, with each interpolated string as one token followed by empty ones."""
        tokens = self.tokens
        for node, start, end, _ in self.recordings:
            if type(node) in _INTERPOLATED_STRINGS:
                tokens[start:end] = ["".join(tokens[start:end]), *[""] * (end - start - 1)]
        return tokens


class _SpanState(_TokenState):
    """Records every node that has a syntactic position."""

    def before_codegen(self, node: cst.CSTNode) -> None:
        self.ancestry = (node, self.ancestry)

    def after_codegen(self, node: cst.CSTNode) -> None:
        self.ancestry = self.ancestry[1]  # type: ignore[index]

    def record_syntactic_position(self, node: cst.CSTNode, **_: Any) -> AbstractContextManager[None]:  # type: ignore[override]
        self._open_nodes.append((node, len(self.tokens)))
        return self


def generate_tokens(
    nodes: Iterable[cst.CSTNode], indent: str = "", indent_step: str = "    ", *, is_elif: bool = False
) -> list[str]:
    """Each bracket, comma, comment, string and newline is one token. Some tokens are empty."""
    state = _TokenState(indent, indent_step)
    for node in nodes:
        state.generate(node, is_elif=is_elif)
    return state.merge_strings()


def index_spans(root: cst.CSTNode, indent: str, *, is_elif: bool) -> tuple[list[str], dict[tuple[int, int], Ancestry]]:
    """The tokens of `root`, and its innermost node for each span of character offsets, as `ast` would report it."""
    state = _SpanState(indent, "    ")
    state.generate(root, is_elif=is_elif)
    offsets = [0, *accumulate(map(len, state.tokens))]
    nodes_by_span = {}
    for node, start, end, ancestry in reversed(state.recordings):
        if type(node) in SELF_PARENTHESIZED:
            start, end = _adjust_to_ast_span(node, state.tokens, start, end)
        nodes_by_span[offsets[start], offsets[end]] = ancestry
    return state.merge_strings(), nodes_by_span


def _adjust_to_ast_span(node: cst.CSTNode, tokens: list[str], start: int, end: int) -> tuple[int, int]:
    if isinstance(node, cst.Tuple) and not node.lpar:
        while not tokens[end - 1].strip(" \t\\\n"):
            end -= 1
        return start, end
    # A generator that is the only argument shares the parentheses of the call.
    start -= 1
    while tokens[start] != "(":
        start -= 1
    return start, tokens.index(")", end) + 1
