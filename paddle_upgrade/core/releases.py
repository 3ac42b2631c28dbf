"""Ordered comparison of release labels: a version (`MAJOR.MINOR[.PATCH]`), a major series (`MAJOR.x`) or `current`.

A range of versions is `FIRST to LAST`.
"""

import math
import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

CURRENT = "current"
"""The era of code that shows no sign of an old release. It orders after every release."""

_RANGE_SEPARATOR = " to "
_LABEL = re.compile(r"(\d+)\.(\d+|x)\b")

type MinorVersion = tuple[float, float]


class ReleaseRange(NamedTuple):
    """Both bounds are inclusive."""

    first: MinorVersion
    last: MinorVersion


@cache
def parse_release(label: str) -> ReleaseRange:
    """A patch number or a suffix after the minor version is ignored."""
    if label == CURRENT:
        return ReleaseRange((math.inf, 0), (math.inf, 0))
    first, separator, last = label.partition(_RANGE_SEPARATOR)
    if separator:
        return ReleaseRange(parse_release(first).first, parse_release(last).last)
    match = _LABEL.match(label)
    if match is None:
        raise ValueError(f"release {label!r} is neither MAJOR.MINOR nor MAJOR.x")
    major = int(match[1])
    if match[2] == "x":
        return ReleaseRange((major, 0), (major, math.inf))
    return ReleaseRange((major, int(match[2])), (major, int(match[2])))


def format_release_range(releases: Collection[str]) -> str:
    """The label of the smallest range that contains `releases`."""
    first, last = min(releases, key=parse_release), max(releases, key=parse_release)
    return first if first == last else f"{first}{_RANGE_SEPARATOR}{last}"


def get_major_series(label: str) -> str:
    return label if label == CURRENT else f"{parse_release(label).first[0]}.x"


@cache
def compare_releases(left: str, operator: str, right: str) -> bool | None:
    """`==` tests whether `left` lies within `right`. None if the result differs among the releases of `left`."""
    subject, bound = parse_release(left), parse_release(right)
    overlaps = subject.first <= bound.last and bound.first <= subject.last
    possible_orders = {
        "<": subject.first < bound.first,
        "=": overlaps,
        ">": subject.last > bound.last,
    }
    accepted_orders = "<>" if operator == "!=" else operator
    results = {order in accepted_orders for order, is_possible in possible_orders.items() if is_possible}
    return results.pop() if len(results) == 1 else None


def is_release(left: str, operator: str, right: str) -> bool:
    """Whether the comparison holds for every release of `left`."""
    return compare_releases(left, operator, right) is True
