"""Prints styled lines: through rich on a terminal, and as plain text anywhere else."""

import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from operator import itemgetter
from typing import TextIO

lazy from rich import console, progress
lazy from rich.console import Console
lazy from rich.segment import Segment, Segments
lazy from rich.style import Style

lazy from paddle_upgrade.pipeline.runner import Progress

Span = tuple[str, str]
"""Text, and a style of rich or nothing."""
Line = list[Span]

# File names and code may hold these, which would forge lines or steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f]")
_TEXT = itemgetter(0)
_SECONDS_BEFORE_PROGRESS = 0.5


def escape_control_characters(text: str) -> str:
    return text if text.isprintable() else _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def print_lines(lines: Iterable[Line], stream: TextIO) -> None:
    if stream.isatty():
        # Segments skip rich's layout, which takes seconds for the findings of a large project.
        spans = (
            [*(Segment(escape_control_characters(text), Style.parse(style)) for text, style in line), Segment.line()]
            for line in lines
        )
        Console(file=stream).print(Segments([segment for line in spans for segment in line]), crop=False)
    else:
        stream.write("".join([escape_control_characters("".join(map(_TEXT, line))) + "\n" for line in lines]))
    stream.flush()


def print_error(message: str) -> None:
    print_lines([[("paddle-upgrade: ", ""), ("error: ", "bold red"), (message, "")]], sys.stderr)


def print_progress(message: str) -> None:
    print_lines([[(f"{message} ...", "dim")]], sys.stderr)


@contextmanager
def show_progress_bar() -> Iterator[Progress | None]:
    """Appears on a terminal once a run has taken a while, and leaves nothing behind."""
    started, bar = time.monotonic(), None

    def advance(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and done < total and time.monotonic() - started >= _SECONDS_BEFORE_PROGRESS:
            columns = "Reading", progress.BarColumn(), progress.MofNCompleteColumn(), "files"
            # Without a thread of its own, it is safe beside workers that fork.
            shown = progress.Progress(
                *columns, console=console.Console(stderr=True), auto_refresh=False, transient=True
            )
            bar = stack.enter_context(shown)
            bar.add_task("", total=total, completed=done)
        if bar:
            bar.update(bar.task_ids[0], completed=done, refresh=True)

    with ExitStack() as stack:
        yield advance if sys.stderr.isatty() else None
