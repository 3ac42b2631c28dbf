"""A Jupyter notebook as one Python text. An edit replaces the source of its cell, and no other byte."""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from paddle_upgrade.syntax.document import (
    LineEdit,
    SourceError,
    check_size,
    edit_lines,
    normalize_newlines,
    split_lines,
)
from paddle_upgrade.syntax.masked_cell import MaskedCell

_PUNCTUATION = re.compile(r"[\s,:]*")
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
_DECODER = json.JSONDecoder()


class _Cell(NamedTuple):
    number: int
    """Among all cells, from 1."""
    source: str
    masked: MaskedCell


def _list_code_cells(content: Any) -> Iterator[tuple[int, str]]:
    if content.get("nbformat", 4) < 4:
        raise SourceError("a notebook of format 3 or older; save it with a current Jupyter")
    language = ((content.get("metadata") or {}).get("kernelspec") or {}).get("language") or "python"
    for number, cell in enumerate(content["cells"] if "python" in language.lower() else (), 1):
        if cell["cell_type"] == "code":
            yield number, "".join(cell["source"])


class NotebookDocument:
    def __init__(self, data: bytes) -> None:
        try:
            self._json = data.decode()
            sources = list(_list_code_cells(json.loads(self._json.removeprefix("\ufeff"))))
        except (ValueError, RecursionError) as error:
            raise SourceError(f"not a valid notebook: {error}", getattr(error, "lineno", 1)) from error
        except (LookupError, TypeError, AttributeError) as error:
            raise SourceError("not a valid notebook: its cells are missing or malformed") from error
        check_size(sum(len(source) for _, source in sources))
        self._cells: list[_Cell] = []
        self._first_lines: list[int] = []
        lines: list[str] = []
        for number, source in sources:
            try:
                self._cells.append(_Cell(number, source, MaskedCell(normalize_newlines(source))))
            except SourceError as error:
                raise SourceError(str(error), error.line, number) from error
            self._first_lines.append(len(lines) + 1)
            # The blank line distinguishes an insertion at the end of one cell from one at the top of the next.
            lines += [*self._cells[-1].masked.lines, ""]
        self.text = "\n".join(lines)

    def list_script_paths(self) -> list[str]:
        """The arguments of `%run`."""
        return [path for cell in self._cells for path in cell.masked.script_paths]

    def list_embedded_programs(self) -> list[tuple[int, str]]:
        """Each cell that is a separate program: its last line in `text`, and its code."""
        cells = zip(self._first_lines, (cell.masked for cell in self._cells), strict=True)
        return [(first + len(cell.lines) - 1, cell.embedded_program) for first, cell in cells if cell.embedded_program]

    def _find_cell(self, line: int) -> tuple[_Cell, int]:
        """The cell, and the number of lines of `text` before it."""
        index = bisect_right(self._first_lines, line) - 1
        return self._cells[index], self._first_lines[index] - 1

    def locate_line(self, line: int) -> tuple[int | None, int]:
        cell, line_offset = self._find_cell(line)
        return cell.number, cell.masked.starts[max(min(line - line_offset, len(cell.masked.lines)), 1) - 1]

    def get_cell_sources(self) -> dict[int | None, str]:
        return {cell.number: normalize_newlines(cell.source) for cell in self._cells}

    def apply_edits(self, edits: Sequence[LineEdit]) -> bytes:
        by_cell = defaultdict(list)
        for first, last, lines in edits:
            cell, line_offset = self._find_cell(first)
            by_cell[cell].append(cell.masked.unmask_edit(LineEdit(first - line_offset, last - line_offset, lines)))
        text = self._json
        cells = [start for start, _ in _find_json_values(text, _find_json_member(text, text.index("{"), "cells")[0])]
        pieces, copied_end = [], 0
        for cell, cell_edits in by_cell.items():
            start, end = _find_json_member(text, cells[cell.number - 1], "source")
            pieces += [
                text[copied_end:start],
                _serialize_like(text[start:end], edit_lines(cell.source, cell_edits), text.isascii()),
            ]
            copied_end = end
        return "".join([*pieces, text[copied_end:]]).encode(errors="backslashreplace")


def _find_json_values(text: str, start: int) -> Iterator[tuple[int, int]]:
    """The span of each item of the JSON array at `start`, or of each key and each value of the object there."""
    end = start + 1
    while (gap := _PUNCTUATION.match(text, end)) and text[gap.end()] not in "]}":
        _, end = _DECODER.raw_decode(text, gap.end())
        yield gap.end(), end


def _find_json_member(text: str, start: int, name: str) -> tuple[int, int]:
    spans = list(_find_json_values(text, start))
    return {json.loads(text[slice(*key)]): value for key, value in zip(spans[::2], spans[1::2], strict=True)}[name]


def _serialize_like(old: str, source: str, is_ascii: bool) -> str:
    """A cell's source as JSON, in the layout of the old value and with its spelling of the lines that stay."""
    if old.startswith('"'):
        return json.dumps(source, ensure_ascii=is_ascii)
    items = list(_STRING.finditer(old))
    spans = [item.span() for item in items]
    spellings = dict(zip(json.loads(old), (item[0] for item in items), strict=True))
    lines = [spellings.get(line) or json.dumps(line, ensure_ascii=is_ascii) for line in split_lines(source)]
    if not lines or not spans:
        return f"[{', '.join(lines)}]"
    opening, closing = old[: spans[0][0]], old[spans[-1][1] :]
    separator = old[spans[0][1] : spans[1][0]] if spans[1:] else "," + opening[1:]
    return opening + separator.join(lines) + closing
