"""The rules for APIs whose behaviour changed after Paddle 2 edit only the code that the change affects."""

import pytest

from paddle_upgrade.core import findings
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline.runner import run_pipeline
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.example_programs import build_legacy_program

IMPORTS = "import numpy as np\nimport paddle\nimport paddle.nn.functional as F\n"
FLOAT_CODE = """
def compute_loss(logits, labels, count):
    scores = paddle.divide(paddle.exp(logits), paddle.clip(logits, 0.1, 6.0))
    scores = paddle.cumsum(scores, 1) * paddle.norm(scores, p=2, axis=1, keepdim=True)
    scores = paddle.where(scores > 0, scores, paddle.full([1], 0.0)) + paddle.var(scores, 1, unbiased=False)
    paddle.assign(scores, logits)
    rows = paddle.gather(scores, paddle.nonzero(paddle.arange(count)))
    return F.cross_entropy(rows, labels, reduction="none"), paddle.nn.CrossEntropyLoss(ignore_index=255)

def export_model(layer, values):
    paddle.jit.save(paddle.nn.BatchNorm2D(2), "model")
    paddle.set_flags({"FLAGS_check_nan_inf": True})
    array = np.array(values)
    return array.round(), array.std(axis=0), array.nonzero(), array.dtype.name, values.var()
"""


def run_upgrade(directory, sources, target, era=None):
    for index, source in enumerate(sources):
        (directory / f"program_{index}.py").write_text(source)
    return run_pipeline([str(directory)], Settings(target, era, jobs=1, raise_faults=True))


def upgrade_statement(directory, statement, target, era):
    (result,) = run_upgrade(directory, [f"{IMPORTS}{statement}\n"], target, era).results
    return result.new.decode().splitlines()[-1] if result.new else statement


@pytest.mark.parametrize("target", ["2.6", "3.3"])
@pytest.mark.parametrize("era", ["2.4", "2.6"])
def test_ordinary_float_code_is_unchanged(tmp_path, era, target):
    run = run_upgrade(tmp_path, [IMPORTS + FLOAT_CODE], target, era)
    assert [finding.rule for finding in run.get_findings()] == []


def test_the_examples_are_unchanged_as_code_for_paddle_3(tmp_path):
    """Except for the private operators whose old arguments identify the release, and for removed names."""
    entries = [entry for entry in rule_index.get_active_rules() if "era <=" in entry.text]
    variants = [variant for entry in entries for variant in entry.rule.variants if "source" in variant.source]
    sources = [
        "".join(build_legacy_program(variant.source)) + "paddle.linalg.vector_norm(RESULT)\n" for variant in variants
    ]
    assert len(sources) > 50
    run = run_upgrade(tmp_path, sources, "3.3")
    assert [finding.rule for finding in run.get_findings() if finding.kind != findings.NOTE] == []


@pytest.mark.parametrize(
    ("statement", "era", "target", "expected"),
    [
        ("y = paddle.round(x)", "2.6", "3.0", "y = paddle.round(x)"),
        ("y = paddle.round(x)", "2.6", "3.1", "y = paddle_legacy.round_half_away(x)"),
        ("y = paddle.tensor.round(x)", "2.6", "3.3", "y = paddle_legacy.round_half_away(x)"),
        ("y = paddle.std(x, 0)", "2.6", "3.3", "y = paddle.std(x, 0, unbiased=x.shape[0] != 1)"),
        ("y = paddle.nanmedian(x, 1)", "2.4", "2.6", "y = paddle.nanmedian(x, 1, keepdim=True)"),
        ("y = paddle.nanmedian(x, 1)", "2.5", "3.3", "y = paddle.nanmedian(x, 1)"),
        ("y = paddle.full([2], True)", "2.6", "3.0", "y = paddle.full([2], True, dtype='float32')"),
        ("y = F.cross_entropy(x, z, ignore_index=-1)", "2.4", "3.3", "y = F.cross_entropy(x, z, ignore_index=-1)"),
        ("y = x.dtype.name", "2.6", "3.3", "y = paddle_legacy.get_dtype_name(x.dtype)"),
        ("y = paddle._C_ops.relu(x)", "2.3", "3.3", "y = paddle._legacy_C_ops.relu(x)"),
        ("y = paddle._C_ops.softmax(x, 'axis', 0)", "2.x", "3.3", "y = paddle._legacy_C_ops.softmax(x, 'axis', 0)"),
        ("y = paddle._C_ops.softmax(x, 0)", "2.x", "3.3", "y = paddle._C_ops.softmax(x, 0)"),
        ("y = x.dtype.name", "2.4", "2.6", "y = x.dtype.name"),
    ],
)
def test_an_edit_depends_on_the_source_release_and_the_target(tmp_path, statement, era, target, expected):
    assert upgrade_statement(tmp_path, statement, target, era) == expected


@pytest.mark.parametrize(
    ("first_line", "is_changed"),
    [
        ("paddle.set_flags({'FLAGS_retain_grad_for_all_tensor': True})", True),
        ("paddle.set_flags({})  # Formerly FLAGS_retain_grad_for_all_tensor.", False),
    ],
)
def test_a_removed_flag_identifies_the_source_release(tmp_path, first_line, is_changed):
    source = (
        f"{IMPORTS}{first_line}\nhidden = paddle.to_tensor(data) * 3\nhidden.sum().backward()\nprint(hidden.grad)\n"
    )
    (result,) = run_upgrade(tmp_path, [source], "3.3").results
    assert (b"hidden.retain_grads()" in (result.new or b"")) == is_changed
