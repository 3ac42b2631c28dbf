import pytest

SCRIPT = """\
import paddle.fluid as fluid

class Net(fluid.dygraph.Layer):
    def __init__(self):
        super().__init__()
        self.fc = fluid.dygraph.Linear(2, 2, act='tanh')

    def forward(self, x):
        return fluid.layers.reshape(self.fc(x), [-1])

{}
with fluid.dygraph.guard():
    Net()
"""


@pytest.mark.parametrize(
    "code",
    [
        "",
        "def get_weight(net):\n    return net.fc.weight",
        "class Other:\n    def run(self, fc):\n        self.fc = fc\n        return self.fc",
    ],
)
def test_activation_moves_to_the_calls(upgrade, code):
    main = upgrade(SCRIPT.format(code)).main
    assert "self.fc = paddle.nn.Linear(2, 2)\n" in main
    assert "paddle.reshape(paddle.tanh(self.fc(x)), [-1])" in main


@pytest.mark.parametrize(
    "code",
    [
        "def run(net, x):\n    return net.fc(x)",
        "def replace(net, fc):\n    net.fc = fc",
        "def run(net, x):\n    return getattr(net, 'fc')(x)",
        "def run(net, x):\n    return [layer(x) for layer in net.sublayers()]",
        "class Wide(Net):\n    def forward(self, x):\n        return self.fc(x)",
        "class Wide(Net):\n    def reset(self, fc):\n        self.fc = fc",
        "TYPES = (fluid.dygraph.Linear,)",
    ],
)
def test_activation_stays_if_the_layer_may_run_elsewhere(upgrade, code):
    main = upgrade(SCRIPT.format(code)).main
    assert "self.fc = paddle_legacy.Linear(2, 2, act='tanh')" in main
    assert "paddle.tanh" not in main
