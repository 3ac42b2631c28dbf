"""`python -m conversion STEP DIRECTORY` reads `request.json` there, and writes `STEP.json`.

The step `record` runs beside an old release, which cannot import the modules of the other steps.
"""

from __future__ import annotations

import importlib
import json
import sys
from pathlib import Path
from typing import Any, Iterator

from .errors import ConversionError, describe_exception

_STEP_MODULES = {"convert": "convert_model", "record": "record_original", "check": "check_converted"}
_OLDEST_NEW_RELEASE = (3, 3)


def _check_paddle(step: str) -> None:
    option = "--old-python" if step == "record" else "--new-python"
    try:
        version = importlib.import_module("paddle").__version__
    except Exception as error:
        raise ConversionError(f"{option} cannot import paddle: {describe_exception(error)}") from error
    release = tuple(map(int, version.split(".")[:2]))
    if release == (0, 0):  # A development build.
        return
    if step == "record" and release[0] >= _OLDEST_NEW_RELEASE[0]:
        raise ConversionError(f"{option} has Paddle {version}; it needs the 1.x or 2.x release that saved the model")
    if step != "record" and release < _OLDEST_NEW_RELEASE:
        raise ConversionError(f"{option} has Paddle {version}; it needs 3.3 or later")


def _run_step(step: str, directory: Path) -> Iterator[dict[str, Any]]:
    """Each result replaces the one before it, and remains if the process then crashes."""
    try:
        _check_paddle(step)
        module = importlib.import_module(f".{_STEP_MODULES[step]}", __package__)
        yield from module.run_step(json.loads((directory / "request.json").read_bytes()), directory)
    except (ConversionError, OSError) as error:
        yield {"error": str(error)}


def main() -> None:
    step, directory = sys.argv[1], Path(sys.argv[2])
    for result in _run_step(step, directory):
        (directory / f"{step}.json").write_text(json.dumps(result))


if __name__ == "__main__":
    main()
