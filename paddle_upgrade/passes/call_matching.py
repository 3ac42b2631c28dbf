"""Tests on Paddle calls that several passes share."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader.api_categories import get_category
from paddle_upgrade.semantic.parsed_module import ParsedModule, ValueOrigin


def resolve_called_api(plan: FilePlan, module: ParsedModule, node: ast.AST) -> str | None:
    """The qualified name of the external function that `node` calls, if it is such a call."""
    if not isinstance(node, ast.Call):
        return None
    return plan.project.names.resolve_qualified_name(module, node.func)


def get_call_category(plan: FilePlan, table_name: str, module: ParsedModule, node: ast.AST) -> str | None:
    api = resolve_called_api(plan, module, node)
    return get_category(table_name, api) if api else None


def is_paddle_layer(plan: FilePlan, origin: ValueOrigin) -> bool:
    return get_call_category(plan, "kinds", origin.module, origin.node) == "layer"


def is_tensor_operation(api: str) -> bool:
    """Whether `api` computes a tensor from other tensors, as opposed to creating a leaf of the graph."""
    return get_category("kinds", api) == "tensor" and not get_category("leaf tensors", api)
