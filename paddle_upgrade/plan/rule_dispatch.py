"""Selects the outcome of one reference, whether it is called, passed as a value or used as a type."""

import ast
from dataclasses import replace

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.plan import derived_helpers
from paddle_upgrade.plan.argument_binding import get_call_shape, has_unpacking
from paddle_upgrade.plan.call_site import CallSiteContext
from paddle_upgrade.plan.class_spelling import is_used_as_type, unify_class_spelling
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.partial_evaluator import PartialEvaluator
from paddle_upgrade.plan.planned_nodes import QualifiedName, build_attribute
from paddle_upgrade.plan.signature_errors import format_mismatch_review
from paddle_upgrade.plan.variant_selection import RuleOutcome, find_matching_rule, find_rule_for_value, select_for_call
from paddle_upgrade.rule_loader import removed_operators, rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, PACKAGE, get_display_name
from paddle_upgrade.rule_loader.rule import Rule
from paddle_upgrade.rule_loader.rule_search import find_similar_member
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.file_features import is_legacy
from paddle_upgrade.syntax.ast_matchers import get_string_literal, is_none


def select_outcome(plan: FilePlan, node: ast.AST, name: str, site: CallSiteContext) -> RuleOutcome | None:
    rule_match = rule_index.match_rules(name)
    if rule_match is None:
        return None
    call = plan.module.get_parent_call(node)
    if call and not rule_match.rest and not has_unpacking(call):
        outcome = select_for_call(rule_match.rules, call, site, plan.effects)
        if not is_legacy(name, plan.project.target):
            return outcome
        if outcome:
            return unify_class_spelling(outcome, site)
        # A template that would drop, repeat or reorder side effects is still right as a function.
        rule, _ = find_matching_rule(rule_match.rules, call, site, None) or (None, None)
        return derived_helpers.select_value_outcome(rule, site) if rule and rule.signature else None
    rule = find_rule_for_value(rule_match.rules, site)
    if rule is None:
        return None
    if rule.type and not rule_match.rest and is_used_as_type(plan.project, plan.module, node):
        return RuleOutcome(
            rule, rule.variants[0], PartialEvaluator({}, site).evaluate_expression(rule.type), other_review=""
        )
    outcome = derived_helpers.select_value_outcome(rule, site)
    if outcome is None or outcome.new is None:
        return outcome
    if rule.members and _looks_up_listed_members(plan, node, rule):
        return replace(outcome, other_review="")
    replacement = outcome.new
    for member in rule_match.rest:
        replacement = build_attribute(replacement, member)
    if (
        isinstance(replacement, QualifiedName)
        and is_within(replacement.name, PACKAGE)
        and not load_snapshot(plan.project.target).has_name(replacement.name)
    ):
        return None
    return replace(outcome, new=replacement)


def _looks_up_listed_members(plan: FilePlan, node: ast.AST, rule: Rule) -> bool:
    call = plan.module.parents[node]
    if not isinstance(call, ast.Call) or len(call.args) < 2 or call.args[0] is not node:
        return False
    for module, origin_node, _ in plan.project.dataflow.find_origins(plan.module, call.args[1], through_callers=True):
        loop = module.parents[origin_node]
        iterable = loop.iter if isinstance(loop, (ast.For, ast.comprehension)) else origin_node
        choices = iterable.elts if isinstance(iterable, (ast.List, ast.Tuple)) else [iterable]
        if not all(is_none(choice) or get_string_literal(choice) in rule.members for choice in choices):
            return False
    return True


def describe_unsupported(plan: FilePlan, node: ast.expr, name: str, site: CallSiteContext) -> str:
    """The review for a reference that no variant covers."""
    shown_name, target = get_display_name(name), plan.project.target
    legacy_entry = load_snapshot(LEGACY_RELEASE).find_entry(name)
    if legacy_entry and legacy_entry.is_module:
        return f"Module {shown_name} was removed and is used as a value here; reference its functions directly."
    if review := removed_operators.get_entry_point_review(name, target):
        return review
    rule_match, call = rule_index.match_rules(name), plan.module.get_parent_call(node)
    if rule_match is None or rule_match.rest:
        if suggestion := find_similar_member(name, target):
            return f"{shown_name} does not exist in Paddle {target}; use {suggestion} if that is meant, or replace it."
        return f"{shown_name} does not exist in Paddle {target} and has no rule; replace it manually."
    if call and not has_unpacking(call) and not find_matching_rule(rule_match.rules, call, site, None):
        rule = find_rule_for_value(rule_match.rules, site)
        if rule and rule.signature:
            release = rule.source.get("release", LEGACY_RELEASE)
            return format_mismatch_review(name, release, rule.signature, get_call_shape(call))
    return f"No rewrite of {shown_name} is safe for these arguments; see paddle-upgrade --explain {shown_name}."
