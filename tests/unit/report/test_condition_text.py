import pytest

from paddle_upgrade.report.condition_text import describe_condition
from paddle_upgrade.rule_loader.rule import parse_expression


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("target >= '3.0'", "the target is Paddle 3.0 or later"),
        ("not era <= '2.4'", "the code was written for a release after Paddle 2.4"),
        ("not (given(a) or b)", "a is omitted and b is false"),
        ("a and (not literal(b) or c is None)", "a is true and (b is not a literal or c is None)"),
        ("kind(x) not in ('str', 'none')", "the type of x is none of 'str', 'none'"),
        ("0 < min_rank(x) <= 2", "0 is less than the minimum rank of x and the minimum rank of x is at most 2"),
        ("not uses('lod')", "the program does not use LoD sequences"),
        ("not site.discarded", "the result is used"),
        ("possibly(era == '1.x')", "it is possible that the code was written for Paddle 1.x"),
    ],
)
def test_condition_is_described_in_words(condition, expected):
    assert describe_condition(parse_expression(condition)) == expected
