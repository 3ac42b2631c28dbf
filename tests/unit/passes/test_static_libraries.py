"""Importable graph code enters static mode for each call, and generated files hold only the patches in reach."""

import re

import pytest

from paddle_upgrade.core import findings

FLUID = "import paddle.fluid as fluid\n"
LIBRARY = (
    FLUID
    + """
def add_head(features):
    return fluid.layers.fc(features, 1)

def add_exported_head(features):
    return fluid.layers.fc(features, 2)

def _build_program():
    return add_head(fluid.data("x", [None, 2]))

def tokenize(text):
    return text.split()

def run_eagerly():
    with fluid.dygraph.guard():
        return fluid.Executor(fluid.CPUPlace())

class Model:
    def __init__(self):
        self.output = _build_program()

    def predict(self, runner, array):
        return runner.run(feed={"x": array}, fetch_list=[self.output])

    def predict_twice(self, runner, array):
        return self.predict(runner, array) * 2
"""
)
SCRIPT = (
    FLUID
    + """
def train():
    fluid.Executor(fluid.CPUPlace()).run(fluid.default_startup_program())

def main():
    train()

if __name__ == "__main__":
    main()
"""
)


def list_scoped_functions(source):
    return re.findall(r"@paddle_legacy\.static_graph\w*(?:\(\))?\s+def (\w+)", source)


def test_the_public_functions_that_use_programs_are_scoped(upgrade):
    source = upgrade({"lib/__init__.py": "", "lib/model.py": LIBRARY})["lib/model.py"]
    assert list_scoped_functions(source) == ["__init__", "predict", "predict_twice"]


def test_a_static_library_also_scopes_the_layers_that_only_its_callers_use(upgrade):
    static_library = LIBRARY.replace("with fluid.dygraph.guard():", "if True:")
    source = upgrade({"lib/__init__.py": "from .model import add_exported_head\n", "lib/model.py": static_library})
    assert {"add_exported_head", "add_head"} & set(list_scoped_functions(source["lib/model.py"])) == {
        "add_exported_head"
    }


def test_the_modules_of_an_application_rely_on_its_script(upgrade):
    upgraded = upgrade({"model.py": LIBRARY, "main.py": "import model\nmodel.Model()\n"})
    assert "static_graph" not in upgraded["model.py"]


def test_a_script_switches_only_in_its_main_block(upgrade):
    source = upgrade(SCRIPT).main
    assert source.count("enable_static") == 1
    assert source.endswith('"__main__":\n    paddle_legacy.enable_static()\n    main()\n')
    assert list_scoped_functions(source) == ["train"]


def test_a_graph_that_is_built_on_import_is_scoped(upgrade):
    source = upgrade(SCRIPT.replace("def train", "x = fluid.data('x', [2])\ny = x * 2\nsize = 3\ndef train")).main
    assert "if __name__ == '__main__':\n    paddle_legacy.enable_static()\n" in source.partition("with ")[0]
    assert re.search(r"with paddle_legacy.static_graph\(\):\n    x = .*\n    y = x \* 2\nsize = 3\n", source)


def test_generators_and_decorated_functions_are_scoped(upgrade):
    source = FLUID + (
        "def stream(executor):\n    yield executor.run()\n\n"
        "class Model:\n    @staticmethod\n    def make():\n        'Docstring.'\n        return fluid.Executor(place)\n"
    )
    upgraded = upgrade({"lib.py": source})["lib.py"]
    assert "@paddle_legacy.static_graph_generator\ndef stream" in upgraded
    assert "'Docstring.'\n        with paddle_legacy.static_graph():\n            return " in upgraded


def test_code_for_2x_selects_the_old_ir_at_each_of_its_switches(upgrade):
    step = "paddle.enable_static()\nfluid.Executor().run()\npaddle.disable_static()\n"
    source = upgrade("import paddle\n" + FLUID + step * 2).main
    assert source.count("use_old_ir") == source.count("paddle.enable_static()\npaddle_legacy.use_old_ir()\n") == 2


@pytest.mark.parametrize(
    ("statement", "patch"),
    [
        ("fluid.layers.argmax(x)", "_bridge_arg_reductions"),
        ("fluid.layers.soft_relu(x, x.name)", "_bridge_activations"),
        ("fluid.gradients(x * x, x)", "_patch_fc_second_derivative"),
        ("x.stop_gradient = False", "_patch_gradient_flow"),
        ("fluid.WeightNormParamAttr()", "_patch_weight_normalization"),
        ("__import__(x.name)", "_bridge_median"),
    ],
)
def test_a_patch_is_included_once_the_program_can_reach_it(upgrade, statement, patch):
    source = FLUID + "x = fluid.data('x', [2])\n"
    assert f"def {patch}(" not in upgrade(source)["paddle_legacy.py"]
    assert f"def {patch}(" in upgrade(source + statement + "\n")["paddle_legacy.py"]


def test_a_later_run_adds_the_patch_that_new_code_needs(upgrade):
    upgraded_source = upgrade(FLUID + "x = fluid.data('x', [2])\n").main
    assert "def _bridge_median(" in upgrade(upgraded_source + "paddle.median(x)\n")["paddle_legacy.py"]


@pytest.mark.parametrize(
    ("name", "is_marked"),
    [
        ("'fc_%d.tmp_%d' % (0, 1)", True),
        ("f'{layer}.tmp_{index}'", True),
        ("'.'.join(['fc_0', 'tmp_' + str(1)])", True),
        ("os.path.join('tmp', 'model')", False),
        ("'checkpoint.tmp'", False),
    ],
)
def test_a_computed_name_of_a_temporary_is_marked(upgrade, name, is_marked):
    upgraded = upgrade(FLUID + f"fluid.layers.fc(fluid.data('x', [1, 2]), 1)\nname = {name}\n")
    assert [finding.rule for finding in upgraded.filter_findings(findings.REVIEW)] == ["graph.temporary"] * is_marked
