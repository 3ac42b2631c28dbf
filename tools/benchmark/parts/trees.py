"""A whole tree, beside Paddle's own tool and django-upgrade."""

import subprocess
from pathlib import Path

from tools.benchmark.harness import SCRIPTS_DIRECTORY, Benchmark, Job, make_upgrade_job
from tools.environments import ROOT
from tools.interpreters import get_interpreter

_DJANGO_PATH = "z_django.py"
_DJANGO_SOURCE = b"from django.utils.encoding import force_text\nforce_text(1)\n"


def _install_incumbent() -> Path:
    """It does not start on Python 3.13 or later, so it has an environment of its own."""
    directory = ROOT / "paddle-upgrade-tool"
    executable = directory / "bin" / "paddle_upgrade_tool"
    if not executable.exists():
        subprocess.run([get_interpreter("3.12", ROOT), "-m", "venv", "--clear", directory], check=True)
        subprocess.run([directory / "bin" / "pip", "install", "-q", "paddle-upgrade-tool==0.0.27"], check=True)
    return executable


def run_part(benchmark: Benchmark) -> None:
    tree = benchmark.sources
    command = (_install_incumbent(), "-i", ".", "-w", "--no-confirm", "--no-log-file", "-b", "../tree-backup")
    incumbent = Job(tree, command, lambda run: len(run.changed_paths) >= len(benchmark.legacy_paths) // 2)
    benchmark.compare_jobs("upgrade / paddle-upgrade-tool", make_upgrade_job(tree, "."), incumbent, 1 / 15, repeats=2)
    # The last file shows that django-upgrade read them all.
    files = {**tree, _DJANGO_PATH: _DJANGO_SOURCE}
    django_command = (str(SCRIPTS_DIRECTORY / "django-upgrade"), "--target-version", "5.0", *files)
    django_upgrade = Job(files, django_command, lambda run: _DJANGO_PATH in run.changed_paths)
    benchmark.compare_jobs("--check / django-upgrade", make_upgrade_job(files, "--check", "."), django_upgrade, 0.8)
