"""The categories of APIs in rules/api_categories.yaml, and the name tables of the passes."""

import re
from fnmatch import fnmatchcase
from functools import cache
from typing import Any, NamedTuple

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.core.releases import is_release
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import HELPERS, PACKAGE, REMOVED, add_package_prefix, is_helper
from paddle_upgrade.rule_loader.pass_specs import load_pass_specs
from paddle_upgrade.rule_loader.resources import read_yaml


@cache
def get_category_table(name: str) -> Any:
    return _load_tables()[name]


@cache
def _load_tables() -> dict[str, Any]:
    """A table of a pass may be new, or add labels to an existing one."""
    tables = dict(read_yaml("api_categories.yaml"))
    for spec in load_pass_specs().values():
        for name, table in spec.source.get("tables", {}).items():
            tables[name] = tables[name] | table if name in tables else table
    return tables


@cache
def get_names(table_name: str, label: str) -> tuple[str, ...]:
    """The space-separated names under one label of a table."""
    return tuple(get_category_table(table_name)[label].split())


@cache
def get_names_since(table_name: str, target: str) -> tuple[str, ...]:
    """For a table whose labels are releases: the names of every release up to `target`."""
    releases = [release for release in get_category_table(table_name) if is_release(target, ">=", release)]
    return tuple(name for release in releases for name in get_names(table_name, release))


class _ApiMatcher(NamedTuple):
    names: frozenset[str]
    prefixes: tuple[str, ...]
    patterns: list[str]

    def matches_api(self, api: str) -> bool:
        return (
            api in self.names
            or api.startswith(self.prefixes)
            or any(_matches_pattern(api, pattern) for pattern in self.patterns)
        )


@cache
def _build_matchers(name: str) -> dict[str, _ApiMatcher]:
    matchers = {}
    for label, text in get_category_table(name).items():
        members = [
            add_package_prefix(word) if is_within(add_package_prefix(word), REMOVED) else word for word in text.split()
        ]
        patterns = [member for member in members if "*" in member]
        prefix_patterns = [pattern for pattern in patterns if _split_literal_parts(pattern) == [pattern[:-1], ""]]
        matchers[label] = _ApiMatcher(
            frozenset(_get_canonical_name(member) for member in members if "*" not in member),
            tuple(pattern[:-1] for pattern in prefix_patterns),
            [pattern for pattern in patterns if pattern not in prefix_patterns],
        )
    return matchers


@cache
def _split_literal_parts(pattern: str) -> list[str]:
    return re.split(r"\*|\[.*?\]", pattern)


def _matches_pattern(name: str, pattern: str) -> bool:
    """Compiling every pattern would take longer than checking a small file, and few need it."""
    return all(map(name.__contains__, _split_literal_parts(pattern))) and fnmatchcase(name, pattern)


def _get_canonical_name(api: str) -> str:
    return rule_index.get_canonical_name(api) if is_within(api, PACKAGE) else api


@cache
def get_categories(name: str, api: str) -> tuple[str, ...]:
    """The categories of the table `name` that contain `api`, in file order. A helper counts as its legacy API."""
    names = [_get_canonical_name(api)]
    if is_helper(api):
        helper, _, rest = api.removeprefix(HELPERS + ".").partition(".")
        names += [
            rule_index.get_canonical_name(f"{entry.name}.{rest}".rstrip("."))
            for entry in rule_index.find_helper_rules(helper)
        ]
    return tuple(label for label, members in _build_matchers(name).items() if any(map(members.matches_api, names)))


def get_category(name: str, api: str) -> str | None:
    return next(iter(get_categories(name, api)), None)


@cache
def load_mention_patterns() -> dict[str, re.Pattern[str]]:
    """The features that are a match anywhere in the text of a file."""
    substring_patterns = {feature: re.escape(text) for feature, text in get_category_table("mentions").items()}
    patterns = substring_patterns | get_category_table("mention patterns")
    return {feature: re.compile(pattern) for feature, pattern in patterns.items()}
