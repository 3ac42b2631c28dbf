"""The command-line options that select drivers."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.verify.models.drivers import find_drivers
from tools.verify.models.workspace import Workspace


def add_driver_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="dygraph/resnet, resnet or dygraph; default: all")
    parser.add_argument("--corpus", type=Path, action="append", required=True, help="holds the drivers' directories")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep code, logs and traces here, and reuse them")


def iterate_workspaces(parser: argparse.ArgumentParser, options: argparse.Namespace) -> Iterator[Workspace]:
    """Without names, the drivers whose models are in no corpus are skipped."""
    try:
        corpora = {driver: driver.find_corpus(options.corpus) for driver in find_drivers(options.names)}
    except ValueError as error:
        parser.error(str(error))
    available_corpora = {driver: corpus for driver, corpus in corpora.items() if corpus}
    missing_names = ", ".join(driver.name for driver in corpora if driver not in available_corpora)
    if missing_names and (options.names or not available_corpora):
        parser.error(f"no --corpus has the models of {missing_names}")
    for driver, corpus in available_corpora.items():
        with tempfile.TemporaryDirectory() as temporary_directory:
            yield Workspace(driver, corpus, (options.keep or Path(temporary_directory)).resolve())
