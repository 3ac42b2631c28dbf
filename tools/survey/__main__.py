import json
import sys
from pathlib import Path

import click

from tools.survey import report
from tools.survey.differences import read_differences, write_differences
from tools.survey.dispositions import find_errors, load_dispositions
from tools.survey.measurement import Survey


@click.group()
def main() -> None:
    """Compares the public API across real Paddle releases."""


@main.command("run")
@click.argument("cache_directory", type=click.Path(file_okay=False, path_type=Path))
def run_survey(cache_directory: Path) -> None:
    """Rewrite the stored differences. Probes that have an outcome in CACHE_DIRECTORY are not run again."""
    cache_directory.mkdir(parents=True, exist_ok=True)
    survey = Survey(cache_directory.resolve())
    write_differences(survey.find_differences())
    report.COUNTS_PATH.write_text(json.dumps(survey.counts, indent=2, sort_keys=True) + "\n", encoding="utf-8")


@main.command("report")
def write_report() -> None:
    """Check the dispositions, and rewrite the figures in the docs."""
    if errors := find_errors(read_differences(), load_dispositions()):
        sys.exit("\n".join(errors))
    for path, text in report.build_pages().items():
        path.write_text(text, encoding="utf-8")


main()
