"""Upgraded dygraph code changes nothing for current code in its process, and keeps the ranks of a job equal."""

import contextlib
import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

from tools.environments import get_paddle_python

pytestmark = [pytest.mark.paddle, pytest.mark.parametrize("release", ["2.6.2", "3.3.1"])]
ENVIRONMENT = {**os.environ, "OMP_NUM_THREADS": "1", "CPU_NUM": "1"}
LOOPBACK_ADDRESS = "127.0.0.1"
RANK_COUNT = 2
TIMEOUT_SECONDS = 180

# It relies on every old behaviour that has a helper.
LEGACY_PROGRAM = """import numpy as np
import paddle.fluid as fluid
from paddle.fluid.dygraph import Linear, TracedLayer, to_variable

def train_model(callback):
    with fluid.dygraph.guard(fluid.CPUPlace()):
        model, frozen_layer = Linear(1, 1, bias_attr=False), Linear(1, 1)
        frozen_layer.weight.trainable = False
        optimizer = fluid.optimizer.Adam(0.1, parameter_list=model.parameters())
        inputs = to_variable(np.ones((1, 1), "float32"))
        for step in range(2):
            features = frozen_layer(inputs)
            loss = model(features) if step else model(features * 2)
            features.stop_gradient = True
            loss.backward()
            optimizer.minimize(loss)
        frozen_layer.weight.gradient(), to_variable(np.array([7])) / -2
        TracedLayer.trace(model, [inputs])[1].save_inference_model("exported")
        model.eval()
        outputs = fluid.layers.dropout(model(inputs), 0.5)
        assert outputs.stop_gradient
        return model, callback(model)
"""
EXPECTED_CURRENT_RESULTS = {
    "accumulated gradient": 4.0,
    "integer quotient": 0.75,
    "student weight": 1.5,
    "frozen weight is stopped": True,
    "element rank": 0,
}

DATA_PARALLEL_TEMPLATE = """import numpy as np
import paddle.fluid as fluid

class Regressor(fluid.dygraph.Layer):
    def __init__(self):
        super().__init__()
        self.linear = fluid.dygraph.Linear(1, 1, param_attr=fluid.initializer.Constant(1.0), bias_attr=False)

    def forward(self, inputs):
        return self.compute_loss(inputs)

    def compute_loss(self, inputs):
        return fluid.layers.reduce_mean(self.linear(inputs))

with fluid.dygraph.guard(fluid.CPUPlace()):
    strategy = fluid.dygraph.parallel.prepare_context()
    network = Regressor()
    model = fluid.dygraph.parallel.DataParallel(network, strategy)
    optimizer = fluid.optimizer.SGD(learning_rate=0.125, parameter_list=model.parameters())
    inputs = fluid.dygraph.to_variable(np.full((1, 1), 1 + 2 * fluid.dygraph.parallel.Env().local_rank, "float32"))
    for _ in range(2):
        loss = {loss_expression}
        loss.backward()
        model.apply_collective_grads()
        optimizer.minimize(loss)
        model.clear_gradients()
    WEIGHT = float(network.state_dict()["linear.weight"].numpy().sum())
"""
# Two steps of 0.125 from a weight of 1. The gradients of the ranks are 1 and 3; without scale_loss they are summed.
EXPECTED_WEIGHT_BY_LOSS = {
    "model.scale_loss(model(inputs))": 0.5,
    "model.scale_loss(network.compute_loss(inputs))": 0.5,
    "model(inputs)": 0.0,
}


def test_current_code_is_unchanged_inside_and_after_the_guard(upgrade, tmp_path, release):
    upgrade(LEGACY_PROGRAM, target=release[:3])
    command = [get_paddle_python(release), "-B", Path(__file__).parent / "paddle_env" / "dygraph_isolation.py"]
    process = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    expected = dict.fromkeys(("alone", "inside", "after"), EXPECTED_CURRENT_RESULTS) | {"rebound": []}
    assert json.loads(process.stdout.splitlines()[-1]) == expected


def allocate_loopback_endpoints():
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(socket.create_server((LOOPBACK_ADDRESS, 0))) for _ in range(RANK_COUNT)]
        return [f"{LOOPBACK_ADDRESS}:{server.getsockname()[1]}" for server in servers]


def run_ranks(directory, command):
    """Run `command` in RANK_COUNT gloo processes on the loopback interface, and return the last line of each."""
    endpoints = allocate_loopback_endpoints()
    environment = {
        **ENVIRONMENT,
        "GLOO_SOCKET_IFNAME": next(name for _, name in socket.if_nameindex() if name in ("lo", "lo0")),
        "MASTER_ADDR": LOOPBACK_ADDRESS,
        "MASTER_PORT": endpoints[0].rpartition(":")[2],
        "PADDLE_MASTER": endpoints[0],
        "PADDLE_DISTRI_BACKEND": "gloo",
        "PADDLE_TRAINERS_NUM": str(RANK_COUNT),
        "PADDLE_TRAINER_ENDPOINTS": ",".join(endpoints),
    }
    with contextlib.ExitStack() as stack:
        processes = []
        for rank, endpoint in enumerate(endpoints):
            rank_environment = {**environment, "PADDLE_TRAINER_ID": str(rank), "PADDLE_CURRENT_ENDPOINT": endpoint}
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            process = subprocess.Popen(command, cwd=directory, env=rank_environment, text=True, **pipes)
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)
        last_lines = []
        for process in processes:
            output, errors = process.communicate(timeout=TIMEOUT_SECONDS)
            assert process.returncode == 0, errors
            last_lines.append(output.splitlines()[-1])
    return last_lines


def test_data_parallel_keeps_two_ranks_equal(upgrade, tmp_path, release):
    sources = {
        f"job_{index}": DATA_PARALLEL_TEMPLATE.format(loss_expression=expression)
        for index, expression in enumerate(EXPECTED_WEIGHT_BY_LOSS)
    }
    result = upgrade({f"{name}.py": source for name, source in sources.items()}, target=release[:3])
    assert ["paddle.DataParallel(" in result[f"{name}.py"] for name in sources] == [True, False, False]
    script = f"print([__import__(name).WEIGHT for name in {list(sources)}])"
    last_lines = run_ranks(tmp_path, [get_paddle_python(release), "-B", "-c", script])
    assert last_lines == [str(list(EXPECTED_WEIGHT_BY_LOSS.values()))] * RANK_COUNT
