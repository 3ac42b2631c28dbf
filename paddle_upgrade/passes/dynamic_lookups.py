"""`hasattr(fluid.layers, "name")` and lookups by string, which name the removed package without importing from it."""

import ast
import re

from paddle_upgrade.plan.call_site import CallSiteContext, is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan, uses_helper
from paddle_upgrade.plan.planned_nodes import QualifiedName, SourceExpression
from paddle_upgrade.plan.rule_dispatch import select_outcome
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, REMOVED, get_display_name
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.name_resolver import is_removed
from paddle_upgrade.syntax.ast_matchers import get_string_literal
from paddle_upgrade.syntax.scopes import get_bound_name
from paddle_upgrade.syntax.traversal import walk_nodes

_STRING_REVIEW = (
    "This string names fluid, and code in strings is not upgraded; call the function directly, or look it up in a dict."
)


def rewrite_dynamic_lookups(plan: FilePlan) -> None:
    module = plan.module
    _fold_hasattr_calls(plan)
    _fold_getattr_defaults(plan)
    evaluators: list[ast.expr] = []
    for name in ("eval", "exec", "__import__"):
        evaluators += module.loads.get(name, ())
    evaluators += module.attributes.get("import_module", ())
    if evaluators:
        _mark_evaluated_strings(plan, evaluators)
    if any(f"{quote}{REMOVED}." in module.text for quote in "'\""):
        _rewrite_dotted_paths(plan, {module.get_enclosing_statement(node) for node in evaluators})


def _find_member_lookups(plan: FilePlan, function_name: str, argument_count: int) -> dict[ast.Call, str]:
    """The calls that look up a literal name on the removed package, with the qualified name of that member."""
    module, lookups = plan.module, {}
    for load_node in module.loads.get(function_name, ()):
        call = module.get_parent_call(load_node)
        if call is None or len(call.args) != argument_count:
            continue
        member = get_string_literal(call.args[1])
        if member and is_removed(owner := plan.project.names.resolve_qualified_name(module, call.args[0])):
            lookups[call] = f"{owner}.{member}"
    return lookups


def _fold_hasattr_calls(plan: FilePlan) -> None:
    for call, name in _find_member_lookups(plan, "hasattr", 2).items():
        existed = load_snapshot(LEGACY_RELEASE).has_name(name)
        if not existed and is_pass_condition_true(plan, __name__, "written_after_legacy_release"):
            existed = bool(rule_index.get_rules(name))
        shown_name = get_display_name(name)
        message = f"replace the hasattr() test for {shown_name} with its result on the old release, {existed}"
        plan.replace_and_report(call, ast.Constant(existed), "fluid.hasattr", message)


def _fold_getattr_defaults(plan: FilePlan) -> None:
    for call, name in _find_member_lookups(plan, "getattr", 3).items():
        if not plan.project.names.resolve_qualified_name(plan.module, call) and not rule_index.get_rules(name):
            message = f"replace the getattr() call with its default, since {get_display_name(name)} did not exist"
            plan.replace_and_report(call, SourceExpression(call.args[2]), "fluid.hasattr", message)


def _mark_evaluated_strings(plan: FilePlan, evaluators: list[ast.expr]) -> None:
    module = plan.module
    root_names = [REMOVED]
    for alias in module.get_nodes_of_type(ast.alias):
        if is_removed(plan.project.names.resolve_qualified_name(module, alias)):
            root_names.append(get_bound_name(alias))
    root_pattern = re.compile(rf"(?<![\w.])(?:{'|'.join(map(re.escape, root_names))})\b")
    for call in map(module.get_parent_call, evaluators):
        if call is None or not call.args:
            continue
        strings = filter(None, map(get_string_literal, walk_nodes(call.args[0])))
        if any(map(root_pattern.search, strings)):
            plan.add_review(call, "fluid.eval", _STRING_REVIEW)


def _rewrite_dotted_paths(plan: FilePlan, handled_statements: set[ast.AST]) -> None:
    """A registry may store a function as its dotted path, and import it elsewhere."""
    module = plan.module
    for node in walk_nodes(module.tree):
        if not isinstance(node, ast.Constant) or not (path := get_string_literal(node)):
            continue
        if not is_removed(path) or not load_snapshot(LEGACY_RELEASE).has_name(path):
            continue
        site = CallSiteContext(plan, node)
        if site.test_site("shown") or module.get_enclosing_statement(node) in handled_statements:
            continue
        if helper := _find_replacing_helper(site, path):
            # The module name of the helpers depends on how the code is run.
            module_name = ast.Attribute(helper, "__module__", ast.Load())
            helper_path = ast.BinOp(module_name, ast.Add(), ast.Constant("." + helper.name.rpartition(".")[2]))
            message = f"replace the dotted path of {get_display_name(path)} with that of its helper"
            plan.replace_and_report(node, helper_path, "fluid.eval", message)
        else:
            plan.add_review(node, "fluid.eval", _STRING_REVIEW)


def _find_replacing_helper(site: CallSiteContext, path: str) -> QualifiedName | None:
    if not isinstance(site.plan.module.parents[site.node], ast.Assign):
        return None
    outcome = select_outcome(site.plan, site.node, path, site)
    if outcome is None or outcome.review or not isinstance(outcome.new, QualifiedName):
        return None
    return outcome.new if uses_helper(outcome.new) else None
