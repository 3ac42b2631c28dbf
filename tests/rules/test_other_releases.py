"""Calls written for a release other than 1.8.5, whose arguments would bind wrongly to its signatures."""

import pytest

from paddle_upgrade.core import findings
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, add_package_prefix
from paddle_upgrade.rule_loader.snapshot import load_snapshot

FOR_1 = "import paddle.fluid as fluid\n\ndef run(x, n):\n    return {}\n"
FOR_2 = "import paddle\nimport paddle.fluid as fluid\n\npaddle.seed(0)\n\ndef run(x, n):\n    return {}\n"
GRAPH_FOR_2 = FOR_2 + "paddle.enable_static()\nrun(1, 2)\n"


def is_marked(upgraded):
    return bool(upgraded.filter_findings(findings.REVIEW))


def test_every_alias_leads_to_a_rule_and_has_none_of_its_own():
    aliases, legacy = rule_index.load_aliases(), load_snapshot(LEGACY_RELEASE)
    objects = (
        old
        for old in map(add_package_prefix, aliases.values())
        if not ((found := legacy.find_entry(old)) and found.is_module)
    )
    assert [old for old in objects if not rule_index.match_rules(old)] == []
    assert [name for name in aliases if rule_index.get_canonical_name(name) in rule_index.build_index()] == []


@pytest.mark.parametrize(
    "call",
    [
        "fluid.layers.collect_fpn_proposals(x, x, 2, 5, 100, n)",
        "fluid.layers.generate_proposals(x, x, x, x, x, 6000, 1000, 0.5, 0.1, 1.0, True)",
        "fluid.layers.prelu(x, 'channel', None, n)",
    ],
)
def test_argument_that_stands_where_the_name_was_is_not_dropped(upgrade, call):
    upgraded = upgrade(FOR_2.format(call))
    assert is_marked(upgraded)
    assert f"paddle.{call}" in upgraded.main


@pytest.mark.parametrize(("program", "helper"), [(FOR_1, "LinearLrWarmup("), (FOR_2, "LinearLrWarmup2x(")])
def test_warm_up_starts_where_its_era_did(upgrade, program, helper):
    upgraded = upgrade(program.format("fluid.dygraph.LinearLrWarmup(0.5, 4, 0.1, 0.5)"))
    assert f"paddle_legacy.{helper}" in upgraded.main
    assert not is_marked(upgraded)


@pytest.mark.parametrize(("program", "marked"), [(FOR_1, False), (FOR_2, True), (GRAPH_FOR_2, False)])
@pytest.mark.parametrize(
    "call",
    [
        "fluid.layers.equal(x, x, cond=n)",
        "fluid.layers.greater_than(x, x, n)",
        "fluid.layers.increment(x, in_place=False)",
        "fluid.layers.pow(x, fluid.layers.exp(n))",
    ],
)
def test_call_is_marked_where_dygraph_mode_of_2_4_differed_from_2_3(upgrade, program, call, marked):
    assert is_marked(upgrade(program.format(call))) == marked


@pytest.mark.parametrize(
    ("call", "new"),
    [
        ("fluid.layers.equal(x, n)", "paddle.equal(x, n)"),
        ("fluid.layers.logical_and(x, n, out=None)", "paddle.logical_and(x, n"),
        ("fluid.layers.assign(x)", "paddle.assign(x)"),
        ("fluid.layers.pow(x, n)", "paddle.pow(x, n)"),
        ("fluid.layers.reduce_sum(x.astype('int32'), 1)", "paddle.sum(x.astype('int32'), 1)"),
        ("fluid.layers.dynamic_decode(x, n)", "paddle.nn.dynamic_decode(x, n)"),
        ("fluid.optimizer.SGD(0.1, x, grad_clip=n, name='main')", "grad_clip=n, name='main')"),
        ("x.sublayers(True), x.named_sublayers('a', True)", "x.sublayers(True), x.named_sublayers('a', True)"),
    ],
)
def test_ordinary_2_x_call_stays_plain(upgrade, call, new):
    upgraded = upgrade(FOR_2.format(call) + "run(1, 2)\n")
    assert new in upgraded.main
    assert "paddle_legacy" not in upgraded.main
    assert not is_marked(upgraded)


@pytest.mark.parametrize("target", ["2.6", "3.3"])
def test_function_as_seventh_argument_of_adamw_is_marked(upgrade, target):
    call = "paddle.optimizer.AdamW(0.1, 0.9, 0.99, 1e-8, x, 0.5, lambda item: n), fluid.layers.relu(x)"
    assert is_marked(upgrade(FOR_2.format(call), target=target))


def test_optimizer_of_1_6_is_marked_in_dygraph_mode(upgrade):
    program = FOR_1.format("fluid.optimizer.Momentum(0.1, 0.9, True)") + "with fluid.dygraph.guard():\n    run(1, 2)\n"
    assert "This is the 1.6 signature" in upgrade(program).main


@pytest.mark.parametrize("program", [FOR_1, FOR_2])
def test_a_name_in_its_old_place_stays_a_name(upgrade, program):
    upgraded = upgrade(program.format("fluid.layers.softplus(x, 'soft'), fluid.layers.prelu(x, 'all', None, 'slope')"))
    assert "softplus(x, name='soft')" in upgraded.main
    assert "data_format" not in upgraded.main
    assert not is_marked(upgraded)


@pytest.mark.parametrize(
    ("call", "new"),
    [
        ("fluid.clip.ClipGradByGlobalNorm(1.0)", "paddle.nn.ClipGradByGlobalNorm(1.0)"),
        ("fluid.io.TensorDataset(x)", "paddle.io.dataloader.TensorDataset(x)"),
        ("fluid.layers.nn.mse_loss(x, n)", "mse_loss(x, n)"),
        ("paddle.nn.functional.pool2d(x, 2, pool_stride=2)", "max_pool2d(x, 2, "),
    ],
)
def test_spelling_of_another_release_shares_the_rule(upgrade, call, new):
    upgraded = upgrade(FOR_2.format(call))
    assert new in upgraded.main
    assert not is_marked(upgraded)


def test_roi_pool_is_marked_where_2_x_gave_a_pair(upgrade):
    assert is_marked(upgrade(FOR_2.format("fluid.layers.roi_pool(x, x, rois_num=n)[0]")))
