"""The result of `--verify` as text and as JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from paddle_upgrade.report.console import Line
from paddle_upgrade.report.summary import format_count
from paddle_upgrade.verify.result import (
    Coverage,
    Definition,
    Difference,
    Location,
    ValueSummary,
    Verdict,
    VerificationResult,
)

_LISTED_FILE_COUNT = 10
_LISTED_LINE_COUNT = 12
_COMPARED_NOUNS = {
    "parameter": "parameter",
    "value": "value",
    "fetch": "fetched value",
    "loss": "loss value",
    "gradient": "gradient",
    "update": "update",
}


def format_verification_json(result: VerificationResult) -> str:
    return json.dumps(asdict(result), indent=2) + "\n"


def _format_value_summary(summary: ValueSummary) -> str:
    text = f"{summary.dtype} {summary.shape}"
    if summary.mean is not None:
        text += f", mean {summary.mean:.6g}, min {summary.minimum:.6g}, max {summary.maximum:.6g}"
    if summary.non_finite_count:
        text += f", {summary.non_finite_count} NaN or infinite"
    return text


def format_verdict(result: VerificationResult) -> str:
    versions = f"Paddle {result.old.paddle_version} and {result.new.paddle_version}"
    if result.verdict is Verdict.ERROR:
        return "Not verified."
    if result.verdict is Verdict.DIFFERENT:
        return f"Different on {versions}."
    extent = f"for {format_count(result.steps, 'optimizer step')}" if result.steps else "to the end of the script"
    return f"Equal on {versions}, {extent}."


def _format_location(item: Difference | Definition) -> str:
    cell = f":cell {item.cell}" if item.cell else ""
    return f"{item.path}{cell}:{item.line}"


def format_difference_heading(difference: Difference) -> str:
    location = f"{_format_location(difference)}: " if difference.path else ""
    return f"{location}{difference.message} in step {difference.step}"


def list_difference_details(difference: Difference) -> Iterator[tuple[str, str]]:
    """Labels and their text."""
    if difference.old_code not in (None, difference.code):
        yield "old code", difference.old_code or ""
        yield "new code", difference.code or ""
    elif difference.code:
        yield "code", difference.code
    for definition in difference.definitions:
        yield "layer", f"{_format_location(definition)}: {definition.code}"
    if difference.rules:
        yield "rule", ", ".join(difference.rules)
    for label, summary in (("old value", difference.old), ("new value", difference.new)):
        if summary:
            yield label, _format_value_summary(summary)
    if difference.relative_error is not None:
        yield "error", f"{difference.relative_error:.2g} relative, with a tolerance of {difference.tolerance:.2g}"


def format_compared_counts(result: VerificationResult) -> str:
    counts = [
        format_count(result.compared[kind], noun) for kind, noun in _COMPARED_NOUNS.items() if result.compared[kind]
    ]
    return f"Compared {', '.join(counts) or 'nothing'}."


def format_coverage(coverage: Coverage) -> str:
    if not coverage.rewritten:
        return "No statement differs from the baseline."
    text = f"{coverage.executed} of {format_count(coverage.rewritten, 'rewritten statement')} ran."
    return f"{text} Not verified:" if coverage.not_executed else text


def group_lines_by_file(locations: list[Location]) -> dict[str, list[str]]:
    return {
        path: [f"cell {item.cell} line {item.line}" if item.cell else str(item.line) for item in items]
        for path, items in groupby(locations, lambda location: location.path)
    }


def _format_unexecuted_lines(coverage: Coverage) -> Iterator[Line]:
    lines_by_file = group_lines_by_file(coverage.not_executed)
    for path, lines in list(lines_by_file.items())[:_LISTED_FILE_COUNT]:
        remainder = f" and {len(lines) - _LISTED_LINE_COUNT} more" if len(lines) > _LISTED_LINE_COUNT else ""
        yield [(f"  {path}: ", "bold"), (", ".join(lines[:_LISTED_LINE_COUNT]) + remainder, "")]
    if len(lines_by_file) > _LISTED_FILE_COUNT:
        remainder = format_count(len(lines_by_file) - _LISTED_FILE_COUNT, "more file")
        yield [(f"  and {remainder}; --format json and --report list all", "dim")]


def format_verification(result: VerificationResult, html_report_path: str | None) -> Iterator[Line]:
    if result.verdict is not Verdict.ERROR:
        yield [(format_verdict(result), "bold green" if result.verdict is Verdict.EQUAL else "bold red")]
        if result.first_difference:
            yield [(format_difference_heading(result.first_difference), "bold")]
            for label, text in list_difference_details(result.first_difference):
                yield [(f"  {label + ':':<11}", "dim"), (text, "")]
        yield [(format_compared_counts(result), "")]
        yield [(format_coverage(result.coverage), "")]
        yield from _format_unexecuted_lines(result.coverage)
    for note in result.notes:
        yield [("Note: ", "yellow"), (note, "")]
    if log_paths := [run.log for run in (result.old, result.new) if run.log]:
        yield [(f"The script's output is in {' and '.join(log_paths)}", "dim")]
    if html_report_path:
        yield [(f"Wrote the report {html_report_path}", "dim")]
