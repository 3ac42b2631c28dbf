"""Imports Paddle once, then runs the main.py of each directory on stdin in a fork, and writes outcome.json."""

from __future__ import annotations

import json
import os
import runpy
import signal
import sys
import traceback
import warnings

import example_support

_TIMEOUT_SECONDS = 180


def run_program(directory: str) -> None:
    os.chdir(directory)
    sys.path.insert(0, directory)
    sys.argv = [os.path.join(directory, "main.py")]
    signal.alarm(_TIMEOUT_SECONDS)
    try:
        outcome = {"result": example_support.to_plain_data(runpy.run_path(sys.argv[0], run_name="__main__")["RESULT"])}
    except BaseException as error:
        cause = " ".join(str(error).split())[-400:]
        outcome = {"error": f"{type(error).__name__}: {cause}", "traceback": traceback.format_exc()[-2500:]}
    with open(os.path.join(directory, "outcome.json"), "w") as file:
        json.dump(outcome, file)


def main() -> None:
    warnings.simplefilter("ignore")
    sys.dont_write_bytecode = True
    for directory in sys.stdin.read().split("\n"):
        child = os.fork()
        if child == 0:
            try:
                run_program(directory)
            finally:
                os._exit(0)
        os.waitpid(child, 0)


if __name__ == "__main__":
    main()
