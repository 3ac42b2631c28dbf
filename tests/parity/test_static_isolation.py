"""Upgraded static code changes Paddle only while its graph is built or run."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tools.environments import get_paddle_python

LIBRARY = """import numpy as np
import paddle.fluid as fluid

class Regressor:
    def __init__(self):
        image = fluid.data("image", [None, 1, 1, 1])
        output = fluid.layers.conv2d(image, 1, 1, param_attr=fluid.initializer.Constant(2.0), bias_attr=False)
        self.loss = fluid.layers.reduce_sum(fluid.layers.abs(output))
        fluid.optimizer.SGD(0.5).minimize(self.loss)
        self.executor = fluid.Executor(fluid.CPUPlace())
        self.executor.run(fluid.default_startup_program())

    def get_parameter_name(self):
        return fluid.default_main_program().all_parameters()[0].name

    def train_step(self, image=np.ones((1, 1, 1, 1), "float32")):
        return self.executor.run(feed={"image": image}, fetch_list=[self.loss])[0].tolist()

    def generate_losses(self, count):
        for _ in range(count):
            yield self.train_step()

def compute_mean(callback):
    callback()
    with fluid.program_guard(fluid.Program()):
        mean = fluid.layers.mean(fluid.layers.abs(fluid.data("x", [None])))
        return fluid.Executor(fluid.CPUPlace()).run(feed={"x": np.float32([-1, 3])}, fetch_list=[mean])[0].tolist()

if __name__ == "__main__":
    print(Regressor().train_step())
"""
SCRIPT = """import numpy as np
import paddle.fluid as fluid

def multiply_rows():
    with fluid.program_guard(fluid.Program()):
        product = fluid.layers.sqrt(fluid.data("rows", [None, 1]) * fluid.data("weights", [None]))
        feed = {"rows": np.array([[1], [4]], "float32"), "weights": np.array([4, 9], "float32")}
        return fluid.Executor(fluid.CPUPlace()).run(feed=feed, fetch_list=[product])[0].tolist()

multiply_rows()
"""


@pytest.mark.paddle
@pytest.mark.parametrize("release", ["2.6.2", "3.3.1"])
def test_paddle_is_restored_after_a_library_call_and_after_a_script(upgrade, tmp_path, release):
    upgrade({"library/__init__.py": "", "library/model.py": LIBRARY, "script.py": SCRIPT}, target=release[:3])
    command = [get_paddle_python(release), "-B", Path(__file__).parent / "paddle_env" / "static_isolation.py"]
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    process = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    assert json.loads(process.stdout.splitlines()[-1]) == {
        "changed by import": [],
        "losses": [[2.0], [1.5]],
        "parameter": "conv2d_0.w_0",
        "streamed": [[[1.0], True]],
        "threads": [[2.0], [2.0]],
        "changed by calls": [],
        "next layer": "conv2d_1.w_0",
        "changed in guard": [],
        "script": [[2.0], [6.0]],
        "changed by script": [],
        "converted": 0.75,
    }
