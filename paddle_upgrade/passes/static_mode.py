"""Enables static mode in the entry scripts of static-graph programs; the legacy release started in that mode."""

import ast

from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.library_modules import is_package_module
from paddle_upgrade.plan.planned_nodes import build_expression, build_statements
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.rule_loader.package_names import HELPERS, PACKAGE
from paddle_upgrade.semantic.file_features import ON_IMPORT, find_import_time_graph_uses
from paddle_upgrade.semantic.graph_usage import GraphUsageAnalysis, list_top_level_actions
from paddle_upgrade.semantic.parsed_module import ModuleRef, NodeRef
from paddle_upgrade.syntax.parsed_source import IMPORTS, get_end, get_start
from paddle_upgrade.syntax.traversal import walk_nodes

RULE = "mode.static"
_BRIDGE_NOTE = (
    "Static graphs run on the old IR through a bridge in paddle_legacy.py that uses private API; "
    "pin paddlepaddle=={target}.* in your requirements."
)
_LIBRARY_NOTE = "This code builds static graphs and has no entry script here; its caller must call {call} first."


def enable_static_mode(plan: FilePlan) -> None:
    programs, path = plan.project.programs, plan.module.path
    needs_bridge = is_pass_condition_true(plan, __name__, "needs_bridge")
    needs_static_mode = _starts_in_static_mode(plan) or _relies_on_static_default(plan)
    if not needs_static_mode and not needs_bridge:
        return
    helper = "enable_static" if needs_static_mode else "use_old_ir"
    anchors = _extend_own_switches(plan, needs_static_mode)
    if not programs.is_entry(path):
        if plan.is_old and programs.get_features(path) & {"static", "graph layers"}:
            _add_caller_notes(plan, helper)
    elif _needs_start_up_call(plan, needs_static_mode):
        anchors.append(_insert_start_up_call(plan, helper))
    if anchors and needs_bridge:
        plan.add_note(anchors[0], "mode.bridge", _BRIDGE_NOTE.format(target=plan.project.target))


def _extend_own_switches(plan: FilePlan, needs_static_mode: bool) -> list[ast.stmt]:
    """Dynamic mode reverts the helpers' patches, so each switch of the user's to static mode must apply them again."""
    module = plan.module
    statements: list[ast.stmt] = []
    if plan.project.programs.file_has_feature(module.path, "switch") and plan.project.is_finished(module.path):
        return []
    for reference in plan.references:
        is_switch = "own switch" in api_categories.get_categories("uses", reference.name)
        becomes_switch = not needs_static_mode and "switch" in api_categories.get_categories(
            "graph usage", reference.name
        )
        call = module.get_parent_call(reference.node)
        if not (call and (is_switch or becomes_switch)) or plan.is_dropped(call):
            continue
        statement = module.parents[call]
        if not isinstance(statement, ast.Expr) or _is_followed_by_switch(plan, statement):
            continue
        helper = "enable_static" if needs_static_mode else "use_old_ir"
        message = f"call {HELPERS}.{helper}() when static mode starts"
        if needs_static_mode:
            plan.replace_and_report(call, build_expression(f"helpers.{helper}()"), RULE, message)
        else:
            plan.insert_statement(statement, build_expression(f"helpers.{helper}()"), RULE, message)
        statements.append(statement)
    return statements


def _is_followed_by_switch(plan: FilePlan, statement: ast.stmt) -> bool:
    block = plan.module.get_enclosing_block(statement)
    match block[block.index(statement) + 1 :]:
        case [ast.Expr(ast.Call(function)), *_]:
            api = plan.project.names.resolve_qualified_name(plan.module, function)
            return api is not None and "switch" in api_categories.get_categories("uses", api)
    return False


def _needs_start_up_call(plan: FilePlan, needs_static_mode: bool) -> bool:
    programs, path = plan.project.programs, plan.module.path
    if not _builds_graphs(plan) or programs.file_has_feature(path, "switch"):
        return False
    has_own_switch = programs.imports_have_feature(path, "own switch")
    return needs_static_mode or not has_own_switch or _stores_api_before_switch(plan)


def _stores_api_before_switch(plan: FilePlan) -> bool:
    """Whether an imported module stores a function or class of Paddle that the old IR replaces."""
    project = plan.project
    imported_files = project.graph.get_imports(plan.module.path)
    return any(project.programs.imports_have_feature(file, ON_IMPORT) for file in imported_files)


def _insert_start_up_call(plan: FilePlan, helper: str) -> ast.stmt:
    """A module that may be imported makes the call only when it runs as a script. Returns the anchor statement."""
    module, message = plan.module, f"call {HELPERS}.{helper}() at start-up"
    template = f"helpers.{helper}()"
    if module.main_guard and not _uses_graph_on_import(plan):
        anchor, before = module.main_guard.body[0], True
    else:
        anchor, before = _find_insertion_point(plan)
        if module.main_guard or is_package_module(plan):
            template = f"if is_script:\n    {template}"
    is_script = ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
    [statement] = build_statements(template, is_script=is_script)
    plan.insert_statement(anchor, statement, RULE, message, before=before)
    return anchor


def _uses_graph_on_import(plan: FilePlan) -> bool:
    module, analysis = plan.module, GraphUsageAnalysis(plan.project)
    if plan.project.programs.imports_have_feature(module.path, ON_IMPORT):
        return True
    return any(analysis.get_import_time_usage(module, statement) for statement in list_top_level_actions(module))


def _starts_in_static_mode(plan: FilePlan) -> bool:
    return is_pass_condition_true(plan, __name__, "starts_in_static_mode")


def _relies_on_static_default(plan: FilePlan) -> bool:
    """A script that builds graphs and never enables static mode ran only on the legacy release, whatever its era."""
    programs, path = plan.project.programs, plan.module.path
    return (
        programs.is_entry(path)
        and plan.is_old
        and plan.project.has_legacy_names(path)
        and "static" in programs.get_features(path)
        and not programs.imports_have_feature(path, "own switch")
    )


def _add_caller_notes(plan: FilePlan, helper: str) -> None:
    graph, programs = plan.project.graph, plan.project.programs
    statement, call = plan.module.get_enclosing_statement(plan.references[0].node), f"{HELPERS}.{helper}()"
    entry_scripts = sorted(filter(programs.is_entry, find_reachable([plan.module.path], graph.get_importers)))
    # A library that has its own programs enters static mode itself.
    if not entry_scripts and not programs.program_has_feature(plan.module.path, "static"):
        plan.add_note(statement, RULE, _LIBRARY_NOTE.format(call=call))
        plan.offered_helpers.add(helper)
    for script in entry_scripts:
        if script not in graph.finder.given and not programs.file_has_feature(script, "switch"):
            script_path = graph.finder.get_relative_path(script)
            plan.add_note(statement, RULE, f"Entry script {script_path} must call {call}; upgrade it too.")


def _builds_graphs(plan: FilePlan) -> bool:
    programs, path = plan.project.programs, plan.module.path
    features = programs.get_features(path)
    if "static" in features:
        return True
    if programs.imports_have_feature(path, "static"):
        return "dynamic" not in features or _calls_static_code(plan)
    if not _starts_in_static_mode(plan) or programs.imports_have_feature(path, "dynamic"):
        return False
    if programs.imports_have_feature(path, "graph layers"):
        return True
    return programs.imports_have_feature(path, "operations") and not programs.imports_have_feature(path, "layers")


def _calls_static_code(plan: FilePlan) -> bool:
    """A dygraph script may import a module that also contains graph code, and never reference that code."""
    names, programs = plan.project.names, plan.project.programs
    worklist, visited = [NodeRef(plan.module, plan.module.tree)], set()
    while worklist:
        module, definition = worklist.pop()
        for node in walk_nodes(definition):
            if not isinstance(node, (ast.Name, ast.Attribute)):
                continue
            symbol = names.resolve_symbol(module, node)
            if isinstance(symbol, str) and "static" in api_categories.get_categories("uses", symbol):
                return True
            is_module_value = not isinstance(module.parents.get(node), ast.Attribute)
            if (
                is_module_value
                and isinstance(symbol, ModuleRef)
                and programs.imports_have_feature(symbol.path, "static")
            ):
                return True
            if isinstance(symbol, NodeRef) and symbol not in visited:
                visited.add(symbol)
                worklist.append(symbol)
    return False


def _find_insertion_point(plan: FilePlan) -> tuple[ast.stmt, bool]:
    """A statement, and whether the call is inserted before it."""
    module, project = plan.module, plan.project
    graph_statements = set(map(module.get_top_level_statement, find_import_time_graph_uses(project.names, module)))
    dependent_statements = (node for node in module.tree.body if _depends_on_mode(plan, node, graph_statements))
    first_dependent = next(dependent_statements, module.tree.body[-1])
    preceding_imports = [
        module.get_top_level_statement(alias)
        for alias in module.get_nodes_of_type(ast.alias)
        if _is_paddle_import(plan, alias) and get_end(alias) <= get_start(first_dependent)
    ]
    if preamble_end := module.find_preamble_end(get_start(first_dependent)):
        preceding_imports.append(preamble_end)
    if not preceding_imports:
        return first_dependent, True
    return max(preceding_imports, key=get_start), False


def _is_paddle_import(plan: FilePlan, alias: ast.alias) -> bool:
    imported_name = plan.project.names.resolve_qualified_name(plan.module, alias) or ""
    return imported_name.startswith(PACKAGE) and plan.module.runs_on_import(alias)


def _depends_on_mode(plan: FilePlan, statement: ast.stmt, graph_statements: set[ast.stmt]) -> bool:
    module, project = plan.module, plan.project
    if statement is module.main_guard:
        return True
    if isinstance(statement, IMPORTS):
        loaded_files = project.graph.get_loaded_files(module.path, statement)
        return any(project.programs.imports_have_feature(file, ON_IMPORT) for file in loaded_files)
    return statement in graph_statements or project.programs.does_work(module, statement)
