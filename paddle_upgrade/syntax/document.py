"""A file's bytes as Python text, and edits of that text as bytes."""

import io
import os
import stat
import tokenize
from collections.abc import Sequence
from typing import NamedTuple, Protocol

MAX_FILE_SIZE = 100 << 20
"""Most of a large notebook is its outputs."""
_MAX_CODE_SIZE = 4 << 20


class SourceError(Exception):
    """A file that cannot be upgraded, with the cause in the user's terms."""

    def __init__(self, cause: str, line: int = 1, cell: int | None = None) -> None:
        super().__init__(cause)
        self.line, self.cell = line, cell


class LineEdit(NamedTuple):
    """Lines `first` to `last`, counted from 1, become `lines`. With `last == first - 1` it only inserts."""

    first: int
    last: int
    lines: list[str]


class Document(Protocol):
    text: str
    """Python source with LF line endings."""

    def locate_line(self, line: int) -> tuple[int | None, int]:
        """The cell, if any, and the line within it, for a line of `text`."""

    def get_cell_sources(self) -> dict[int | None, str]:
        """The code as the user sees it, by cell, with LF line endings."""

    def apply_edits(self, edits: Sequence[LineEdit]) -> bytes:
        """The file after `edits`, which are sorted and do not overlap."""


def read_source(path: str) -> bytes:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise SourceError("not a regular file")
        if status.st_size > MAX_FILE_SIZE:
            raise SourceError(f"larger than {MAX_FILE_SIZE >> 20} MB; exclude it")
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError as error:
        raise SourceError(error.strerror or str(error)) from error


def check_size(code_size: int) -> None:
    if code_size > _MAX_CODE_SIZE:
        raise SourceError(f"contains more than {_MAX_CODE_SIZE >> 20} MB of code; split it, or exclude it")


def split_lines(text: str) -> list[str]:
    """Keeps the line endings. Unlike str.splitlines, it breaks only where Python does."""
    return io.StringIO(text, newline="").readlines()


def normalize_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def edit_lines(original: str, edits: Sequence[LineEdit]) -> str:
    """A new line gets the line ending of the line that it replaces."""
    lines = split_lines(original)
    endings = [line[len(line.rstrip("\r\n")) :] for line in lines]
    unterminated = bool(lines) and not endings[-1]
    if unterminated:
        endings[-1] = endings[0] or "\n"
        lines[-1] += endings[-1]
    for first, last, new_lines in reversed(edits):
        ending = endings[min(first, len(endings)) - 1] if endings else "\n"
        unchanged_lines = {line.rstrip("\r\n"): line for line in lines[first - 1 : last]}
        lines[first - 1 : last] = [unchanged_lines.get(line, line + ending) for line in new_lines]
    if unterminated and lines:
        lines[-1] = lines[-1].rstrip("\r\n")
    return "".join(lines)


class ScriptDocument:
    def __init__(self, data: bytes) -> None:
        check_size(len(data))
        if b"\0" in data:
            line = data.count(b"\n", 0, data.index(b"\0")) + 1
            raise SourceError(
                "contains NUL bytes, so it is binary data or UTF-16; save it as UTF-8, or exclude it", line
            )
        try:
            self._encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
            self._original = data.decode(self._encoding)
        except UnicodeDecodeError as error:
            cause = f"not valid {error.encoding}; declare the file's encoding, as in '# coding: gbk'"
            raise SourceError(cause, data.count(b"\n", 0, error.start) + 1) from error
        except (SyntaxError, LookupError, UnicodeError) as error:
            raise SourceError(f"{error}; declare the file's encoding, as in '# coding: gbk'") from error
        self.text = normalize_newlines(self._original)

    def locate_line(self, line: int) -> tuple[int | None, int]:
        return None, line

    def get_cell_sources(self) -> dict[int | None, str]:
        return {None: self.text}

    def apply_edits(self, edits: Sequence[LineEdit]) -> bytes:
        return edit_lines(self._original, edits).encode(self._encoding)
