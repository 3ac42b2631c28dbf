"""Resolves the imports of one file to the files of its project."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field

from paddle_upgrade.discovery.directory_walk import is_source
from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.semantic.module_finder import ModuleFinder
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.import_scanner import DirectoryChange, scan_imports
from paddle_upgrade.syntax.loader import is_notebook
lazy from paddle_upgrade.syntax.notebook import NotebookDocument

TextHint = Callable[[str], object]
"""Whether a text may contain something that a pass looks for."""


@dataclass
class ImportSummary:
    mentions_package: bool
    has_relative_imports: bool = False
    imports: dict[str, set[str | None]] = field(default_factory=dict)
    """Each imported file of the project, with the entries of `search_path` that it was found in."""
    search_path: list[str] = field(default_factory=list)
    external_packages: set[str] = field(default_factory=set)
    """The top-level names of the absolute imports that lead to no file of the project."""
    has_hints: bool = False
    is_readable: bool = True
    run_scripts: set[str] = field(default_factory=set)
    """Those of `imports` that a notebook starts with `%run`."""
    working_directories: list[DirectoryChange] = field(default_factory=list)
    """Where a notebook changes to, as absolute paths. The path is None unless it is a directory of the project."""


def summarize_imports(finder: ModuleFinder, file: str, hints: Collection[TextHint]) -> ImportSummary:
    text = finder.read_text(file)
    if text is None:
        return ImportSummary(mentions_package=False, is_readable=False)
    scanned = scan_imports(text)
    summary = ImportSummary(PACKAGE in text, search_path=_build_search_path(finder, file, scanned.search_path_entries))
    summary.has_hints = not summary.mentions_package and any(hint(text) for hint in hints)
    if is_notebook(file):
        _follow_directory_changes(finder, file, scanned.directory_changes, summary)
        _add_run_scripts(finder, file, summary)
    for level, name in scanned.modules:
        summary.has_relative_imports |= level > 0
        paths, directory = finder.find_modules_along(file, summary.search_path, level, name)
        if not paths and level == 0:
            summary.external_packages.add(name.partition(".")[0])
        for path in paths:
            if path.endswith(".py") and path != file and is_source(path):
                summary.imports.setdefault(path, set()).add(directory)
    return summary


def _build_search_path(finder: ModuleFinder, file: str, added_entries: list[list[str]]) -> list[str]:
    """Scripts are run from their own directory or from one above it, and may add others to sys.path."""
    directories = [*finder.list_parent_directories(file), os.path.join(finder.root, "src")]
    for components in added_entries:
        directory = os.path.normpath(os.path.join(directories[0], *components))
        if directory.startswith(finder.root + os.sep):
            directories.insert(1, directory)
    return directories


def _follow_directory_changes(
    finder: ModuleFinder, file: str, changes: list[DirectoryChange], summary: ImportSummary
) -> None:
    """A kernel has the empty string on sys.path, so its imports follow the working directory."""
    directory: str | None = os.path.dirname(file)
    for line, path in changes:
        directory = directory and path and os.path.normpath(os.path.join(directory, path))
        if directory and finder.is_in_project(directory) and os.path.isdir(directory):
            summary.search_path.insert(0, directory)
        else:
            directory = None
        summary.working_directories.append(DirectoryChange(line, directory))


def _add_run_scripts(finder: ModuleFinder, file: str, summary: ImportSummary) -> None:
    if not finder.read_code_bytes(file) or b"run " not in finder.read_file(file):
        return
    with suppress(SourceError):
        for script_path in NotebookDocument(finder.read_file(file)).list_script_paths():
            candidates = (os.path.normpath(os.path.join(entry, script_path)) for entry in summary.search_path)
            script = next(filter(os.path.isfile, candidates), None)
            if script and script != file and finder.is_in_project(script):
                summary.run_scripts.add(script)
                summary.imports.setdefault(script, set()).add(os.path.dirname(script))
                summary.search_path.append(os.path.dirname(script))
