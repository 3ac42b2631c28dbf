"""Every job yields one result, whichever workers are killed."""

import os
import random
import signal

import pytest

from paddle_upgrade.pipeline.process_pool import map_in_processes


def run_job(job):
    index, outcome, parent_id = job
    if os.getpid() != parent_id and outcome == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if outcome == "raises":
        raise LookupError(index)
    return index, os.getpid(), bytes(index * 20_000)  # Some exceed the pipe buffer.


@pytest.mark.parametrize("seed", range(12))
def test_each_job_yields_one_result(seed):
    generator = random.Random(seed)
    outcomes = generator.choices(["done", "killed"], [5, 1], k=generator.randrange(30))
    jobs = [(index, outcome, os.getpid()) for index, outcome in enumerate(outcomes)]
    results = sorted(map_in_processes(run_job, jobs, generator.randint(1, 4)))
    assert [(index, len(data)) for index, _, data in results] == [(n, n * 20_000) for n in range(len(jobs))]


def test_every_worker_receives_a_job():
    jobs = [(index, "done", os.getpid()) for index in range(9)]
    worker_ids = {worker_id for _, worker_id, _ in map_in_processes(run_job, jobs, 3)}
    assert len(worker_ids - {os.getpid()}) == len(worker_ids) == 3


def test_an_exception_propagates_without_output(capfd):
    with pytest.raises(LookupError, match="1"):
        list(map_in_processes(run_job, [(0, "done", os.getpid()), (1, "raises", os.getpid())], 2))
    assert capfd.readouterr() == ("", "")
