"""Decides whether any use can distinguish a result of shape [1] from a 0-D one."""

import ast

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.forward_dataflow import ValueUse, find_final_uses, get_receiving_call
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project


def get_numpy_receiver(node: ast.AST) -> ast.expr | None:
    """The `x` of `x.numpy()`."""
    method = node.func if isinstance(node, ast.Call) and not node.args else None
    return method.value if isinstance(method, ast.Attribute) and method.attr == "numpy" else None


class ScalarUseAnalysis:
    def __init__(self, project: Project, is_static: bool) -> None:
        self._project = project
        self._is_static = is_static
        self._names = {name: text.split() for name, text in api_categories.get_category_table("scalar members").items()}

    def are_rank_independent(self, module: ParsedModule, node: ast.AST) -> bool:
        # A caller outside the project may index an eager result, but it can only fetch a graph's.
        uses = find_final_uses(
            self._project, ValueUse(module, node), self.get_propagating_node, by_name=self._is_static
        )
        return all(map(self._is_rank_independent, uses))

    def _get_argument_category(self, module: ParsedModule, call: ast.Call | None) -> str | None:
        api = self._project.names.resolve_qualified_name(module, call.func) if call else None
        return api_categories.get_category("scalar arguments", api) if api else None

    def get_propagating_node(self, use: ValueUse) -> ast.AST | None:
        module, node, _ = use
        parent = module.parents[node]
        if isinstance(parent, ast.AugAssign):
            return parent.target
        if isinstance(parent, (ast.BinOp, ast.UnaryOp, ast.Compare)) and not self._is_formatted(use):
            return parent
        if isinstance(parent, ast.Attribute) and parent.attr in self._names["propagating methods"]:
            return module.get_parent_call(parent)
        call = get_receiving_call(module, node)
        has_axis = call is not None and (
            len(call.args) > 2 or any(keyword.arg in self._names["axis keywords"] for keyword in call.keywords)
        )
        return call if self._get_argument_category(module, call) == "propagated" and not has_axis else None

    @staticmethod
    def _is_formatted(use: ValueUse) -> bool:
        parent = use.module.parents[use.node]
        is_percent = (
            isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mod) and isinstance(parent.left, ast.Constant)
        )
        return is_percent or isinstance(parent, ast.FormattedValue)

    def _is_rank_independent(self, use: ValueUse) -> bool:
        module, node, _ = use
        parent = module.parents[node]
        if isinstance(getattr(node, "ctx", None), ast.Store):
            # An unused local. One at the top level may be read by another module.
            return isinstance(node, ast.Name) and not module.runs_on_import(node)
        if self._is_formatted(use) or isinstance(parent, (ast.If, ast.While)):
            return True
        if isinstance(parent, ast.Attribute):
            # No container has such an attribute, so where one is read the value has been taken out.
            return parent.attr in self._names["rank-independent attributes"]
        call = get_receiving_call(module, node)
        if call is None:
            return False
        method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
        if self._is_static and method in self._names["fetch methods"]:
            return True
        if self._get_argument_category(module, call) == "reduced":
            return len(call.args) + len(call.keywords) == 1
        return method in self._names["rank-independent methods"] or self._project.names.is_builtin(
            module, call.func, "float", "int", "print"
        )
