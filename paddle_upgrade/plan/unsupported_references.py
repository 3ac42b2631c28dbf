"""Marks a reference that has no rewrite, and keeps it from stopping the import of its module."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import QualifiedName, build_expression
from paddle_upgrade.rule_loader.package_names import get_display_name
from paddle_upgrade.semantic.parsed_module import ParsedModule


def is_annotation(module: ParsedModule, node: ast.AST) -> bool:
    while not isinstance(node, ast.stmt):
        parent = module.parents[node]
        if node is getattr(parent, "annotation", None) or node is getattr(parent, "returns", None):
            return True
        if isinstance(parent, (ast.type_param, ast.TypeAlias)):
            return True
        node = parent
    return False


def build_placeholder(code: str) -> ast.expr:
    return build_expression("helpers.removed(code)", code=ast.Constant(code))


def mark_unsupported(plan: FilePlan, node: ast.expr, name: str, rule: str, message: str) -> None:
    module = plan.module
    plan.add_marker(node, rule, message)
    call, statement = module.get_parent_call(node), module.get_enclosing_statement(node)
    whole = call or node
    code = get_display_name(name) + " ".join(
        module.get_source_segment(whole).removeprefix(module.get_source_segment(node)).split()
    )
    is_definition = isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
    if is_annotation(module, node):
        plan.replace_node(node, ast.Constant(name))
    elif not module.runs_on_import(node) or isinstance(statement, ast.ExceptHandler) or (call and not is_definition):
        plan.replace_node(node, QualifiedName(name))
    elif whole in getattr(statement, "decorator_list", ()):
        plan.replace_node(whole, build_expression("helpers.removed_decorator(code)", code=ast.Constant(code)))
    else:
        plan.replace_node(whole, build_placeholder(code))
