"""Isolation, process cleanup and instrumentation, with scripts that need no Paddle."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from support.files import write_tree

from paddle_upgrade.verify import script_runner
from paddle_upgrade.verify.landlock import is_landlock_available
from paddle_upgrade.verify.script_command import ScriptCommand
from paddle_upgrade.verify.script_runner import RunRequest, ScriptFailure, ScriptRunner
from paddle_upgrade.verify.source_tree import SourceTree

LARGE_CONTENT = "x" * (2 << 20)
SPAWNING_SCRIPT = """\
import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"], start_new_session=True)
with open(sys.argv[1] + ".tmp", "w") as file:
    file.write(f"{os.getpid()} {child.pid}")
os.rename(sys.argv[1] + ".tmp", sys.argv[1])
def train():
    {ending}
train()
"""


@pytest.fixture(params=["system default", "mirror"])
def isolation(request, monkeypatch):
    if request.param == "mirror":
        monkeypatch.setattr(script_runner, "can_mount_overlays", lambda *arguments: False)


def run_script(tmp_path, source, *arguments, timeout=None, replacements=None):
    root, work_directory = tmp_path / "pro,ject: 一", tmp_path / "work"
    write_tree(root, {"train.py": source})
    work_directory.mkdir()
    runner = ScriptRunner(ScriptCommand("train.py", False, list(arguments)), [root], 5, timeout, work_directory)
    tree = SourceTree(root, replacements or {})
    return runner.run_script(RunRequest("the script", tree, Path(sys.executable), work_directory, tmp_path / "log"))


def read_files(*directories):
    return {path: path.read_bytes() for directory in directories for path in directory.rglob("*") if path.is_file()}


def wait_until(predicate):
    deadline = time.monotonic() + 120
    while not predicate():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def have_ended(pid_path):
    return not any(psutil.pid_exists(int(pid)) for pid in pid_path.read_text().split())


def test_writes_do_not_reach_the_project_or_its_link_targets(tmp_path, isolation):
    root, storage = tmp_path / "pro,ject: 一", tmp_path / "storage"
    source = """\
import contextlib, os, pathlib, shutil, sys
assert open("../shared.txt").read() == "shared" and len(open("data.bin").read()) == 2 << 20
assert open("model.py").read() == "old" and not os.path.exists("generated.py")
open("large.log", "a").write("more")
assert open("large.log").read().endswith("xmore")
pathlib.Path(__file__).with_name("large.ckpt").write_text("new")
pathlib.Path(sys.argv[1].partition("=")[2]).write_text("new")
open("output/best.ckpt", "w").write("new")
assert os.system("echo new > small.log") == 0
shutil.rmtree("runs")
os.makedirs("runs/2")
with contextlib.suppress(PermissionError):
    open(ROOT + "/small.log", "w").write("new")
""".replace("ROOT", repr(str(root)))
    large_files = dict.fromkeys(["data.bin", "large.log", "large.ckpt"], LARGE_CONTENT)
    small_files = dict.fromkeys(["small.log", "runs/1/events", "model.py", "generated.py"], "kept")
    write_tree(root, {"train.py": source, **large_files, **small_files})
    write_tree(tmp_path, {"storage/best.ckpt": LARGE_CONTENT, "shared.txt": "shared"})
    (root / "output").symlink_to(storage)
    expected_files = read_files(root, storage)
    replacements = {"model.py": b"old", "generated.py": None}
    run_script(tmp_path, source, f"--save={root}/result.txt", replacements=replacements)
    assert read_files(root, storage) == expected_files


@pytest.mark.skipif(not is_landlock_available(), reason="needs Landlock")
def test_a_subprocess_cannot_overwrite_a_large_file(tmp_path, isolation):
    root = tmp_path / "pro,ject: 一"
    write_tree(root, {"large.ckpt": LARGE_CONTENT})
    write_tree(tmp_path, {"elsewhere/file": ""})
    source = f"""\
import os, tempfile
os.system("echo new > large.ckpt; rm '{root}/large.ckpt'")
tempfile.TemporaryFile().write(b"new")
open("{tmp_path}/elsewhere/file", "w").write("new")
"""
    run_script(tmp_path, source)
    assert (root / "large.ckpt").read_text() == LARGE_CONTENT
    assert (tmp_path / "elsewhere/file").read_text() == "new"


@pytest.mark.parametrize(
    ("ending", "timeout", "message", "details"),
    [
        ("raise KeyError('lr')", None, "raised an exception", "line 7, in train\n    raise KeyError('lr')"),
        ("sys.exit(3)", None, "raised an exception", "SystemExit: 3"),
        ("os.abort()", None, "was killed by signal 6", "line 7 in train"),
    ],
)
def test_failure_shows_the_traceback_and_ends_all_processes(tmp_path, ending, timeout, message, details):
    pid_path = tmp_path / "pids"
    with pytest.raises(ScriptFailure, match=message) as failure:
        run_script(tmp_path, SPAWNING_SCRIPT.replace("{ending}", ending), str(pid_path), timeout=timeout)
    assert details in failure.value.details and "tracing" not in failure.value.details
    assert have_ended(pid_path)


def test_timeout_stops_the_script(tmp_path):
    with pytest.raises(ScriptFailure, match=r"exceeded the timeout of 0\.5 seconds"):
        run_script(tmp_path, "import time\ntime.sleep(600)\n", timeout=0.5)


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGKILL])
def test_stopping_the_command_ends_all_processes(tmp_path, signal_number):
    pid_path = tmp_path / "pids"
    write_tree(tmp_path, {"project/train.py": SPAWNING_SCRIPT.replace("{ending}", "time.sleep(600)")})
    options = ["--baseline=project", f"--old-python={sys.executable}", f"--new-python={sys.executable}"]
    with subprocess.Popen(
        [sys.executable, "-m", "paddle_upgrade", "--verify", f"train.py {pid_path}", *options, "project"],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits SIG_IGN.
    ) as process:
        try:
            wait_until(pid_path.exists)
            process.send_signal(signal_number)
            stderr = process.communicate()[1]
        finally:
            with suppress(OSError):
                process.kill()
    wait_until(lambda: have_ended(pid_path))
    if signal_number == signal.SIGINT:
        assert process.returncode == 2 and "was interrupted" in stderr and "train.py" in stderr
        assert not list(tmp_path.glob("paddle-upgrade-traces-*"))


def test_instrumentation_records_values_and_keeps_semantics(tmp_path):
    source = '''\
"""Docstring."""
from __future__ import annotations
import numpy as np, random, time
class Net:
    __scale = np.float32(2)
    def forward(self, x):
        self.state, (y, _) = x, (x * self.__scale, x)
        self.cache = {"y": y}
        y += 1
        return y, 3
outputs, seconds, buffer = [], time.time(), np.empty(3)
garbage = np.empty(3)
for batch in np.ones((2, 3)):
    outputs.append(Net().forward(batch)[0])
assert __doc__ == "Docstring." and __name__ == "__main__" and outputs[1][0] == 3
assert random.random() == random.Random(0).random()
assert np.random.default_rng().random() == np.random.default_rng().random()
'''
    events = run_script(tmp_path, source).events
    assert [(event.name, event.location.line, event.summarize().mean) for event in events[:7]] == [
        ("__scale", 5, 2),
        ("batch", 13, 1),
        ("y", 7, 2),
        ("self.cache['y']", 8, 2),
        ("y", 9, 3),
        ("return[0]", 10, 3),
        ("outputs.append()", 14, 3),
    ]
