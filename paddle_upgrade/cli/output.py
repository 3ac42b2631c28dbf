"""Prints the result of an upgrade in the requested format."""

import sys
from typing import NamedTuple

from paddle_upgrade.core.findings import ERROR
from paddle_upgrade.report.console import print_error, print_lines
from paddle_upgrade.report.summary import RunMode, RunSummary
from paddle_upgrade.report.text import format_findings, format_report
lazy from paddle_upgrade.report.diff import print_diff
lazy from paddle_upgrade.report.html_report import format_html
lazy from paddle_upgrade.report.machine_formats import WRITERS
lazy from paddle_upgrade.write.atomic_write import describe_error, replace_file


class OutputOptions(NamedTuple):
    mode: RunMode
    format: str
    html_report_path: str | None


def print_report(summary: RunSummary, output: OutputOptions) -> int:
    """Returns the exit code."""
    exit_code = summary.exit_code
    html_report_path = output.html_report_path
    if html_report_path and not write_html_report(format_html(summary), html_report_path):
        exit_code, html_report_path = 2, None
    if output.mode is RunMode.DIFF:
        print_diff(summary)
    stream = sys.stderr if output.mode in (RunMode.DIFF, RunMode.FILTER) else sys.stdout
    if output.format == "text":
        print_lines(format_report(summary, html_report_path), stream)
        print_lines(format_findings(summary.filter_findings(ERROR), summary.paths), sys.stderr)
    else:
        stream.write(WRITERS[output.format](summary))
        stream.flush()
    return exit_code


def write_html_report(html: str, path: str) -> bool:
    """Returns whether it succeeded."""
    try:
        replace_file(path, html.encode(errors="backslashreplace"))
    except OSError as error:
        print_error(f"{path}: cannot be written: {describe_error(error)}")
        return False
    return True
