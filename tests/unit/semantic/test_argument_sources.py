import pytest

BLOCK = """\
import paddle.fluid as fluid

class Block(fluid.dygraph.Layer):
    def __init__(self, act=None):
        super(Block, self).__init__()
        self.act = act
        self.norm = fluid.dygraph.BatchNorm(2, act=self.act)
"""
SCRIPT = """\
import paddle.fluid as fluid
import block
from block import Block
{}
with fluid.dygraph.guard():
    Block()
"""


@pytest.mark.parametrize(
    "code",
    [
        "Block('relu')",
        "ACT = 'tanh'\nblock.Block(act=ACT)",
        "def build(flag, act='relu'):\n    return Block(act if flag else None)\nbuild(True)",
    ],
)
def test_constant_of_every_caller_selects_the_plain_variant(upgrade, code):
    result = upgrade({"block.py": BLOCK, "main.py": SCRIPT.format(code)})
    assert "paddle.nn.BatchNorm(2, act=self.act)" in result["block.py"]


@pytest.mark.parametrize(
    "code",
    [
        "Block('leaky_relu')",
        "Block(input())",
        "Block(**options)",
        "Block(*options)",
        "factories = [Block]",
        "class Wide(Block):\n    pass",
        "from block import Block as Unit\nUnit('swish')",
        "getattr(block, name)('swish')",
        "block.__dict__[name]('swish')",
        "globals()[name]('swish')",
        "def change(layer):\n    layer.act = 'swish'",
        "ACT = 'relu'\ndef change():\n    global ACT\n    ACT = 'swish'\nBlock(ACT)",
        "ACT = 'relu'\nACT += '_'\nBlock(ACT)",
        "def build(act='relu'):\n    return Block(act)",
    ],
)
def test_unknown_caller_or_value_keeps_the_helper(upgrade, code):
    result = upgrade({"block.py": BLOCK, "main.py": SCRIPT.format(code)})
    assert "paddle_legacy.BatchNorm(2, act=self.act)" in result["block.py"]


def test_library_may_have_other_callers(upgrade):
    assert "paddle_legacy.BatchNorm(" in upgrade(BLOCK + "\ndef build():\n    return Block('relu')\n").main
