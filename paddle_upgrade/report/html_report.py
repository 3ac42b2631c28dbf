"""The HTML report: one self-contained page, whose script draws the data that is gathered here."""

import base64
import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import Any

from paddle_upgrade import __version__
from paddle_upgrade.core.findings import EDITS, IMPORT, NOTE, REVIEW, FileResult, Finding
from paddle_upgrade.report.line_matcher import compute_hunks
from paddle_upgrade.report.summary import RunSummary
from paddle_upgrade.syntax.document import SourceError, read_source
from paddle_upgrade.syntax.loader import open_document

_ASSETS = Path(__file__).with_name("assets")
_CONTEXT_LINES = 2

Cells = dict[int | None, list[str]]
DiffBlock = tuple[int, list[str], int, list[str] | None]
"""The first number and the old lines, then the first number and the new lines, which are None if they are the same."""


def _read_cells(path: str, data: bytes | None) -> Cells:
    with suppress(SourceError):
        document = open_document(path, read_source(path) if data is None else data)
        return {cell: source.removesuffix("\n").split("\n") for cell, source in document.get_cell_sources().items()}
    return {}


def _compute_hunks(old: list[str], new: list[str]) -> Iterator[list[DiffBlock]]:
    for hunk in compute_hunks(old, new, _CONTEXT_LINES):
        yield [
            (old_start + 1, old[old_start:old_end], new_start + 1, None if tag == "equal" else new[new_start:new_end])
            for tag, old_start, old_end, new_start, new_end in hunk
        ]


def _count_upgraded_and_marked(result: FileResult) -> tuple[int, int]:
    """Counts locations, apart from imports. One that is both rewritten and marked counts as marked."""
    marked = {(f.cell, f.line, f.column) for f in result.findings if f.kind == REVIEW}
    edited = {(f.cell, f.line, f.column) for f in result.findings if f.kind in EDITS and f.kind != IMPORT}
    return len(edited - marked), len(marked)


def _describe_file(summary: RunSummary, result: FileResult, findings: list[Finding]) -> dict[str, Any]:
    old = _read_cells(result.path, result.old) if result.findings else {}
    new = _read_cells(result.path, result.new) if result.new and result.path in summary.changed else old
    current = old if summary.is_preview else new
    upgraded, marked = _count_upgraded_and_marked(result)

    def get_source_line(finding: Finding) -> str:
        lines = current.get(finding.cell, []) if finding.kind == REVIEW or finding.differs else []
        return "".join(lines[finding.line - 1 : finding.line]).strip()

    return {
        "path": summary.paths.format_path(result.path),
        "upgraded": upgraded if result.path in summary.changed else 0,
        "marked": marked,
        "findings": [[f.cell, f.line, f.rule, f.kind, f.message, f.differs, get_source_line(f)] for f in findings],
        "labels": [[f.cell, f.line, f.rule, f.kind, f.message] for f in result.findings if f.kind != NOTE],
        "hunks": [
            [cell, hunk] for cell in old if old[cell] != new[cell] for hunk in _compute_hunks(old[cell], new[cell])
        ],
    }


def format_csp_hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def format_html(summary: RunSummary) -> str:
    results = {result.path: result for result in summary.run.results}
    by_path: dict[str, list[Finding]] = {}
    for finding in summary.findings:
        by_path.setdefault(finding.path, []).append(finding)
    data = {
        "version": __version__,
        "isPreview": summary.is_preview,
        "targets": summary.run.targets,
        "eras": list(summary.eras),
        "filesFound": summary.run.file_count,
        "kinds": [*EDITS, REVIEW],
        "files": [
            _describe_file(summary, results.get(path) or FileResult(path), file_findings)
            for path, file_findings in by_path.items()
        ],
    }
    page, style, script = ((_ASSETS / f"report.{suffix}").read_text("utf-8") for suffix in ("html", "css", "js"))
    return Template(page).substitute(
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {format_csp_hash(style)}; script-src {format_csp_hash(script)}",
        # Without a "<", no code of the user's can end the element that holds it.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
