"""The definitions in rules/helpers/ can be joined into one file, and each of them is used."""

import ast
import builtins
import re
from collections import Counter

from support.files import REPOSITORY

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.plan import derived_helpers
from paddle_upgrade.plan.partial_evaluator import RuleContext
from paddle_upgrade.rule_loader import helper_sources, rule_index
from paddle_upgrade.rule_loader.graph_patches import load_patch_triggers
from paddle_upgrade.rule_loader.helper_compaction import compact_source
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY
from paddle_upgrade.write.helper_module import generate_helper_module


def test_helper_names_are_unique_and_hide_no_builtin():
    sources = [path.read_text(encoding="utf-8") for path in (RULES_DIRECTORY / "helpers").rglob("*.py")]
    counts = Counter(name for source in sources for name in helper_sources.parse_definitions(source))
    assert [name for name, count in counts.items() if count > 1 or hasattr(builtins, name)] == []
    assert [name for name in counts if not helper_sources.find_definition(name)] == []


def test_a_name_that_helpers_import_has_one_meaning():
    statements = {
        line for name in helper_sources.index_helper_sources() for line in helper_sources.find_definition(name).imports
    }
    counts = Counter([*(line.split()[-1] for line in statements), *helper_sources.index_helper_sources()])
    assert [name for name, count in counts.items() if count > 1] == []


def test_the_file_of_all_helpers_defines_every_name_before_it_is_needed():
    rules = (entry.rule for entry in rule_index.get_active_rules())
    values = (derived_helpers.select_value_outcome(rule, RuleContext()) for rule in rules if not rule.receiver)
    names = (getattr(outcome and outcome.new, "name", "") for outcome in values)
    generated = {name.split(".")[1] for name in names if is_within(name, HELPERS)}
    source = generate_helper_module(
        frozenset(filter(derived_helpers.find_helper, {*helper_sources.index_helper_sources(), *generated}))
    ).decode()
    ast.parse(source, feature_version=(3, 8))
    defined = set()
    for definition in sorted(
        helper_sources.parse_definitions(source).values(), key=lambda definition: definition.node.lineno
    ):
        assert definition.needs_on_load <= defined, definition.name
        defined.add(definition.name)
    assert generated <= defined
    assert {needed for name in defined for needed in derived_helpers.find_helper(name).needs} <= defined


def test_every_private_helper_is_needed_by_a_public_one_or_by_the_engine():
    engine = "".join(path.read_text(encoding="utf-8") for path in (REPOSITORY / "paddle_upgrade").rglob("*.py"))
    words = set(re.findall(r"\w+", engine))
    roots = [name for name in helper_sources.index_helper_sources() if not name.startswith("_") or name in words]
    roots += load_patch_triggers()
    assert (
        helper_sources.index_helper_sources().keys()
        - find_reachable(roots, lambda name: helper_sources.find_definition(name).needs)
        == set()
    )


def test_only_the_patches_package_rebinds_attributes():
    paths = (RULES_DIRECTORY / "helpers").rglob("*.py")
    matches = [path for path in paths if "_set_attribute(" in path.read_text(encoding="utf-8")]
    assert {path.parent.name for path in matches} == {"patches"}


def test_compaction_only_removes_annotations():
    for source in set(helper_sources.index_helper_sources().values()):
        expected = ast.parse(source)
        for node in ast.walk(expected):
            if isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, ast.FunctionDef):
                node.returns = None
        actual = ast.parse(compact_source(source))
        assert _unparse_without_variable_annotations(actual) == _unparse_without_variable_annotations(expected)


def _unparse_without_variable_annotations(tree):
    class AnnotationRemover(ast.NodeTransformer):
        def visit_AnnAssign(self, node):
            return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else node

    return ast.unparse(AnnotationRemover().visit(tree))
