"""Reads the requirements and the commands of a requirement file, a shell script or a notebook."""

import codecs
import os
import re
from collections.abc import Iterator

from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.syntax.document import normalize_newlines, read_source
from paddle_upgrade.syntax.loader import is_notebook, open_document
lazy from paddle_upgrade.discovery.requirement_syntax import Requirement, find_requirements

_DISTRIBUTION = PACKAGE * 2
_INSTALL_COMMAND = " install "
# The UTF-32 LE mark starts with the UTF-16 LE one.
_ENCODINGS_BY_BOM = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_requirements(path: str) -> Iterator[tuple[int | None, Requirement]]:
    """Yields each with its notebook cell. Raises SourceError if `path` is unreadable."""
    is_toml = path.lower().endswith(".toml") or os.path.basename(path) == "Pipfile"
    for cell, source in read_commands(path, _INSTALL_COMMAND).items():
        if _DISTRIBUTION in source.lower():
            yield from ((cell, requirement) for requirement in find_requirements(source, is_toml=is_toml))


def read_requirement_text(path: str) -> str:
    """The lines that may name a required distribution, without comments. Raises SourceError if `path` is unreadable."""
    text = "\n".join(read_commands(path, _INSTALL_COMMAND).values())
    if path.endswith(".sh"):
        text = _keep_commands(text, _INSTALL_COMMAND)
    return re.sub(r"(?<!\S)#.*", "", text)


def read_commands(path: str, marker: str) -> dict[int | None, str]:
    """Returns the text of a file, or for each cell of a notebook the commands that contain `marker`."""
    data = read_source(path)
    if not is_notebook(path):
        # PowerShell writes UTF-16 for `pip freeze > requirements.txt`.
        encodings = (encoding for bom, encoding in _ENCODINGS_BY_BOM.items() if data.startswith(bom))
        return {None: normalize_newlines(data.decode(next(encodings, "utf-8-sig"), errors="replace"))}
    if marker.encode() not in data:
        return {}
    cell_sources = open_document(path, data).get_cell_sources()
    return {cell: _keep_commands(source, marker) for cell, source in cell_sources.items()}


def _keep_commands(source: str, marker: str) -> str:
    """Blanks every other line, which preserves the line numbers."""
    lines = []
    is_continued = False
    for line in source.split("\n"):
        is_kept = is_continued or marker in line
        lines.append(line if is_kept else "")
        is_continued = is_kept and line.endswith("\\")
    return "\n".join(lines)
