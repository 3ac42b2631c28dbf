"""A marker belongs to its statement, whatever its text."""

import pytest

from paddle_upgrade.core import findings

MARKER = "# TODO(paddle-upgrade):"
HEADER = "import paddle\ndef f(a):\n"
ONE_REVIEW = "    return paddle.fluid.layers.unheard_of(a)\n"
TWO_REVIEWS = "    return paddle.fluid.layers.unheard_of(paddle.fluid.layers.unknown(a))\n"
# Written by commit d118a93.
STORED_MARKER = f"    {MARKER} Paddle 3.3 has no fluid.layers.unheard_of, and no rule covers it; port this by hand.\n"
OTHER_MARKER = f"    {MARKER} Text that no rule has.\n"


@pytest.mark.parametrize(
    ("body", "review_count"),
    [
        (STORED_MARKER + ONE_REVIEW, 1),
        (OTHER_MARKER + ONE_REVIEW, 1),
        (OTHER_MARKER + "    # A comment of the user.\n" + ONE_REVIEW, 1),
        (OTHER_MARKER + TWO_REVIEWS, 2),
        (OTHER_MARKER + STORED_MARKER + TWO_REVIEWS, 2),
        (OTHER_MARKER + STORED_MARKER + ONE_REVIEW, 2),
    ],
)
def test_reworded_message_adds_no_marker(upgrade, body, review_count):
    result = upgrade(HEADER + body)
    assert result.main == HEADER + body
    assert len(result.filter_findings(findings.REVIEW)) == review_count


def test_each_distinct_review_gets_one_marker(upgrade):
    assert upgrade(HEADER + TWO_REVIEWS).main.count(MARKER) == 2


def test_new_review_is_marked_next_to_a_current_marker(upgrade):
    marked = upgrade(HEADER + ONE_REVIEW).main
    assert upgrade(marked.replace(ONE_REVIEW, TWO_REVIEWS)).main.count(MARKER) == 2


def test_marker_of_the_previous_statement_does_not_match(upgrade):
    assert upgrade(HEADER + OTHER_MARKER + "    a += 1\n" + ONE_REVIEW).main.count(MARKER) == 2
