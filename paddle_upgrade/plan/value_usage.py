"""How the source uses the arguments and the result of one call."""

import ast

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.ast_matchers import get_assigned_value


def is_temporary(project: Project, module: ParsedModule, node: ast.expr) -> bool:
    """Whether `node` is a new tensor that nothing else reads: a call, or a local variable that is read only here."""
    if isinstance(node, ast.Call):
        api = project.names.resolve_qualified_name(module, node.func)
        return api is not None and bool(api_categories.get_categories("new tensors", api))
    if not isinstance(node, ast.Name) or (scope := module.get_defining_scope(node)) is None:
        return False
    bindings = project.names.get_bindings(module, node)
    value = get_assigned_value(module, bindings[0]) if len(bindings) == 1 else None
    if not isinstance(scope.node, ast.FunctionDef) or not isinstance(value, ast.Call):
        return False
    assignment, statement = module.parents[bindings[0]], module.get_enclosing_statement(node)
    if not isinstance(assignment, ast.Assign) or len(assignment.targets) > 1 or module.get_scope(node) is not scope:
        return False
    # In another block, such as the body of a loop, the one read may run repeatedly.
    if not isinstance(statement, (ast.Assign, ast.Return)) or statement not in module.get_enclosing_block(assignment):
        return False
    other_loads = (load for load in module.definitions.get_loads(scope, node.id) if load is not node)
    is_read_elsewhere = any(bindings[0] in project.names.get_bindings(module, load) for load in other_loads)
    return not is_read_elsewhere and is_temporary(project, module, value)


def find_first_item_user(module: ParsedModule, call: ast.AST) -> ast.expr | None:
    """The subscript `call[0]`, or the target of `first, unused = call`."""
    match parent := module.parents[call]:
        case ast.Subscript(slice=ast.Constant(value=0), ctx=ast.Load()):
            return parent
        case ast.Assign(targets=[ast.Tuple(elts=[ast.Name() | ast.Attribute(), ast.Name() as unused]) as target]):
            scope = module.get_defining_scope(unused)
            is_exported = scope is module.module_scope and not unused.id.startswith("_")
            return None if is_exported or module.definitions.get_loads(scope, unused.id) else target
    return None
