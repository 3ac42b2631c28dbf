"""Splices rewritten statements into a file as edits of whole lines."""

import io
import tokenize
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from operator import attrgetter

from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.document import LineEdit
from paddle_upgrade.syntax.logical_lines import get_indent

_HEADER_LINE_COUNT = 2
"""Python reads a coding comment only from the first two lines."""
_get_range = attrgetter("first", "last")


class EditList:
    def __init__(self, module: ParsedModule, edits: Iterable[LineEdit]) -> None:
        self._module = module
        self.edits = sorted(edits, key=_get_range)
        """They do not overlap. Insertions at one line keep their order."""

    def delete_comment_lines(self, numbers: Iterable[int]) -> None:
        """Skips lines that also have code, or that are part of a rewritten statement."""
        comment_lines = [number for number in numbers if self._module.lines[number - 1].lstrip().startswith("#")]
        self._delete_lines([number for number in comment_lines if not self._is_edited(number)])

    def collapse_blank_lines(self) -> None:
        """Of the blank gaps around deleted lines, keeps only the largest; none at either end of a file or a cell."""
        deleted = {number for first, last, lines in self.edits if not lines for number in range(first, last + 1)}
        insertion_points = {edit.first for edit in self.edits if edit.first > edit.last}
        surplus_lines, end = [], 0
        for start in sorted(deleted):
            if start < end:
                continue
            end = start
            while start not in insertion_points and self._is_blank(start - 1):
                start -= 1
            end += 1
            while end not in insertion_points and (end in deleted or self._is_blank(end)):
                end += 1
            runs = groupby(range(start, end), deleted.__contains__)
            gaps = sorted((list(run) for is_deleted, run in runs if not is_deleted), key=len)
            is_between_code = self._is_in_cell(start - 1) and self._is_in_cell(end)
            keeps_gap = is_between_code or start in insertion_points or end in insertion_points
            surplus_lines += [number for gap in (gaps[:-1] if keeps_gap else gaps) for number in gap]
        self._delete_lines(surplus_lines)

    def transform_range(self, first: int, last: int, indent: str, transform: Callable[[list[str]], list[str]]) -> None:
        """Applies `transform` to the edited lines of a block at `indent`. It may add lines only at the start."""
        start = bisect_left(self.edits, (first, first), key=_get_range)
        end = bisect_left(self.edits, (last + 1, last), key=_get_range)
        while end < len(self.edits) and self._extends_block(self.edits[end], last, indent):
            end += 1
        # One edit per statement keeps the positions of the findings exact.
        edits = list(self._cover_lines(self.edits[start:end], first, last))
        original_lines = [line for edit in edits for line in edit.lines]
        lines = transform(original_lines)
        added_count = len(lines) - len(original_lines)
        remaining_lines = iter(lines[added_count:])
        edits = [edit._replace(lines=list(islice(remaining_lines, len(edit.lines)))) for edit in edits]
        edits[0].lines[:0] = lines[:added_count]
        self.edits[start:end] = edits

    def protect_file_header(self) -> None:
        """Inserts blank lines where a comment would otherwise become the shebang or the coding comment."""
        is_notebook = self._module.document.locate_line(1)[0] is not None
        if is_notebook or not self.edits or self.edits[0].first > _HEADER_LINE_COUNT:
            return
        original_header = _read_header(self._module.lines)
        all_edits = self._cover_lines(self.edits, 1, len(self._module.lines))
        lines = list(islice((line for edit in all_edits for line in edit.lines), _HEADER_LINE_COUNT))
        number, padding = self.edits[0].first, list[str]()
        for _ in range(_HEADER_LINE_COUNT):
            if _read_header([*lines[: number - 1], *padding, *lines[number - 1 :]]) != original_header:
                padding.append("")
        if padding:
            self.edits.insert(0, LineEdit(number, number - 1, padding))

    def _cover_lines(self, edits: list[LineEdit], first: int, last: int) -> Iterator[LineEdit]:
        """`edits`, and an edit that changes nothing for each other line from `first` to `last`."""
        for edit in [*edits, None]:
            for number in range(first, edit.first if edit else last + 1):
                yield LineEdit(number, number, [self._module.lines[number - 1]])
            if edit:
                yield edit
                first = edit.last + 1

    def _extends_block(self, edit: LineEdit, last: int, indent: str) -> bool:
        return _get_range(edit) == (last + 1, last) and len(get_indent(edit.lines[0])) >= len(indent)

    def _delete_lines(self, numbers: list[int]) -> None:
        if numbers:
            self.edits = sorted([*self.edits, *(LineEdit(number, number, []) for number in numbers)], key=_get_range)

    def _is_edited(self, number: int) -> bool:
        index = bisect_right(self.edits, number, key=attrgetter("first"))
        return index > 0 and self.edits[index - 1].last >= number

    def _is_in_cell(self, number: int) -> bool:
        """False outside the file, and for the line that separates two cells of a notebook."""
        lines, locate_line = self._module.lines, self._module.document.locate_line
        if number == len(lines):
            return bool(lines[-1])
        return 0 < number < len(lines) and locate_line(number)[0] == locate_line(number + 1)[0]

    def _is_blank(self, number: int) -> bool:
        if not self._is_in_cell(number) or self._module.lines[number - 1].strip(" \t"):
            return False
        return not self._is_edited(number)


def _read_header(lines: list[str]) -> tuple[bool, str | None]:
    """Whether `lines` start with a shebang, and their encoding, or None if it is invalid."""
    header = "\n".join(lines[:_HEADER_LINE_COUNT]).encode("ascii", "replace")
    try:
        encoding = tokenize.detect_encoding(io.BytesIO(header).readline)[0]
    except SyntaxError:
        encoding = None
    return header.startswith(b"#!"), encoding
