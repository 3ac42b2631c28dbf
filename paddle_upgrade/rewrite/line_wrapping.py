"""Lays out the tokens of a transformed statement: realigns continuation lines, and wraps lines that became too long.

Only whitespace inside brackets changes.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from paddle_upgrade.syntax.logical_lines import get_indent

OPENING_BRACKETS = frozenset("([{")
CLOSING_BRACKETS = frozenset(")]}")
_PUNCTUATION = OPENING_BRACKETS | CLOSING_BRACKETS | {","}
_COMMON_WIDTHS = (80, 100, 120)
_LINES_PER_OUTLIER = 40
_TOLERANCE = 8
_MAX_HANGING_INDENT = 8
_MAX_WRAP_COUNT = 12


class _OpenBracket(NamedTuple):
    line_index: int
    token_index: int
    column: int
    is_hanging: bool
    """Whether no code follows it on its line."""


class _PunctuationToken(NamedTuple):
    token_index: int
    column: int
    text: str
    open_brackets: tuple[_OpenBracket, ...]
    """Those that are open after the token, outermost first."""


@dataclass(slots=True)
class _PhysicalLine:
    prefix: str
    """The indent, or the rest of a token that started on an earlier line."""
    tokens: list[str] = field(default_factory=list)
    starts_inside_token: bool = False
    open_brackets: tuple[_OpenBracket, ...] = ()
    """Those that are open at its start; empty if it starts inside a token, since its indent is then fixed."""
    punctuation: list[_PunctuationToken] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.prefix + "".join(self.tokens)

    @property
    def code(self) -> str:
        """The text without its comment."""
        has_comment = self.tokens and self.tokens[-1].startswith("#")
        return (self.prefix + "".join(self.tokens[:-1] if has_comment else self.tokens)).rstrip()


def infer_line_width(lines: list[str]) -> int:
    """The smallest common width that nearly all `lines` respect."""
    long_lengths = [length for length in map(len, lines) if length > _COMMON_WIDTHS[0]]
    for width in _COMMON_WIDTHS:
        outlier_count = sum(length > width for length in long_lengths)
        if outlier_count * _LINES_PER_OUTLIER <= len(lines):
            return width
    return _COMMON_WIDTHS[-1]


def find_aligned_indents(tokens: list[str]) -> frozenset[int]:
    """The indent widths of the lines that are aligned with their bracket, or nearly so."""
    lines, indents = _split_lines(tokens), set()
    _scan_brackets(lines)
    for line in lines:
        if not line.open_brackets or line.open_brackets[-1].is_hanging:
            continue
        bracket, indent = line.open_brackets[-1], len(line.prefix)
        max_hanging_indent = len(get_indent(lines[bracket.line_index].prefix)) + _MAX_HANGING_INDENT
        is_nearly_aligned = indent > max(max_hanging_indent, bracket.column - _TOLERANCE)
        if indent == bracket.column + 1 or is_nearly_aligned:
            indents.add(indent)
    return frozenset(indents)


def format_lines(
    tokens: list[str], original_lines: list[str], aligned_indents: frozenset[int], width: int
) -> list[str]:
    """The lines of `tokens`. A line may exceed `width` as far as the longest of `original_lines` did."""
    width = max(width, max(map(len, original_lines), default=0) - _TOLERANCE)
    if not aligned_indents:
        texts = "".join(tokens).split("\n")[:-1]
        if max(map(len, texts), default=0) <= width + _TOLERANCE:
            return texts
    lines = _split_lines(tokens)
    if aligned_indents:
        _realign_lines(lines, aligned_indents)
    for _ in range(_MAX_WRAP_COUNT):
        long_indexes = [index for index, line in enumerate(lines) if len(line.code) > width + _TOLERANCE]
        if not long_indexes:
            break
        _scan_brackets(lines)
        if not any(_wrap_line(lines, index, width) for index in long_indexes):
            break
    return [line.text for line in lines]


def _split_lines(tokens: list[str]) -> list[_PhysicalLine]:
    """`tokens` end with a newline."""
    line = _PhysicalLine("")
    lines = [line]
    for token in filter(None, tokens):
        if token == "\n":
            lines.append(line := _PhysicalLine(""))
        elif "\n" in token:
            head, *rest = token.split("\n")
            line.tokens.append(head)
            lines += [_PhysicalLine(piece, starts_inside_token=True) for piece in rest]
            line = lines[-1]
        elif line.tokens or not token.isspace():
            line.tokens.append(token)
        else:
            line.prefix += token
    return lines[:-1]


def _scan_brackets(lines: list[_PhysicalLine]) -> None:
    """Sets `open_brackets` and `punctuation` of each line."""
    stack: tuple[_OpenBracket, ...] = ()
    for line_index, line in enumerate(lines):
        line.open_brackets = () if line.starts_inside_token else stack
        line.punctuation = []
        column, code_end = len(line.prefix), len(line.code)
        for token_index, token in enumerate(line.tokens):
            if token in _PUNCTUATION:
                if token in OPENING_BRACKETS:
                    stack += (_OpenBracket(line_index, token_index, column, column + 1 == code_end),)
                elif token != ",":
                    stack = stack[:-1]
                line.punctuation.append(_PunctuationToken(token_index, column, token, stack))
            column += len(token)


def _realign_lines(lines: list[_PhysicalLine], aligned_indents: frozenset[int]) -> None:
    _scan_brackets(lines)
    shifts = [0] * len(lines)
    for index, line in enumerate(lines):
        if not line.open_brackets:
            continue
        bracket, indent = line.open_brackets[-1], len(line.prefix)
        shifts[index] = shifts[bracket.line_index]
        if indent in aligned_indents and not bracket.is_hanging:
            shifts[index] += bracket.column + 1 - indent
        if shifts[index] and line.tokens and "\t" not in line.prefix:
            line.prefix = " " * (indent + shifts[index])


def _wrap_line(lines: list[_PhysicalLine], index: int, width: int) -> bool:
    """Inserts one line break that shortens `lines[index]`. Returns False if there is no suitable position."""
    line = lines[index]
    code, line_indent = line.code, get_indent(line.text)
    tokens_within_width = [token for token in line.punctuation if token.column < width]
    # A break inside a bracket that closes within `width` would gain nothing.
    open_at_width = tokens_within_width[-1].open_brackets if tokens_within_width else line.open_brackets
    last_item_end = len(code.rstrip(")]} ,"))
    commas = [
        token
        for token in tokens_within_width
        if token.text == "," and token.column < last_item_end
        if token.open_brackets and token.open_brackets[-1] in open_at_width
    ]
    if commas:
        comma = min(commas, key=lambda token: (len(token.open_brackets), -token.column))
        bracket = comma.open_brackets[-1]
        indent = " " * (bracket.column + 1) if bracket.line_index == index else line_indent
        fits = len(indent) + len(line.text[comma.column + 1 :].lstrip()) <= width
        if "\t" not in line_indent and (fits or len(indent) < width // 2):
            _break_line(lines, index, comma.token_index, indent)
            return True
        line_brackets = list(comma.open_brackets)
    else:
        line_brackets = [
            bracket
            for bracket in open_at_width
            if bracket.line_index == index and code[bracket.column + 1 :][:1] not in CLOSING_BRACKETS
        ]
    outer_brackets = [bracket for bracket in line.open_brackets if bracket in open_at_width]
    for bracket in outer_brackets + line_brackets:
        max_hanging_indent = len(get_indent(lines[bracket.line_index].text)) + _MAX_HANGING_INDENT
        if not bracket.is_hanging and bracket.column > max_hanging_indent:
            _convert_to_hanging_indent(lines, bracket)
            return True
    return False


def _convert_to_hanging_indent(lines: list[_PhysicalLine], bracket: _OpenBracket) -> None:
    """Breaks the line after `bracket`, and moves the lines that were aligned with it."""
    text = lines[bracket.line_index].text
    indent = get_indent(text) + ("\t" if text.startswith("\t") else "    ")
    aligned_indent = " " * (bracket.column + 1)
    for line in lines:
        if bracket in line.open_brackets and line.prefix.startswith(aligned_indent):
            line.prefix = indent + line.prefix.removeprefix(aligned_indent)
    _break_line(lines, bracket.line_index, bracket.token_index, indent)


def _break_line(lines: list[_PhysicalLine], index: int, token_index: int, indent: str) -> None:
    """Moves the tokens after `token_index` to a new line."""
    tokens = lines[index].tokens
    moved_tokens = tokens[token_index + 1 :]
    del tokens[token_index + 1 :]
    while moved_tokens and moved_tokens[0].isspace():
        del moved_tokens[0]
    lines.insert(index + 1, _PhysicalLine(indent, moved_tokens))
