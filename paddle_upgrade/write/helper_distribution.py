"""Decides which helpers each copy of paddle_legacy.py must hold."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from paddle_upgrade.core.findings import FileResult
from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.plan import derived_helpers
from paddle_upgrade.rule_loader import graph_patches
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.write.helper_assembly import select_patches
from paddle_upgrade.write.helper_forwarding import find_host_directories
from paddle_upgrade.write.helper_module import FILE_NAME

_HELPER_USE = re.compile(rf"\b{HELPERS}_*\.(\w+)".encode())


class HelperDistribution(NamedTuple):
    helpers_by_directory: dict[str, set[str]]
    hosts: dict[str, str]
    """For each directory whose copy only forwards, the directory that holds its helpers."""


def _collect_usage(graph: ImportGraph, results: list[FileResult]) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """Return the helpers of each file, and the files that import the copy in each directory."""
    finder = graph.finder
    helpers_by_file = {result.path: set(result.helpers) for result in results}
    files_by_directory = defaultdict(set)
    for result in results:
        for directory in result.helper_directories:
            files_by_directory[directory].add(result.path)
    # Files that an earlier run upgraded may import the files of this run, or be imported by them.
    components = {graph.get_connected_component(r.path) for r in results if r.helpers or r.new is not None}
    for file in {file for component in components for file in component if file not in finder.given}:
        if used_names := set(_HELPER_USE.findall(finder.read_code_bytes(file))):
            helpers_by_file[file] = set(filter(derived_helpers.find_helper, map(bytes.decode, used_names)))
            for directory in finder.list_parent_directories(file):
                if directory in files_by_directory or FILE_NAME in finder.list_directory(directory):
                    files_by_directory[directory].add(file)
                    break
    return helpers_by_file, files_by_directory


def assign_helpers_to_directories(graph: ImportGraph, results: Iterable[FileResult]) -> HelperDistribution:
    """A process loads the first copy on sys.path, so a copy also serves all modules that its importers import."""
    results = list(results)
    new_sources = {result.path: result.new for result in results}
    helpers_by_file, files_by_directory = _collect_usage(graph, results)

    def read_upgraded_source(file: str) -> str:
        return (new_sources.get(file) or graph.finder.read_code_bytes(file)).decode("latin-1")

    @cache
    def has_computed_import(file: str) -> bool:
        return graph_patches.has_computed_import(read_upgraded_source(file))

    files_by_parent = defaultdict(list)
    for file in filter(helpers_by_file.get, helpers_by_file):
        files_by_parent[os.path.dirname(file)].append(file)
    all_patches = set(graph_patches.load_patch_triggers())
    hosts = find_host_directories(graph, files_by_directory)
    helpers_by_directory = defaultdict(set)
    for directory, importers in files_by_directory.items():
        # A script loads the copy beside it first, even if its own is in a parent directory.
        files = find_reachable(importers.union(files_by_parent[directory]), graph.get_imports)
        may_import_anything = any(map(has_computed_import, files))
        if may_import_anything:
            files.update(file for file in helpers_by_file if file.startswith(directory + os.sep))
        names = {name for file in files for name in helpers_by_file.get(file, ())}
        # An imported module gets a helper that cannot be generated from its own copy, at run time.
        names = set(filter(derived_helpers.find_helper, names)).union(*map(helpers_by_file.__getitem__, importers))
        if may_import_anything:
            names |= all_patches
        elif select_patches(names | all_patches):  # Spares the search in programs without static graphs.
            sources = map(read_upgraded_source, sorted(filter(graph.reaches_package, files)))
            names |= graph_patches.find_patches_for_program(sources)
        helpers_by_directory[hosts.get(directory, directory)].update(names)
    return HelperDistribution(helpers_by_directory, hosts)
