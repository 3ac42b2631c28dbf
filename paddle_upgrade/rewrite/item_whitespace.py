"""Computes the whitespace between comma-separated items when some are removed or added."""

from collections.abc import Sequence

import libcst as cst

type Whitespace = cst.BaseParenthesizableWhitespace

NO_SPACE = cst.SimpleWhitespace("")
ONE_SPACE = cst.SimpleWhitespace(" ")
COMMA = cst.Comma(whitespace_after=ONE_SPACE)


def has_newline(whitespace: Whitespace) -> bool:
    return type(whitespace) is cst.ParenthesizedWhitespace


def remove_gaps(
    opening: Whitespace, items: Sequence[cst.Arg | cst.ImportAlias], closing: Whitespace, is_kept: Sequence[bool]
) -> list[Whitespace]:
    """The whitespace after the opening bracket, then that after each item which is kept."""
    gaps = [opening]
    for index, item in enumerate(items):
        is_last = index == len(items) - 1
        gap = item.comma.whitespace_after if isinstance(item.comma, cst.Comma) else NO_SPACE
        if is_last and not has_newline(gap):
            gap = closing
        if is_kept[index]:
            gaps.append(gap)
        else:
            gaps[-1] = _merge_gaps(gaps[-1], gap, is_last=is_last)
    return gaps


def add_gaps(gaps: list[Whitespace], item_count: int) -> list[Whitespace]:
    """Extends the result of `remove_gaps` to `item_count` items. A list with one item per line stays so."""
    if len(gaps) == 1:
        return gaps + [ONE_SPACE] * item_count
    separators, new_gap = gaps[1:-1], ONE_SPACE
    if separators and all(map(has_newline, separators)):
        model = cst.ensure_type(separators[-1], cst.ParenthesizedWhitespace)
        new_gap = cst.ParenthesizedWhitespace(indent=model.indent, last_line=model.last_line)  # type: ignore[assignment]
    return [*gaps[:-1], *[new_gap] * (item_count + 1 - len(gaps)), gaps[-1]]


def _merge_gaps(before: Whitespace, after: Whitespace, *, is_last: bool) -> Whitespace:
    """The gap that remains when the item between two gaps is removed. Its comment moves to a line of its own."""
    if not isinstance(before, cst.ParenthesizedWhitespace):
        return after if is_last or has_newline(after) else before
    if not isinstance(after, cst.ParenthesizedWhitespace):
        is_plain_newline = not before.first_line.comment and not before.empty_lines
        return after if is_last and is_plain_newline else before
    empty_lines = list(before.empty_lines)
    if comment := after.first_line.comment:
        empty_lines.append(cst.EmptyLine(before.indent, before.last_line, comment))
    return after.with_changes(first_line=before.first_line, empty_lines=[*empty_lines, *after.empty_lines])
