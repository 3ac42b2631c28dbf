"""Distributes jobs to worker processes, any of which may be killed at any time.

Each worker has its own pipe. The standard pools share one, and deadlock if a process dies while writing to it.
"""

import gc
import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
lazy from multiprocessing import resource_tracker


def map_in_processes[Job, Result](
    run_job: Callable[[Job], Result], jobs: list[Job], process_count: int
) -> Iterator[Result]:
    """Yields the result of each job, in arbitrary order. A job that no worker completes runs in this process."""
    queued_indexes = deque(range(len(jobs)))
    unfinished_jobs = dict(enumerate(jobs))
    running_indexes: dict[Connection, int] = {}

    def send_next_job(connection: Connection) -> None:
        if queued_indexes:
            index = queued_indexes.popleft()
            with suppress(OSError):
                connection.send(jobs[index])
                running_indexes[connection] = index

    if sys.platform == "linux" and multiprocessing.get_start_method(allow_none=True) is None:
        # This process has no threads, and a fork shares the loaded rules and the import graph without pickling them.
        multiprocessing.set_start_method("fork")
    with ExitStack() as stack:
        with _block_sigint(), suppress(OSError):
            for _ in range(process_count):
                send_next_job(stack.enter_context(_start_worker(run_job)))
        while running_indexes:
            ready_connections = wait(running_indexes)
            for connection in [connection for connection in running_indexes if connection in ready_connections]:
                index = running_indexes.pop(connection)
                try:
                    result = connection.recv()
                except EOFError, OSError:
                    continue
                send_next_job(connection)
                del unfinished_jobs[index]
                yield result
    yield from map(run_job, unfinished_jobs.values())


@contextmanager
def _start_worker[Job, Result](run_job: Callable[[Job], Result]) -> Iterator[Connection]:
    parent_end, worker_end = multiprocessing.Pipe()
    process = multiprocessing.Process(target=_serve_jobs, args=(run_job, worker_end, parent_end), daemon=True)
    with parent_end:
        with worker_end:
            process.start()
        try:
            yield parent_end
        finally:
            process.kill()


def _serve_jobs[Job, Result](run_job: Callable[[Job], Result], worker_end: Connection, parent_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only the parent reports Ctrl-C.
    gc.disable()
    parent_end.close()  # Otherwise the worker would get no EOF when the parent is killed.
    with suppress(Exception):  # The parent reruns the job and reports the exception.
        while True:
            worker_end.send(run_job(worker_end.recv()))


@contextmanager
def _block_sigint() -> Iterator[None]:
    """Python discards a SIGINT during a fork, and a worker that is still starting would print a traceback."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            if multiprocessing.get_start_method() != "fork":
                resource_tracker.ensure_running()  # Starting it later would unblock the signal.
            previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, previous_mask)
        yield
