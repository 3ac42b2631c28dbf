import pytest

GRAPH = "import paddle.fluid as fluid\n\nx = fluid.data('x', [2, 3])\n\ndef build(x):\n    {}\n\nbuild(x)\n"
RESHAPE = "fluid.layers.reshape(y, [6], inplace=True)"
TRANSPOSE = "y = fluid.layers.transpose(x, [1, 0])"
SCRIPT = "import paddle.fluid as fluid\n\ndef restore(path):\n    {}\n\nwith fluid.dygraph.guard():\n    restore('m')\n"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([TRANSPOSE, f"return {RESHAPE}"], "paddle.reshape("),
        ([TRANSPOSE, f"y = {RESHAPE}", "return y"], "paddle.reshape("),
        ([TRANSPOSE, f"z = {RESHAPE}", "return y, z"], "paddle_legacy.reshape("),
        ([TRANSPOSE, "alias = y", f"return {RESHAPE}, alias"], "paddle_legacy.reshape("),
        ([TRANSPOSE, f"for _ in x: z = {RESHAPE}"], "paddle_legacy.reshape("),
        (["y = x", f"return {RESHAPE}"], "paddle_legacy.reshape("),
    ],
)
def test_inplace_is_dropped_only_for_a_temporary(upgrade, lines, expected):
    assert expected in upgrade(GRAPH.format("\n    ".join(lines))).main


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("state, _ = fluid.load_dygraph(path)", "    state = paddle.load("),
        ("state, unused = fluid.load_dygraph(path)", "    state = paddle.load("),
        ("return fluid.load_dygraph('a')[0]", "return paddle.load('a.pdparams', return_numpy=True)\n"),
        ("fluid.load_dygraph('a')", "    paddle.load('a.pdparams', return_numpy=True)\n"),
        ("state, rest = fluid.load_dygraph(path); return rest", "state, rest = paddle_legacy.load_dygraph(path)"),
        ("return fluid.load_dygraph(path)", "return paddle_legacy.load_dygraph(path)"),
    ],
)
def test_unused_second_result_is_removed(upgrade, code, expected):
    assert expected in upgrade(SCRIPT.format(code), prefer_native=True).main
