"""The few names that the rule tables are written against, from rules/names.yaml."""

from functools import cache

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.core.releases import is_release, parse_release
from paddle_upgrade.rule_loader.resources import read_yaml

_NAMES = read_yaml("names.yaml")
PACKAGE: str = _NAMES["package"]
REMOVED: str = _NAMES["removed"]
SUCCESSOR: str = _NAMES["successor"]
HELPERS: str = _NAMES["helpers"]
LEGACY_RELEASE: str = _NAMES["legacy release"]
RELEASE_SERIES: list[str] = _NAMES["release series"]
ERAS: tuple[str, ...] = tuple(_NAMES["eras"])
LEGACY_ERA, LATER_ERA = ERAS[:2]
"""The era of the legacy release, and that of later code whose exact release is unknown."""
SOURCE_RELEASES = tuple(release for release in RELEASE_SERIES if is_release(release, "==", LATER_ERA))
"""The releases of the later era, which the rules tell apart."""
TARGET_RELEASES: dict[str, str] = dict(
    sorted(_NAMES["target releases"].items(), key=lambda item: parse_release(item[0]))
)
OLDEST_TARGET, *_, DEFAULT_TARGET = TARGET_RELEASES
BOUNDING_TARGETS = (OLDEST_TARGET, DEFAULT_TARGET)
"""They stand for all targets wherever loading every snapshot, or running every release, would cost too much."""
TEMPLATE_ROOTS: dict[str, str] = _NAMES["template roots"]
CUSTOMARY_ALIASES: dict[str, str] = _NAMES["customary aliases"]
REBOUND_AT_RUN_TIME: list[str] = _NAMES["rebound at run time"]
VARYING_BY_BUILD: list[str] = _NAMES["varying by build"]


def is_legacy_era(era: str) -> bool:
    """`era` may also be a single release."""
    return is_release(era, "==", LEGACY_ERA)


@cache
def is_helper(name: str) -> bool:
    return name.partition(".")[0] == HELPERS


def get_display_name(name: str) -> str:
    """A name as the tables and the reports spell it."""
    return name.removeprefix(PACKAGE + ".") if is_within(name, REMOVED) else name


def add_package_prefix(name: str) -> str:
    return name if is_within(name, PACKAGE) else f"{PACKAGE}.{name}"
