"""Derives rules from the upgraded-API list, the tables of pairs and the signature snapshots."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import (
    CUSTOMARY_ALIASES,
    LEGACY_RELEASE,
    PACKAGE,
    TARGET_RELEASES,
    add_package_prefix,
    get_display_name,
)
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, read_yaml
from paddle_upgrade.rule_loader.signature import Signature
from paddle_upgrade.rule_loader.snapshot import load_snapshot

type RuleSource = dict[str, Any]

LIST_FAMILY = "upgraded_apis"
"""The family of the listed APIs that no table of pairs names."""

# The values lie between 0 and 1, inside the domains of log, acos and similar functions.
_TENSOR = "t(2, 3, low=0.1, high=0.9)"
_EXAMPLE_ARGUMENTS = {
    **dict.fromkeys(("x", "y", "input", "other", "label", "target", "target_tensor"), _TENSOR),
    "axes": "[0]",
    "dtype": "'float32'",
    "index": "const([1, 0], 'int64')",
    "num": "5",
    "shape": "[3, 2]",
    "start": "0",
    "stop": "1",
}


class DerivationError(Exception):
    """A pair does not determine a rule."""


@dataclass(frozen=True)
class ListedApi:
    """One row of rules/sources/upgraded-apis.yaml."""

    old: str
    new: list[str]
    renamed: dict[str, str] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)
    meant: str = ""


@dataclass(frozen=True)
class ApiPair:
    """One entry of rules/sources/pairs/; docs/rules.md describes the keys."""

    old: str
    new: str = ""
    moved: str = ""
    renamed: dict[str, str] = field(default_factory=dict)
    drop: list[str] = field(default_factory=list)
    release: str = ""
    why: str = ""
    example: str = ""
    same_as: str = ""
    unverified: str = ""


def read_listed_apis() -> list[ListedApi]:
    return [ListedApi(**row) for row in read_yaml("sources/upgraded-apis.yaml")]


def read_pairs() -> dict[str, list[ApiPair]]:
    """By API family."""
    paths = sorted((RULES_DIRECTORY / "sources" / "pairs").glob("*.yaml"))
    return {path.stem: [ApiPair(**row) for row in read_yaml(f"sources/pairs/{path.name}")] for path in paths}


def _get_target_signatures(name: str) -> list[Signature]:
    signatures = []
    for target in TARGET_RELEASES:
        if not load_snapshot(target).find_entry(name):
            raise DerivationError(f"Paddle {target} lacks {name}")
        if (signature := load_snapshot(target).get_signature(name)) is None:
            raise DerivationError(f"the snapshot of Paddle {target} has no signature of {name}")
        signatures.append(signature)
    return signatures


def _list_required_parameters(signature: Signature) -> list[str]:
    return [name for name in signature.names if name not in signature.defaults]


def _match_parameters(pair: ApiPair, old_signature: Signature, new_signatures: list[Signature]) -> dict[str, str]:
    """The new name of each parameter that every target accepts."""
    if unknown_names := {*pair.renamed, *pair.drop} - set(old_signature.names):
        raise DerivationError(f"{pair.old} has no parameter {', '.join(sorted(unknown_names))}")
    new_names = {name: pair.renamed.get(name, name) for name in old_signature.names if name not in pair.drop}
    matches = {
        name: new_name
        for name, new_name in new_names.items()
        if all(new_name in signature.names for signature in new_signatures)
    }
    unmatched_names = set(_list_required_parameters(old_signature)) - matches.keys()
    for signature in new_signatures:
        unmatched_names |= set(_list_required_parameters(signature)) - set(matches.values())
    if unmatched_names:
        raise DerivationError(f"required parameter {', '.join(sorted(unmatched_names))} has no counterpart")
    return matches


def _accepts_same_calls(old_signature: Signature, new_signature: Signature) -> bool:
    def dump_defaults(signature: Signature) -> dict[str, str]:
        return {name: ast.dump(value) for name, value in signature.defaults.items() if name in old_signature.names}

    has_same_positions = new_signature.positional[: len(old_signature.names)] == old_signature.names
    return has_same_positions and dump_defaults(new_signature) == dump_defaults(old_signature)


def _build_example(name: str, signature: Signature) -> str:
    required_names = _list_required_parameters(signature)
    if not required_names or not set(required_names) <= _EXAMPLE_ARGUMENTS.keys():
        raise DerivationError("no example can be generated")
    return f"{name}({', '.join(f'{parameter}={_EXAMPLE_ARGUMENTS[parameter]}' for parameter in required_names)})"


def _describe_changes(pair: ApiPair, old_signature: Signature, matches: dict[str, str]) -> str:
    changes = [f"{name} is now {new_name}" for name, new_name in matches.items() if name != new_name]
    if removed_names := [name for name in old_signature.names if name not in matches]:
        changes.append(f"it has no parameter {' or '.join(removed_names)}")
    return "; ".join([f"It became {pair.new}", *changes]) + "."


def _format_template_name(name: str) -> str:
    for module, alias in CUSTOMARY_ALIASES.items():
        if name.startswith(module + "."):
            return alias + name.removeprefix(module)
    return name


def _build_rule(pair: ApiPair, signature_text: str, template: str) -> RuleSource:
    rule = {
        "old": pair.old + signature_text,
        "release": pair.release,
        "why": pair.why,
        "new": template,
        "drop": pair.drop,
        "example": pair.example,
        "same_as": pair.same_as,
        "unverified": pair.unverified,
    }
    return {key: value for key, value in rule.items() if value}


def derive_rule(pair: ApiPair) -> RuleSource:
    """A parameter without a counterpart stays out of the template, so a call that sets it is not rewritten."""
    if pair.moved:
        return _build_rule(pair, "", _format_template_name(pair.moved))
    legacy, old_name = load_snapshot(LEGACY_RELEASE), add_package_prefix(pair.old)
    old_entry, old_signature = legacy.find_entry(old_name), legacy.get_signature(old_name)
    if old_entry is None or old_signature is None or old_signature.star or old_signature.double_star:
        raise DerivationError(f"the snapshot of Paddle {LEGACY_RELEASE} has no fixed signature of {pair.old}")
    new_signatures = _get_target_signatures(pair.new)
    matches = _match_parameters(pair, old_signature, new_signatures)
    template = _format_template_name(pair.new)
    is_rename = all(_accepts_same_calls(old_signature, signature) for signature in new_signatures)
    if not is_rename or len(matches) < len(old_signature.names):
        template += f"({', '.join(f'{new_name}={name}' for name, new_name in matches.items())})"
    if not pair.example and not pair.unverified:
        pair = replace(pair, example=_build_example(pair.old, old_signature))
    pair = replace(pair, why=pair.why or _describe_changes(pair, old_signature, matches))
    return _build_rule(pair, old_entry.detail, template)


def derive_listed_rule(rows: list[ListedApi], pair: ApiPair) -> RuleSource:
    """Completes `pair` with the first successor in `rows`, the list's rows for that API, that gives a rule."""
    signature = load_snapshot(LEGACY_RELEASE).get_signature(add_package_prefix(pair.old))
    parameter_names = signature.names if signature else ()
    errors = []
    for row in rows:
        # The list also names parameters that only existed between the releases.
        renamed = {name: new_name for name, new_name in row.renamed.items() if name in parameter_names}
        for new_name in row.new:
            try:
                return derive_rule(replace(pair, new=new_name, renamed=renamed | pair.renamed))
            except DerivationError as error:
                errors.append(str(error))
    raise DerivationError(errors[0] if errors else "the upgraded-API list has no successor of it")


def derive_rules() -> dict[str, list[RuleSource]]:
    """By API family. It omits the listed APIs that have a curated rule."""
    rows_by_api = defaultdict(list)
    for row in read_listed_apis():
        if load_snapshot(LEGACY_RELEASE).find_entry(row.old):
            rows_by_api[rule_index.get_canonical_name(row.old)].append(row)
    curated_entries = rule_index.load_entries(rule_index.CURATED)
    curated_names = {rule_index.get_canonical_name(entry.name) for entry in curated_entries if not entry.release}
    pairs_by_family = read_pairs()
    paired_names = {rule_index.get_canonical_name(pair.old) for pairs in pairs_by_family.values() for pair in pairs}
    for name in sorted(rows_by_api.keys() - curated_names - paired_names):
        old_name = get_display_name(rows_by_api[name][0].old).removeprefix(PACKAGE + ".")
        pairs_by_family.setdefault(LIST_FAMILY, []).append(ApiPair(old_name))
    rules_by_family = defaultdict(list)
    for family, pairs in pairs_by_family.items():
        for pair in pairs:
            try:
                if pair.new or pair.moved:
                    rule = derive_rule(pair)
                else:
                    rule = derive_listed_rule(rows_by_api[rule_index.get_canonical_name(pair.old)], pair)
            except DerivationError as error:
                raise DerivationError(f"{pair.old}: {error}; correct its pair, or write a curated rule") from error
            rules_by_family[family].append(rule)
    return rules_by_family
