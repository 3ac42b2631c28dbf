import re

import pytest

from paddle_upgrade.core import findings

IMPORTS = "import paddle.fluid as fluid\nfrom paddle.fluid.dygraph import Linear, Pool2D\n"
MODEL = IMPORTS + "layer = Linear(2, 2)\npool = Pool2D(2)\n"


@pytest.mark.parametrize(
    "code",
    [
        "TYPES = (Linear,)",
        "scales = {Linear: 1}",
        "type(m) is Linear",
        "m.__class__ in [Linear]",
        "def count(cls):\n    return isinstance(m, cls)\ncount(Linear)",
        "def count(cls=Linear):\n    return isinstance(m, cls)",
        "from paddle.fluid.dygraph.nn import Linear as Dense\ntype(m) == Dense",
    ],
)
def test_class_value_in_another_file_unifies_the_constructor(upgrade, code):
    result = upgrade({"model.py": MODEL, "main.py": f"{IMPORTS}import model\n{code}\n"})
    assert "paddle_legacy.Linear(2, 2)" in result["model.py"]
    assert "paddle.nn.MaxPool2D(" in result["model.py"]
    assert result.filter_findings(findings.REVIEW) == []


@pytest.mark.parametrize(
    "code",
    [
        "isinstance(m, (Linear, Pool2D))",
        "class Dense(Linear):\n    pass",
        "def build(cls=Linear):\n    return cls(2, 2)",
        "import functools\nbuild = functools.partial(Linear, 2)",
        "print(type(m).__name__, 'Pool2D')",
        "type(m).__name__ == 'Linear'",
    ],
)
def test_constructor_stays_plain_if_no_test_depends_on_it(upgrade, code):
    main = upgrade(f"{MODEL}{code}\n").main
    assert re.search(r"layer = (paddle\.nn\.)?Linear\(2, 2\)", main)
    assert "paddle_legacy import" not in main
    assert "pool = paddle.nn.MaxPool2D(" in main


@pytest.mark.parametrize("first_file", ["main.py", "model.py"])
def test_files_upgraded_one_at_a_time_agree(upgrade, first_file):
    upgrade({"model.py": MODEL, "main.py": f"{IMPORTS}import model\nTYPES = (Linear,)\n"}, paths=[first_file])
    result = upgrade()
    assert "paddle_legacy.Linear(2, 2)" in result["model.py"]
    assert "TYPES = (paddle_legacy.Linear,)" in result.main


@pytest.mark.parametrize(
    "code",
    [
        "type(m).__name__ == 'Pool2D'",
        "def test(m):\n    name = m.__class__.__name__\n    return name.startswith('Pool')",
        "NAMES = ['Pool2D']\nany(name == type(m).__name__ for name in NAMES)",
        "'Max' in str(type(m))",
        "{'pool2d': 1}[type(m).__name__.lower()]",
    ],
)
def test_name_test_keeps_the_old_class_name(upgrade, code):
    assert "pool = paddle_legacy.Pool2D(2)" in upgrade(f"{MODEL}{code}\n").main


def test_name_test_is_marked_if_no_successor_has_the_old_name(upgrade):
    result = upgrade(f"{IMPORTS}decay = fluid.regularizer.L2Decay(0.1)\ntype(decay).__name__ == 'L2DecayRegularizer'\n")
    [review] = result.filter_findings(findings.REVIEW)
    assert "'L2DecayRegularizer', and this class is now named L2Decay" in review.message
