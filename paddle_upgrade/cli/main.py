"""Declares the options, and reports any exception as a one-line error."""

import io
import os
import sys
from contextlib import suppress
from typing import Any

import click

from paddle_upgrade import __version__
from paddle_upgrade.cli.actions import run_action
from paddle_upgrade.cli.arguments import Arguments, expand_path_patterns, is_debug_enabled
from paddle_upgrade.core.errors import UpgradeError
from paddle_upgrade.core.settings import FORMATS
from paddle_upgrade.report.console import print_error
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, ERAS, SOURCE_RELEASES, TARGET_RELEASES

_IS_WINDOWS = os.name == "nt"
_INTERRUPT_EXIT_CODE = 130
_EXIT_CODE_HELP = (
    "Exit code 0: no review remains. 1: reviews remain, or --check or --diff found a pending change. "
    "2: an error occurred; the other files are still processed. With --verify, 0: equal. 1: different. 2: error."
)


@click.command(
    epilog=_EXIT_CODE_HELP, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--check", is_flag=True, help="List pending edits and reviews; write no file.")
@click.option("--diff", is_flag=True, help="Print a unified diff; write no file.")
@click.option(
    "--target",
    metavar="|".join(TARGET_RELEASES),
    help=f"The target Paddle version. Default: as last run, else {DEFAULT_TARGET}.",
)
@click.option(
    "--era",
    metavar="RELEASE",
    help=f"The Paddle version of the source code: {', '.join(ERAS)}, or a release such as {SOURCE_RELEASES[-1]}. "
    "Default: inferred.",
)
@click.option(
    "--prefer-native/--no-prefer-native",
    default=None,
    help="Use the current API where it differs only slightly. Default: as last run, else no.",
)
@click.option("--select", multiple=True, metavar="RULES", help="Apply only these rules or prefixes, such as fluid.")
@click.option("--ignore", multiple=True, metavar="RULES", help="Disable these rules or prefixes.")
@click.option("--exclude", multiple=True, metavar="PATTERN", help="Skip paths that match this gitignore pattern.")
@click.option("--jobs", "-j", type=int, metavar="N", help="The maximum process count. Default: the CPU count.")
@click.option("--format", metavar="|".join(FORMATS), help="The output format. Default: text.")
@click.option("--report", metavar="FILE.html", help="Also write an HTML report with the reviews and diffs.")
@click.option("--stdin-filename", metavar="PATH", help="Analyze stdin as this file of its project.")
@click.option("--python", metavar="PATH", help="Also check the dependencies that are installed for this Python.")
@click.option("--wheel-dir", metavar="DIR", help="Write upgraded copies of the given .whl files here.")
@click.option("--explain", metavar="API", help="Show how an API or a rule is upgraded, and why.")
@click.option("--undo", is_flag=True, help="Revert the last run from this directory; repeat for earlier runs.")
@click.option("--verify", metavar="COMMAND", help="Compare a script, such as 'train.py -b 4', with its old version.")
@click.option("--baseline", metavar="DIR|REVISION", help="The old code. Default: the code before the last upgrade.")
@click.option("--old-python", metavar="PATH", help="A Python with the old Paddle. Default: a cached environment.")
@click.option("--new-python", metavar="PATH", help="A Python with the target Paddle. Default: a cached environment.")
@click.option("--steps", type=int, metavar="N", help="The number of optimizer steps to verify. Default: 5.")
@click.option("--timeout", type=float, metavar="SECONDS", help="The time limit of each run of the script.")
@click.option("--convert-model", metavar="MODEL", help="Convert a saved inference model of an old Paddle release.")
@click.option("--output", metavar="PREFIX", help="Write the converted model to PREFIX.json and PREFIX.pdiparams.")
@click.option("--model-inputs", metavar="FILE.npz", help="Check the converted model on these. Default: generated.")
@click.version_option(__version__, prog_name="paddle-upgrade", message="%(prog)s %(version)s")
def main(**parameters: Any) -> None:
    """Upgrades paddle.fluid and other legacy PaddlePaddle code in the given files and directories, in place.

    The path - reads stdin and writes stdout. [tool.paddle-upgrade] in pyproject.toml can set the options from
    --target to --format.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # An ASCII or GBK terminal cannot encode every file name.
            stream.reconfigure(errors="backslashreplace")
    if _IS_WINDOWS:
        parameters["paths"] = expand_path_patterns(parameters["paths"])
    try:
        sys.exit(run_action(Arguments(**parameters)))
    except KeyboardInterrupt:
        message = "interrupted; no file is partially written; rerun the same command to resume"
        _exit_with_error(message, _INTERRUPT_EXIT_CODE)
    except UpgradeError as error:
        _exit_with_error(str(error))
    except BrokenPipeError:
        _discard_stdout()
        _exit_with_error("stdout was closed before the output was complete")
    except OSError as error:
        if is_debug_enabled():
            raise
        _discard_stdout()
        _exit_with_error(str(error))
    except Exception as error:
        if is_debug_enabled():
            raise
        _exit_with_error(f"internal error: {error!r}; set PADDLE_UPGRADE_DEBUG=1 for a traceback")


def _exit_with_error(message: str, exit_code: int = 2) -> None:
    with suppress(OSError):
        print_error(message)
    sys.exit(exit_code)


def _discard_stdout() -> None:
    """Redirects a broken stdout, so that the flush at interpreter exit does not report the error again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
