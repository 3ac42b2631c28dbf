"""Applies the plan of a file, and checks that the result parses before anything is written."""

import sys
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from paddle_upgrade.core.findings import Finding
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rewrite.statement_rewriter import StatementRewriter
from paddle_upgrade.syntax.comments import MARKER
from paddle_upgrade.syntax.document import Document, LineEdit
from paddle_upgrade.syntax.loader import open_document
from paddle_upgrade.syntax.parsed_source import check_parses

_RECURSION_LIMIT = 20_000


def rewrite_file(plan: FilePlan) -> tuple[bytes, list[Finding]]:
    """The new bytes of the file, and its findings at their new positions."""
    with _raise_recursion_limit():
        edits = StatementRewriter(plan).build_edits()
    data = plan.module.document.apply_edits(edits)
    document = open_document(plan.module.path, data)
    check_parses(document.text)
    return data, list(_relocate_findings(plan, edits, document))


@contextmanager
def _raise_recursion_limit() -> Iterator[None]:
    """libcst uses several frames for each operand of a long sum, and for each part of a concatenated string."""
    original_limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(original_limit, _RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(original_limit)


def _relocate_findings(plan: FilePlan, edits: list[LineEdit], document: Document) -> Iterator[Finding]:
    first_lines = [edit.first for edit in edits]
    shifts = [0, *accumulate(len(edit.lines) - (edit.last - edit.first + 1) for edit in edits)]
    marker_shifts = [_find_last_marker(edit.lines) for edit in edits]
    for line, finding in plan.findings:
        index = bisect_right(first_lines, line) - 1
        if index >= 0 and line <= edits[index].last:
            # The markers of the edit move the line down, but not beyond the edit.
            max_shift = len(edits[index].lines) - 1 - (line - edits[index].first)
            shift = shifts[index] + min(marker_shifts[index], max_shift)
        else:
            shift = shifts[index + 1]
        cell, cell_line = document.locate_line(max(line + shift, 1))
        yield finding._replace(cell=cell, line=cell_line)


def _find_last_marker(lines: list[str]) -> int:
    """Its number, counted from 1; 0 if there is none."""
    return max((number for number, text in enumerate(lines, 1) if MARKER in text), default=0)
