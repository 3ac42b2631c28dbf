"""Finds the rules for a name. Entries are indexed by their first line and parsed on first use."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.core.releases import is_release
from paddle_upgrade.rule_loader.package_names import (
    LEGACY_ERA,
    LEGACY_RELEASE,
    OLDEST_TARGET,
    REMOVED,
    SUCCESSOR,
    VARYING_BY_BUILD,
    add_package_prefix,
    is_helper,
)
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, parse_yaml, read_yaml
from paddle_upgrade.rule_loader.rule import Rule, parse_expression, parse_rule
from paddle_upgrade.rule_loader.snapshot import load_snapshot

GENERATED = "generated/apis"
CURATED = "curated"
_START = "\n- old: "
_RELEASE = re.compile(r"\n  release: '?([^\s']+)")
_NAME = re.compile(r"[\w.]+")


@dataclass(eq=False)
class RuleEntry:
    name: str
    table: str
    text: str
    """The YAML source after `- old: `."""

    @property
    def is_method(self) -> bool:
        return "\n  receiver:" in self.text

    @property
    def release(self) -> str | None:
        match = _RELEASE.search(self.text)
        return match[1] if match else None

    def overrides(self, other: RuleEntry) -> bool:
        """For two entries of one name. An entry with `applies` only adds a case."""
        return self.release == other.release and "\n  applies:" not in self.text

    @property
    def is_after_legacy_era(self) -> bool:
        """Whether the entry describes a name or a signature of a later era than the legacy release's."""
        return self.release is not None and is_release(self.release, ">", LEGACY_ERA)

    @cached_property
    def rule(self) -> Rule:
        return parse_rule(parse_yaml(_START + self.text + "\n")[0])


@dataclass(frozen=True)
class RuleMatch:
    """The rules for a name, or for the module or class that `rest` is looked up on."""

    rules: tuple[Rule, ...]
    """In the order to try them."""
    rest: tuple[str, ...] = ()


@cache
def load_entries(directory: str) -> list[RuleEntry]:
    paths = sorted((RULES_DIRECTORY / directory).glob("*.yaml"))
    return [entry for path in paths for entry in split_entries(path.read_text(encoding="utf-8"), path.stem)]


def split_entries(file_text: str, table: str) -> list[RuleEntry]:
    entry_texts = ("\n" + file_text).split(_START)[1:]
    return [RuleEntry(name[0], table, text) for text in entry_texts if (name := _NAME.match(text))]


@cache
def get_canonical_name(name: str) -> str:
    """The one name that all aliases of a legacy API share."""
    return load_snapshot(LEGACY_RELEASE).get_canonical_name(add_package_prefix(name))


@cache
def build_index() -> dict[str, list[RuleEntry]]:
    """By canonical name. A curated entry replaces the generated one of the same name and release."""
    index = {get_canonical_name(entry.name): [entry] for entry in load_entries(GENERATED)}
    generated_entries = {entries[0] for entries in index.values()}
    for entry in load_entries(CURATED):
        entries = index.setdefault(get_canonical_name(entry.name), [])
        if entries and entries[0] in generated_entries and entry.overrides(entries[0]):
            del entries[0]
        entries.append(entry)
    return index


@cache
def get_active_rules() -> list[RuleEntry]:
    """Every entry that no other overrides."""
    return [entry for group in build_index().values() for entry in group]


def get_entries(name: str) -> list[RuleEntry]:
    return build_index().get(get_canonical_name(name), [])


def get_rules(name: str) -> tuple[Rule, ...]:
    return sort_rules(entry.rule for entry in get_entries(name))


def sort_rules(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """An entry that says when it applies is tried before the others."""
    return tuple(sorted(rules, key=lambda rule: rule.applies is None))


def _is_module(name: str) -> bool:
    entry = load_snapshot(LEGACY_RELEASE).find_entry(name)
    return entry is not None and entry.is_module


@cache
def match_rules(name: str) -> RuleMatch | None:
    parts, canonical_parts = name.split("."), get_canonical_name(name).split(".")
    spelled_prefixes = [(get_canonical_name(".".join(parts[:end])), parts[end:]) for end in range(len(parts), 1, -1)]
    defining_prefixes = [
        (".".join(canonical_parts[:end]), canonical_parts[end:]) for end in range(len(canonical_parts) - 1, 1, -1)
    ]
    # A class is matched as it is spelled, so that its rule covers inherited members. A module is matched where the
    # name is defined, since modules import each other's names.
    non_module_prefixes = [(prefix, rest) for prefix, rest in spelled_prefixes if not (rest and _is_module(prefix))]
    for prefix, rest in (*non_module_prefixes, *defining_prefixes, *spelled_prefixes):
        rules = sort_rules(entry.rule for entry in build_index().get(prefix, ()) if not entry.is_method)
        if rules and not (rest and rules[0].members):
            return RuleMatch(rules, tuple(rest))
    return _match_later_alias(name)


@cache
def _index_later_names() -> dict[str, str]:
    """The key in the index of each rule for an API after the legacy release, by its name in the oldest target."""
    keys = (key for key, entries in build_index().items() if not is_within(key, REMOVED) and not entries[0].is_method)
    keys_by_name: dict[str, str] = {}
    for key in sorted(keys, key=len):  # Of several aliases with rules, the shortest is the public one.
        entry = load_snapshot(OLDEST_TARGET).find_entry(key)
        if entry and not load_snapshot(LEGACY_RELEASE).find_entry(key):
            keys_by_name.setdefault(entry.name, key)
    return keys_by_name


def _match_later_alias(name: str) -> RuleMatch | None:
    """Matches an API that the legacy snapshot lacks under another alias than the one of its rule."""
    entry = load_snapshot(OLDEST_TARGET).find_entry(name)
    key = _index_later_names().get(entry.name) if entry else None
    return RuleMatch(sort_rules(entry.rule for entry in build_index()[key])) if key else None


@cache
def get_legacy_name(name: str, target: str) -> str:
    """The name whose rule serves one that the target lacks: an alias of later releases, or a manual rename."""
    if is_helper(name) or load_snapshot(target).has_name(name) or get_canonical_name(name) in build_index():
        return name
    parts = name.split(".")
    for end in range(len(parts), 1, -1):
        if original := load_aliases().get(".".join(parts[1:end])):
            return ".".join([add_package_prefix(original), *parts[end:]])
    if is_within(name, SUCCESSOR) and not match_rules(name):
        legacy_name = get_legacy_name(REMOVED + name.removeprefix(SUCCESSOR), target)
        return name if _may_be_in_other_builds(legacy_name) else legacy_name
    return name


def _may_be_in_other_builds(name: str) -> bool:
    is_later = any(entry.is_after_legacy_era for entry in get_entries(name))
    is_build_dependent = any(is_within(name, module) for module in VARYING_BY_BUILD)
    return is_build_dependent and not load_snapshot(LEGACY_RELEASE).has_name(name) and not is_later


@cache
def load_aliases() -> dict[str, str]:
    return dict(read_yaml("aliases.yaml"))


@cache
def get_method_rules() -> dict[str, list[RuleEntry]]:
    by_name = defaultdict(list)
    for entry in get_active_rules():
        if entry.is_method:
            by_name[entry.name.rpartition(".")[2]].append(entry)
    return dict(by_name)


@cache
def find_helper_rules(helper: str) -> list[RuleEntry]:
    """The rules that rename their API to this helper."""
    rename = re.compile(rf"new: helpers\.{helper}$", re.MULTILINE)
    return [entry for entry in load_entries(CURATED) if helper in entry.text and rename.search(entry.text)]


@cache
def load_lookup_tables() -> dict[str, dict[str | None, ast.expr]]:
    return {
        name: {None if key == "None" else key: parse_expression(text) for key, text in table.items()}
        for name, table in read_yaml("tables.yaml").items()
    }
