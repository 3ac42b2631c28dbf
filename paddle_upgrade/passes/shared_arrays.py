"""`to_variable(array)` whose result is written in place, which also wrote the array."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.syntax.parsed_source import get_argument_values

RULE = "tensor.shared-array"


def share_written_arrays(plan: FilePlan) -> None:
    project, module = plan.project, plan.module
    for reference in plan.references:
        call = module.get_parent_call(reference.node)
        if not call or not api_categories.get_category("array wrappers", reference.name):
            continue
        match get_argument_values(call):
            case [ast.Name() | ast.Attribute() | ast.Subscript() as array]:
                value = project.values.infer_value(module, call)
                if value.may_be(Trait.SHARES_ARRAY) and project.writes.is_written_by_call(module, value):
                    replacement = build_expression("helpers.to_variable(x, zero_copy=True)", x=array)
                    plan.replace_and_report(call, replacement, RULE, "writing this tensor also wrote its array")
