"""Training code for 1.6, which cannot be installed, is compared with its port to 1.8.5."""

import json
import os
import subprocess

import pytest

from paddle_upgrade.core.findings import REVIEW
from tools.environments import get_paddle_python

pytestmark = pytest.mark.paddle

HEADER = """
import json
import numpy as np
import paddle.fluid as fluid
from paddle.fluid import dygraph

def train(model, optimizer, parameter_list=None):
    images = dygraph.to_variable(np.random.RandomState(0).randn(4, 2, 4, 4).astype("float32"))
    losses = []
    for _ in range(3):
        loss = fluid.layers.reduce_mean(fluid.layers.square(model(images) * model.gain - 1))
        loss.backward()
        optimizer.minimize(loss, parameter_list=parameter_list)
        model.clear_gradients()
        losses.append(float(loss.numpy()[0]))
    return losses
"""
# It also writes its initial weights in the binary format of 1.6, which 1.8.5 still has, under their 1.6 names.
PORT = """
class Net(dygraph.Layer):
    def __init__(self):
        super().__init__()
        self.conv, self.norm = dygraph.Conv2D(2, 3, 3, bias_attr=False), dygraph.BatchNorm(3, act="tanh")
        self.fc = dygraph.Linear(12, 2)
        self.gain = self.create_parameter([1])

    def forward(self, x):
        return self.fc(fluid.layers.flatten(self.norm(self.conv(x))))

NAMES = {
    "gain": ".w_0", "conv.weight": "/Block_0/Conv2D_0.w_0", "norm.weight": "/Block_0/BatchNorm_0.w_0",
    "norm.bias": "/Block_0/BatchNorm_0.b_0", "norm._mean": "/Block_0/BatchNorm_0.w_1",
    "norm._variance": "/Block_0/BatchNorm_0.w_2", "fc.weight": "/FC_0.w_0", "fc.bias": "/FC_0.b_0",
}
with dygraph.guard():
    fluid.default_main_program().random_seed = fluid.default_startup_program().random_seed = 1
    model = Net()
    state = {key: dygraph.to_variable(value.numpy()) for key, value in model.state_dict().items()}
    for key, value in state.items():
        value.name = "net/Net_0" + NAMES[key]
    fluid.core._save_dygraph_dict("initial.pdparams", state)
    losses = train(model, fluid.optimizer.Adam(0.05, parameter_list=model.parameters()))
    losses += train(model, fluid.optimizer.Momentum(0.1, 0.5, parameter_list=model.fc.parameters()))
    losses += train(model, fluid.optimizer.SGD(0.1, parameter_list=model.parameters()))[:2]
print(json.dumps(losses))
"""
ORIGINAL = """
class Block(dygraph.Layer):
    def __init__(self, name_scope):
        super().__init__(name_scope)
        self.conv = dygraph.Conv2D(self.full_name(), 3, 3, bias_attr=False)
        self.norm = dygraph.BatchNorm(self.full_name(), 3, act="tanh")

    def forward(self, x):
        return self.norm(self.conv(x))

class Net(dygraph.Layer):
    def __init__(self, name_scope):
        super().__init__(name_scope)
        self.block, self.fc = Block(self.full_name()), dygraph.FC(self.full_name(), 2)
        self.gain = self.create_parameter(attr=None, shape=[1], dtype="float32")

    def forward(self, x):
        return self.fc(self.block(x))

with dygraph.guard():
    optimizer = fluid.optimizer.Adam(0.05)
    model = Net("net")
    model.set_dict(fluid.load_dygraph("initial")[0])
    losses = train(model, optimizer)
    losses += train(model, fluid.optimizer.Momentum(0.1, 0.5), parameter_list=model.fc.parameters())
    fluid.save_dygraph(model.state_dict(), "trained")
    # The optimizer has made a step before the parameters of the restored model exist.
    optimizer = fluid.optimizer.SGD(0.1)
    train(model, optimizer)
    restored = Net("restored")
    restored.set_dict(fluid.load_dygraph("trained")[0])
    losses += train(restored, optimizer)[:2]
print(json.dumps(losses))
"""
SEVERAL_DEVICES = """
import json, os
import paddle.fluid as fluid

def get_error(function):
    try:
        function()
    except RuntimeError as error:
        return str(error)

def compile_program(places=None):
    return fluid.CompiledProgram(fluid.default_main_program()).with_data_parallel(loss_name=loss.name, places=places)

loss = fluid.layers.mean(fluid.data("x", [None, 1]))
errors = [get_error(compile_program), get_error(lambda: compile_program(places=fluid.cpu_places(2)))]
os.environ["CPU_NUM"] = "3"
errors += [get_error(compile_program), get_error(lambda: compile_program(places=fluid.cpu_places(1)))]
errors += [get_error(lambda: fluid.ParallelExecutor(False, loss.name))]
errors += [get_error(lambda: fluid.ParallelExecutor(False))]
print(json.dumps(errors))
"""


def run_python(release, directory, *arguments):
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "CPU_NUM": "1"}
    command = [get_paddle_python(release), *arguments]
    output = subprocess.run(command, cwd=directory, env=environment, check=True, stdout=subprocess.PIPE).stdout
    return json.loads(output.splitlines()[-1])


def test_model_of_1_6_loads_its_checkpoint_and_trains(upgrade, tmp_path):
    expected = run_python("1.8.5", tmp_path, "-c", HEADER + PORT)
    assert upgrade(HEADER + ORIGINAL, target="2.6").filter_findings(REVIEW) == []
    for release in ("2.6.2", "3.3.1"):
        assert run_python(release, tmp_path, "main.py") == pytest.approx(expected, rel=1e-3)


def test_unpacked_arguments_of_with_data_parallel_are_marked(upgrade):
    source = "import paddle.fluid as fluid\nfluid.CompiledProgram(program).with_data_parallel(**options)\n"
    (review,) = upgrade(source).filter_findings(REVIEW)
    assert "unpacked" in review.message


def test_training_on_several_devices_raises(upgrade, tmp_path):
    assert upgrade(SEVERAL_DEVICES).filter_findings(REVIEW) == []
    errors = run_python("3.3.1", tmp_path, "main.py")
    device_counts = [error and error.partition("trained on ")[2][0] for error in errors]
    assert device_counts == [None, "2", "3", None, "3", None]
    assert "set CPU_NUM=1" in errors[2]
