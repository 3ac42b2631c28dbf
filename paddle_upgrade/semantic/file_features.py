"""What one file shows about its age and its mode, as a set of features."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from paddle_upgrade.rule_loader import api_categories, rule_index
from paddle_upgrade.rule_loader.package_names import BOUNDING_TARGETS, LEGACY_RELEASE, OLDEST_TARGET, is_helper
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.name_resolver import NameResolver, is_paddle_or_helper, is_removed
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.references import get_references

LEGACY = "legacy"
UNMARKED_LEGACY = "unmarked legacy"
BEFORE_TARGETS = "before the targets"
"""A name that no target has, so the code was not written for one of them."""
NEWER = "newer"
"""A name that would have stopped the program on the legacy release."""
NEWER_INTERNALS = "newer internals"
"""The same inside the removed package, where it proves less: some also preceded the legacy release."""
NEWEST = "newest"
"""A name that a later target has and the oldest one lacks."""
ON_IMPORT = "on import"


@cache
def is_legacy(name: str, target: str) -> bool:
    """Whether an old release had the name and the target lacks it."""
    name = rule_index.get_legacy_name(name, target)
    if is_helper(name) or load_snapshot(target).has_name(name):
        return False
    return is_removed(name) or load_snapshot(LEGACY_RELEASE).has_name(name) or rule_index.match_rules(name) is not None


@cache
def get_age_features(name: str) -> frozenset[str]:
    if is_helper(name) or load_snapshot(LEGACY_RELEASE).has_name(name):
        return frozenset()
    is_in_oldest_target = load_snapshot(OLDEST_TARGET).has_name(name)
    is_in_any_target = any(load_snapshot(target).has_name(name) for target in BOUNDING_TARGETS)
    if is_in_any_target and not is_in_oldest_target and not rule_index.match_rules(name):
        return frozenset((NEWER, NEWEST))
    is_known = any(entry.is_after_legacy_era for entry in rule_index.get_entries(name))
    if is_removed(name):
        return frozenset([NEWER_INTERNALS] if is_known else [])
    is_alias = rule_index.get_legacy_name(name, OLDEST_TARGET) != name
    return frozenset([NEWER] if is_known or is_alias or is_in_any_target else [])


def _is_optional(module: ParsedModule, node: ast.AST) -> bool:
    """Legacy code may use a later name in a branch that its release never took."""
    guards = (ancestor for ancestor in module.get_ancestors(node) if isinstance(ancestor, (ast.If, ast.IfExp, ast.Try)))
    return any(guard is not module.main_guard for guard in guards)


def find_import_time_graph_uses(names: NameResolver, module: ParsedModule) -> Iterator[ast.expr]:
    """Where importing the file builds a graph, or stores something that static mode rebinds."""
    for node, name, _, _ in get_references(names, module):
        if api_categories.get_category("needs static mode", name) == "graph" and module.runs_on_import(node):
            parent = module.parents[node]
            if isinstance(parent, ast.FunctionDef):
                if node in (*parent.args.defaults, *parent.args.kw_defaults):
                    yield node
            elif not isinstance(parent, (ast.ClassDef, ast.arg)):
                yield node


@cache
def _get_name_features(name: str, target: str) -> list[str]:
    """The features that any use of the name implies."""
    age_features = [
        feature for feature, release in ((LEGACY, target), (BEFORE_TARGETS, OLDEST_TARGET)) if is_legacy(name, release)
    ]
    return [*age_features, *api_categories.get_categories("uses", rule_index.get_legacy_name(name, target))]


def extract_features(names: NameResolver, module: ParsedModule, target: str) -> set[str]:
    mentions = api_categories.load_mention_patterns()
    features = {feature for feature, pattern in mentions.items() if pattern.search(module.text)}
    for alias in module.get_nodes_of_type(ast.alias):
        if (
            (name := names.resolve_import(module, alias))
            and is_paddle_or_helper(name)
            and not names.is_fallback(module, alias)
        ):
            features.update((LEGACY, UNMARKED_LEGACY) if is_legacy(name.removesuffix(".*"), target) else ())
    by_name = defaultdict(list)
    for reference in get_references(names, module):
        by_name[reference.name].append(reference)
    for name, references in by_name.items():
        features.update(_get_name_features(name, target))
        nodes = [reference.node for reference in references]
        if (
            UNMARKED_LEGACY not in features
            and is_legacy(name, target)
            and not all(map(module.comments.is_marked_or_ignored, nodes))
        ):
            features.add(UNMARKED_LEGACY)
        if not features >= get_age_features(name) and not all(_is_optional(module, node) for node in nodes):
            features.update(get_age_features(name))
    if any(
        module.get_top_level_statement(node) is not module.main_guard
        for node in find_import_time_graph_uses(names, module)
    ):
        features.add(ON_IMPORT)
    return features
