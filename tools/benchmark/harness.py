"""Runs commands on fresh copies of their input, checks that they did their work, and compares their times."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

type Files = dict[str, bytes]
SCRIPTS_DIRECTORY = Path(sys.executable).parent


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    """The peak memory of the largest process."""
    output: bytes
    changed_paths: list[str]


class Job(NamedTuple):
    files: Files
    command: tuple[str | Path, ...]
    did_work: Callable[[Measurement], object]


def make_upgrade_job(files: Files, *arguments: str) -> Job:
    """A run of this tool that has to change a file, or under --check or --diff to report a pending change."""

    def did_work(measurement: Measurement) -> object:
        is_preview = "--check" in arguments or "--diff" in arguments
        has_result = b"fluid" in measurement.output if is_preview else measurement.changed_paths
        return has_result and b"internal error" not in measurement.output

    return Job(files, (SCRIPTS_DIRECTORY / "paddle-upgrade", *arguments), did_work)


class Benchmark:
    def __init__(self, corpus: Path, scratch_directory: Path, repeats: int) -> None:
        self.corpus = corpus
        self.scratch_directory = scratch_directory
        self.repeats = repeats
        # The incumbent refuses a tree that holds a file with CRLF line endings.
        self.sources = {
            path.relative_to(corpus).as_posix(): path.read_bytes().replace(b"\r\n", b"\n")
            for path in sorted(corpus.rglob("*.py"))
        }
        legacy_paths = (path for path, source in self.sources.items() if b"fluid.layers." in source)
        self.legacy_paths = sorted(legacy_paths, key=lambda path: len(self.sources[path]))
        """The smallest file first."""

    def compare_jobs(self, title: str, job: Job, reference: Job, limit: float, repeats: int | None = None) -> float:
        """The two alternate, so that a slow period of the machine affects both. Returns the job's peak memory."""
        rounds = [(self.measure_job(job), self.measure_job(reference)) for _ in range(repeats or self.repeats)]
        seconds, reference_seconds = (min(run.seconds for run in runs) for runs in zip(*rounds, strict=True))
        print_ratio(title, seconds, reference_seconds, limit)
        return max(measurement.megabytes for measurement, _ in rounds)

    def measure_job(self, job: Job) -> Measurement:
        directory = self.scratch_directory / "tree"
        shutil.rmtree(directory, ignore_errors=True)
        for path, data in {**job.files, ".git/HEAD": b""}.items():
            (directory / path).parent.mkdir(parents=True, exist_ok=True)
            (directory / path).write_bytes(data)
        with tempfile.TemporaryFile() as output_file:
            start_time = time.perf_counter()
            process = subprocess.Popen(job.command, cwd=directory, stdout=output_file, stderr=output_file)
            _, _, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start_time
            output_file.seek(0)
            output = output_file.read()
        changed_paths = [path for path, data in job.files.items() if (directory / path).read_bytes() != data]
        measurement = Measurement(seconds, usage.ru_maxrss / 1024, output, changed_paths)
        if not job.did_work(measurement):
            raise click.ClickException(
                f"{job.command[0]} did not do its work: {output[-500:].decode(errors='replace')}"
            )
        return measurement


def print_ratio(title: str, seconds: float, reference_seconds: float, limit: float) -> None:
    ratio = seconds / reference_seconds
    verdict = "ok" if ratio <= limit else "OVER"
    click.echo(f"{title:58}{seconds:8.3f} s /{reference_seconds:8.3f} s = {ratio:6.3f}  at most {limit:<6.3g}{verdict}")


def print_memory(title: str, megabytes: float, limit: float) -> None:
    click.echo(f"{title:58}{megabytes:8.0f} MB{'':20}  at most {limit:<6g}{'ok' if megabytes <= limit else 'OVER'}")
