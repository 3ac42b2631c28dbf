"""The findings for machines: JSON, GitHub annotations and SARIF."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from paddle_upgrade import __version__
from paddle_upgrade.core.findings import EDITS, ERROR, NOTE, REVIEW, Finding
from paddle_upgrade.report.console import escape_control_characters
from paddle_upgrade.report.summary import RunSummary, group_findings

_JSON_FORMAT = 1
# Workflow commands can encode only these three. The log would interpret the other control characters.
_CONTROL_ESCAPES = {character: escape_control_characters(character) for character in map(chr, range(0xA0))}
_GITHUB_MESSAGE = _CONTROL_ESCAPES | {"%": "%25", "\r": "%0D", "\n": "%0A"}
_GITHUB_ESCAPES = str.maketrans(_GITHUB_MESSAGE)
_GITHUB_PROPERTY_ESCAPES = str.maketrans({**_GITHUB_MESSAGE, ":": "%3A", ",": "%2C"})


def format_json(summary: RunSummary) -> str:
    edits = summary.filter_findings(*EDITS)
    content = {
        "format": _JSON_FORMAT,
        "targets": summary.run.targets,
        "eras": summary.eras,
        "files": summary.run.file_count,
        "changed": [summary.paths.format_path(path) for path in summary.changed],
        "generated": [summary.paths.format_path(change.path) for change in summary.generated],
        "edits": {kind: len(group) for kind, group in group_findings(edits, "kind").items()},
    }
    if summary.run.written_wheels:
        content["wheels"] = summary.run.written_wheels
    # One finding to a line reads well, and `indent` would switch to the slow encoder.
    rows = (json.dumps({**f._asdict(), "path": summary.paths.format_path(f.path)}) for f in summary.findings)
    return json.dumps(content)[:-1] + ', "findings": [' + ",".join("\n" + row for row in rows) + "\n]}\n"


def _locate_in_file(finding: Finding) -> Finding:
    """These formats know nothing of cells, so a notebook's finding points at the file and names its cell."""
    if finding.cell is None:
        return finding
    return finding._replace(line=1, column=1, message=f"cell {finding.cell}, line {finding.line}: {finding.message}")


def format_github(summary: RunSummary) -> str:
    lines = []
    for finding in summary.listed:
        path, title = (
            text.translate(_GITHUB_PROPERTY_ESCAPES)
            for text in (summary.paths.format_path(finding.path), f"paddle-upgrade ({finding.rule})")
        )
        # The log shows only the message, so that names the place again.
        message = f"{summary.paths.format_location(finding)}: {finding.rule} {finding.message}".translate(
            _GITHUB_ESCAPES
        )
        level = "notice" if finding.kind == NOTE else "error"
        in_file = _locate_in_file(finding)
        lines.append(f"::{level} file={path},line={in_file.line},col={in_file.column},title={title}::{message}\n")
    return "".join(lines)


def format_sarif(summary: RunSummary) -> str:
    uris = {path: _format_uri(summary.paths.format_path(path)) for path in {finding.path for finding in summary.listed}}
    indexes = {rule: index for index, rule in enumerate(sorted({finding.rule for finding in summary.listed}))}
    rules = [{"id": rule, "help": {"text": f"Run: paddle-upgrade --explain {rule}"}} for rule in indexes]
    run = {
        "tool": {"driver": {"name": "paddle-upgrade", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": not summary.filter_findings(ERROR)}],
        "columnKind": "unicodeCodePoints",
        "results": [_build_sarif_result(_locate_in_file(f), uris[f.path], indexes[f.rule]) for f in summary.listed],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}) + "\n"


def _format_uri(path: str) -> str:
    return Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))


def _build_sarif_result(finding: Finding, uri: str, rule_index: int) -> dict[str, Any]:
    region = {"startLine": finding.line, "startColumn": finding.column}
    subject = "" if finding.kind in (REVIEW, NOTE, ERROR) else f"{finding.rule} "
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": "note" if finding.kind == NOTE else "error",
        "message": {"text": subject + finding.message},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "properties": {"kind": finding.kind},
    }


WRITERS: dict[str, Callable[[RunSummary], str]] = {"json": format_json, "github": format_github, "sarif": format_sarif}
