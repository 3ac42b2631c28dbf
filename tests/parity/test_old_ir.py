"""The bridge that lets Paddle 3 build old-IR graphs."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tools.environments import get_paddle_python

pytestmark = pytest.mark.paddle
TESTS = Path(__file__).parent


def run_on_paddle_3(*arguments):
    settings = {"PYTHONPATH": str(TESTS.parents[1] / "rules"), "OMP_NUM_THREADS": "1"}
    command = [get_paddle_python("3.3.1"), "-B", *arguments]
    return subprocess.run(command, env={**os.environ, **settings}, capture_output=True, text=True)


def test_every_lost_function_matches_numpy_in_value_and_gradient():
    process = run_on_paddle_3(TESTS / "paddle_env" / "bridged_functions.py")
    assert process.returncode == 0, process.stderr
    assert json.loads(process.stdout.splitlines()[-1]) == {"failures": [], "untested": [], "eager sum": 3.0}


def test_a_release_without_the_old_ir_fails_with_advice():
    process = run_on_paddle_3(
        "-c",
        "import paddle; from helpers.patches.static_mode import enable_static;"
        "paddle.__version__ = '4.0.0'; del paddle.pir_utils.DygraphOldIrGuard; enable_static()",
    )
    assert process.stderr.splitlines()[-1].startswith("RuntimeError: Paddle 4.0.0 lacks the old IR")
    assert "install 3.3 or 2.6" in process.stderr
