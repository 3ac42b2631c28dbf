"""Builds the semantic analyses over files on disk, without planning any edit."""

from support.files import write_tree

from paddle_upgrade.discovery.project_state import ProjectState
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.project import Project


def load_project(directory, source_by_path):
    """Return the project and the parsed main.py."""
    write_tree(directory, source_by_path)
    paths = [str(directory / name) for name in source_by_path]
    project = Project(ImportGraph(str(directory), paths, [], {}), ProjectState(), "3.3", None)
    return project, project.get_module(str(directory / "main.py"))


def get_probed_expression(module):
    """Return the argument of the only call of `probe`."""
    (name,) = module.loads["probe"]
    return module.get_parent_call(name).args[0]
