"""Runs the graph code of an importable module in static mode, without changing the mode of its caller."""

import ast
import os

from paddle_upgrade.core import findings
from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.library_modules import is_library_module
from paddle_upgrade.plan.planned_nodes import InsertedDecorator, build_expression
from paddle_upgrade.rule_loader.api_categories import get_categories, get_names
from paddle_upgrade.semantic.file_features import find_import_time_graph_uses
from paddle_upgrade.semantic.graph_usage import GraphUsage, GraphUsageAnalysis, list_top_level_actions
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.syntax.scopes import FUNCTIONS
from paddle_upgrade.syntax.traversal import walk_nodes

RULE = "mode.library"


def scope_library_graphs(plan: FilePlan) -> None:
    module, programs = plan.module, plan.project.programs
    if not programs.program_has_feature(module.path, "static") or _is_scoped_already(plan):
        return
    is_library = is_library_module(plan)
    if not is_library and not module.main_guard:
        return
    is_1x = is_pass_condition_true(plan, __name__, "starts_in_static_mode")
    analysis = GraphUsageAnalysis(plan.project)
    for function in _list_public_functions(module):
        if not is_library and not (is_1x and _is_callable_without_script(function)):
            continue
        usage = analysis.get_usage(NodeRef(module, function))
        if GraphUsage.MODE in usage:
            continue
        if _needs_scope(plan, function, usage) if is_library else GraphUsage.EXECUTOR in usage:
            _scope_function(plan, function, is_1x)
    if is_1x:
        _scope_import_time_code(plan, analysis)


def _is_scoped_already(plan: FilePlan) -> bool:
    return any("scope" in get_categories("graph usage", reference.name) for reference in plan.references)


def _list_public_functions(module: ParsedModule) -> list[ast.FunctionDef]:
    return [
        function
        for function in module.get_nodes_of_type(ast.FunctionDef)
        if (not function.name.startswith("_") or function.name.endswith("__"))
        and not module.find_ancestor(function, *FUNCTIONS)
        and module.get_top_level_statement(function) is not module.main_guard
    ]


def _is_callable_without_script(function: ast.FunctionDef) -> bool:
    """A script's function is not, if it is its entry point or reads the parsed command line."""
    if function.name in get_names("graph usage words", "script functions"):
        return False
    script_variables = get_names("graph usage words", "script variables")
    return not any(isinstance(node, ast.Name) and node.id in script_variables for node in walk_nodes(function))


def _needs_scope(plan: FilePlan, function: ast.FunctionDef, usage: GraphUsage) -> bool:
    if GraphUsage.STATIC_ONLY in usage:
        return True
    if not usage or not plan.is_static:
        return False
    # A part of a network that the library uses itself runs within the scope of the function that builds the program.
    return GraphUsage.PROGRAMS in usage or not _is_used_internally(plan, function)


def _is_used_internally(plan: FilePlan, function: ast.FunctionDef) -> bool:
    module, graph = plan.module, plan.project.graph
    owner = module.parents[function]
    name = owner.name if isinstance(owner, ast.ClassDef) and function.name.startswith("_") else function.name
    other_files = set(graph.find_files_containing(module.path, name)) - {module.path}
    if any(
        os.path.basename(file) == "__init__.py" for file in other_files.intersection(graph.get_importers(module.path))
    ):
        return False
    return bool(other_files or module.loads.get(name) or module.attributes.get(name))


def _is_generator(module: ParsedModule, function: ast.FunctionDef) -> bool:
    yields = [*module.get_nodes_of_type(ast.Yield), *module.get_nodes_of_type(ast.YieldFrom)]
    return any(module.find_ancestor(node, *FUNCTIONS) is function for node in yields)


def _scope_function(plan: FilePlan, function: ast.FunctionDef, is_1x: bool) -> None:
    scope = build_expression("helpers.static_graph()" if is_1x else "helpers.static_graph_2x()")
    message = f"run {function.name}() in the static mode that it was written for"
    if _is_generator(plan.module, function):
        if function.decorator_list or not is_1x:
            plan.add_note(function, RULE, f"{function.name}() is a generator; its caller must turn static mode on.")
            return
        scope = build_expression("helpers.static_graph_generator")
    if function.decorator_list:  # A new decorator would be the outermost, which `property` and others do not allow.
        _wrap_statements(plan, function.body[ast.get_docstring(function) is not None :], scope, message)
    else:
        plan.insert_statement(function, InsertedDecorator(scope), RULE, message, before=True)


def _scope_import_time_code(plan: FilePlan, analysis: GraphUsageAnalysis) -> None:
    module = plan.module
    actions = {node: analysis.get_import_time_usage(module, node) for node in list_top_level_actions(module)}
    if any(GraphUsage.MODE in usage for usage in actions.values()):
        return
    graph_uses = find_import_time_graph_uses(plan.project.names, module)
    statements = set(map(module.get_top_level_statement, graph_uses)) - {module.main_guard}
    statements.update(node for node, usage in actions.items() if usage)
    if not statements or not (plan.is_static or any(GraphUsage.STATIC_ONLY in usage for usage in actions.values())):
        return
    # Operators on graph variables have no API name, so include the statements that use the results.
    variables: set[str] = set()
    for statement in actions:
        names = {node.id: node.ctx for node in walk_nodes(statement) if isinstance(node, ast.Name)}
        if statement in statements or not variables.isdisjoint(names):
            statements.add(statement)
            variables.update(name for name, context in names.items() if isinstance(context, ast.Store))
    indices = [index for index, statement in enumerate(module.tree.body) if statement in statements]
    message = "run the graph code of the module's top level in static mode"
    _wrap_statements(
        plan, module.tree.body[indices[0] : indices[-1] + 1], build_expression("helpers.static_graph()"), message
    )


def _wrap_statements(plan: FilePlan, statements: list[ast.stmt], scope: ast.expr, message: str) -> None:
    if plan.is_rule_enabled(statements[0], RULE):
        plan.wrap_statements(statements, scope)
        plan.add_finding(statements[0], RULE, findings.HELPER, message)
