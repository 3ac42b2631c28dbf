import pytest

from paddle_upgrade.core import findings

WRAPPER = """
    from paddle.fluid.layer_helper import LayerHelper

    def wrapper(block, x, out, flag):
        helper = LayerHelper("wrapper")
        {}
"""
ON_BOTH = "Operator {} does not exist in any supported Paddle release; implement it with public functions."
ON_3_3 = "Operator {} does not exist in Paddle 3.3; implement it with public functions, or use --target 2.6."


def list_reviews(upgraded):
    return [finding.message for finding in upgraded.filter_findings(findings.REVIEW)]


@pytest.mark.parametrize("target", ["2.6", "3.3"])
@pytest.mark.parametrize(
    "call",
    [
        'helper.append_op(type="cos_sim", inputs={"X": x}, outputs={"Out": out})',
        'block._prepend_op(type="cos_sim")',
        'block._insert_op(0, type="cos_sim")',
        'block.append_op(type="cos_sim" if flag else "relu")',
    ],
)
def test_operator_that_both_targets_lack_is_marked(upgrade, call, target):
    upgraded = upgrade(WRAPPER.format(call), target=target)
    assert list_reviews(upgraded) == [ON_BOTH.format("cos_sim")]
    assert f"# TODO(paddle-upgrade): {ON_BOTH.format('cos_sim')}\n    {call}" in upgraded.main


def test_operator_that_only_3_3_lacks_is_marked_when_the_target_moves(upgrade):
    assert list_reviews(upgrade(WRAPPER.format('helper.append_op(type="bpr_loss")'), target="2.6")) == []
    assert list_reviews(upgrade(target="3.3")) == [ON_3_3.format("bpr_loss")]


@pytest.mark.parametrize("operator", ['"conv2d"', '"users_own"', "x.op.type"])
def test_other_operators_are_left_alone(upgrade, operator):
    assert list_reviews(upgrade(WRAPPER.format(f"helper.append_op(type={operator})"))) == []


@pytest.mark.parametrize("operator", ["flag", "flag + '_loss'", "'relu' if x else flag"])
def test_a_computed_operator_is_marked(upgrade, operator):
    upgraded = upgrade(WRAPPER.format(f"helper.append_op(type={operator})"))
    assert [finding.rule for finding in upgraded.filter_findings(findings.REVIEW)] == ["operator.computed"]


@pytest.mark.parametrize(
    ("condition", "is_marked"),
    [
        ("op.type == 'matmul'", True),
        ("op.desc.type() in ('conv2d', 'lookup_table_grad')", True),
        ("op.type in PRUNED_TYPES", True),
        ("op.type in ['conv2d', 'mul', 'users_own']", False),
        ("op.type == 'mul' and fluid.layers.mul(op, op)", True),
        ("config.type == 'mean'", False),
    ],
)
def test_a_comparison_with_an_operator_type_that_changed_is_marked(upgrade, condition, is_marked):
    header = "import paddle.fluid as fluid\nPRUNED_TYPES = {'top_k': 1}\n"
    source = f"{header}def select(op, config):\n    return {condition}\n"
    rules = [finding.rule for finding in upgrade(source).filter_findings(findings.REVIEW)]
    assert rules == ["operator.type-test"] * is_marked


def test_operator_is_traced_through_callers(upgrade):
    source = WRAPPER.format("helper.append_op(type=flag)") + '\n    wrapper(None, 1, 2, "lstmp")\n'
    assert list_reviews(upgrade(source)) == [ON_BOTH.format("lstmp")]


def test_current_code_is_left_alone(upgrade):
    assert upgrade('import paddle\n\ndef add(block):\n    block.append_op(type="cos_sim")\n').findings == []


@pytest.mark.parametrize(("operator", "review"), [("cos_sim", ON_BOTH), ("bpr_loss", ON_3_3)])
def test_private_entry_point_is_checked_the_same_way(upgrade, operator, review):
    upgraded = upgrade(f"from paddle.fluid import core\n\ndef run(x, y):\n    return core.ops.{operator}(x, y)\n")
    assert list_reviews(upgraded) == [review.format(operator)]
