"""`if label:` on an optional tensor, which reads the value of the tensor where `is not None` was meant."""

import ast

from paddle_upgrade.passes.call_matching import is_tensor_operation, resolve_called_api
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.syntax.traversal import walk_nodes

_REVIEW = (
    "This tests the value of a tensor, and fails for more than one element; write `{} is not None` if that is meant."
)


def mark_tensor_conditions(plan: FilePlan) -> None:
    for branch in plan.module.get_nodes_of_type(ast.If):
        condition = branch.test
        if not isinstance(condition, ast.Name):
            continue
        if _is_optional_parameter(plan, condition) and _is_tensor_operand(plan, condition.id, branch):
            plan.add_review(branch, "tensor.truth", _REVIEW.format(condition.id))


def _is_optional_parameter(plan: FilePlan, name: ast.Name) -> bool:
    bindings = plan.module.definitions.get_reaching_bindings(name)
    function = plan.module.parents[bindings[0]] if len(bindings) == 1 else None
    if not isinstance(function, ast.FunctionDef):
        return False
    defaults = zip(reversed(function.args.args), reversed(function.args.defaults), strict=False)
    return any(parameter is bindings[0] and evaluate_literal(default) is None for parameter, default in defaults)


def _is_tensor_operand(plan: FilePlan, name: str, branch: ast.If) -> bool:
    """Whether the branch passes the variable `name` to a Paddle parameter that accepts only tensors."""
    tensor_keywords = api_categories.get_category_table("tensor keywords")
    calls = (node for statement in branch.body for node in walk_nodes(statement) if isinstance(node, ast.Call))
    for call in calls:
        operands = [*call.args[:1], *(keyword.value for keyword in call.keywords if keyword.arg in tensor_keywords)]
        if any(isinstance(operand, ast.Name) and operand.id == name for operand in operands):
            api = resolve_called_api(plan, plan.module, call)
            if api and is_tensor_operation(api):
                return True
    return False
