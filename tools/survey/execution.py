"""Runs jobs on a Paddle release, and caches their outcomes."""

import hashlib
import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tools.environments import get_paddle_python

type Job = tuple[Any, ...]
"""The name of an action of `paddle_env/worker.py`, and its arguments."""
type Outcome = dict[str, Any]

_WORKER_PATH = Path(__file__).with_name("paddle_env") / "worker.py"


def compute_job_key(job: Job) -> str:
    return hashlib.sha256(repr(job).encode()).hexdigest()[:16]


def _read_outcomes(path: Path) -> dict[str, Outcome]:
    if not path.exists():
        return {}
    with path.open(encoding="utf-8") as lines:
        return dict(map(json.loads, lines))


def run_batches(release: str, batches: Sequence[Sequence[Job]], cache_directory: Path) -> dict[str, Outcome]:
    """The outcomes by job key. The jobs of one batch share a process."""
    output_path = cache_directory / f"{release}.jsonl"
    outcomes = _read_outcomes(output_path)
    keyed_batches = [[(compute_job_key(job), *job) for job in batch] for batch in batches]
    pending_batches = [[job for job in batch if job[0] not in outcomes] for batch in keyed_batches]
    if not any(pending_batches):
        return outcomes
    jobs_path = cache_directory / f"{release}.jobs.json"
    jobs_path.write_text(json.dumps(pending_batches), encoding="utf-8")
    environment = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
    with (cache_directory / f"{release}.log").open("w") as log:
        command: list[str | Path] = [get_paddle_python(release), "-B", _WORKER_PATH, jobs_path, output_path]
        subprocess.run(command, env=environment, check=True, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    return _read_outcomes(output_path)
