"""--verify against untraced runs of both versions of a script, and its memory for a large model."""

import shlex
import subprocess
from pathlib import Path

from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, LEGACY_RELEASE, TARGET_RELEASES
from tools.benchmark.harness import SCRIPTS_DIRECTORY, Benchmark, Job, print_memory
from tools.environments import get_paddle_python
from tools.verify.models.drivers import SCRIPT_NAME, find_drivers
from tools.verify.models.workspace import Workspace

# Each ends after five steps.
_DRIVER_NAMES = ["dygraph/bert", "static/bert", "dygraph/mobilenet_v1"]
_LARGE_MODEL = """\
import numpy as np
import paddle.fluid as fluid

with fluid.dygraph.guard():
    net = fluid.dygraph.Sequential(*[fluid.dygraph.Linear(2048, 2048, act="tanh") for _ in range(24)])
    optimizer = fluid.optimizer.Adam(1e-5, parameter_list=net.parameters())
    for step in range(5):
        output = net(fluid.dygraph.to_variable(np.random.randn(4, 2048).astype("float32")))
        loss = fluid.layers.mean(fluid.layers.square(output))
        loss.backward()
        optimizer.minimize(loss)
        net.clear_gradients()
"""


def _get_interpreters() -> tuple[Path, Path]:
    return get_paddle_python(LEGACY_RELEASE), get_paddle_python(TARGET_RELEASES[DEFAULT_TARGET])


def _make_verify_job(script_directory: Path, *options: str) -> Job:
    old_python, new_python = _get_interpreters()
    interpreters = f"--old-python={old_python}", f"--new-python={new_python}"
    arguments = f"--verify={SCRIPT_NAME}", *interpreters, *options, str(script_directory)
    command = str(SCRIPTS_DIRECTORY / "paddle-upgrade"), *arguments
    return Job({}, command, lambda measurement: b"Equal on" in measurement.output)


def _make_untraced_job(*script_directories: Path) -> Job:
    commands = [
        f"cd {shlex.quote(str(directory))} && {shlex.quote(str(python))} {SCRIPT_NAME}"
        for directory, python in zip(script_directories, _get_interpreters(), strict=True)
    ]
    command = "sh", "-c", " && ".join([*commands, "echo finished"])
    return Job({}, command, lambda measurement: measurement.output.endswith(b"finished\n"))


def run_part(benchmark: Benchmark) -> None:
    for driver in find_drivers(_DRIVER_NAMES):
        if driver.find_corpus([benchmark.corpus]):
            workspace = Workspace(driver, benchmark.corpus, benchmark.scratch_directory / "models")
            roots = workspace.baseline_root, workspace.create_upgraded_copy("upgraded", DEFAULT_TARGET)
            old_directory, new_directory = (root / driver.directories[0] for root in roots)
            job = _make_verify_job(new_directory, f"--baseline={old_directory}")
            reference = _make_untraced_job(old_directory, new_directory)
            benchmark.compare_jobs(f"--verify {driver.name} / both scripts", job, reference, 3)
    directory = benchmark.scratch_directory / "large_model"
    directory.mkdir()
    (directory / SCRIPT_NAME).write_text(_LARGE_MODEL)
    subprocess.run([SCRIPTS_DIRECTORY / "paddle-upgrade", "."], cwd=directory, capture_output=True, check=True)
    print_memory("--verify 100 million parameters", benchmark.measure_job(_make_verify_job(directory)).megabytes, 8192)
