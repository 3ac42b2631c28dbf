"""--explain, and the descriptions of rules behind it."""

import ast
import re

import pytest
from support.command_line import Project
from support.files import REPOSITORY

from paddle_upgrade.report.condition_text import describe_condition
from paddle_upgrade.report.rule_description import describe_passes, describe_rules
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import TARGET_RELEASES, add_package_prefix
from paddle_upgrade.rule_loader.pass_specs import load_pass_rules
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.rule_loader.rule_search import (
    find_rules,
    get_option_prefixes,
    get_rule_id,
    list_releases_with,
    list_rules_below,
)


@pytest.fixture
def explain(tmp_path):
    return lambda *arguments: Project(tmp_path).run("--explain", *arguments)


def test_it_shows_the_signature_why_and_each_outcome_before_and_after(explain):
    ran = explain("fluid.layers.concat")
    assert ran.code == 0
    assert ran.out.startswith("paddle.fluid.layers.concat(input, axis=0, name=None)\n")
    assert find_rules("fluid.layers.concat")[0].why[:30] in ran.out
    assert re.search(r"before +fluid.layers.concat\(input=(.*)\n +after +paddle.concat\(x=\1\n", ran.out)
    assert "paddle_legacy.concat(" in ran.out.partition("Otherwise")[2]


def test_an_outcome_is_shown_for_each_target_that_differs(explain):
    assert re.search(r"after, 2.6, 3.0, 3.1 +F.sigmoid", explain("paddle.sigmoid").out)
    assert "after, " not in explain("paddle.sigmoid", "--target=2.6").out


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        *((name, "fluid.layers.concat") for name in ("paddle.fluid.layers.tensor.concat", "layers.concat", "concat")),
        ("fluid.layers.concat(a, 1)", "fluid.layers.concat"),
        ("paddle.base.layers.concat", "fluid.layers.concat"),
        ("paddle.reduce_sum", "fluid.layers.reduce_sum"),
        ("paddle.imperative.grad", "fluid.dygraph.grad"),
        ("paddle_legacy.pool2d", "fluid.layers.pool2d"),
        ("fluid.contrib.slim.prune", "fluid.contrib.slim"),
        *((name, "method.minimize") for name in ("minimize", "method.minimize", "fluid.optimizer.Adam.minimize")),
        ("fluid.dygraph.Layer.__new__", "fluid.dygraph.Layer"),
        ("numpy.alias", "numpy.alias"),
    ],
)
def test_any_spelling_finds_its_rule(explain, query, rule):
    assert re.search(rf"^(  rule +)?{re.escape(rule)}$", explain(query).out, re.MULTILINE)


def test_a_current_name_needs_no_change(explain):
    assert "Paddle 3.3 has it, and it needs no change" in explain("paddle.nn.Tanh").out


def test_a_prefix_lists_its_rules(explain):
    assert "scalar.item" in explain("scalar").out
    assert "fluid.dygraph.Linear," in explain("paddle.imperative").out


def test_an_unknown_name_gets_near_matches(explain):
    ran = explain("Concat")
    assert (ran.code, ran.out) == (2, "")
    assert "did you mean fluid.layers.concat" in ran.err


@pytest.mark.parametrize("query", ["fluid.layers.concatt", "paddle.fluid.layer.concat"])
def test_a_misspelt_api_gets_near_matches(explain, query):
    assert re.search(r"it has no rule.*\n +similar +fluid.layers.concat\b", explain(query).out)


def test_every_rule_id_that_a_run_prints_is_accepted(tmp_path):
    names = "core.to_uva_tensor layers.meann layers.zzz optimizer.zzz zzz.zzz contrib.zzz layers.mean layers".split()
    source = "import paddle\nimport paddle.fluid as fluid\n" + "".join(f"print(fluid.{name})\n" for name in names)
    project = Project(tmp_path, {"main.py": source + "paddle.zzz(paddle.nn.zzz.zzz)\n"})
    rule_ids = {finding["rule"] for finding in project.run("--check", "--format=json", ".").findings}
    assert {"fluid.core.to_uva_tensor", "fluid.layers.meann", "paddle.zzz"} <= rule_ids
    assert [rule_id for rule_id in sorted(rule_ids) if project.run("--explain", rule_id).code != 0] == []


def test_conditions_are_described_in_words(explain):
    text = " ".join(explain("fluid.optimizer.SGD").out.split())
    assert "the program runs only in dynamic mode and parameter_list is None" in text
    assert "the program does not use in_dygraph_mode()" in text


def test_no_condition_text_shows_a_predicate():
    for entry in rule_index.get_active_rules():
        for condition in filter(None, [entry.rule.applies, *(variant.when for variant in entry.rule.variants)]):
            text = describe_condition(condition)
            assert not re.search(
                r"site\.|\b(given|literal|kind|dtype|uses|written|min_rank)\(|\bACT\b|\bera\b", text
            ), text


@pytest.mark.parametrize("query", ["", ".", "(", "a b", "method.", "paddle_legacy.[", "fluid.a b", "模型"])
def test_nonsense_is_an_unknown_name(explain, query):
    assert explain(query).code == 2


def test_every_listed_name_and_alias_is_answered():
    listed = {row["old"] for row in read_yaml("sources/upgraded-apis.yaml")}
    assert [name for name in sorted(listed) if not find_rules(name)] == []
    assert [
        name
        for name in rule_index.load_aliases()
        if not (
            find_rules(add_package_prefix(name))
            or list_rules_below(add_package_prefix(name))
            or list_releases_with(name)
        )
    ] == []


def test_every_rule_can_be_explained_and_selected_by_its_id():
    for entry in rule_index.get_active_rules():
        assert entry.rule in find_rules(get_rule_id(entry)), entry.name
        assert get_rule_id(entry) in get_option_prefixes(get_rule_id(entry))


def test_every_example_is_cut_out_of_its_program_cleanly():
    rules = [entry.rule for entry in rule_index.get_active_rules()]
    variants = [variant for description in describe_rules(rules, ["3.3"]) for variant in description.variants]
    examples = [variant.example for variant in variants if variant.example]
    assert len(examples) > len(rules) / 2
    for example in examples:
        for code in (example.before, *example.after.values()):
            assert ast.parse(code).body
            assert not re.search(r"RESULT|EXAMPLE|example_support|(?<![\w.])(t|const|ints|filled|fed\w*)\(", code), code


def test_the_example_of_a_pass_changes():
    for description in describe_passes(list(load_pass_rules()), list(TARGET_RELEASES)):
        for outcome in description.variants:
            assert set(outcome.example.after.values()) != {outcome.example.before}, description.rule_id


def test_every_rule_of_a_pass_is_listed():
    used = set()
    for path in (REPOSITORY / "paddle_upgrade" / "passes").glob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        constants = {ast.unparse(n.targets[0]): n.value for n in tree.body if isinstance(n, ast.Assign)}
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            if re.fullmatch(
                r"(self\._?)?plan\.(replace_and_report|insert_statement|add_(review|note|marker|finding)|is_rule_enabled)",
                ast.unparse(call.func),
            ):
                values = (constants.get(getattr(argument, "id", ""), argument) for argument in call.args)
                used.update(v.value for v in values if isinstance(v, ast.Constant) and " " not in str(v.value))
    assert "numpy.ragged" in used
    assert sorted(rule for rule in used if rule not in load_pass_rules() and not find_rules(rule)) == []
