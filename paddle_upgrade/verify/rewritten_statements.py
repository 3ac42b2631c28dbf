"""Finds the statements of a project that differ from its baseline, and the rules that explain them."""

import ast
import copy
import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from paddle_upgrade.core.findings import EDITS, REVIEW
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.source_files import walk_sources
from paddle_upgrade.syntax.document import Document, SourceError
from paddle_upgrade.syntax.loader import is_notebook, open_document
from paddle_upgrade.verify.result import Definition, Difference
from paddle_upgrade.verify.source_tree import SourceTree
lazy from paddle_upgrade.pipeline.runner import run_pipeline

_BLOCK_FIELDS = ("body", "orelse", "finalbody", "handlers", "cases")


class Statement(NamedTuple):
    first_line: int
    last_line: int
    """For a compound statement, that of its header."""
    code: str
    """Normalized, and without the blocks of a compound statement."""
    imported_names: tuple[str, ...]
    """The origins of the imported names in `code`: an upgrade may change only the import of `Linear(4, 8)`."""


def _map_imported_names(module: ast.Module) -> dict[str, str]:
    origins = {}
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            origins.update({alias.asname: alias.name for alias in node.names if alias.asname})
        elif isinstance(node, ast.ImportFrom):
            origins.update({alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names})
    return origins


def _describe_statement(node: ast.stmt, import_origins: dict[str, str]) -> Statement:
    header = copy.copy(node)
    for field_name in _BLOCK_FIELDS:
        if hasattr(header, field_name):
            setattr(header, field_name, [])
    last_line = node.end_lineno or node.lineno
    if hasattr(node, "body"):
        last_line = max(node.lineno, node.body[0].lineno - 1)
    names = [child.id for child in ast.walk(header) if isinstance(child, ast.Name)]
    imported_names = tuple(import_origins[name] for name in names if name in import_origins)
    return Statement(node.lineno, last_line, ast.unparse(header).strip(), imported_names)


def _is_executable(node: ast.AST) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return isinstance(node, ast.stmt) and not is_docstring and not isinstance(node, ast.Import | ast.ImportFrom)


def load_document(tree: SourceTree, path: str) -> Document | None:
    data = tree.read_file(path)
    try:
        return None if data is None else open_document(path, data)
    except SourceError:
        return None


def _list_statements(document: Document | None) -> list[Statement]:
    """Empty for a file that does not parse: the script fails with its own traceback if it imports that file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(document.text if document else "")
        nodes = [node for node in ast.walk(module) if isinstance(node, ast.stmt) and _is_executable(node)]
        import_origins = _map_imported_names(module)
        return sorted(_describe_statement(node, import_origins) for node in nodes)
    except SyntaxError, ValueError, RecursionError:
        return []


def _find_closest_statement(statement: Statement, candidates: list[Statement]) -> Statement | None:
    return max(candidates, key=lambda other: SequenceMatcher(None, other.code, statement.code).ratio(), default=None)


class _FileDiff:
    def __init__(self, baseline: SourceTree, project: SourceTree, path: str) -> None:
        self.old_document, self.new_document = load_document(baseline, path), load_document(project, path)
        self._old_statements = _list_statements(self.old_document)
        self._new_statements = _list_statements(self.new_document)
        old_codes = [(statement.code, statement.imported_names) for statement in self._old_statements]
        new_codes = [(statement.code, statement.imported_names) for statement in self._new_statements]
        self._opcodes = SequenceMatcher(None, old_codes, new_codes).get_opcodes()

    def _iterate_changes(self) -> Iterator[tuple[list[Statement], list[Statement]]]:
        for tag, old_start, old_end, new_start, new_end in self._opcodes:
            if tag != "equal":
                yield self._old_statements[old_start:old_end], self._new_statements[new_start:new_end]

    def list_rewritten_lines(self) -> list[int]:
        return sorted({statement.first_line for _, statements in self._iterate_changes() for statement in statements})

    def find_statement(self, line: int) -> Statement | None:
        return next((item for item in self._new_statements if item.first_line <= line <= item.last_line), None)

    def find_original(self, statement: Statement) -> Statement | None:
        """None for a statement that is unchanged or new."""
        for old_statements, new_statements in self._iterate_changes():
            if statement in new_statements and len(old_statements) == len(new_statements):
                return old_statements[new_statements.index(statement)]
            if statement in new_statements:
                return _find_closest_statement(statement, old_statements)
        return None


def find_rewritten_lines(baseline: SourceTree, project: SourceTree, script_path: str) -> dict[str, list[int]]:
    """By relative path. Of the notebooks, only `script_path` can run."""
    paths = {os.path.relpath(path, project.root) for path in walk_sources(str(project.root)) if not is_notebook(path)}
    rewritten_lines = {}
    for path in sorted({*paths, script_path}):
        if baseline.read_file(path) != project.read_file(path):
            rewritten_lines[path] = _FileDiff(baseline, project, path).list_rewritten_lines()
    return rewritten_lines


def _find_rules(
    baseline: SourceTree, path: str, positions: set[tuple[int | None, int]], settings: Settings
) -> list[str]:
    """The rules that an upgrade applies at `positions`, which are cells and lines of the file `path` of `baseline`."""
    contents = {str(baseline.root / name): data for name, data in baseline.replacements.items() if data is not None}
    sources = {name: data for name, data in contents.items() if name.endswith(".py") or is_notebook(name)}
    run = run_pipeline([str(baseline.root / path)], replace(settings, rewrite=False), unsaved=sources)
    findings = [finding for finding in run.get_findings() if finding.path == str(baseline.root / path)]
    edits = [finding for finding in findings if finding.kind in (*EDITS, REVIEW)]
    return list(dict.fromkeys(finding.rule for finding in edits if (finding.cell, finding.line) in positions))


class _SourceContext(NamedTuple):
    cell: int | None
    line: int
    code: str | None = None
    old_code: str | None = None
    rules: Sequence[str] = ()


def _find_context(
    path: str, line: int, baseline: SourceTree, project: SourceTree, settings: Settings
) -> _SourceContext:
    diff = _FileDiff(baseline, project, path)
    statement = diff.find_statement(line)
    if statement is None or diff.new_document is None:
        return _SourceContext(None, line)
    context = _SourceContext(*diff.new_document.locate_line(statement.first_line), statement.code)
    original = diff.find_original(statement)
    if original is None or diff.old_document is None:
        return context
    positions = set(map(diff.old_document.locate_line, range(original.first_line, original.last_line + 1)))
    return context._replace(old_code=original.code, rules=_find_rules(baseline, path, positions, settings))


def add_source_context(difference: Difference, baseline: SourceTree, project: SourceTree, settings: Settings) -> None:
    """Adds the code and the rules to `difference`, and makes its lines relative to their notebook cells, if any."""
    if difference.path is None or difference.line is None:
        return
    context = _find_context(difference.path, difference.line, baseline, project, settings)
    difference.cell, difference.line, difference.code, difference.old_code, _ = context
    rules = list(context.rules)
    for index, definition in enumerate(difference.definitions):
        context = _find_context(definition.path, definition.line, baseline, project, settings)
        difference.definitions[index] = Definition(definition.path, context.line, context.cell, context.code)
        rules += context.rules
    difference.rules = list(dict.fromkeys(rules))
