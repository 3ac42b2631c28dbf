"""Describes failures for the user, without a traceback."""

from __future__ import annotations

import re
import sys

_MAX_CAUSE_LENGTH = 300


class ConversionError(Exception):
    """The model cannot be read or converted. The message names the file or the operator."""


def describe_exception(error: BaseException) -> str:
    """One line for `error`, without the call stacks that Paddle puts in its messages."""
    text = str(error)
    if isinstance(error, ConversionError):
        return text
    summaries = re.findall(r"^\s*((?:\w+Error: |\([A-Z]\w+\) ).*)", text, re.MULTILINE)
    cause = summaries[-1] if summaries else f"{type(error).__name__}: {text}"
    cause = re.sub(r" \(at /\S+:\d+\)", "", cause)
    return " ".join(cause.split())[:_MAX_CAUSE_LENGTH]


def log_stage(description: str) -> None:
    """If Paddle crashes the process, the last stage in the log says where."""
    print(f"\npaddle-upgrade stage: {description}", file=sys.stderr, flush=True)
