"""Loads rules/graph_patches.yaml: the optional static-graph patches, and the code that needs each."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from paddle_upgrade.rule_loader.helper_sources import index_helper_sources
from paddle_upgrade.rule_loader.resources import read_yaml


class PatchTriggers(NamedTuple):
    user_patterns: list[re.Pattern[str]]
    helper_patterns: list[re.Pattern[str]]
    required_patterns: list[re.Pattern[str]]


@cache
def _load_table() -> Any:
    return read_yaml("graph_patches.yaml")


@cache
def load_patch_triggers() -> dict[str, PatchTriggers]:
    triggers = {}
    for name, entry in _load_table()["patches"].items():
        common_patterns = [re.compile(pattern) for pattern in entry.get("any_code", ())]
        user_patterns = [re.compile(pattern) for pattern in entry.get("user_code", ())]
        required_patterns = [re.compile(pattern) for pattern in entry.get("requires", [""])]
        triggers[name] = PatchTriggers(common_patterns + user_patterns, common_patterns, required_patterns)
    return triggers


@cache
def get_base_patch(patch: str) -> str:
    """Return the argument of the decorator `@_extend_patch`, without parsing the module of `patch`."""
    [base_name] = re.findall(rf'@_extend_patch\("(\w+)"\)\ndef {patch}\(', index_helper_sources()[patch])
    return str(base_name)


def _matches_any(patterns: Iterable[re.Pattern[str]], text: str) -> bool:
    return any(pattern.search(text) for pattern in patterns)


def has_computed_import(source: str) -> bool:
    return _matches_any(map(re.compile, _load_table()["computed_imports"]), source)


def find_patches_for_program(sources: Iterable[str]) -> set[str]:
    text = "\n".join(sources)
    return {
        name
        for name, triggers in load_patch_triggers().items()
        if _matches_any(triggers.required_patterns, text) and _matches_any(triggers.user_patterns, text)
    }


@cache
def find_patches_for_helper(source: str) -> set[str]:
    return {name for name, triggers in load_patch_triggers().items() if _matches_any(triggers.helper_patterns, source)}
