"""What the dygraph passes touch and leave alone. fixtures/programs/dygraph runs their output."""

import textwrap

import pytest

START = "import paddle.fluid as fluid\nfluid.enable_dygraph()\n"
MARKER = "TODO(paddle-upgrade)"


def build_layer(body, base="fluid.dygraph.Layer"):
    return f"{START}class Net({base}):\n{textwrap.indent(body, '    ')}\n"


def build_function(*lines):
    return f"{START}def f(x, a):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("body", "is_decorated"),
    [
        ("def forward(self, x):\n    self.h = x * 2\n    self.h = self.h.numpy()", True),
        ("def reset(self):\n    self.h = []\ndef step(self, x):\n    self.h = fluid.layers.tanh(x)", True),
        ("def __init__(self):\n    self.half = fluid.dygraph.Linear(2, 2)", True),
        ("def __init__(self):\n    self.half = True", False),
        ("def __init__(self):\n    self.h = 0\ndef forward(self, x):\n    self.h = x", False),
        ("def reset(self):\n    self.h = None\ndef forward(self, x):\n    self.h = x", False),
        ("def forward(self, x):\n    self.stride = 32\n    self.stride //= 2", False),
    ],
)
def test_attributes_that_a_layer_now_stores_differently(upgrade, body, is_decorated):
    assert ("@paddle_legacy.plain_attributes\nclass Net" in upgrade(build_layer(body)).main) == is_decorated


def test_other_classes_are_left_alone(upgrade):
    body = "def train(self):\n    self.half = fluid.layers.tanh(self.x)\ndef _build_once(self):\n    self.ready = 1"
    text = upgrade(build_layer(body, base="object"), target="2.6").main
    assert "plain_attributes" not in text and MARKER not in text and "_built" not in text


@pytest.mark.parametrize(("target", "is_set"), [("2.6", True), ("3.3", False)])
def test_build_once(upgrade, target, is_set):
    text = upgrade(build_layer("def _build_once(self, x):\n    self.size = len(x)"), target=target).main
    assert ("        self._built = True\n        self.size" in text) == is_set


@pytest.mark.parametrize(
    ("body", "is_marked"),
    [
        ("def eval(self):\n    super().eval()\n    self.cache = {}", True),
        ("def eval(self):\n    super().eval()\n    self.training = False", False),
        ("def train(self, batches):\n    self.fit(batches)", False),
    ],
)
def test_overrides_that_a_parent_skips(upgrade, body, is_marked):
    assert (MARKER in upgrade(build_layer(body)).main) == is_marked


@pytest.mark.parametrize(
    ("source", "is_retained"),
    [("fluid.layers.tanh(x)", True), ("fluid.dygraph.to_variable(a)", False), ("x.weight", False)],
)
def test_gradient_of_an_intermediate(upgrade, source, is_retained):
    text = upgrade(build_function(f"h = {source}", "(h * h).backward()", "return h.gradient(), h.gradient()")).main
    assert text.count("h.retain_grads()") == is_retained
    assert MARKER not in text


def test_gradient_of_an_argument_is_marked(upgrade):
    text = upgrade(build_function("return x.gradient()") + "f(fluid.layers.tanh(t), 0)\n").main
    assert MARKER in text and "call retain_grads()" in text


@pytest.mark.parametrize(
    ("source", "between", "moves"),
    [
        ("fluid.layers.tanh(x)", "y = h * x", True),
        ("fluid.layers.tanh(x)", "y = h.shape", False),
        ("fluid.layers.tanh(x)", "(h * x).backward()", False),
        ("fluid.dygraph.to_variable(a)", "y = h * x", False),
    ],
)
def test_late_stop_gradient(upgrade, source, between, moves):
    text = upgrade(build_function(f"h = {source}", between, "h.stop_gradient = True")).main
    assert text.count("stop_gradient") == 1
    assert (text.index("stop_gradient") < text.index(between)) == moves


@pytest.mark.parametrize(
    ("use", "is_marked"),
    [("fluid.layers.cross_entropy(input=x, label=extra)", True), ("fluid.layers.scale(x, extra)", False)],
)
def test_truth_of_an_optional_argument(upgrade, use, is_marked):
    text = upgrade(f"{START}def f(x, extra=None):\n    if extra:\n        return {use}\n").main
    assert ("extra is not None" in text) == is_marked


@pytest.mark.parametrize(
    "use", ["from collections import Mapping", "if collections.Mapping:  # collections.abc\n    pass"]
)
def test_moved_collections_in_a_module_without_paddle(upgrade, use):
    result = upgrade({"main.py": START + "import config\n", "config.py": f"import collections\n{use}\n"})
    assert "abc import Mapping" in result["config.py"] or "collections.abc.Mapping" in result["config.py"]


def test_a_fallback_to_the_old_collections_stays(upgrade):
    fallback = "try:\n    from collections.abc import Sized\nexcept ImportError:\n    from collections import Sized\n"
    assert fallback in upgrade(START + fallback).main
