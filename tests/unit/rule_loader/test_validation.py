import pytest

from paddle_upgrade.rule_loader.validation import validate_pass_file, validate_rule_file

RULE = """\
- old: fluid.layers.concat(input, axis=0, name=None)
  why: The parameter input was renamed.
  when: target >= '3.0' and era == '1.x' and kind(input) in ('list', 'tensor') and site.static and not uses('lod')
  new: helpers.concat(paddle.concat(x=input, axis=axis))
  drop: [name]
  example: fluid.layers.concat([t(2)])
"""
PASS = """\
function: mark_conditions
order: 10
applies: site.old and target < '3.0'
conditions:
  has_axis: era <= '2.4'
rules:
  tensor.truth:
    why: The truth value changed.
"""


def test_valid_files_have_no_errors():
    assert validate_rule_file(RULE) == []
    assert validate_pass_file(PASS) == []


@pytest.mark.parametrize(
    ("correct", "misspelt", "message"),
    [
        ("when:", "wehn:", "wehn"),
        ("  drop:", "  why: Again.\n  drop:", "repeated key why"),
        ("  example: fluid.layers.concat([t(2)])\n", "", "$[0]"),
        ("- old: fluid.layers.concat(input, axis=0, name=None)", "- old: 'fluid.layers.concat'", "unquoted"),
        ("  why: The parameter input was renamed.\n", "", "`why` is required"),
        ("'3.0'", "'3.30'", "unknown release '3.30'"),
        ("'3.0'", "3.0", "unknown release 3.0"),
        ("'3.0'", "'2.4'", "outside the range of the targets"),
        ("'1.x'", "'1x'", "unknown release '1x'"),
        ("target >= '3.0'", "site.old and '3.0' <= target", "left operand"),
        ("target >= '3.0'", "target in ('3.3',)", "compare target with one release"),
        ("target", "targt", "unknown name targt"),
        ("'tensor'", "'tensr'", "kind() never returns 'tensr'"),
        ("kind(input) in ('list', 'tensor')", "dtype(input) == 'float32'", "dtype() never returns 'float32'"),
        ("kind(input)", "knd(input)", "unknown name knd"),
        ("kind(input)", "kind(inpt)", "unknown name inpt"),
        ("site.static", "site.statc", "unknown predicate site.statc"),
        ("'lod'", "'lods'", "unknown feature 'lods'"),
        ("paddle.concat", "paddle.concatt", "paddle.concatt does not exist"),
        ("helpers.concat", "helpers.concatt", "paddle_legacy.concatt does not exist"),
        ("x=input", "inputs=input", "paddle.concat has no parameter inputs"),
        ("axis=axis))", "axis=axis)", "invalid Python"),
        ("[name]", "[nme]", "unknown parameter nme"),
        ("axis=0", "axis=1", "signature differs"),
        ("old: fluid.layers.concat", "old: fluid.layers.concatt", "has no such name"),
        ("  drop:", "  receiver: tensr\n  drop:", "unknown type tensr"),
        ("  drop:", "  release: '2.40'\n  drop:", "unknown release '2.40'"),
    ],
)
def test_misspelt_rule_is_rejected(correct, misspelt, message):
    assert correct in RULE
    assert message in "\n".join(validate_rule_file(RULE.replace(correct, misspelt, 1)))


@pytest.mark.parametrize(
    ("correct", "misspelt", "message"),
    [
        ("applies:", "aplies:", "aplies"),
        ("order: 10\n", "", "order"),
        ("why:", "reason:", "why"),
        ("site.old", "site.discarded", "unknown predicate site.discarded"),
        ("'2.4'", "'2.9'", "has_axis: unknown release '2.9'"),
    ],
)
def test_misspelt_pass_is_rejected(correct, misspelt, message):
    assert message in "\n".join(validate_pass_file(PASS.replace(correct, misspelt)))
