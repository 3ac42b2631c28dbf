"""Presents a notebook cell as plain Python, and translates edits of that text back to the cell."""

import re
from collections.abc import Generator, Iterator

from paddle_upgrade.syntax.cell_lexer import get_indent, is_python, match_prefix, scan_logical_line
from paddle_upgrade.syntax.cell_prefixes import CellPrefixes
from paddle_upgrade.syntax.document import LineEdit
from paddle_upgrade.syntax.ipython_magics import AUTOMAGIC_NAMES, CodeMagic, MaskedMagic, RunMagic, mask_magic

_MAGIC_LINE = re.compile(r"(?:\\\n|[^\n])*")
_ESCAPES = tuple("%!?,;/")
_ESCAPED_LINE = re.compile(r"\n[ \t]*[%!,;/]")
_ASSIGNED_MAGIC = re.compile(r"=[ \t]*[!%]")
_FIRST_WORD = re.compile(r"\n[ \t]*(\w+) +[^=]")
_PYTHON_CONTINUATION = re.compile(r"\w+ +(?:[-+*/|&]?=|[(\[,:])")
_PYTHON_CELL_MAGIC = re.compile(r"%%(?:time|timeit|prun|memit|capture|debug)\b")
_LOCAL_SCOPE_MAGIC = re.compile(r"%%timeit\b")
_PROGRAM_CELL_MAGIC = re.compile(r"%%(?:(?:writefile|file) .*\.py\b|(?:script +)?python)")
_FUNCTION_INDENT = " "


def _is_plain_python(text: str) -> bool:
    """Lets most cells skip the scan: they have no sign of a magic, nor of an unclosed bracket or string."""
    is_balanced = sum(map(text.count, "([{")) == sum(map(text.count, ")]}"))
    if not is_balanced or text.count('"""') % 2 or text.count("'''") % 2 or "?" in text:
        return False
    if _ESCAPED_LINE.search("\n" + text) or _ASSIGNED_MAGIC.search(text):
        return False
    return AUTOMAGIC_NAMES.isdisjoint(_FIRST_WORD.findall("\n" + text))


def _is_automagic(line: str, is_whole_cell: bool) -> bool:
    """IPython reads `cd /data` as a magic if it is the whole cell. Elsewhere only invalid Python is taken for one."""
    if line.partition(" ")[0] not in AUTOMAGIC_NAMES or " " not in line or _PYTHON_CONTINUATION.match(line):
        return False
    return is_whole_cell or not is_python(line)


def _move_cell_magic_first(lines: list[str]) -> list[str]:
    """Markers above it move to the end of its line, where they still belong to its setup statement."""
    index = next((index for index, line in enumerate(lines) if line.startswith("%%")), None)
    if index is None:
        return lines
    comments = [line for line in lines[:index] if line.startswith("#")]
    statements = [line for line in lines[:index] if line not in comments]
    return ["  ".join([lines[index], *comments]), *statements, *lines[index + 1 :]]


class MaskedCell:
    """A placeholder is one line. It ends in a comment with its index, which the rewrite stage preserves."""

    def __init__(self, source: str) -> None:
        """`source` has LF line endings."""
        self.lines: list[str] = []
        self.starts = [1]
        """The cell's own line number for each of `lines`, and then for the line after the last."""
        self.embedded_program = ""
        """The body of a cell that is a separate program, such as one under `%%writefile`."""
        self._magics: list[MaskedMagic] = []
        self._body_indent = ""
        self._header_end = 0
        """The number of the cell's lines up to its last cell magic."""
        self._tag = "#\ue000"
        while self._tag in source:
            self._tag += "\ue000"
        self._prefixes = CellPrefixes(source.removesuffix("\n").split("\n") if source else [])
        text = "\n".join(self._prefixes.stripped_lines)
        if _is_plain_python(text):
            self.lines = self._prefixes.stripped_lines
            self.starts = list(range(1, len(self.lines) + 2))
            return
        for masked_line, line_count in self._mask_lines(text):
            self.lines.append(masked_line and self._body_indent + masked_line)
            self.starts.append(self.starts[-1] + line_count)

    @property
    def script_paths(self) -> list[str]:
        """The arguments of `%run`."""
        return [magic.script_path for magic in self._magics if isinstance(magic, RunMagic)]

    def _mask_lines(self, text: str) -> Iterator[tuple[str, int]]:
        """Each line of Python, with the number of the cell's lines that it stands for."""
        position, is_at_top = 0, True
        while position <= len(text):
            start = position + len(get_indent(text, position))
            line = match_prefix(_MAGIC_LINE, text, start)
            end = start + len(line)
            if not (is_at_top and line.startswith("%%")):
                end = yield from self._mask_statement(text, position, start, line)
                is_at_top = is_at_top and not line
            elif _PYTHON_CELL_MAGIC.match(line):
                yield from self._mask_cell_magic(line)
            else:
                if _PROGRAM_CELL_MAGIC.match(line):
                    self.embedded_program = text[end:]
                # The comment keeps the program visible to text searches.
                comment = "# " + " ".join(re.findall(r"\w+", self.embedded_program))
                yield comment if self.embedded_program else "", text.count("\n", position) + 1
                return
            position = end + 1

    def _mask_cell_magic(self, line: str) -> Iterator[tuple[str, int]]:
        line_count = line.count("\n") + 1
        self._header_end = self.starts[-1] + line_count - 1
        magic = mask_magic(line, 0)
        if _LOCAL_SCOPE_MAGIC.match(line) and not self._body_indent:
            yield "def __timeit__():", 0  # IPython runs the cell inside a function.
            self._body_indent = _FUNCTION_INDENT
        yield self._add_magic(magic) if isinstance(magic, CodeMagic) else "", line_count

    def _mask_statement(self, text: str, position: int, start: int, line: str) -> Generator[tuple[str, int], None, int]:
        """`line` begins at `start`, and its indent at `position`. Returns the end of the logical line."""
        magic_start: int | None = start
        if not line.startswith(_ESCAPES) and not _is_automagic(line, is_whole_cell=line == text.strip()):
            end, magic_start = scan_logical_line(text, start)
        if magic_start is None:
            yield from ((python_line, 1) for python_line in text[position:end].split("\n"))
            return end
        end = magic_start + len(match_prefix(_MAGIC_LINE, text, magic_start))
        placeholder = self._add_magic(mask_magic(text[start:end], magic_start - start))
        yield text[position:start] + placeholder, text.count("\n", start, end) + 1
        return end

    def _add_magic(self, magic: MaskedMagic) -> str:
        self._magics.append(magic)
        return f"{magic.placeholder}  {self._tag}{len(self._magics) - 1}"

    def unmask_edit(self, edit: LineEdit) -> LineEdit:
        """Translates an edit of `lines` to an edit of the cell."""
        lines = [line.removeprefix(self._body_indent) for line in edit.lines]
        if self._magics and lines:
            lines = list(self._restore_magics("\n".join(lines)))
        first, last = self.starts[edit.first - 1], self.starts[edit.last] - 1
        # A cell magic works only on the first line.
        if last < first <= self._header_end:
            first, last = self._header_end + 1, self._header_end
        elif first <= self._header_end:
            lines = _move_cell_magic_first(lines)
        return LineEdit(first, last, self._prefixes.restore_prefixes(lines, first, last))

    def _restore_magics(self, text: str) -> Iterator[str]:
        position = 0
        while position <= len(text):
            end, _ = scan_logical_line(text, position)
            yield from self._restore_magic(text[position:end])
            position = end + 1

    def _restore_magic(self, statement: str) -> list[str]:
        tag = re.search(rf" *{self._tag}(\d+)", statement)
        if tag is None:
            return statement.split("\n")
        magic, indent = self._magics[int(tag[1])], get_indent(statement)
        code = statement.replace(tag[0], "").removeprefix(indent)
        source = magic.source if code == magic.placeholder.rstrip(" ") else magic.apply_edit(code)
        return (indent + source).split("\n") if source else []
