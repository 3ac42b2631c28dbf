"""Keeps paddle_legacy.py importable from a module that is loaded through a symbolic link."""

import os
from collections.abc import Sequence

from paddle_upgrade.core.findings import FileResult
from paddle_upgrade.core.paths import is_inside, list_ancestors
from paddle_upgrade.discovery.directory_walk import walk_directory
from paddle_upgrade.semantic.import_graph import ImportGraph


def add_link_helper_directories(graph: ImportGraph, results: Sequence[FileResult]) -> None:
    """Extends the `helper_directories` of each result that a link in the project leads to.

    Python resolves the imports of a module from the path of the link, not from that of its target.
    """
    results_with_helpers = {result.path: result for result in results if result.helper_directories}
    if not results_with_helpers:
        return
    for link in walk_directory(graph.finder.root).links:
        target = os.path.realpath(link)
        if is_inside(link, target):  # A link to one of its own parents adds no way to load a module.
            continue
        for path in [target, *graph.finder.list_files_below(target)]:
            if result := results_with_helpers.get(path):
                directories = _find_link_directories(graph, link, link + path.removeprefix(target), result)
                result.helper_directories = tuple(sorted({*result.helper_directories, *directories}))


def _find_link_directories(graph: ImportGraph, link: str, alias: str, result: FileResult) -> set[str]:
    """`alias` is the path of `result` through `link`."""
    root = graph.finder.root
    directories = {os.path.dirname(link)}
    # A relative import of the helpers climbs the same number of levels from either path.
    ancestor_pairs = zip(list_ancestors(result.path, root), list_ancestors(alias, root), strict=False)
    for directory, alias_directory in ancestor_pairs:
        if directory in result.helper_directories:
            directories.add(os.path.realpath(alias_directory))
    # An absolute import finds them in the sys.path entry from which the link is imported.
    for importer in graph.get_importers(alias):
        directories.update(filter(None, graph.get_import_summary(importer).imports[alias]))
    return {directory for directory in directories if is_inside(directory, root)}
