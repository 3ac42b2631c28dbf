"""Lists the imports of a file from its syntax tree. Only the part of the file that can hold one is parsed."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from paddle_upgrade.syntax.ast_matchers import get_called_name, get_string_literal
from paddle_upgrade.syntax.parsed_source import IMPORTS, get_start, parse_source
from paddle_upgrade.syntax.traversal import walk_nodes, walk_statements

DYNAMIC_IMPORT_FUNCTIONS = ("import_module", "__import__")
_CALL_HINTS = (*DYNAMIC_IMPORT_FUNCTIONS, "sys.path", "chdir")
_TOP_LEVEL_LINE = re.compile(r"\n(?!else\b|elif\b|except\b|finally\b)[A-Za-z_@]")
_PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)


class ModuleImport(NamedTuple):
    level: int
    """The number of leading dots."""
    name: str


class DirectoryChange(NamedTuple):
    line: int
    path: str | None
    """None if it is computed at run time."""


@dataclass
class ScannedImports:
    modules: list[ModuleImport] = field(default_factory=list)
    search_path_entries: list[list[str]] = field(default_factory=list)
    """The string literals of each call that adds to `sys.path`."""
    directory_changes: list[DirectoryChange] = field(default_factory=list)


def list_imported_modules(statement: ast.Import | ast.ImportFrom) -> list[ModuleImport]:
    """Each name that `from` takes from a package may be a module too."""
    if isinstance(statement, ast.Import):
        return [ModuleImport(0, alias.name) for alias in statement.names]
    package = statement.module or ""
    members = [f"{package}.{alias.name}".lstrip(".") for alias in statement.names if alias.name != "*"]
    return [ModuleImport(statement.level, name) for name in (package, *members)]


def get_dynamic_import(call: ast.Call) -> ModuleImport | None:
    """The module that `import_module("name")` or `__import__("name")` loads."""
    if get_called_name(call) not in DYNAMIC_IMPORT_FUNCTIONS or not call.args:
        return None
    text = get_string_literal(call.args[0]) or ""
    name = text.lstrip(".")
    package = get_string_literal(call.args[1]) if len(call.args) > 1 else None
    if package and text == "." + name:
        return ModuleImport(0, package + text)
    return ModuleImport(len(text) - len(name), name) if name else None


def scan_imports(text: str) -> ScannedImports:
    scanned = ScannedImports()
    last_call = max(map(text.rfind, _CALL_HINTS))
    last_offset = max(_find_last_import_keyword(text), last_call)
    if last_offset < 0:
        return scanned
    for statement in walk_statements(_parse_prefix(text, last_offset)):
        if isinstance(statement, IMPORTS):
            scanned.modules += list_imported_modules(statement)
        elif last_call >= 0 and not hasattr(statement, "body"):
            for node in walk_nodes(statement):
                if isinstance(node, ast.Call):
                    _scan_call(node, scanned)
    scanned.directory_changes.sort(key=lambda change: change.line)
    return scanned


def _find_last_import_keyword(text: str) -> int:
    """Skips longer words, such as `important`."""
    offset = text.rfind("import")
    while offset >= 0 and text[offset + len("import") : offset + len("import") + 1].isalpha():
        offset = text.rfind("import", 0, offset)
    return offset


def _parse_prefix(text: str, last_offset: int) -> list[ast.stmt]:
    """The statements up to the one at `last_offset`. A prefix that ends inside a statement does not parse."""
    if next_statement := _TOP_LEVEL_LINE.search(text, last_offset):
        with suppress(*_PARSE_ERRORS):
            return parse_source(text[: next_statement.start()]).body
    with suppress(*_PARSE_ERRORS):
        return parse_source(text).body
    return list(_parse_import_lines(text))


def _parse_import_lines(text: str) -> Iterator[ast.stmt]:
    """A file that does not parse is reported later. Until then its imports still connect it to its project."""
    for line in text.split("\n"):
        if "import" in line or "sys.path" in line:
            with suppress(*_PARSE_ERRORS):
                yield from parse_source(re.sub(r"import\s*\([^)]*$", "import *", line.strip())).body


def _scan_call(call: ast.Call, scanned: ScannedImports) -> None:
    called_name = get_called_name(call)
    if module := get_dynamic_import(call):
        scanned.modules.append(module)
    elif called_name == "chdir" and call.args:
        path = get_string_literal(call.args[0]) if len(call.args) == 1 else None
        scanned.directory_changes.append(DirectoryChange(call.lineno, path))
    elif called_name in ("append", "insert") and ast.unparse(call.func).startswith("sys.path."):
        constants = sorted((node for node in walk_nodes(call) if isinstance(node, ast.Constant)), key=get_start)
        scanned.search_path_entries.append(list(filter(None, map(get_string_literal, constants))))
