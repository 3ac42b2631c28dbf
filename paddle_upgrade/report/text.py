"""The text report: one line for each finding, then the totals."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator

from paddle_upgrade.core.findings import EDITS, ERROR, IMPORT, NOTE, REVIEW, Finding
from paddle_upgrade.report.console import Line
from paddle_upgrade.report.source_releases import describe_source_releases
from paddle_upgrade.report.summary import PathFormatter, RunMode, RunSummary, format_count, group_findings

_MAX_ROWS = 10
_IGNORE_COMMENT = "# paddle-upgrade: ignore"
_STYLES = {REVIEW: "yellow", ERROR: "bold red", NOTE: "blue"}


def _format_finding(finding: Finding, paths: PathFormatter) -> Line:
    rule_style = _STYLES.get(finding.kind, "cyan")
    return [(paths.format_location(finding) + ": ", "bold"), (finding.rule, rule_style), (" " + finding.message, "")]


def format_findings(findings: Iterable[Finding], paths: PathFormatter) -> list[Line]:
    return [_format_finding(finding, paths) for finding in findings]


def _format_section(title: str, lines: list[Line]) -> list[Line]:
    return [[(title, "bold")], *lines] if lines else []


def _format_counts(rows: list[tuple[str, int]]) -> list[Line]:
    width = max((len(f"{count:,}") for _, count in rows), default=0)
    return [[(f"  {count:>{width},}  ", ""), (label, _STYLES.get(label, "cyan"))] for label, count in rows]


def _format_edits_by_api(summary: RunSummary) -> list[Line]:
    edits = (finding for finding in summary.filter_findings(*EDITS) if finding.kind != IMPORT)
    rows = [(rule, len(group)) for rule, group in group_findings(edits, "rule").items()]
    if len(rows) > _MAX_ROWS + 1:
        rows[_MAX_ROWS:] = [(f"({len(rows) - _MAX_ROWS} others)", sum(count for _, count in rows[_MAX_ROWS:]))]
    return _format_counts(rows)


def _format_edits_by_kind(summary: RunSummary) -> list[Line]:
    kinds = group_findings(summary.findings, "kind")
    return _format_counts([(kind, len(kinds[kind])) for kind in (*EDITS, REVIEW) if kind in kinds])


def _format_groups(groups: dict[str, list[Finding]], paths: PathFormatter) -> list[Line]:
    """A message that occurs at many locations is shown once, at the first."""
    lines = format_findings((group[0]._replace(message=text) for text, group in groups.items()), paths)
    return [
        [("  ", ""), *line, (f" (and {format_count(len(group) - 1, 'more location')})" if group[1:] else "", "dim")]
        for line, group in zip(lines, groups.values(), strict=True)
    ]


def _format_outcome(summary: RunSummary) -> str:
    files = f"{len(summary.changed):,} of {format_count(summary.run.file_count, 'file')}"
    target = f" for Paddle {' and '.join(summary.run.targets)}" if summary.run.targets else ""
    if not summary.changed and not summary.filter_findings(ERROR):
        return f"Nothing to change in {format_count(summary.run.file_count, 'file')}{target}."
    verb = "Would change" if summary.is_preview else "Changed"
    return f"{verb} {files}{target}, with {format_count(len(summary.filter_findings(*EDITS)), 'edit')}."


def _format_generated_files(summary: RunSummary) -> str:
    paths = [summary.paths.format_path(change.path) for change in summary.generated]
    copy_counts = Counter(map(os.path.basename, paths))
    descriptions = (
        path if copy_counts[name := os.path.basename(path)] == 1 else f"{name} in {copy_counts[name]} directories"
        for path in paths
    )
    return " and ".join(dict.fromkeys(descriptions))


def _format_closing(summary: RunSummary) -> Iterator[Line]:
    review_count = len(summary.filter_findings(REVIEW))
    failed_paths = {finding.path for finding in summary.filter_findings(ERROR)}
    yield [(_format_outcome(summary), "bold" if summary.exit_code else "bold green")]
    yield from ([(sentence, "")] for sentence in describe_source_releases(summary))
    if summary.changed and summary.is_preview:
        yield [(f"Run without --{summary.mode.value} to apply this.", "")]
    if summary.mode is RunMode.WRITE and summary.generated:
        yield [(f"Wrote {_format_generated_files(summary)}, to be committed with your code.", "")]
    if summary.mode is RunMode.WRITE and (summary.changed or summary.generated):
        yield [("To undo this run, from this directory: ", ""), ("paddle-upgrade --undo", "cyan")]
    for path in summary.run.written_wheels:
        yield [("Wrote ", ""), (path, "cyan")]
    if review_count:
        headline = f"{format_count(review_count, 'location')} {'needs' if review_count == 1 else 'need'} review"
        yield [(headline, _STYLES[REVIEW]), ("; paddle-upgrade --explain RULE gives details.", "")]
    if review_count and summary.mode is RunMode.WRITE:
        yield [("Fix the code and delete its marker, or replace the marker with ", ""), (_IGNORE_COMMENT, "cyan")]
    if failed_paths:
        yield [(f"{format_count(len(failed_paths), 'path')} had an error.", _STYLES[ERROR])]


def format_report(summary: RunSummary, report_path: str | None) -> list[Line]:
    """All but the errors, which go to stderr."""
    paths = summary.paths
    blocks = [format_findings((finding for finding in summary.listed if finding.kind not in (NOTE, ERROR)), paths)]
    if summary.changed and summary.mode is not RunMode.FILTER:
        blocks.append(_format_section("Edits by API", _format_edits_by_api(summary)))
        blocks.append(_format_section("Edits by kind", _format_edits_by_kind(summary)))
    blocks.append(_format_section("Known numerical differences", _format_groups(summary.differences, paths)))
    notes = group_findings(summary.filter_findings(NOTE), "message")
    blocks.append(_format_section("Notes", _format_groups(notes, paths)))
    blocks.append(list(_format_closing(summary)))
    if report_path:
        blocks[-1].append([("The report is in ", ""), (report_path, "cyan")])
    return [line for block in blocks if block for line in ([], *block)][1:]
