"""`append_op(type="name")` and similar calls, for an operator that the target has removed."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader import api_categories, removed_operators
from paddle_upgrade.syntax.ast_matchers import get_string_literal

_COMPUTED_REVIEW = "The operator type is not a constant; check that Paddle {target} has each operator that it can name."


def mark_removed_operators(plan: FilePlan) -> None:
    module = plan.module
    for method in module.find_attributes(api_categories.get_names("operators", "append methods")):
        call = module.get_parent_call(method)
        if call is None or call in plan.replacements:
            continue
        operators = _find_possible_operators(plan, call)
        if None in operators:
            plan.add_review(call, "operator.computed", _COMPUTED_REVIEW.format(target=plan.project.target))
        for operator in sorted(filter(None, operators)):
            if review := removed_operators.get_operator_review(operator, plan.project.target):
                plan.add_review(call, "operator.removed", review)


def _find_possible_operators(plan: FilePlan, call: ast.Call) -> set[str | None]:
    """None stands for a string that is built at run time."""
    type_arguments = [keyword.value for keyword in call.keywords if keyword.arg == "type"] or call.args[:1]
    if not type_arguments:
        return set()
    origins = plan.project.dataflow.find_origins(plan.module, type_arguments[0], through_callers=True)
    # The type of an existing operator is one that the target has.
    return {get_string_literal(origin.node) for origin in origins if getattr(origin.node, "attr", None) != "type"}
