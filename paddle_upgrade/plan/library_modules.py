"""Decides whether code outside the project may import a file."""

import os

from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.semantic.graph_usage import GraphUsageAnalysis, list_top_level_actions
from paddle_upgrade.semantic.parsed_module import NodeRef


def is_package_module(plan: FilePlan) -> bool:
    """Whether the file belongs to an installable package, and does no graph work as a script without a guard."""
    module = plan.module
    directory, file_name = os.path.split(module.path)
    if (
        "__init__.py" not in plan.project.graph.finder.list_directory(directory)
        or not plan.helper_location.import_levels[0]
    ):
        return False
    if module.main_guard or not plan.project.programs.is_entry(module.path):
        return True
    if file_name == "__main__.py" or not file_name.endswith(".py"):
        return False
    analysis = GraphUsageAnalysis(plan.project)
    return not any(analysis.get_usage(NodeRef(module, statement)) for statement in list_top_level_actions(module))


def is_library_module(plan: FilePlan) -> bool:
    """Whether code outside the tree may call the file: it is part of a package, or no script imports it."""
    importers = find_reachable([plan.module.path], plan.project.graph.get_importers)
    return not any(map(plan.project.programs.is_entry, importers)) or is_package_module(plan)
