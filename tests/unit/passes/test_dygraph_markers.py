"""Dygraph code that no rewrite can keep, and its harmless look-alikes."""

import pytest

START = "import numpy as np\nimport paddle.fluid as fluid\nfluid.enable_dygraph()\n"


def build_subclass(base, name):
    return f"{START}class Own({base}):\n    def fill(self):\n        self.{name} = []\n"


@pytest.mark.parametrize(
    ("base", "name", "target", "is_marked"),
    [
        ("fluid.dygraph.Layer", "_buffers", "2.6", True),
        ("fluid.dygraph.Layer", "device", "3.3", False),
        ("object", "_buffers", "3.3", False),
        ("fluid.core.VarBase", "device", "3.3", True),
        ("fluid.core.VarBase", "device", "2.6", False),
        ("fluid.core.VarBase", "size", "2.6", True),
    ],
)
def test_names_that_paddle_has_taken(upgrade, base, name, target, is_marked):
    assert ("; rename it." in upgrade(build_subclass(base, name), target=target).main) == is_marked


@pytest.mark.parametrize(
    ("code", "is_marked"),
    [
        ("conv = fluid.dygraph.Conv2D(1, 1, 3)\nconv._padding = [1, 1]", True),
        ("conv = fluid.dygraph.Conv2D(1, 1, 3)\nconv._stride = conv._padding", False),
        ("def sizes(net):\n    return [part._pool_size for part in net.sublayers()]", True),
        ("class Own:\n    def copy(self, other):\n        self._act = other._act", False),
    ],
)
def test_private_attributes_of_paddle_layers(upgrade, code, is_marked):
    assert ("layers no longer use" in upgrade(f"{START}{code}\n").main) == is_marked


@pytest.mark.parametrize(
    ("read", "is_marked"),
    [
        ("[h.gradient() for h in net.features]", True),
        ("net.features['last'].gradient()", True),
        ("[p.gradient() for p in net.parameters()]", False),
        ("[p.gradient() for name, p in net.named_parameters()]", False),
        ("net.fc.weight.gradient()", False),
    ],
)
def test_gradient_of_an_item(upgrade, read, is_marked):
    assert ("retain_grads()" in upgrade(f"{START}def read(net):\n    return {read}\n").main) == is_marked


@pytest.mark.parametrize("value", ["np.mean(x)", "np.mean(x, axis=None)", "np.random.rand()", "np.array(x)[0]"])
def test_numbers_from_numpy_are_left_alone(upgrade, value):
    assert f"float({value})" in upgrade(f"{START}def read(x):\n    return float({value})\n").main
