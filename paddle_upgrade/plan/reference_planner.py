"""Plans each reference to Paddle by its rule."""

import ast

from paddle_upgrade.core import findings
from paddle_upgrade.core.releases import CURRENT
from paddle_upgrade.plan.call_site import CallSiteContext
from paddle_upgrade.plan.edit_recording import record_outcome
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import QualifiedName
from paddle_upgrade.plan.private_operator_calls import resolve_operator_name
from paddle_upgrade.plan.rule_dispatch import describe_unsupported, select_outcome
from paddle_upgrade.plan.unsupported_references import mark_unsupported
from paddle_upgrade.rule_loader import api_categories, rule_index
from paddle_upgrade.rule_loader.package_names import PACKAGE, add_package_prefix, is_helper, is_legacy_era
from paddle_upgrade.rule_loader.rule_search import get_rule_names
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.file_features import is_legacy
from paddle_upgrade.semantic.name_resolver import is_legacy_module, is_removed
from paddle_upgrade.semantic.parsed_module import ApiReference
from paddle_upgrade.syntax.ast_matchers import get_alias_targets, is_none

_PATCHED = "This assignment patches fluid, which upgraded code no longer calls; apply the change at the call sites."


def plan_references(plan: FilePlan) -> None:
    for reference in plan.references:
        if is_helper(reference.name):
            _check_helper(plan, reference)
            continue
        name = rule_index.get_legacy_name(resolve_operator_name(plan, reference), plan.project.target)
        is_missing = _is_missing(plan, name)
        if (is_missing or _has_rule(plan, name)) and plan.is_rule_enabled(reference.node, *get_rule_names(name)):
            _plan_reference(plan, reference, name, is_missing)


def _has_rule(plan: FilePlan, name: str) -> bool:
    """For a name that the target has. If it was an alias of a removed name, that rule holds only for legacy code."""
    match = rule_index.match_rules(name)
    return match is not None and (not is_removed(add_package_prefix(match.rules[0].name)) or is_legacy_era(plan.era))


def _is_missing(plan: FilePlan, name: str) -> bool:
    if is_legacy(name, plan.project.target):
        return True
    # Any other unknown name may come from a release newer than the snapshots, unless the file is old.
    is_unknown = not load_snapshot(plan.project.target).has_name(name)
    return is_unknown and plan.project.has_legacy_names(plan.module.path) and plan.era != CURRENT


def _plan_reference(plan: FilePlan, reference: ApiReference, name: str, is_missing: bool) -> None:
    node = reference.node
    rule = get_rule_names(name)[0]
    if is_missing and not plan.module.get_parent_call(node):
        if _is_only_an_alias(plan, node, rule):
            return
        if _is_tested_for_presence(plan, reference):
            plan.replace_node(node, QualifiedName(PACKAGE))
            plan.add_finding(node, rule, findings.RENAMED, f"becomes {PACKAGE}")
            return
        if _is_patched(plan, node, name):
            mark_unsupported(plan, node, name, rule, _PATCHED)
            return
    site = CallSiteContext(plan, node, era=None if is_missing or plan.is_old else CURRENT)
    outcome = select_outcome(plan, node, name, site)
    if outcome and (outcome.new or outcome.replaces_call):
        if not (isinstance(outcome.new, QualifiedName) and outcome.new.name == name and not outcome.review):
            record_outcome(plan, node, outcome, rule)
    elif is_missing:
        mark_unsupported(
            plan, node, name, rule, outcome.review if outcome else describe_unsupported(plan, node, name, site)
        )
    elif outcome and outcome.review:
        plan.add_marker(node, rule, outcome.review)


def _is_only_an_alias(plan: FilePlan, node: ast.expr, rule: str) -> bool:
    """Removes `layers = fluid.layers`, whose uses are references themselves."""
    names, module = plan.project.names, plan.module
    if not get_alias_targets(module, node) or plan.rule_filter.is_restricted:
        return False
    statement = module.get_enclosing_statement(node)
    assert isinstance(statement, ast.Assign)
    for target in (name for container in statement.targets for name in getattr(container, "elts", [container])):
        if not isinstance(names.resolve_symbol(module, target), str):
            return False
        roots = {reference.root for reference in plan.references if target in reference.bindings}
        is_attribute = isinstance(target, ast.Attribute) or isinstance(module.get_scope(target).node, ast.ClassDef)
        attribute_nodes = (
            module.attributes.get(getattr(target, "attr", getattr(target, "id", "")), ()) if is_attribute else ()
        )
        # An attribute may also be read through another object, or from another file.
        if any(isinstance(attribute.ctx, ast.Load) and attribute not in roots for attribute in attribute_nodes) or (
            is_attribute and not roots
        ):
            return False
        if any(module.comments.is_ignored(root) for root in roots):
            return False
    plan.remove_statement(statement)
    plan.add_finding(node, rule, findings.IMPORT, "the alias is no longer needed")
    return True


def _is_patched(plan: FilePlan, node: ast.expr, name: str) -> bool:
    """`fluid.layers.relu = mine`, on a module that has no successor to patch."""
    parent = plan.module.parents[node]
    if not isinstance(parent, ast.Attribute) or isinstance(parent.ctx, ast.Load) or not is_legacy_module(name):
        return False
    if api_categories.get_categories("patchable", f"{name}.{parent.attr}"):
        return False
    member = rule_index.match_rules(f"{name}.{parent.attr}")
    return member is None or not member.rest


def _is_tested_for_presence(plan: FilePlan, reference: ApiReference) -> bool:
    """`fluid is None`, after an import that may have failed."""
    if reference.node is not reference.root or len(reference.bindings) < 2:
        return False
    parent = plan.module.parents[reference.node]
    if isinstance(parent, ast.Compare):
        return is_none(parent.comparators[0])
    return isinstance(parent, (ast.If, ast.BoolOp, ast.UnaryOp, ast.Assert))


def _check_helper(plan: FilePlan, reference: ApiReference) -> None:
    """Notes a helper that is in use already, and marks it if this target cannot run it."""
    helper = reference.name.split(".")[1:2]
    if not helper or plan.is_dropped(reference.node):
        return
    plan.helpers.update(helper)
    for entry in rule_index.find_helper_rules(helper[0])[:1] if plan.is_retargeted else ():
        outcome = select_outcome(plan, reference.node, f"{PACKAGE}.{entry.name}", CallSiteContext(plan, reference.node))
        if outcome and not outcome.new and outcome.review:
            plan.add_review(reference.node, entry.name, outcome.review)
