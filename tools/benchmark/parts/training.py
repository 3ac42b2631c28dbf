"""A training step of upgraded code against that of a direct port, for the models in fixtures/training_steps/."""

import json
import math
import os
import shutil
import subprocess
from pathlib import Path

import click

from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, TARGET_RELEASES
from tools.benchmark.harness import SCRIPTS_DIRECTORY, Benchmark, print_ratio
from tools.environments import get_paddle_python

_MODELS_DIRECTORY = Path(__file__).resolve().parents[3] / "fixtures" / "training_steps"
_REPORTED_STEP_COUNT = 100
_LOSS_TOLERANCE = 1e-2


def _run_script(path: Path) -> dict[str, float]:
    command = [get_paddle_python(TARGET_RELEASES[DEFAULT_TARGET]), path]
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    environment["PYTHONPATH"] = str(_MODELS_DIRECTORY)
    process = subprocess.run(command, env=environment, capture_output=True, text=True)
    if process.returncode:
        raise click.ClickException(f"{path} failed: {process.stderr[-500:]}")
    return dict(json.loads(process.stdout.splitlines()[-1]))


def _compare_model(benchmark: Benchmark, legacy_script: Path) -> None:
    name = legacy_script.parent.name
    directory = benchmark.scratch_directory / "training" / name
    directory.mkdir(parents=True)
    upgraded_script = Path(shutil.copy(legacy_script, directory))
    shutil.copy(_MODELS_DIRECTORY / "step_timer.py", directory)
    subprocess.run([SCRIPTS_DIRECTORY / "paddle-upgrade", "."], cwd=directory, capture_output=True, check=True)
    ported_script = legacy_script.with_name("ported.py")
    rounds = [(_run_script(upgraded_script), _run_script(ported_script)) for _ in range(benchmark.repeats)]
    loss, ported_loss = (run["loss"] for run in rounds[0])
    if not math.isclose(loss, ported_loss, rel_tol=_LOSS_TOLERANCE):
        raise click.ClickException(f"{name}: the upgraded loss is {loss}, but that of the port is {ported_loss}")
    seconds, ported_seconds = (
        min(run["seconds"] for run in runs) * _REPORTED_STEP_COUNT for runs in zip(*rounds, strict=True)
    )
    print_ratio(f"{_REPORTED_STEP_COUNT} training steps, {name} / direct port", seconds, ported_seconds, 1.05)


def run_part(benchmark: Benchmark) -> None:
    for legacy_script in sorted(_MODELS_DIRECTORY.glob("*/legacy.py")):
        _compare_model(benchmark, legacy_script)
