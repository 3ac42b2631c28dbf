"""The rule files against the validator and the snapshots, and the engine against the tables that it reads."""

import ast
from importlib import import_module

import pytest
from support.files import REPOSITORY

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.plan.call_site import SITE_PREDICATES
from paddle_upgrade.plan.partial_evaluator import get_template_api_name
from paddle_upgrade.rule_loader import api_categories, predicates, rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, REMOVED, TARGET_RELEASES
from paddle_upgrade.rule_loader.pass_specs import load_pass_specs
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.rule_loader.validation import validate_rules
from paddle_upgrade.semantic.file_features import is_legacy

LEGACY = load_snapshot(LEGACY_RELEASE)


def test_every_rule_and_pass_is_valid():
    assert validate_rules() == []


def test_every_site_predicate_is_implemented_and_described():
    assert SITE_PREDICATES.keys() == predicates.get_site_predicates().keys()
    assert {len(descriptions) for descriptions in predicates.get_site_predicates().values()} == {2}


@pytest.mark.parametrize(
    "spec", [spec for spec in load_pass_specs().values() if spec.function_name], ids=lambda s: s.name
)
def test_pass_module_defines_the_declared_functions(spec):
    module = import_module(f"paddle_upgrade.passes.{spec.name}")
    for function_name in (spec.function_name, *spec.source.get("hints", {}).get("functions", ())):
        assert callable(getattr(module, function_name))


def list_literal_arguments(function_names):
    """For each engine call of one of these functions: its name, its module and its string literal arguments."""
    for path in (REPOSITORY / "paddle_upgrade").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in function_names:
                    if literals := [argument.value for argument in node.args if isinstance(argument, ast.Constant)]:
                        yield name, path.stem, literals


def test_engine_reads_only_existing_tables_features_and_conditions():
    table_readers = {"get_category_table", "get_category", "get_categories", "get_call_category", "get_names_since"}
    feature_tests = {"file_has_feature", "imports_have_feature", "program_has_feature", "component_has_feature"}
    calls = list(list_literal_arguments({*table_readers, *feature_tests, "is_pass_condition_true"}))
    assert len(calls) > 50
    for name, module_name, (literal, *_) in calls:
        if name in table_readers:
            assert api_categories.get_category_table(literal)
        elif name in feature_tests:
            assert literal in predicates.list_features(), module_name
        else:
            assert load_pass_specs()[module_name].get_condition(literal)


def list_public_names():
    modules = [line.split("\t") for line in LEGACY.lines if "\tmodule\t" in line or "\tunimported\t" in line]
    for module, _, exports in modules:
        if is_within(module, "paddle") and exports != "*" and ".tests" not in module:
            yield from (f"{module}.{name}" for name in exports.split() if LEGACY.find_entry(f"{module}.{name}"))
    for package in ("", ".layers", ".dygraph", ".io", ".optimizer", ".initializer", ".contrib"):
        for member in LEGACY.list_members(REMOVED + package):
            entry = LEGACY.find_entry(f"{REMOVED}{package}.{member}")
            if not member.startswith("_") and entry.kind in ("function", "class"):
                yield f"{REMOVED}{package}.{member}"


def has_rule(name, target):
    rule_match = rule_index.match_rules(rule_index.get_legacy_name(name, target))
    if rule_match is None or not rule_match.rest:
        return rule_match is not None
    template = rule_match.rules[0].variants[-1].new
    new_owner = template and get_template_api_name(template)
    return not new_owner or load_snapshot(target).has_name(".".join([new_owner, *rule_match.rest]))


@pytest.mark.parametrize("target", TARGET_RELEASES)
def test_every_public_legacy_name_has_a_rule(target):
    names = {name for name in list_public_names() if is_legacy(name, target) and not LEGACY.find_entry(name).is_module}
    assert len(names) > 1000
    assert sorted({rule_index.get_canonical_name(name) for name in names if not has_rule(name, target)}) == []
