"""`--verify` on real Paddle releases, through the command line."""

import json
import tempfile

import pytest
from support.command_line import Project, notebook
from support.files import write_tree

from tools.environments import get_paddle_python

pytestmark = pytest.mark.paddle

DYGRAPH_MODEL = """\
import paddle.fluid as fluid
from paddle.fluid.dygraph import Linear


class Net(fluid.dygraph.Layer):
    def __init__(self):
        super().__init__()
        self.hidden = Linear(4, 8, act="relu")
        self.output = Linear(8, 3)

    def forward(self, x):
        x = self.hidden(x)
        x = fluid.layers.dropout(x, 0.3) + fluid.layers.gaussian_random([6, 8], std=0.1)
        return fluid.layers.softmax(self.output(x), axis=1)

    def summarize(self, x):
        return fluid.layers.reduce_mean(x, dim=0)
"""
DYGRAPH_SCRIPT = """\
import numpy as np
import paddle.fluid as fluid
from model import Net

print("output of the script")
with fluid.dygraph.guard():
    net = Net()
    optimizer = fluid.optimizer.Adam(0.01, parameter_list=net.parameters())
    while True:
        x = fluid.dygraph.to_variable(np.random.rand(6, 4).astype("float32"))
        label = fluid.dygraph.to_variable(np.random.randint(0, 3, (6, 1)))
        loss = fluid.layers.mean(fluid.layers.cross_entropy(net(x), label))
        loss.backward()
        optimizer.minimize(loss)
        net.clear_gradients()
        fluid.save_dygraph(net.state_dict(), "checkpoint")
"""
STATIC_SCRIPT = """\
import numpy as np
import paddle.fluid as fluid

x = fluid.data("x", [None, 4])
hidden = fluid.layers.fc(x, 8, act="tanh")
hidden = fluid.layers.dropout(hidden, 0.25)
loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(hidden, 1)))
fluid.optimizer.Momentum(0.1, momentum=0.9).minimize(loss)
executor = fluid.Executor(fluid.CPUPlace())
executor.run(fluid.default_startup_program())
program = fluid.CompiledProgram(fluid.default_main_program()).with_data_parallel(loss_name=loss.name)
for step in range(1000):
    executor.run(program, {"x": np.random.rand(6, 4).astype("float32")}, [loss])
"""


@pytest.fixture(autouse=True)
def keep_logs_in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def run_verification(project, command, *options, old_release="1.8.5", new_release="3.3.1"):
    interpreters = f"--old-python={get_paddle_python(old_release)}", f"--new-python={get_paddle_python(new_release)}"
    exit_code, stdout, _ = project.run("--verify", command, *interpreters, "--format=json", *options, ".")
    return exit_code, json.loads(stdout)


def replace_text(project, name, old_text, new_text):
    assert old_text in project[name]
    write_tree(project.directory, {name: project[name].replace(old_text, new_text)})


def find_line(project, name, text):
    return next(number for number, line in enumerate(project[name].splitlines(), 1) if text in line)


def test_dygraph_upgrade_is_equal_and_overwrites_nothing(tmp_path):
    files = {"model.py": DYGRAPH_MODEL, "train.py": DYGRAPH_SCRIPT, "checkpoint.pdparams": "trained for days"}
    project = Project(tmp_path / "project", files)
    project.run(".")
    exit_code, result = run_verification(project, "train.py", "--steps=3")
    assert (exit_code, result["verdict"], result["steps"], result["first_difference"]) == (0, "equal", 3, None)
    assert (result["compared"]["gradient"], result["compared"]["update"]) == (12, 12)
    assert result["new"]["losses"] == pytest.approx(result["old"]["losses"], rel=1e-5)
    assert [item["line"] for item in result["coverage"]["not_executed"]] == [find_line(project, "model.py", "mean")]
    assert project["checkpoint.pdparams"] == "trained for days"
    with open(result["new"]["log"]) as log:
        assert "output of the script" in log.read()


def test_forward_fault_is_located_with_its_rule(tmp_path):
    project = Project(tmp_path / "project", {"model.py": DYGRAPH_MODEL, "train.py": DYGRAPH_SCRIPT})
    project.run("--target=2.6", ".")
    replace_text(project, "model.py", "axis=1", "axis=0")
    exit_code, result = run_verification(project, "-m train", "--report=report.html", new_release="2.6.2")
    difference = result["first_difference"]
    assert (exit_code, difference["path"], difference["name"], difference["step"]) == (1, "model.py", "return", 1)
    assert difference["line"] == find_line(project, "model.py", "axis=0")
    assert [item["line"] for item in difference["definitions"]] == [find_line(project, "model.py", "self.output =")]
    assert difference["rules"] == ["fluid.layers.softmax", "fluid.dygraph.Linear"]
    assert project["report.html"].count("<polyline") == 2


def test_static_optimizer_fault_is_found_in_its_first_affected_step(tmp_path):
    project = Project(tmp_path / "project", {"train.py": STATIC_SCRIPT})
    project.run(".")
    replace_text(project, "train.py", "momentum=0.9", "momentum=0.89")
    exit_code, result = run_verification(project, "train.py")
    assert (exit_code, result["first_difference"]["kind"], result["first_difference"]["step"]) == (1, "update", 2)


def test_unrepeatable_notebook_is_an_error(tmp_path):
    cells = (
        "!pip install paddlepaddle\nimport os\nimport numpy as np\nimport paddle.fluid as fluid",
        "with fluid.dygraph.guard():\n    x = fluid.dygraph.to_variable(np.array(list(os.urandom(64)), 'float32'))",
    )
    project = Project(tmp_path / "project", {"infer.ipynb": notebook(*cells)})
    exit_code, result = run_verification(project, "infer.ipynb", "--baseline=.", new_release="1.8.5")
    assert (exit_code, result["verdict"], result["first_difference"]) == (2, "error", None)
    assert "not repeatable on the old release: x at infer.ipynb" in result["error"]
