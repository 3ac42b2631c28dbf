"""Methods and attributes of Paddle's objects, matched by the inferred type of the receiver."""

import ast

from paddle_upgrade.plan.argument_binding import get_unbound_arguments, has_unpacking
from paddle_upgrade.plan.call_site import CallSiteContext
from paddle_upgrade.plan.edit_recording import record_outcome
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.partial_evaluator import PartialEvaluator
from paddle_upgrade.plan.variant_selection import RuleOutcome, select_for_call, select_for_value
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.rule import Rule
from paddle_upgrade.semantic.parsed_module import NodeRef, ValueOrigin
from paddle_upgrade.semantic.type_inference import UNKNOWN
from paddle_upgrade.semantic.value_kinds import infer_kind
from paddle_upgrade.syntax.parsed_source import get_end, get_start

_USER_DEFINED = "user-defined"
"""The receiver's class defines the member itself."""


def apply_method_rules(plan: FilePlan) -> None:
    module = plan.module
    nodes = module.find_attributes(rule_index.get_method_rules())
    # Outermost first, since a replacement may drop the nodes inside it.
    for node in sorted(sorted(nodes, key=get_end, reverse=True), key=get_start):
        if plan.is_dropped(node) or plan.project.names.resolve_qualified_name(module, node.value):
            continue
        outcome, rule_id = _select_outcome(plan, node), f"method.{node.attr}"
        if outcome and plan.is_rule_enabled(node, rule_id):
            record_outcome(plan, node, outcome, rule_id)


def _select_outcome(plan: FilePlan, node: ast.Attribute) -> RuleOutcome | None:
    origins = plan.project.dataflow.find_origins(plan.module, node.value, through_callers=True)
    receiver_types = {_infer_receiver_type(plan, origin, node.attr) for origin in origins} - {"none"}
    if UNKNOWN in receiver_types and infer_kind(plan.project, plan.module, node.value) == "tensor":
        receiver_types = {"tensor"}
    rules_by_receiver: dict[str, list[Rule]] = {}
    for rule in rule_index.sort_rules(entry.rule for entry in rule_index.get_method_rules()[node.attr]):
        rules_by_receiver.setdefault(rule.receiver, []).append(rule)
    for receiver, rules in rules_by_receiver.items():
        matching_types = receiver_types.intersection(receiver.split())
        is_traced = bool(receiver_types) and receiver_types == matching_types
        may_match = _USER_DEFINED not in receiver_types and (matching_types or receiver_types <= {UNKNOWN})
        applies = is_traced or (may_match and not plan.project.graph.defines_function(plan.module.path, node.attr))
        if applies and (outcome := _select_variant(plan, node, rules, CallSiteContext(plan, node, traced=is_traced))):
            return outcome
    return None


def _select_variant(
    plan: FilePlan, node: ast.Attribute, rules: list[Rule], site: CallSiteContext
) -> RuleOutcome | None:
    call = plan.module.get_parent_call(node)
    if call and rules[0].signature and not has_unpacking(call):
        return select_for_call(rules, call, site, plan.effects, node.value)
    outcome = select_for_value(rules[0], site, node.value)
    if call and outcome is None and _applies_to_any_arguments(rules[0], site):
        review = f"{node.attr}() changed, and its arguments are unpacked here; pass them explicitly and run again."
        return RuleOutcome(rules[0], rules[0].variants[-1], other_review=review)
    if outcome is None or isinstance(node.ctx, ast.Load):
        return outcome
    is_assignable = outcome.new is None or isinstance(outcome.new, ast.Attribute)
    return outcome if is_assignable and not rules[0].signature else None


def _applies_to_any_arguments(rule: Rule, site: CallSiteContext) -> bool:
    is_true = PartialEvaluator(get_unbound_arguments(rule.signature), site).is_provably_true
    return is_true(rule.applies) and any(is_true(variant.when) for variant in rule.variants)


def _infer_receiver_type(plan: FilePlan, origin: ValueOrigin, member_name: str) -> str:
    project = plan.project
    if any(project.dataflow.find_members(class_ref, member_name) for class_ref in _list_project_classes(plan, origin)):
        return _USER_DEFINED
    return project.types.infer_origin_type(origin)


def _list_project_classes(plan: FilePlan, origin: ValueOrigin) -> list[NodeRef]:
    """The classes of the project in which a member of `origin` is looked up."""
    module, node, _ = origin
    dataflow = plan.project.dataflow
    if not (isinstance(node, ast.Call) and plan.project.names.is_builtin(module, node.func, "super")):
        class_ref = dataflow.get_origin_class(origin)
        return [class_ref] if class_ref else []
    class_node = module.find_ancestor(node, ast.ClassDef)
    if class_node is None:
        return []
    _, *bases = dataflow.list_class_hierarchy(NodeRef(module, class_node))
    return [base for base in bases if isinstance(base, NodeRef)]
