"""Finds the rules behind a name as a user types it."""

from functools import cache
lazy from difflib import get_close_matches

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import (
    LEGACY_RELEASE,
    PACKAGE,
    REMOVED,
    TARGET_RELEASES,
    add_package_prefix,
    get_display_name,
    is_helper,
)
from paddle_upgrade.rule_loader.pass_specs import load_pass_rules
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.rule_loader.rule import Rule
from paddle_upgrade.rule_loader.snapshot import load_snapshot

_METHOD = "method."
_MAX_SUGGESTIONS = 5


@cache
def get_rule_names(name: str) -> tuple[str, ...]:
    """The rule that is reported for an API, and then the other spelling that options may use for it."""
    rule_match = rule_index.match_rules(name)
    reported_name = f"{PACKAGE}.{rule_match.rules[0].name}" if rule_match and not rule_match.rest else name
    return get_display_name(reported_name), get_display_name(name)


def get_rule_id(rule: Rule | rule_index.RuleEntry) -> str:
    """As findings and options spell it."""
    is_method = bool(rule.receiver) if isinstance(rule, Rule) else rule.is_method
    return _METHOD + rule.name.rpartition(".")[2] if is_method else get_display_name(add_package_prefix(rule.name))


@cache
def _list_rule_ids() -> frozenset[str]:
    return frozenset([*load_pass_rules(), *map(get_rule_id, rule_index.get_active_rules())])


def _list_interpretations(name: str) -> list[str]:
    """What a dotted name may stand for: itself, the API that Paddle's own list meant by it, or an alias's original."""
    name = add_package_prefix(name)
    corrected_name = add_package_prefix(read_yaml("generated/spellings.yaml").get(name, name))
    return list(
        dict.fromkeys(
            [name, corrected_name, *(rule_index.get_legacy_name(corrected_name, target) for target in TARGET_RELEASES)]
        )
    )


def list_releases_with(name: str) -> list[str]:
    return [
        release
        for release in (LEGACY_RELEASE, *TARGET_RELEASES)
        if load_snapshot(release).find_entry(add_package_prefix(name))
    ]


def _has_existed(name: str) -> bool:
    """The snapshots lack intermediate releases and instance attributes, so a rule also counts as evidence."""
    if list_releases_with(name):
        return True
    rule_match = rule_index.match_rules(name)
    if rule_match is None:
        return False
    # The snapshot lists all members of a legacy module, so any other name in a module that was renamed is a typo.
    rule = rule_match.rules[0]
    owner = load_snapshot(LEGACY_RELEASE).find_entry(add_package_prefix(rule.name))
    is_typo = owner is not None and owner.is_module and any(variant.new for variant in rule.variants)
    return not is_typo or get_display_name(name) in rule_index.load_aliases().values()


def find_rules(name: str) -> list[Rule]:
    """`name` is any alias of an API, a suffix of one (`concat`), a method or a helper."""
    last_part = name.rpartition(".")[2]
    method_rules = [entry.rule for entry in rule_index.get_method_rules().get(last_part, ())]
    if name.startswith((_METHOD, ".")):
        return method_rules
    if is_helper(name):
        return [entry.rule for entry in rule_index.find_helper_rules(last_part)] if last_part.isidentifier() else []
    candidates = _list_interpretations(name)
    if exact_rules := [rule for candidate in candidates for rule in rule_index.get_rules(candidate)]:
        return list(dict.fromkeys(exact_rules))
    if suffix_rules := [entry.rule for entry in rule_index.get_active_rules() if entry.name.endswith("." + name)]:
        return suffix_rules
    existing_names = list(filter(_has_existed, candidates))
    # `optimizer.minimize` names a method by its receiver, and a subclass inherits its methods.
    is_member = not existing_names or any(part[:1].isupper() for part in name.split(".")[:-1])
    if is_member and method_rules:
        return method_rules
    rule_matches = filter(None, map(rule_index.match_rules, existing_names))
    return list(dict.fromkeys(rule for rule_match in rule_matches for rule in rule_match.rules))


def list_rules_below(name: str) -> list[str]:
    """For a module, or a prefix such as `scalar`."""
    prefixes = tuple(f"{prefix}." for prefix in (name, *map(get_display_name, _list_interpretations(name))))
    return sorted(rule_id for rule_id in _list_rule_ids() if rule_id.startswith(prefixes))


def is_api_name(name: str) -> bool:
    """Whether `name` is spelled as a finding spells an API, whether or not any release has it."""
    is_dotted_name = all(part.isidentifier() for part in name.split("."))
    return is_dotted_name and name.startswith((f"{PACKAGE}.", f"{get_display_name(REMOVED)}."))


@cache
def find_similar_member(name: str, target: str) -> str | None:
    """For a name that no release has: the member of the same module that it is probably a misspelling of."""
    if list_releases_with(name):
        return None
    owner, _, member = name.rpartition(".")
    members = {*load_snapshot(LEGACY_RELEASE).list_members(owner), *load_snapshot(target).list_members(owner)}
    matches = get_close_matches(member, sorted(members), n=1, cutoff=0.85)
    return get_display_name(f"{owner}.{matches[0]}") if matches else None


def _get_last_part(dotted_name: str) -> str:
    return dotted_name.rpartition(".")[2].lower()


def list_similar_rule_ids(name: str) -> list[str]:
    """Those with the same first characters as `name` come first."""
    leading_text = get_display_name(add_package_prefix(name))[:12]
    rule_ids = sorted(_list_rule_ids(), key=lambda rule_id: (not rule_id.startswith(leading_text), rule_id))
    prefixes = sorted({rule_id.rpartition(".")[0] for rule_id in rule_ids} - {""})
    candidates = [*rule_ids, *prefixes]
    last_parts = get_close_matches(_get_last_part(name), set(map(_get_last_part, candidates)), cutoff=0.7)
    matches = [candidate for part in last_parts for candidate in candidates if _get_last_part(candidate) == part]
    return list(dict.fromkeys(matches))[:_MAX_SUGGESTIONS]


def describe_unknown_name(name: str) -> str:
    message = f"unknown rule or API {name!r}"
    suggestions = list_similar_rule_ids(name)
    return f"{message}; did you mean {', '.join(suggestions)}?" if suggestions else message


def get_option_prefixes(name: str) -> list[str]:
    """The prefixes of rule ids that an entry of --select or --ignore stands for."""
    if name != PACKAGE and any(is_within(rule_id, name) for rule_id in load_pass_rules()):
        return [name]
    spellings = (name, get_display_name(add_package_prefix(name)))
    prefixes = [prefix for prefix in spellings if any(is_within(rule_id, prefix) for rule_id in _list_rule_ids())]
    for candidate in _list_interpretations(name):
        if rules := rule_index.get_rules(candidate):
            prefixes += map(get_rule_id, rules)
        elif _has_existed(candidate):
            prefixes += get_rule_names(candidate)
    if not prefixes:
        raise ConfigurationError(describe_unknown_name(name))
    return list(dict.fromkeys(prefixes))
