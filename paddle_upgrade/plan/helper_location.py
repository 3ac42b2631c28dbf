"""Selects the directories of paddle_legacy.py, so that a file can import it however that file is run."""

import ast
import os
from collections.abc import Collection
from typing import NamedTuple
from weakref import WeakKeyDictionary

from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.plan.planned_nodes import build_expression, build_import
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.semantic.file_features import ON_IMPORT
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.syntax.parsed_source import IMPORTS, get_end, get_start
from paddle_upgrade.syntax.scopes import FUNCTIONS

_PACKAGING_FILES = ("setup.py", "setup.cfg", "pyproject.toml")
_directory_caches = WeakKeyDictionary[Project, dict[str, tuple[frozenset[str], bool]]]()
"""Without it, a directory of files that nothing imports takes quadratic time."""


class HelperLocation(NamedTuple):
    directories: tuple[str, ...]
    import_levels: tuple[int, ...]
    """The number of leading dots of each import to try, in order. Level 0 is an absolute import."""
    preceding_import: ast.stmt | None = None
    """The statement after which the directory is known to be on sys.path, if it is not from the start."""

    def build_import(self, name: str, *, is_lazy: bool = False) -> ast.stmt:
        """The statement that binds `name` to the helper module."""
        asname = None if name == HELPERS else name
        imports = []
        for level in self.import_levels:
            statement = (
                build_import(None, HELPERS, asname, level=level) if level else build_import(HELPERS, None, asname)
            )
            statement.is_lazy = is_lazy
            imports.append(statement)
        if len(imports) == 1:
            return imports[0]
        relative_import, absolute_import = imports
        if is_lazy:  # A lazy import is a syntax error in `try`.
            dot_count = self.import_levels[0] - 1
            condition = f"__package__ and __package__.count('.') >= {dot_count}" if dot_count else "__package__"
            return ast.If(build_expression(condition), [relative_import], [absolute_import])
        # Python 3.8 raises ValueError for a relative import that goes beyond the top-level package.
        handler = ast.ExceptHandler(build_expression("(ImportError, ValueError)"), body=[absolute_import])
        return ast.Try([relative_import], [handler])


def find_helper_location(project: Project, file: str) -> HelperLocation:
    graph, directory = project.graph, os.path.dirname(file)
    summary = graph.get_import_summary(file)
    if working_directories := {change.path for change in summary.working_directories if change.path}:
        # A notebook imports from its working directory.
        return HelperLocation(tuple(sorted({directory, *working_directories})), (0,))
    roots = _find_import_roots(graph, file)
    # The imports of a file show which directories are on sys.path whenever it runs.
    required_roots = {root for import_roots in summary.imports.values() for root in import_roots if root}
    is_script = project.programs.is_entry(file) and not summary.has_relative_imports
    package = _find_top_package(graph, file, roots | required_roots)
    if package and _is_installable(graph, package):
        level = directory[len(package) :].count(os.sep) + 1
        if is_script:
            return HelperLocation(tuple(sorted({package, directory})), (level, 0))
        return HelperLocation((package,), (level,))

    if is_script and (shared_location := _find_parent_location(project, file, roots)):
        return shared_location
    if is_script:
        roots.add(directory)
        if "__init__.py" in graph.finder.list_directory(directory):  # It may also be run with -m.
            roots.update(root for root in required_roots if directory.startswith(root))
    elif not roots and package:
        roots = {os.path.dirname(package)}
    elif not roots and summary.has_relative_imports:
        return HelperLocation((directory,), (1,))
    elif not roots:
        # Nothing imports the file by name. It is loaded like its siblings, or from its own directory.
        sibling_roots, has_entry_script = _inspect_directory(project, directory)
        if not sibling_roots and not has_entry_script and directory != graph.finder.root:
            return HelperLocation((directory,), (1, 0))
        roots = {directory, *sibling_roots}
    project_roots = sorted(root for root in roots if len(root) >= len(graph.finder.root))
    if len(project_roots) < len(roots):
        return HelperLocation(tuple(sorted({directory, *project_roots})), (1, 0))
    return HelperLocation(tuple(project_roots), (0,))


def _find_parent_location(project: Project, file: str, roots: set[str]) -> HelperLocation | None:
    """A script that adds a parent directory to sys.path, and imports from it, shares the copy in that directory."""
    graph, module = project.graph, project.get_module(file)
    if "sys.path" not in module.text or project.programs.imports_have_feature(file, ON_IMPORT):
        return None
    parent_directories = graph.finder.list_parent_directories(file)[1:]
    roots_by_imported_file = graph.get_import_summary(file).imports
    is_path_extended = False
    for statement in module.tree.body:
        if not isinstance(statement, IMPORTS):
            if isinstance(statement, (*FUNCTIONS, ast.ClassDef)) or _refers_to_paddle(project, module, statement):
                return None
            is_path_extended |= "sys.path" in module.get_source_segment(statement)
        elif is_path_extended:
            loaded_files = graph.get_loaded_files(file, statement)
            match list({*roots, *(root for loaded in loaded_files for root in roots_by_imported_file[loaded])}):
                # Code that can be installed may be imported from elsewhere.
                case [str(root)] if loaded_files and root in parent_directories and not is_distribution(graph, root):
                    return HelperLocation((root,), (0,), statement)
    return None


def _refers_to_paddle(project: Project, module: ParsedModule, statement: ast.stmt) -> bool:
    references = get_references(project.names, module)
    has_reference = bool(references) and get_start(references[0].node) < get_end(statement)
    return has_reference or project.programs.does_work(module, statement)


def _inspect_directory(project: Project, directory: str) -> tuple[frozenset[str], bool]:
    """The import roots of the files in `directory`, and whether it has an entry script if there are none."""
    cache = _directory_caches.setdefault(project, {})
    if directory not in cache:
        names = project.graph.finder.list_directory(directory)
        files = [os.path.join(directory, name) for name in names if name.endswith(".py")]
        roots = frozenset(root for file in files for root in _find_import_roots(project.graph, file))
        cache[directory] = roots, not roots and any(map(project.programs.is_entry, files))
    return cache[directory]


def _find_import_roots(graph: ImportGraph, file: str) -> set[str]:
    """The directories on sys.path through which the project imports `file`."""

    def get_roots(importer: str, imported: str) -> Collection[str | None]:
        return graph.get_import_summary(importer).imports[imported]

    def find_relative_importers(imported: str) -> list[str]:
        return [importer for importer in graph.get_importers(imported) if None in get_roots(importer, imported)]

    roots: set[str] = set()
    for imported in find_reachable([file], find_relative_importers):
        for importer in graph.get_importers(imported):
            roots.update(filter(None, get_roots(importer, imported)))
    return roots


def _find_top_package(graph: ImportGraph, file: str, roots: set[str]) -> str | None:
    """The outermost directory around `file` that is imported as a package."""
    top_package = None
    for directory in graph.finder.list_parent_directories(file):
        if "__init__.py" not in graph.finder.list_directory(directory) or directory in roots:
            break
        top_package = directory
    return top_package


def _is_installable(graph: ImportGraph, package: str) -> bool:
    if package == graph.finder.root or not graph.is_imported_from_outside(package):
        return True
    project_directory = os.path.dirname(package)
    if os.path.basename(project_directory) == "src":
        project_directory = os.path.dirname(project_directory)
    return is_distribution(graph, project_directory)


def is_distribution(graph: ImportGraph, directory: str) -> bool:
    names = graph.finder.list_directory(directory)
    return any(name in _PACKAGING_FILES or name.endswith(".dist-info") for name in names)
