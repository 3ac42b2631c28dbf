"""Legacy names that a file re-exports to files which this run does not upgrade."""

import ast
from collections.abc import Iterator

from paddle_upgrade.core import findings
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.import_planner import get_import_rule
from paddle_upgrade.rule_loader.package_names import REMOVED
from paddle_upgrade.semantic.parsed_module import ModuleRef, ParsedModule


def _is_removed(plan: FilePlan, binding: ast.AST) -> bool:
    edit = plan.statements.get(plan.module.get_enclosing_statement(binding))
    return edit is not None and (edit.removed or binding in edit.removed_aliases)


def _imports_name(plan: FilePlan, importer: ParsedModule, name: str) -> bool:
    project, source = plan.project, plan.module.path
    for alias in importer.get_nodes_of_type(ast.alias):
        statement = importer.parents[alias]
        if isinstance(statement, ast.ImportFrom) and alias.name in (name, "*"):
            is_read = alias.name == name or (name in importer.loads and name not in importer.bindings)
            if is_read and project.graph.find_module(importer.path, statement.level, statement.module or "") == source:
                return True
    owners = (project.names.resolve_symbol(importer, node.value) for node in importer.attributes.get(name, ()))
    return ModuleRef(source) in owners


def _list_removed_exports(plan: FilePlan) -> Iterator[tuple[str, ast.AST, str]]:
    """Yields the name, the binding and the API of each module-level import that the plan removes."""
    names = plan.project.names
    for name, binding in names.list_module_bindings(plan.module):
        symbol = names.resolve_member(ModuleRef(plan.module.path), name) if _is_removed(plan, binding) else None
        if isinstance(symbol, str):
            yield name, binding, symbol


def find_removed_exports(plan: FilePlan) -> dict[str, str]:
    """Returns every name that an importer could still need if writing that importer fails."""
    if not plan.project.graph.get_importers(plan.module.path):
        return {}
    return {name: symbol for name, _, symbol in _list_removed_exports(plan)}


def find_reexported_names(plan: FilePlan) -> dict[str, str]:
    """Once the import is removed, only the project state can tell a later run what the name referred to."""
    project, module, finder = plan.project, plan.module, plan.project.graph.finder
    importer_paths = [path for path in project.graph.get_importers(module.path) if path not in finder.given]
    if not importer_paths or not plan.statements:
        return {}
    reexports = {}
    for name, binding, symbol in _list_removed_exports(plan):
        for importer in filter(None, map(project.load_module, importer_paths)):
            if _imports_name(plan, importer, name):
                reexports[name] = symbol
                importer_path = finder.get_relative_path(importer.path)
                message = f"{importer_path} imports {name} from this module; upgrade {importer_path} too."
                plan.add_finding(binding, get_import_rule(REMOVED), findings.NOTE, message)
    return reexports
