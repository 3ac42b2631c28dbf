"""`super().__init__(...)` in a subclass of a class that the target still has, with its parameters reordered."""

import ast

from paddle_upgrade.plan.argument_binding import has_unpacking
from paddle_upgrade.plan.call_site import CallSiteContext
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import QualifiedName, SourceExpression
from paddle_upgrade.plan.variant_selection import select_for_call
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.semantic.name_resolver import is_paddle_or_helper


def rewrite_super_init_calls(plan: FilePlan) -> None:
    module, names = plan.module, plan.project.names
    for receiver, call in module.find_method_calls("__init__"):
        class_node = module.find_ancestor(call, ast.ClassDef)
        is_super = isinstance(receiver, ast.Call) and names.is_builtin(module, receiver.func, "super")
        if is_super and class_node and class_node.bases and not has_unpacking(call):
            base_name = names.resolve_qualified_name(module, class_node.bases[0])
            if base_name and is_paddle_or_helper(base_name):
                _rewrite_arguments(plan, call, base_name)


def _rewrite_arguments(plan: FilePlan, call: ast.Call, base_name: str) -> None:
    """Applies only if the rule keeps the class; a replaced base class accepts the old arguments."""
    outcome = select_for_call(rule_index.get_rules(base_name), call, CallSiteContext(plan, call.func), plan.effects)
    if outcome is None or not isinstance(outcome.new, ast.Call):
        return
    if isinstance(outcome.new.func, QualifiedName) and outcome.new.func.name == base_name:
        replacement = ast.Call(SourceExpression(call.func), outcome.new.args, outcome.new.keywords)
        plan.replace_and_report(call, replacement, outcome.rule.name, outcome.rule.why)
