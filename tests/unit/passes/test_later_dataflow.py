"""Scalars, views and operators in code for Paddle 2: each edit, and the similar code that needs none."""

import pytest

START = "import numpy as np\nimport paddle\nimport paddle.nn.functional as F\n"
INPUTS = "x = paddle.rand([3, 4]); ids = paddle.arange(4); wide = paddle.to_tensor(np.zeros([4]))"


def build_program(body):
    return f"{START}def compute(other):\n    {INPUTS}\n    {body}\n"


@pytest.mark.parametrize(
    ("era", "old", "new"),
    [
        ("2.4", "return paddle.concat([x.sum(), x[0]])", "paddle.concat([paddle.atleast_1d(x.sum()), x[0]])"),
        ("2.4", "return paddle.stack([row.max() for row in x])", "[paddle.atleast_1d(row.max()) for"),
        ("2.4", "parts = [x.mean()]\n    return paddle.stack(parts)", "list(map(paddle.atleast_1d, parts))"),
        ("2.5", "return paddle.stack([ids[0], ids[1] * 2])", "paddle.atleast_1d(ids[1] * 2)"),
        ("2.x", "return paddle.concat([x.sum()])", "paddle.atleast_1d(x.sum())"),
        ("2.4", "return F.mse_loss(x, x).tolist()", "paddle.atleast_1d(F.mse_loss(x, x)).tolist()"),
        ("2.6", "return x * (x > 0)", "x * (x > 0).astype(x.dtype)"),
        ("2.6", "x += ids", "x += ids.astype(x.dtype)"),
        ("2.6", "return (x > 0) / x", "apply_operator(x > 0, '/', x)"),
        ("2.6", "return x * (ids if other else 2)", "cast_operand(ids if other else 2, x.dtype)"),
        ("2.6", "return other * (x > 0)", "apply_operator(other, '*', x > 0)"),
        ("2.6", "return paddle.concat([paddle.shape(x), other])", "[paddle.shape(x).astype('int32'), other]"),
        ("2.5", "return x - wide", "x - wide.astype(x.dtype)"),
        ("2.4", "return (ids - 2) // 3", "floor_divide(ids - 2, 3)"),
        ("2.4", "for row in x:\n        row[0] = 1\n    return x", "for row in map(paddle.clone, x):"),
        ("2.4", "a, b, c = x.unbind()\n    a[0] = 1\n    return x", "list(map(paddle.clone, x.unbind()))"),
        ("2.4", "return paddle.stack([x[0] @ x[1], x @ x[0]])", "[paddle.atleast_1d(x[0] @ x[1]), x @ x[0]]"),
        ("2.4", "return paddle.stack([ids[..., 0], x[..., 0]])", "[paddle.atleast_1d(ids[..., 0]), x[..., 0]]"),
        ("2.5", "row = x[0]\n    x[0] = 1\n    return row", "row = x[0].clone()"),
        ("2.6", "y = x.astype('float32')\n    y[0] = 1\n    return x, y", ".astype('float32').clone()"),
        ("2.6", "return 1 - (x > 0)", "TODO(paddle-upgrade)"),
        ("2.4", "x[0][1] = 2", "TODO(paddle-upgrade)"),
        ("2.4", "return x[[[0, 1], [1, 2]]]", "x[tuple([[0, 1], [1, 2]])]"),
        ("2.6", "return f'{x.shape}'", "{list(x.shape)}"),
        ("2.6", "return type(x.shape) is not list", "not isinstance(x.shape, list)"),
    ],
)
def test_edit(upgrade, era, old, new):
    assert new in upgrade(build_program(old), era=era).main.replace('"', "'")


@pytest.mark.parametrize(
    ("era", "body"),
    [
        ("2.4", "return (x / x.sum() + other * x.mean(axis=0)).sum()"),
        ("2.4", "return paddle.concat([x / x.sum(), x.sum(axis=0, keepdim=True)])"),
        ("2.4", "return paddle.stack([x[:, 0], x[:, 1]])"),
        ("2.4", "return ids // 2, ids * ids, x * ids.astype('float32'), x * (ids * 0.5)"),
        ("2.4", "for row in x:\n        print(row, x.unbind())"),
        ("2.4", "row = x[0]\n    return row * 2"),
        ("2.4", "y = x.reshape([-1])\n    y[0] = 1\n    return x, y"),
        ("2.4", "y = x[ids]\n    y[0] = 1\n    return x, y"),
        ("2.4", "x[0] = x[1]\n    return x"),
        ("2.4", "raise ValueError(f'{x.shape}')"),
        ("2.5", "return paddle.stack([x.sum(), x.max()]), (ids - 2) // 3"),
        ("2.6", "row = x[0]\n    x[0] = 1\n    return row, x - wide, paddle.stack([ids[0]])"),
        ("2.6", "return paddle.concat([paddle.shape(x), paddle.shape(other)])"),
        ("2.6", "y = x.astype('int64')\n    y[0] = 1\n    return x, y"),
        (None, "row = x[0]\n    x[0] = 1\n    return row, x * ids, paddle.stack([x.sum()]), f'{x.shape}'"),
    ],
)
def test_no_edit(upgrade, era, body):
    result = upgrade(build_program(body), era=era)
    assert (result.main, result.findings) == (build_program(body), [])


def test_an_unknown_release_gets_a_note_where_the_candidates_differ(upgrade):
    program = build_program("return paddle.stack([x.sum(), x.max()])")
    result = upgrade(program, era="2.x")
    assert result.main == program
    assert {(finding.rule, finding.kind) for finding in result.findings} == {("scalar.axis", "note")}


def test_code_that_was_upgraded_for_the_last_release_of_its_era_can_be_retargeted(upgrade):
    first = upgrade(build_program("return paddle.stack([x.sum()]), x * ids"), era="2.4", target="2.6").main
    assert "atleast_1d" in first and "astype" not in first
    second = upgrade(target="3.3").main
    assert second == first.replace("x * ids", "x * ids.astype(x.dtype)")


def test_a_single_file_is_upgraded_as_in_a_run_over_its_directory(upgrade):
    files = {
        ".git/HEAD": "",
        "requirements.txt": "paddlepaddle==2.4.2\n",
        "model/masks.py": "import paddle\ndef build_mask(x):\n    return paddle.abs(x) > 0\n",
        "model/main.py": f"{START}from masks import build_mask\nx = paddle.rand([2])\ny = x * build_mask(x)\n",
    }
    assert "x * build_mask(x).astype(x.dtype)" in upgrade(files, paths=["model/main.py"])["model/main.py"]


@pytest.mark.parametrize(
    ("era", "name", "is_folded"), [("2.6", "repeat", True), ("2.6", "view", False), ("2.4", "view", True)]
)
def test_a_guard_is_folded_only_for_a_method_that_the_source_release_lacked(upgrade, era, name, is_folded):
    program = f"import paddle\nif not hasattr(paddle.Tensor, '{name}'):\n    paddle.Tensor.{name} = print\n"
    assert ("hasattr" not in upgrade(program, era=era).main) == is_folded
