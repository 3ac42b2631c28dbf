import operator
from itertools import product

import pytest

from paddle_upgrade.core.releases import CURRENT, compare_releases, parse_release

OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
VERSIONS = list(product((1, 2, 3), (0, 4, 9, 10)))


@pytest.mark.parametrize("symbol", OPERATORS)
def test_versions_compare_numerically(symbol):
    for left, right in product(VERSIONS, repeat=2):
        left_label, right_label = ("{}.{}".format(*version) for version in (left, right))
        assert compare_releases(left_label, symbol, right_label) == OPERATORS[symbol](left, right)


@pytest.mark.parametrize(
    ("left", "symbol", "right", "expected"),
    [
        ("2.4", "==", "2.x", True),
        ("2.4.2", "<=", "2.4", True),
        ("2.0-beta", ">", "1.x", True),
        ("2.x", ">=", "2.0", True),
        ("2.x", "<", "3.0", True),
        ("1.x", "==", "2.x", False),
        ("2.x", "<=", "2.4", None),
        ("2.x", "==", "2.4", None),
        (CURRENT, ">", "3.x", True),
        (CURRENT, "==", "2.x", False),
    ],
)
def test_comparison_of_a_series_is_decided_only_if_all_its_releases_agree(left, symbol, right, expected):
    assert compare_releases(left, symbol, right) is expected


def test_malformed_release_is_rejected():
    with pytest.raises(ValueError, match="'three'"):
        parse_release("three")
