import pytest

from paddle_upgrade.core import findings

OLD = "import paddle\nimport paddle.fluid as fluid\n\ndef run(x):\n    fluid.layers.concat(x)\n    return {}\n"


def list_review_rules(upgraded):
    return [finding.rule for finding in upgraded.filter_findings(findings.REVIEW)]


@pytest.mark.parametrize("call", ["paddle.nn.functional.dropout(x, chance=0.1)", "fluid.backward._rename_grad_(x)"])
def test_call_that_the_target_refuses_is_marked(upgrade, call):
    upgraded = upgrade(OLD.format(call))
    assert list_review_rules(upgraded) == ["call.arguments"]
    assert upgraded.main.count("TODO(paddle-upgrade): paddle.") == 1


@pytest.mark.parametrize("call", ["paddle.abs(x, name='a')", "paddle.abs(**x)", "paddle.Tensor(x)"])
def test_call_that_may_fit_is_left_alone(upgrade, call):
    assert list_review_rules(upgrade(OLD.format(call), target="2.6")) == []


@pytest.mark.parametrize(("target", "rules"), [("2.6", ["call.arguments"]), ("3.3", [])])
def test_keyword_aliases_count_only_where_they_exist(upgrade, target, rules):
    assert list_review_rules(upgrade(OLD.format("paddle.amax(input=x, dim=0)"), target=target)) == rules


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("fluid.layers.dropout(x, dropout_porb=0.1)", "1.8.5 has no parameter dropout_porb; use dropout_prob"),
        ("fluid.layers.dropout(x, 0.1, zzz=1)", "has no parameter zzz; rename or remove"),
        ("fluid.layers.dropout(x)", "requires dropout_prob;"),
        ("fluid.layers.dropout(x, 0.1, x=x)", "gets x both by position and by keyword"),
        ("fluid.layers.concat(x, 0, None, 1)", "takes at most 3 positional arguments, not 4"),
        ("paddle.nn.functional.dropout(x, trainng=True)", "3.3 has no parameter trainng; use training"),
        ("fluid.layers.meann(x)", "use fluid.layers.mean if that is meant"),
    ],
)
def test_review_names_the_argument_or_the_nearest_api(upgrade, call, message):
    (review,) = upgrade(OLD.format(call)).filter_findings(findings.REVIEW)
    assert message in review.message


def test_current_code_is_not_checked(upgrade):
    assert upgrade("import paddle\n\npaddle.nn.functional.dropout(1, chance=0.1)\n").findings == []
