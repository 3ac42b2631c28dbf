"""Usage: worker.py JOBS OUTPUT. Imports Paddle once, and runs each batch of jobs in a fork.

JOBS is a JSON list of batches. A job is a key, the name of an action and its arguments. OUTPUT gets one JSON line
for each job. After a crash or a timeout, a new fork continues with the next job.
"""

from __future__ import annotations

import json
import os
import signal
import socket
import sys
import tempfile
import warnings
from typing import Any, Callable

import api_catalog
import call_recorder
import observation
import paddle

_CPU_SECONDS_BY_ACTION = {"describe_apis": 30, "record_calls": 3, "observe_call": 0.7, "observe_example": 3}
_WALL_SECONDS_PER_JOB = 120
_ACTIONS: dict[str, Callable[..., dict[str, Any]]] = {
    "describe_apis": api_catalog.describe_apis,
    "record_calls": call_recorder.record_calls,
    "observe_call": observation.observe_call,
    "observe_example": observation.observe_example,
}


def refuse_network(*arguments: Any) -> Any:
    raise OSError("a probe may not use the network")


def run_jobs(jobs: list[list[Any]], pipe_descriptor: int) -> None:
    with os.fdopen(pipe_descriptor, "w", buffering=1) as pipe:
        for key, action, *arguments in jobs:
            signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS_BY_ACTION[action])
            signal.alarm(_WALL_SECONDS_PER_JOB)
            try:
                outcome = _ACTIONS[action](*arguments)
            except (Exception, SystemExit) as error:
                outcome = {"error": observation.format_error(error)}
            pipe.write(json.dumps([key, outcome]) + "\n")


def run_fork(jobs: list[list[Any]]) -> list[str]:
    """The output lines of the first jobs, up to and including one that ends the process."""
    read_descriptor, write_descriptor = os.pipe()
    with tempfile.TemporaryDirectory() as directory:
        process_id = os.fork()
        if process_id == 0:
            try:
                os.chdir(directory)
                os.environ["HOME"] = tempfile.tempdir = directory
                run_jobs(jobs, write_descriptor)
            finally:
                os._exit(0)
        os.close(write_descriptor)
        with os.fdopen(read_descriptor) as pipe:
            lines = [line for line in pipe if line.endswith("\n")]
        status = os.waitpid(process_id, 0)[1]
    if len(lines) < len(jobs):
        is_timeout = os.WTERMSIG(status) in (signal.SIGPROF, signal.SIGALRM)
        outcome = {"error": "timeout" if is_timeout else "crash"}
        lines.append(json.dumps([jobs[len(lines)][0], outcome]) + "\n")
    return lines


def main() -> None:
    warnings.simplefilter("ignore")
    for owner, name in ((socket, "getaddrinfo"), (socket.socket, "connect"), (socket.socket, "connect_ex")):
        setattr(owner, name, refuse_network)
    paddle.disable_signal_handler()  # It symbolizes the stack of every crash, which is slow.
    # The first kernel call loads libraries for 0.25 s, which each fork would repeat.
    observation.observe_call("sample([3, 3]) @ paddle.ones([3, 3])")
    with open(sys.argv[1]) as jobs_file, open(sys.argv[2], "a", buffering=1) as output:
        for batch in json.load(jobs_file):
            while batch:
                lines = run_fork(batch)
                output.write("".join(lines))
                del batch[: len(lines)]


if __name__ == "__main__":
    main()
