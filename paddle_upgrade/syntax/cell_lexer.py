"""Splits a notebook cell into logical lines, which Python's tokenizer cannot do in the presence of magics."""

import re

from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.parsed_source import parse_source

_STRING = "|".join(
    rf"{q * 3}[^{q}\\]*(?:(?:\\.|{q}(?!{q * 2}))[^{q}\\]*)*(?:{q * 3}|(?P<unclosed{ord(q)}>\\?\Z))"
    rf"|{q}[^{q}\\\n]*(?:\\.[^{q}\\\n]*)*{q}?"
    for q in "\"'"
)
_TOKEN = re.compile(rf"#[^\n]*|{_STRING}|\\\n|[][(){{}}\n?]|=[ \t]*(?=[!%])", re.DOTALL)
_INDENT = re.compile(r"[ \t]*")


def match_prefix(pattern: re.Pattern[str], text: str, start: int = 0) -> str:
    match = pattern.match(text, start)
    return match[0] if match else ""


def get_indent(text: str, start: int = 0) -> str:
    return match_prefix(_INDENT, text, start)


def scan_logical_line(text: str, start: int) -> tuple[int, int | None]:
    """The end of the Python code that begins at `start`, and the offset of the magic in its line, if there is one."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        character = token[0][0]
        depth += (character in "([{") - (character in ")]}")
        if token.lastgroup:
            depth = 1
        elif depth <= 0 and character in "\n=?":
            return token.start(), {"\n": None, "=": token.end(), "?": start}[character]
    if depth > 0:
        raise SourceError("not valid Python 3: a bracket or string is never closed", text.count("\n", 0, start) + 1)
    return len(text), None


def is_python(code: str) -> bool:
    try:
        return bool(parse_source(code).body) and not code.endswith("\\")
    except SyntaxError, ValueError:
        return False


def join_lines(code: str) -> str:
    """Moves comments to the end, since a line magic ends with its line even inside brackets."""
    comments = [token[0] for token in _TOKEN.finditer(code) if token[0].startswith("#")]
    code = _TOKEN.sub(lambda token: "" if token[0].startswith("#") else token[0], code)
    code = re.sub(r"(?<=[(\[{])\s*\n\s*|\s*\n\s*(?=[)\]}])", "", code)
    return "  ".join([re.sub(r"\s*\\?\n\s*", " ", code).rstrip(), *comments])
