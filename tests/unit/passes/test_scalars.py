"""A result that had shape [1] becomes 0-D only where nothing can tell."""

import pytest

START = "import numpy as np\nimport paddle.fluid as fluid\nfluid.enable_dygraph()\n"


@pytest.mark.parametrize(
    ("use", "is_plain"),
    [
        ("loss.backward()", True),
        ("print('%f' % (loss * 2).numpy(), float(loss))", True),
        ("seen = []\n    seen.append(loss.numpy())\n    print(np.mean(seen))", True),
        ("loss.numpy()[0]", False),
        ("fluid.layers.stack([loss, loss])", False),
        ("return loss", False),
        ("x.loss = loss", False),
        ("x(loss)", False),
    ],
)
def test_policy(upgrade, use, is_plain):
    text = upgrade(f"{START}def f(x):\n    loss = fluid.layers.mean(x)\n    {use}\n").main
    assert ("loss = paddle.mean(x)\n" in text) == is_plain


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("float(x.numpy())", "float(x.item())"),
        ("'%s %.3f' % (x.numpy(), x.numpy() / 2)", "'%s %.3f' % (x.numpy(), (x.numpy() / 2).item())"),
        ("float(x.numpy() if x else 0)", "float(np.asarray(x.numpy() if x else 0).item())"),
        ("float((x.numpy() if x else 0) / 2)", "float(np.asarray((x.numpy() if x else 0) / 2).item())"),
        ("float(x.numpy()[0])", "float(x.numpy()[0].item())"),
        ("float(x)", "float(x)"),
    ],
)
def test_one_element_becomes_a_number_on_3_3(upgrade, old, new):
    assert upgrade(f"{START}def f(x):\n    return {old}\n").main.endswith(f"return {new}\n")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("paddle.mean(x).numpy()[0]", "paddle.mean(x).item()"),
        ("paddle.nn.MSELoss()(x, x).numpy()[0]", "paddle.nn.MSELoss()(x, x).item()"),
        ("paddle.mean(x, 0).numpy()[0], (paddle.mean(x) * x).numpy()[0], x.numpy()[0]", None),
    ],
)
def test_current_code_changes_only_where_it_would_certainly_fail(upgrade, old, new):
    assert upgrade(f"import paddle\ndef f(x):\n    return {old}\n").main.endswith(f"return {new or old}\n")


@pytest.mark.parametrize(
    ("use", "is_plain"),
    [
        ("train(net.loss, 1)", True),
        ("exe.run(fetch_list=[net.outputs()['loss'].name])", True),
        ("fluid.layers.concat([net.outputs()['loss']])", False),
        ("train(1, net.loss)", False),
    ],
)
def test_a_graphs_scalar_is_followed_through_the_project(upgrade, use, is_plain):
    net = """
        import paddle.fluid as fluid
        class Net:
            def __init__(self, x):
                self.loss = fluid.layers.mean(x)
            def outputs(self):
                return {'loss': self.loss, 'other': 1}
        """
    main = f"""
        import paddle.fluid as fluid
        import model
        def train(loss, extra):
            optimizer.minimize(loss)
            fluid.layers.stack([extra, net.outputs()['other']])
        exe, net = fluid.Executor(), model.Net(x)
        {use}
        """
    assert ("self.loss = paddle.mean(x)\n" in upgrade({"model.py": net, "main.py": main})["model.py"]) == is_plain


@pytest.mark.parametrize(
    ("old_name", "is_wrapped"), [("paddle.fluid.CPUPlace", True), ("paddle.static.ExecutionStrategy", False)]
)
def test_an_untraced_first_item_is_guarded_only_in_code_from_before_2_6(upgrade, old_name, is_wrapped):
    text = upgrade(f"import paddle\npaddle.seed(0)\ndef f(x):\n    return {old_name}(), x.numpy()[0]\n").main
    assert ("np.atleast_1d(x.numpy())[0]" in text) == is_wrapped


@pytest.mark.parametrize(
    "body", ["return int(np.random.randint(9, size=1))", "one = np.ones(1)\n    return '%f' % one"]
)
def test_an_array_is_read_with_item_in_a_module_of_the_program_that_never_imports_paddle(upgrade, body):
    script = "import paddle.fluid as fluid\nimport reader\nfluid.enable_dygraph()\n"
    upgraded = upgrade({"main.py": script, "reader.py": f"import numpy as np\ndef draw():\n    {body}\n"})
    assert ".item()" in upgraded["reader.py"]
