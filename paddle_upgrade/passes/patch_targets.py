"""Patches of Paddle: a `mock.patch` of a removed name, and a guarded patch of a method that Tensor has gained."""

import ast

from paddle_upgrade.core.releases import is_release
from paddle_upgrade.passes.call_matching import resolve_called_api
from paddle_upgrade.plan.call_site import CallSiteContext
from paddle_upgrade.plan.file_plan import FilePlan, uses_helper
from paddle_upgrade.plan.planned_nodes import QualifiedName
from paddle_upgrade.plan.rule_dispatch import select_outcome
from paddle_upgrade.rule_loader import api_categories, rule_index
from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.semantic.file_features import is_legacy
from paddle_upgrade.semantic.name_resolver import is_removed
from paddle_upgrade.syntax.ast_matchers import get_called_name, get_string_literal
from paddle_upgrade.syntax.traversal import walk_nodes

STRING_RULE = "patch.target"
GUARD_RULE = "patch.guard"
_REVIEW = "This patches a name that Paddle has removed; patch the name that the upgraded code calls."


def rewrite_patches(plan: FilePlan) -> None:
    module = plan.module
    for name in api_categories.get_names("patching functions", "names"):
        for function in (*module.loads.get(name, ()), *module.attributes.get(name, ())):
            call = module.get_parent_call(function)
            if call and call.args:
                _rewrite_patch_target(plan, call)
    for function in module.loads.get("hasattr", ()):
        call = module.get_parent_call(function)
        if call and len(call.args) == 2 and _guards_patch_of_new_method(plan, call):
            message = "Tensor now has a method of this name, which must not replace the patch"
            plan.replace_and_report(call, ast.Constant(False), GUARD_RULE, message)


def _rewrite_patch_target(plan: FilePlan, call: ast.Call) -> None:
    target, *other_arguments = call.args
    path = get_string_literal(target)
    member = get_string_literal(other_arguments[0]) if other_arguments else None
    if path is None and member and get_called_name(call) == "object":
        owner = plan.project.names.resolve_qualified_name(plan.module, target)
        is_mock = "mock" in (resolve_called_api(plan, plan.module, call) or "")
        if is_mock and owner and _is_removed_alias(plan, f"{owner}.{member}"):
            plan.add_review(call, STRING_RULE, _REVIEW)
    elif path and _is_removed_alias(plan, path):
        name = rule_index.get_legacy_name(path, plan.project.target)
        outcome = select_outcome(plan, target, name, CallSiteContext(plan, target))
        if outcome and not outcome.review and isinstance(outcome.new, QualifiedName) and not uses_helper(outcome.new):
            plan.replace_and_report(target, ast.Constant(outcome.new.name), STRING_RULE, f"becomes {outcome.new.name}")
        else:
            plan.add_review(target, STRING_RULE, _REVIEW)


def _is_removed_alias(plan: FilePlan, path: str) -> bool:
    """Strings that name the removed package itself are handled with the other dynamic lookups."""
    return path.startswith(PACKAGE + ".") and not is_removed(path) and is_legacy(path, plan.project.target)


def _guards_patch_of_new_method(plan: FilePlan, call: ast.Call) -> bool:
    module, (owner, name_node) = plan.module, call.args
    name = get_string_literal(name_node)
    if name is None or plan.project.names.resolve_qualified_name(module, owner) != f"{PACKAGE}.Tensor":
        return False
    releases = api_categories.get_category_table("new tensor methods")
    added_in = next(
        (release for release in releases if name in api_categories.get_names("new tensor methods", release)), None
    )
    if added_in is None or not is_release(plan.era, "<", added_in) or is_release(plan.project.target, "<", added_in):
        return False
    guard = module.get_enclosing_statement(call)
    return isinstance(guard, ast.If) and any(_sets_attribute(node, name) for node in walk_nodes(guard))


def _sets_attribute(node: ast.AST, name: str) -> bool:
    match node:
        case ast.Attribute(attr=attribute, ctx=ast.Store()) | ast.Call(
            ast.Name("setattr"), [_, ast.Constant(attribute), _]
        ):
            return attribute == name
    return False
