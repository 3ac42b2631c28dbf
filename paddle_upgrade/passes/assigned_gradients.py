"""`assign(value, output)` passed gradients to `value` unless `output.stop_gradient` had been set explicitly."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_statements
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import AbstractValue, Trait
from paddle_upgrade.semantic.in_place_writes import get_output_argument
from paddle_upgrade.semantic.type_inference import get_first_input

RULE = "gradient.assign"
(_FLAG,) = api_categories.get_names("gradient stopping", "flag")
_REVIEW = (
    f"assign passed gradients unless {_FLAG} of its output was set explicitly, as by zeros(); "
    f"set {_FLAG} = False first if they should flow."
)


def let_assign_pass_gradients(plan: FilePlan) -> None:
    module, values = plan.module, plan.project.values
    for reference in plan.references:
        call = module.get_parent_call(reference.node)
        if not call or api_categories.get_category("writing functions", reference.name) != "second argument":
            continue
        source, output = get_first_input(call), get_output_argument(call, reference.name)
        if not source or not output or not values.infer_value(module, source).may_be(Trait.DIFFERENTIABLE):
            continue
        value = values.infer_value(module, output)
        if value.may_be(Trait.PARAMETER) or not value.may_be(Trait.UNSTOPPED | Trait.UNKNOWN):
            continue
        if not plan.is_dynamic and not value.may_be(Trait.SHARES_ARRAY):
            continue  # It may be a graph variable.
        statement = module.parents[call]
        is_certain = not value.may_be(Trait.STOPPED | Trait.UNKNOWN) and not _may_be_stopped(plan, value)
        if is_certain and isinstance(statement, ast.stmt) and not plan.effects.may_have_effects(output):
            (assignment,) = build_statements(f"x.{_FLAG} = False", x=output)
            plan.insert_statement(statement, assignment, RULE, "assign passed gradients to its input", before=True)
        else:
            plan.add_review(call, RULE, _REVIEW)


def _may_be_stopped(plan: FilePlan, value: AbstractValue) -> bool:
    module, values = plan.module, plan.project.values
    for other in dict.fromkeys([module, *(source.module for source in value.sources)]):
        for store in other.stores.get(_FLAG, ()):
            is_cleared = getattr(getattr(other.parents[store], "value", None), "value", None) is False
            if not is_cleared and not value.sources.isdisjoint(values.infer_value(other, store.value).sources):
                return True
    return value.may_be(Trait.MANY_SOURCES)
