"""`Tensor.shape`, which was a plain list and is now a subclass with another `repr`."""

import ast

from paddle_upgrade.passes.operation_matching import infer_value
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.forward_dataflow import get_receiving_call
from paddle_upgrade.syntax.ast_matchers import get_called_name, get_string_literal

RULE = "tensor.shape"


def keep_shapes_lists(plan: FilePlan) -> None:
    module = plan.module
    for name in module.loads.get("type", ()):
        call = module.get_parent_call(name)
        if call and len(call.args) == 1 and plan.project.names.is_builtin(module, name, "type"):
            _rewrite_type_test(plan, call)
    for shape in module.attributes.get("shape", ()):
        is_text = _is_formatted(plan, shape) and not _is_in_message(plan, shape)
        if (
            is_text
            and infer_value(plan, shape).may_be(Trait.SHAPE)
            and not infer_value(plan, shape.value).may_be(Trait.ARRAY)
        ):
            plan.replace_and_report(
                shape, build_expression("list(x)", x=shape), RULE, "a shape was formatted as a list"
            )


def _rewrite_type_test(plan: FilePlan, call: ast.Call) -> None:
    comparison = plan.module.parents[call]
    if not isinstance(comparison, ast.Compare) or comparison.left is not call or len(comparison.ops) > 1:
        return
    classes = getattr(comparison.comparators[0], "elts", comparison.comparators)
    is_list_test = any(plan.project.names.is_builtin(plan.module, node, "list") for node in classes)
    if is_list_test and infer_value(plan, call.args[0]).may_be(Trait.SHAPE):
        negation = "not " if isinstance(comparison.ops[0], (ast.NotEq, ast.IsNot, ast.NotIn)) else ""
        values = {f"class_{position}": node for position, node in enumerate(classes)}
        replacement = build_expression(f"{negation}isinstance(x, ({', '.join(values)}))", x=call.args[0], **values)
        plan.replace_and_report(comparison, replacement, RULE, "a shape is now an instance of a subclass of list")


def _is_formatted(plan: FilePlan, node: ast.expr) -> bool:
    parents = plan.module.parents
    parent = parents[node]
    operator = parents[parent] if isinstance(parent, ast.Tuple) else parent
    if isinstance(operator, ast.BinOp):
        return isinstance(operator.op, ast.Mod) and get_string_literal(operator.left) is not None
    call = get_receiving_call(plan.module, node)
    return get_called_name(call) in ("format", "str", "repr") if call else isinstance(parent, ast.FormattedValue)


def _is_in_message(plan: FilePlan, node: ast.expr) -> bool:
    """The text of an exception or a log is no result."""
    logging_names = set(api_categories.get_category_table("logging functions")) - {"format", "write"}
    return any(
        isinstance(ancestor, (ast.Raise, ast.Assert))
        or (isinstance(ancestor, ast.Call) and get_called_name(ancestor) in logging_names)
        for ancestor in plan.module.get_ancestors(node)
    )
