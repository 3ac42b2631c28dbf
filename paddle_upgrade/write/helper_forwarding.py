"""Lets a subdirectory that must import its own paddle_legacy.py load the one of a parent directory instead."""

import os
from collections.abc import Mapping
from contextlib import suppress

from paddle_upgrade.core.paths import is_inside, list_ancestors
from paddle_upgrade.plan.helper_location import is_distribution
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.syntax.document import SourceError, read_source
from paddle_upgrade.write.helper_module import FILE_NAME, generate_forwarding_module


def find_host_directories(graph: ImportGraph, files_by_directory: Mapping[str, set[str]]) -> dict[str, str]:
    """Map each directory whose copy only forwards to the parent directory that holds its helpers."""
    hosts: dict[str, str] = {}
    for directory in sorted(files_by_directory, key=len):
        parents = list_ancestors(directory, graph.finder.root)
        path = os.path.join(directory, FILE_NAME)
        host = (
            _read_host(path, parents) if os.path.lexists(path) else _choose_host(graph, directory, files_by_directory)
        )
        if host:
            hosts[directory] = hosts.get(host, host)
    return hosts


def _read_host(path: str, parents: list[str]) -> str | None:
    """Return None for a full copy, and for a forwarding one that was edited or moved away from its project."""
    with suppress(SourceError):
        data = read_source(path).replace(b"\r\n", b"\n")
        for level, parent in enumerate(parents, 1):
            if data == generate_forwarding_module(level):
                return parent
    return None


def _choose_host(graph: ImportGraph, directory: str, files_by_directory: Mapping[str, set[str]]) -> str | None:
    """Return the nearest parent that has a copy, unless `directory` is a project of its own."""
    parents = list_ancestors(directory, graph.finder.root)
    components = set(map(graph.get_connected_component, files_by_directory[directory]))
    is_self_contained = all(is_inside(file, directory) for component in components for file in component)
    parent = os.path.dirname(directory)
    parent_has_code = any(os.path.dirname(file) == parent for file in files_by_directory.get(parent, ()))
    if is_self_contained and not parent_has_code:
        return None
    if any(is_distribution(graph, parent) for parent in parents):  # The parent's copy might not be installed.
        return None
    return next((parent for parent in parents if parent in files_by_directory), None)
