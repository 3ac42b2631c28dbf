"""The parent of a traced script: isolates its writes, and kills it with all its descendants when stdin closes.

It is a process of its own so that it also cleans up when paddle-upgrade is killed.
"""

import ctypes
import json
import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from paddle_upgrade.verify.isolation import mount_overlays
from paddle_upgrade.verify.landlock import deny_writes, is_landlock_available

_PR_SET_CHILD_SUBREAPER = 36
_POLL_INTERVAL_SECONDS = 0.02
_STACK_DUMP_SECONDS = 0.5


def _apply_replacements(root: Path, replacements: dict[str, str | None]) -> None:
    for relative_path, source in replacements.items():
        path = root / relative_path
        path.unlink(missing_ok=True)
        if source is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, path)


def _kill_descendants(process_group: int) -> None:
    with suppress(OSError):
        os.killpg(process_group, signal.SIGKILL)
    while descendants := psutil.Process().children(recursive=True):
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()
        with suppress(ChildProcessError):
            os.wait()


def supervise_script(job: dict[str, Any]) -> None:
    protected_paths = list(map(Path, job["protected_paths"]))
    if job["uses_overlays"]:
        mount_overlays(protected_paths, Path(job["scratch_directory"]))
    elif is_landlock_available():  # The tracer cannot intercept the writes of native code and of subprocesses.
        deny_writes(protected_paths, Path(job["work_directory"]))
        os.environ["TMPDIR"] = tempfile.mkdtemp(dir=job["work_directory"])
    _apply_replacements(Path(job["root"]), job["replacements"])
    if sys.platform == "linux":  # A daemon that the script starts stays a descendant.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    process = subprocess.Popen(
        job["command"],
        cwd=job["working_directory"],
        env=os.environ | job["environment"],
        stdin=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        while process.poll() is None:
            if select.select([sys.stdin], [], [], _POLL_INTERVAL_SECONDS)[0]:
                process.send_signal(signal.SIGUSR1)  # The tracer writes the stack of each thread.
                time.sleep(_STACK_DUMP_SECONDS)
                break
    finally:
        _kill_descendants(process.pid)
    Path(job["status_path"]).write_text(json.dumps(process.returncode))


if __name__ == "__main__":
    supervise_script(json.loads(Path(sys.argv[1]).read_bytes()))
