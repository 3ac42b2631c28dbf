"""Validates the rule files and the pass declarations. Only the tests run it, so jsonschema is a dev dependency."""

import ast
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import jsonschema
import yaml

from paddle_upgrade.core.releases import parse_release
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.expression_validation import find_expression_errors, get_qualified_name
from paddle_upgrade.rule_loader.package_names import (
    ERAS,
    LEGACY_RELEASE,
    RELEASE_SERIES,
    TARGET_RELEASES,
    add_package_prefix,
    is_helper,
)
from paddle_upgrade.rule_loader.predicates import get_site_predicates, list_property_values, load_predicates
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, parse_yaml
from paddle_upgrade.rule_loader.rule import Rule, parse_expression, parse_rule
from paddle_upgrade.rule_loader.signature import Signature
from paddle_upgrade.rule_loader.snapshot import load_snapshot

_NON_LITERAL = object()


def validate_rules() -> list[str]:
    """One message for each error in rules/."""
    validators = {rule_index.GENERATED: validate_rule_file, rule_index.CURATED: validate_rule_file}
    errors: list[str] = []
    for directory, validate_file in {**validators, "passes": validate_pass_file}.items():
        for path in sorted((RULES_DIRECTORY / directory).glob("*.yaml")):
            file_errors = validate_file(path.read_text(encoding="utf-8"))
            errors += [f"rules/{directory}/{path.name}: {error}" for error in file_errors]
    return errors or _find_duplicate_entries()


def validate_rule_file(text: str) -> list[str]:
    sources = parse_yaml(text)
    errors = [*_find_repeated_keys(yaml.compose(text, yaml.CBaseLoader)), *_find_schema_errors(sources, "rule")]
    if errors:
        return errors
    if [entry.rule.source for entry in rule_index.split_entries(text, "")] != sources:
        return ["each entry must start with an unquoted `- old: NAME` in the first column"]
    for source in sources:
        name = source["old"].partition("(")[0]
        try:
            errors += [f"{name}: {error}" for error in _find_rule_errors(parse_rule(source))]
        except SyntaxError as error:
            errors.append(f"{name}: invalid Python: {error.msg}")
    return errors


def validate_pass_file(text: str) -> list[str]:
    source = parse_yaml(text)
    errors = [*_find_repeated_keys(yaml.compose(text, yaml.CBaseLoader)), *_find_schema_errors(source, "pass")]
    if errors:
        return errors
    conditions = {"applies": source.get("applies", "True"), **source.get("conditions", {})}
    for name, condition in conditions.items():
        try:
            expression = parse_expression(condition)
        except SyntaxError as error:
            errors.append(f"{name}: invalid Python: {error.msg}")
            continue
        condition_errors = find_expression_errors(expression, set(), load_predicates()["file"].keys())
        errors += [f"{name}: {error}" for error in condition_errors]
    return errors


def _find_schema_errors(document: Any, schema_name: str) -> Iterator[str]:
    schema = json.loads((RULES_DIRECTORY / "schemas" / f"{schema_name}.json").read_text(encoding="utf-8"))
    for error in jsonschema.Draft202012Validator(schema).iter_errors(document):
        yield f"{error.json_path}: {error.message[-150:]}"


def _find_repeated_keys(node: yaml.Node | None) -> Iterator[str]:
    """YAML loaders silently keep the last value of a repeated key."""
    if isinstance(node, yaml.MappingNode):
        key_counts = Counter(key.value for key, _ in node.value)
        line = node.start_mark.line + 1
        yield from (f"line {line}: repeated key {key}" for key, count in key_counts.items() if count > 1)
        for _, value in node.value:
            yield from _find_repeated_keys(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _find_repeated_keys(item)


def _find_duplicate_entries() -> list[str]:
    counts = Counter(
        (rule_index.get_canonical_name(entry.name), entry.release, entry.rule.source.get("applies"))
        for entry in rule_index.load_entries(rule_index.CURATED)
    )
    return [f"{name} has {count} entries for one release" for (name, *_), count in counts.items() if count > 1]


def _find_rule_errors(rule: Rule) -> Iterator[str]:
    parameters = {"self"} if rule.receiver else set()
    if signature := rule.signature:
        parameters.update(filter(None, (*signature.names, signature.star, signature.double_star)))
    expressions = [rule.applies, rule.type]
    for variant in rule.variants:
        expressions.append(variant.when)
        if variant.each_call:
            yield from find_expression_errors(variant.each_call, {*parameters, "output"}, set())
            if "site.only_called" not in variant.source.get("when", ""):
                yield "each_call requires site.only_called in `when`"
        if variant.new:
            receivers = {"self"} if "site.in_layer" in variant.source.get("when", "") else set()
            yield from find_expression_errors(variant.new, parameters | receivers, get_site_predicates().keys())
        yield from (f"drop: unknown parameter {name}" for name in set(variant.source.get("drop", ())) - parameters)
    for expression in filter(None, expressions):
        yield from find_expression_errors(expression, parameters, get_site_predicates().keys())
    for type_name in set(rule.receiver.split()).difference(list_property_values("kind") or ()):
        yield f"receiver: unknown type {type_name}"
    if "release" not in rule.source:
        yield from _find_legacy_mismatches(rule)
    elif not _is_known_release(rule.source["release"]):
        yield f"unknown release {rule.source['release']!r}"
    if not rule.why and not _is_self_explanatory(rule):
        yield "`why` is required unless the rule is a bare review or one plain rename"


def _is_known_release(label: str) -> bool:
    if not re.match(r"\d+\.(\d+|x)\b", label):
        return False
    return parse_release(label) in map(parse_release, (*RELEASE_SERIES, *TARGET_RELEASES, *ERAS))


def _is_self_explanatory(rule: Rule) -> bool:
    variant, *other_variants = rule.variants
    if other_variants:
        return False
    if variant.new is None:
        return bool(variant.review)
    function = variant.new.func if isinstance(variant.new, ast.Call) else variant.new
    return not is_helper(get_qualified_name(function) or "") and "drop" not in variant.source


def _find_legacy_mismatches(rule: Rule) -> Iterator[str]:
    legacy, name = load_snapshot(LEGACY_RELEASE), add_package_prefix(rule.name)
    # The snapshots do not list instance attributes.
    is_instance_attribute = rule.receiver and not rule.signature
    if not legacy.has_name(name) and not is_instance_attribute:
        yield f"Paddle {LEGACY_RELEASE} has no such name; correct it, or add `release`"
    signature = legacy.get_signature(name)
    if signature is None or rule.signature is None or signature.star or signature.double_star:
        return
    if not _is_same_signature(rule.signature, signature):
        yield f"the signature differs from that of Paddle {LEGACY_RELEASE}"


def _is_same_signature(first: Signature, second: Signature) -> bool:
    """A default that is not a literal matches any other default."""
    first_names, second_names = (
        [name for name in signature.names if name not in ("self", "cls")] for signature in (first, second)
    )
    if first_names != second_names or first.defaults.keys() != second.defaults.keys():
        return False
    for name in first.defaults:
        first_value, second_value = _evaluate_default(first.defaults[name]), _evaluate_default(second.defaults[name])
        if _NON_LITERAL not in (first_value, second_value) and first_value != second_value:
            return False
    return True


def _evaluate_default(node: ast.expr) -> object:
    try:
        value = ast.literal_eval(node)
    except ValueError:
        return _NON_LITERAL
    if value is ...:
        return _NON_LITERAL
    return list(value) if isinstance(value, tuple) else value
