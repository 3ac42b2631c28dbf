"""A view differs from a copy only if its memory is overwritten while the view is live."""

import ast
import textwrap

import pytest
from support.analysis import load_project

from paddle_upgrade.semantic.aliasing import get_view_base, is_written_while_live

HEADER = """\
import numpy as np
from paddle.fluid import layers
from paddle.fluid.dygraph import to_variable
def update(optimizer, loss):
    optimizer.minimize(loss)
def main(model, optimizer, loss, other, array):
"""
WEIGHT_VIEW = "layers.reshape(model.weight, [-1])"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"view = {WEIGHT_VIEW}\noptimizer.minimize(loss)\nprint(view)", True),
        (f"view = {WEIGHT_VIEW}\nupdate(optimizer, loss)\nprint(view)", True),
        (f"view = {WEIGHT_VIEW}\nprint(view)\noptimizer.minimize(loss)", False),
        (f"view = {WEIGHT_VIEW}\nfor _ in other:\n    print(view)\n    optimizer.minimize(loss)", True),
        (f"for _ in other:\n    view = {WEIGHT_VIEW}\n    print(view)\n    optimizer.minimize(loss)", False),
        (f"log = []\nfor _ in other:\n    optimizer.minimize(loss)\n    log.append({WEIGHT_VIEW})\nprint(log)", True),
        (f"other.snapshot = {WEIGHT_VIEW}", True),
        (f"return layers.matmul(other, {WEIGHT_VIEW})", False),
        ("x = to_variable(array)\nview = layers.reshape(x, [-1])\narray[:] = 0\nprint(view)", True),
        ("array[:] = 0\nview = layers.reshape(to_variable(array), [-1])\nprint(view)", False),
        ("x = layers.tanh(other)\nview = layers.reshape(x, [-1])\nview.set_value(array)\nprint(x)", True),
        ("x = layers.tanh(other)\nview = layers.reshape(x, [-1])\nlayers.assign(loss, x)\nprint(view)", True),
        (
            "x = layers.tanh(other)\nview = layers.reshape(x, [-1])\nx += 1\noptimizer.minimize(loss)\nprint(view)",
            False,
        ),
    ],
)
def test_reshape_is_written_while_live(tmp_path, body, expected):
    project, module = load_project(tmp_path, {"main.py": HEADER + textwrap.indent(body, "    ")})
    (view,) = (call for call in module.get_nodes_of_type(ast.Call) if getattr(call.func, "attr", "") == "reshape")
    assert is_written_while_live(project, module, view, get_view_base(project, module, view)) == expected
