"""The tables that are generated from the upgraded-API list, the tables of pairs and the snapshots."""

import pytest

from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, add_package_prefix
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from tools.generate import rules
from tools.generate.api_rules import (
    ApiPair,
    DerivationError,
    ListedApi,
    derive_listed_rule,
    derive_rule,
    read_listed_apis,
)


def test_generated_files_are_current():
    expected = rules.build_rule_files() | rules.build_index_files()
    written = {
        path.relative_to(rules.DIRECTORY).as_posix(): path.read_text(encoding="utf-8")
        for path in rules.DIRECTORY.rglob("*.yaml")
    }
    stale_files = sorted(name for name in written | expected if written.get(name) != expected.get(name))
    assert stale_files == [], "run `python -m tools.generate.rules`"


def test_every_generated_rule_is_in_force():
    generated_entries, active_entries = rule_index.load_entries(rule_index.GENERATED), rule_index.get_active_rules()
    assert len(generated_entries) > 300
    overridden_names = [entry.name for entry in generated_entries if entry not in active_entries]
    assert overridden_names == [], "delete these from rules/sources/pairs/ and run `python -m tools.generate.rules`"


@pytest.mark.parametrize(
    ("curated_text", "is_override"),
    [("a(x)\n  new: b", True), ("a(x)\n  release: '2.0'", False), ("a(x)\n  applies: site.static", False)],
)
def test_curated_entry_overrides_only_the_same_release(curated_text, is_override):
    generated_entry = rule_index.RuleEntry("a", "family", "a(x)\n  new: c")
    assert rule_index.RuleEntry("a", "family", curated_text).overrides(generated_entry) == is_override


def test_every_listed_api_has_a_rule():
    spellings = read_yaml("generated/spellings.yaml")
    names = {add_package_prefix(spellings.get(row.old, row.old)) for row in read_listed_apis()}
    assert sorted(name for name in names if not (rule_index.get_rules(name) or rule_index.match_rules(name))) == []


def test_spelling_maps_a_nonexistent_name_to_an_existing_one():
    legacy = load_snapshot(LEGACY_RELEASE)
    for listed_name, corrected_name in read_yaml("generated/spellings.yaml").items():
        assert not legacy.find_entry(listed_name)
        assert legacy.has_name(add_package_prefix(corrected_name))


@pytest.mark.parametrize(
    ("pair", "template"),
    [
        (ApiPair("fluid.layers.exp", "paddle.exp"), "paddle.exp"),
        (ApiPair("fluid.layers.argmin", "paddle.argmin"), "paddle.argmin(x=x, axis=axis)"),
        (ApiPair("fluid.layers.zeros", "paddle.zeros", drop=["force_cpu"]), "paddle.zeros(shape=shape, dtype=dtype)"),
        (
            ApiPair("fluid.layers.squeeze", "paddle.squeeze", renamed={"input": "x", "axes": "axis"}),
            "paddle.squeeze(x=input, axis=axes, name=name)",
        ),
        (ApiPair("fluid.Program", moved="paddle.static.Program"), "paddle.static.Program"),
    ],
)
def test_template_follows_from_the_signatures(pair, template):
    assert derive_rule(pair)["new"] == template


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        (ApiPair("fluid.layers.squeeze", "paddle.squeeze"), "axes, input, x has no counterpart"),
        (ApiPair("fluid.layers.sigmoid", "paddle.sigmoid"), "Paddle 2.6 lacks paddle.sigmoid"),
        (ApiPair("fluid.layers.exp", "paddle.exp", renamed={"inpt": "x"}), "has no parameter inpt"),
    ],
)
def test_pair_that_determines_no_rule_is_rejected(pair, message):
    with pytest.raises(DerivationError, match=message):
        derive_rule(pair)


def test_first_usable_successor_of_the_list_is_taken():
    row = ListedApi("paddle.fluid.layers.sigmoid", ["paddle.sigmoid", "paddle.nn.functional.sigmoid"])
    assert derive_listed_rule([row], ApiPair("fluid.layers.sigmoid"))["new"] == "F.sigmoid"
