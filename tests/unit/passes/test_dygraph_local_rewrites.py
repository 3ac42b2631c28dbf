"""Each old dygraph behaviour is restored at the line that relies on it, and ordinary float code gets no edit."""

import textwrap

import pytest

MARKER = "TODO(paddle-upgrade)"
HEADER = """\
import numpy as np
import paddle.fluid as fluid
from paddle.fluid import layers
from paddle.fluid.dygraph import Linear, to_variable
"""
TRAINING_SETUP = """\
model = Linear(2, 1)
optimizer = fluid.optimizer.SGD(0.1, parameter_list=model.parameters())
"""
LOCAL_RULE_PREFIXES = ("gradient.", "tensor.copy", "parameter.", "operator.", "scalar.", "kernel.", "layer.")

ORDINARY_PROGRAM = """
class Net(fluid.dygraph.Layer):
    def __init__(self):
        super().__init__()
        self.linear = Linear(4, 2)
        self.scale = self.create_parameter([2])

    def forward(self, x, mask):
        mask = layers.reshape(mask, [-1, 1])
        mask.stop_gradient = True
        scale = layers.reshape(self.scale, [1, 2])
        return self.linear(x[:, 1:]) * scale * mask / layers.reduce_sum(mask)


def evaluate(model, batches):
    model.eval()
    losses = []
    for x, mask in batches:
        loss = layers.mean(model(to_variable(x), to_variable(mask)))
        losses.append(loss.numpy()[0])
    model.train()
    return np.mean(losses)


def train(batches):
    model = Net()
    optimizer = fluid.optimizer.SGD(0.1, parameter_list=model.parameters())
    for epoch in range(3):
        for x, mask in batches:
            loss = layers.mean(model(to_variable(x), to_variable(mask))) / len(batches)
            loss.backward()
            optimizer.minimize(loss)
            model.clear_gradients()
        print("%f" % evaluate(model, batches))


with fluid.dygraph.guard():
    train([(np.ones((3, 5), "float32"), np.ones(3, "float32"))])
"""


def build_function(body):
    return f"{HEADER}def main(batches, flag):\n{textwrap.indent(TRAINING_SETUP + body, '    ')}\n"


def test_ordinary_float_program_gets_no_local_rewrite(upgrade):
    result = upgrade(HEADER + ORDINARY_PROGRAM)
    assert [finding for finding in result.findings if finding.rule.startswith(LOCAL_RULE_PREFIXES)] == []
    assert "with paddle.utils.unique_name.guard():" in result.main


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("3.3", "with paddle.device.device_guard(paddle.CPUPlace()), paddle.utils.unique_name.guard():"),
        ("2.6", "with paddle.base.dygraph.guard(paddle.CPUPlace()):"),
    ],
)
def test_guard_with_a_place_needs_no_helper(upgrade, target, expected):
    assert expected in upgrade(f"{HEADER}with fluid.dygraph.guard(fluid.CPUPlace()):\n    pass\n", target=target).main


@pytest.mark.parametrize(
    ("loop_body", "expected"),
    [
        ("loss.backward()\noptimizer.minimize(loss)", "optimizer.clear_grad()\n        loss.backward()"),
        ("loss.backward()\nprint(model.weight.gradient())", "model.weight.clear_gradient()\n        loss.backward()"),
        (
            "loss.backward()\noptimizer.minimize(loss)\nif flag:\n    model.clear_gradients()",
            "optimizer.clear_grad()\n        loss.backward()",
        ),
        (
            "if flag:\n    loss = model(loss)\nloss.backward()\noptimizer.minimize(loss)",
            "with paddle_legacy.replace_gradients(optimizer):\n            loss.backward()",
        ),
    ],
)
def test_uncleared_loop_gets_a_clearing_call(upgrade, loop_body, expected):
    loop = f"for x in batches:\n    loss = model(x)\n{textwrap.indent(loop_body, '    ')}"
    assert expected in upgrade(build_function(loop)).main


@pytest.mark.parametrize(
    "body",
    [
        "for x in batches:\n    model.clear_gradients()\n    model(x).backward()\n    optimizer.minimize(x)",
        "for x in batches:\n    model(x).backward()\n    optimizer.minimize(x)\n    optimizer.clear_gradients()",
        "loss = model(batches)\nloss.backward()\noptimizer.minimize(loss)",
    ],
)
def test_cleared_gradients_need_no_edit(upgrade, body):
    assert [finding for finding in upgrade(build_function(body)).findings if finding.rule == "gradient.replace"] == []


def test_gradients_that_the_caller_clears_need_no_edit(upgrade):
    library = "def step(loss, optimizer):\n    loss.backward()\n    optimizer.minimize(loss)\n"
    loop = "for x in batches:\n    step(model(x), optimizer)\n    model.clear_gradients()"
    assert (
        upgrade({"main.py": "from library import step\n" + build_function(loop), "library.py": library})["library.py"]
        == library
    )


def test_backward_without_visible_parameters_is_marked(upgrade):
    assert (
        MARKER
        in upgrade(
            f"{HEADER}def run(losses):\n    for loss in losses:\n        layers.mean(to_variable(loss)).backward()\n"
        ).main
    )


@pytest.mark.parametrize(
    ("body", "is_wrapped", "is_marked"),
    [
        ("model.eval()\nreturn model(batches)", True, False),
        ("model.eval()\nreturn model(batches).numpy()", False, False),
        ("model.eval()\ny = model(batches)\nmodel.train()\nreturn y.numpy()", False, False),
        ("model.eval()\nwith fluid.dygraph.no_grad():\n    return model(batches)", True, False),
        ("model.eval()\nmodel(batches).backward()", True, True),
        ("if flag:\n    model.eval()\nmodel(batches).backward()", False, True),
        ("model.eval()\nfor x in batches:\n    yield model(x)", False, True),
    ],
)
def test_code_after_eval(upgrade, body, is_wrapped, is_marked):
    text = upgrade(build_function(body)).main
    assert (text.count("with paddle.no_grad():"), MARKER in text) == (is_wrapped, is_marked)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("layers.reduce_sum(mask) / 4", "paddle_legacy.divide("),
        ("(layers.argmax(mask) / flag).numpy()", "paddle_legacy.integer_divide(paddle.argmax(mask, axis=0"),
        ("layers.argmax(mask) / 2", " // 2"),
        ("layers.tanh(mask) / layers.reduce_sum(mask)", ") / "),
        ("layers.reduce_sum(mask) / 255.0", " / 255.0"),
        ("flag / 2", "flag / 2"),
    ],
)
def test_division_by_inferred_dtype(upgrade, expression, expected):
    assert expected in upgrade(f"{HEADER}fluid.enable_dygraph()\ndef f(mask, flag):\n    return {expression}\n").main


def test_seeds_of_both_programs_become_one_call(upgrade):
    seeds = "".join(f"    fluid.default_{name}_program().random_seed = 3\n" for name in ("startup", "main"))
    result = upgrade(f"import paddle.fluid as fluid\nwith fluid.dygraph.guard():\n{seeds}")
    assert result.main == "import paddle\nwith paddle.utils.unique_name.guard():\n    paddle.seed(3)\n"


@pytest.mark.parametrize(
    ("body", "is_separated"),
    [
        ("model.weight.trainable = False", False),
        ("model.weight.stop_gradient = True", False),
        ("model.weight.trainable = False\nreturn model.weight.gradient()", True),
        (
            "for x in batches:\n    model.weight.stop_gradient = flag\n    model(x).backward()",
            True,
        ),
    ],
)
def test_flags_are_separated_only_where_the_program_can_tell(upgrade, body, is_separated):
    assert ("separate_flags(model.weight)" in upgrade(build_function(body)).main) == is_separated


def test_assign_into_a_tensor_that_may_be_stopped_is_marked(upgrade):
    body = "for output in (layers.zeros([1]), to_variable(np.ones(1))):\n    layers.assign(model(batches), output)"
    assert MARKER in upgrade(build_function(body)).main


@pytest.mark.parametrize(
    ("expression", "is_marked"),
    [
        ("layers.reduce_mean(layers.reshape(x, [1, 2, 3, 4, 5]), dim=1)", True),
        ("layers.reduce_mean(layers.reshape(x, [1, 2, 3, 4, 5]))", False),
        ("layers.reduce_mean(x, dim=[2, 4])", True),
        ("layers.reduce_sum(layers.reshape(x, [2, 3]), dim=[0, 1])", True),
        ("layers.reduce_sum(x, dim=[0, 1])", False),
        ("layers.pad(layers.reshape(x, [2, 2, 3]), [1, 1, 1, 1, 0, 5])", True),
        ("layers.pad(layers.reshape(x, [2, 2, 3]), [1, 1, 1, 1, 0, 2])", False),
    ],
)
def test_kernel_bugs_are_marked_where_the_source_shows_them(upgrade, expression, is_marked):
    assert (MARKER in upgrade(f"{HEADER}def f(x):\n    return {expression}\n").main) == is_marked


@pytest.mark.parametrize(
    ("wrapper_name", "loss_expression", "expected"),
    [
        ("model", "model(batches)", "paddle.DataParallel("),
        ("wrapper", "wrapper(batches)", "paddle.DataParallel("),
        ("wrapper", "model(batches)", "paddle_legacy.ManualDataParallel("),
        ("model", "model._layers.compute_loss(batches)", "paddle_legacy.ManualDataParallel("),
    ],
)
def test_data_parallel_class_follows_the_source_of_the_loss(upgrade, wrapper_name, loss_expression, expected):
    body = f"""\
{wrapper_name} = fluid.dygraph.DataParallel(model, flag)
{wrapper_name}.scale_loss({loss_expression}).backward()
{wrapper_name}.apply_collective_grads()"""
    text = upgrade(build_function(body)).main
    assert expected in text
    assert ("apply_collective_grads" in text) == ("Manual" in expected)
