import sys
import tempfile
from pathlib import Path

import click

from tools.verify.docstring_examples.measurement import measure_examples


@click.command()
@click.option("-k", "keyword", default="", help="Only the examples whose name holds this. They always run again.")
@click.option(
    "--keep", type=click.Path(path_type=Path), help="A directory for the code. A later run repeats only failures."
)
@click.option("-v", "verbose", is_flag=True, help="Also list the marked failures, and tensors whose shapes changed.")
def main(keyword: str, keep: Path | None, verbose: bool) -> None:
    """Fails if under 85% of the examples run on both targets, or if one fails without a marker."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        sys.exit(0 if measure_examples((keep or Path(temporary_directory)).resolve(), keyword, verbose) else 1)


main()
