"""The result of `paddle.shape`, which was int32 and is now int64, in a call whose inputs must have one dtype."""

import ast

from paddle_upgrade.passes.operation_matching import find_operations, infer_value, is_certain_tensor
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import DTYPES, Trait

RULE = "tensor.sizes"
_SIZE_DTYPE = Trait.INTEGER | Trait.SIZE_DTYPE


def restore_size_dtypes(plan: FilePlan) -> None:
    if "shape" not in plan.module.attributes:
        return
    for operation in find_operations(plan, api_categories.get_names("uniform dtypes", "lists")):
        _cast_sizes(plan, getattr(operation.first_input, "elts", []))
    for operation in find_operations(plan, api_categories.get_names("uniform dtypes", "pairs")):
        _cast_sizes(plan, list(filter(None, (operation.first_input, operation.get_argument(1, "y")))))


def _cast_sizes(plan: FilePlan, inputs: list[ast.expr]) -> None:
    """If every input is a size, they still agree."""
    sizes = [node for node in inputs if _is_size(plan, node)]
    if len(sizes) < len(inputs):
        for size in sizes:
            replacement = build_expression("x.astype('int32')", x=size)
            plan.replace_and_report(size, replacement, RULE, "the sizes of a tensor were int32")


def _is_size(plan: FilePlan, node: ast.expr) -> bool:
    value = infer_value(plan, node)
    return is_certain_tensor(value) and value.traits & DTYPES == _SIZE_DTYPE and not isinstance(node, ast.Starred)
