"""Compares the requirements of a distribution with what the target release needs."""

import re
from functools import cache
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.rule_loader.resources import read_yaml

RULE = "dependency"


@cache
def _load_table() -> Any:
    return read_yaml("distributions.yaml")


def get_target_pythons(target: str) -> list[str]:
    return list(_load_table()["targets"][target]["pythons"])


def get_target_specifier(target: str) -> SpecifierSet:
    return SpecifierSet(f"=={target}.*")


def is_paddle_distribution(name: str) -> bool:
    return re.fullmatch(_load_table()["paddle distributions"], canonicalize_name(name)) is not None


def get_local_label(target: str) -> str:
    """The part of a local version that marks an upgraded wheel."""
    return PACKAGE + target.replace(".", "")


def is_upgraded_version(version: Version) -> bool:
    return re.search(rf"(^|\.){PACKAGE}\d+$", version.local or "") is not None


def remove_invalid_wildcards(text: str) -> str:
    """Old releases of pip accepted `>=1.8.*`, and current ones refuse the whole wheel."""
    return re.sub(r"([<>]=?\s*[\d.]*\d)\.?\*", r"\1", text)


def parse_requirement(text: str) -> Requirement | None:
    try:
        return Requirement(remove_invalid_wildcards(" ".join(text.split())))
    except InvalidRequirement:
        return None


def find_conflict(requirement: Requirement, target: str) -> str | None:
    """What `requirement` excludes: the target, or a requirement of the target."""
    applies = (
        requirement.marker is None
        or requirement.marker.evaluate({"python_version": python, "python_full_version": f"{python}.0"})
        for python in get_target_pythons(target)
    )
    if not any(applies):
        return None
    if is_paddle_distribution(requirement.name):
        return f"Paddle {target}" if requirement.specifier.is_disjoint(get_target_specifier(target)) else None
    for paddle_requirement in map(Requirement, _load_table()["targets"][target]["requirements"]):
        is_same_name = canonicalize_name(paddle_requirement.name) == canonicalize_name(requirement.name)
        if is_same_name and requirement.specifier.is_disjoint(paddle_requirement.specifier):
            return f"{paddle_requirement}, which Paddle {target} needs"
    return None
