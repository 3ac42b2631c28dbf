"""Adds the outcome of a rule to the plan, with the finding that describes it."""

import ast

from paddle_upgrade.core import findings
from paddle_upgrade.plan.argument_binding import bind_arguments
from paddle_upgrade.plan.call_normalization import normalize_call
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.partial_evaluator import PartialEvaluator, RuleContext
from paddle_upgrade.plan.planned_nodes import QualifiedName, SourceExpression, find_leaves
from paddle_upgrade.plan.side_effects import find_source_parts, flatten_sequence
from paddle_upgrade.plan.value_usage import find_first_item_user
from paddle_upgrade.plan.variant_selection import RuleOutcome, get_ordered_arguments
from paddle_upgrade.rule_loader.package_names import is_helper
from paddle_upgrade.syntax.parsed_source import get_argument_values, get_keyword_names
lazy from paddle_upgrade.plan.sublayer_calls import find_instance_calls


def record_outcome(plan: FilePlan, node: ast.expr, outcome: RuleOutcome, rule: str) -> None:
    """`node` is the name that the rule matched."""
    replacement, differs = outcome.new, outcome.differs
    call = plan.module.get_parent_call(node) if outcome.replaces_call else None
    if outcome.review:
        plan.add_marker(node, rule, outcome.review)
    if plan.module.comments.markers:
        _remove_resolved_markers(plan, node, outcome)
    if call and (replacement is None or _is_no_op(plan, call, replacement)):
        statement = plan.module.get_enclosing_statement(call)
        assert isinstance(statement, ast.stmt)
        plan.remove_statement(statement)
        plan.add_finding(node, rule, findings.REWRITTEN, "is no longer needed", differs)
    elif replacement:
        _replace_result(plan, call or node, replacement)
        api_names = list(dict.fromkeys([leaf.name for leaf in find_leaves(replacement, QualifiedName)]))
        kind = findings.HELPER if any(map(is_helper, api_names)) else _classify_edit(call, replacement)
        message = f"becomes {', '.join(api_names)}" if api_names else outcome.rule.why
        plan.add_finding(node, rule, kind, message or "is rewritten", differs)
    if call and outcome.variant.each_call:
        _wrap_instance_calls(plan, call, outcome, rule)


def _wrap_instance_calls(plan: FilePlan, constructor: ast.Call, outcome: RuleOutcome, rule: str) -> None:
    assert outcome.rule.signature and outcome.variant.each_call
    arguments = bind_arguments(outcome.rule.signature, constructor) or {}
    for call in find_instance_calls(plan, constructor) or ():
        evaluator = PartialEvaluator({**arguments, "output": SourceExpression(call, 0)}, RuleContext())
        wrapper = normalize_call(evaluator.evaluate_expression(outcome.variant.each_call))
        plan.replace_node(call, wrapper)
        plan.add_finding(call, rule, findings.REWRITTEN, "applies what was an argument of the constructor")


def _replace_result(plan: FilePlan, node: ast.expr, replacement: ast.expr) -> None:
    """A replacement `(first, None)` loses its second item where the source uses only the first."""
    match replacement:
        case ast.Tuple(elts=[first_item, ast.Constant(value=None)]) if isinstance(plan.module.parents[node], ast.Expr):
            plan.replace_node(node, first_item)
        case ast.Tuple(elts=[first_item, ast.Constant(value=None)]) if user := find_first_item_user(plan.module, node):
            plan.replace_node(node, first_item)
            plan.replace_node(user, SourceExpression(user.elts[0] if isinstance(user, ast.Tuple) else node))
        case _:
            plan.replace_node(node, replacement)


def _is_no_op(plan: FilePlan, call: ast.Call, replacement: ast.expr) -> bool:
    """Whether `replacement` reduces the statement to `x` or `x = x`."""
    statement = plan.module.parents[call]
    if not isinstance(replacement, SourceExpression) or plan.effects.may_have_effects(replacement.node):
        return False
    if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        return plan.module.get_source_segment(statement.targets[0]) == plan.module.get_source_segment(replacement.node)
    return isinstance(statement, ast.Expr)


def _remove_resolved_markers(plan: FilePlan, node: ast.expr, outcome: RuleOutcome) -> None:
    """A statement that was marked for one target may have a rewrite for another."""
    comments = plan.module.comments
    reviews = {variant.review for variant in outcome.rule.variants}
    plan.stale_markers.update(line for line in comments.get_marker_lines(node) if comments.markers[line][1] in reviews)


def _classify_edit(call: ast.Call | None, replacement: ast.expr) -> str:
    if call is None:
        return findings.RENAMED
    reused_parts = set(find_source_parts(replacement))
    if any(reused_parts.isdisjoint(flatten_sequence(value)) for value in get_ordered_arguments(call)):
        return findings.ARGUMENT_DROPPED
    if not isinstance(replacement, ast.Call):
        return findings.REWRITTEN
    if not all(isinstance(value, SourceExpression) for value in get_argument_values(replacement)):
        return findings.REWRITTEN
    return findings.RENAMED if get_keyword_names(call) == get_keyword_names(replacement) else findings.ARGUMENT_RENAMED
