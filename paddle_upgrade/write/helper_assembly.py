"""Orders helper definitions and joins them into the body of a paddle_legacy.py."""

import ast
import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.plan.derived_helpers import find_helper
from paddle_upgrade.rule_loader import graph_patches
from paddle_upgrade.rule_loader.helper_sources import HelperDefinition

type DefinitionLookup = Callable[[str], HelperDefinition | None]


def add_dependencies(names: Iterable[str], find_definition: DefinitionLookup = find_helper) -> set[str]:
    """Return `names` and all helpers that they refer to, at any depth."""
    return find_reachable(names, lambda name: definition.needs if (definition := find_definition(name)) else ())


def select_patches(names: Collection[str], find_definition: DefinitionLookup = find_helper) -> set[str]:
    """Return the optional patches that `names` lists or its helpers need, if those helpers apply their base patch."""
    all_patches = graph_patches.load_patch_triggers().keys()
    helpers = add_dependencies({*names} - all_patches, find_definition)
    applicable = {patch for patch in all_patches if graph_patches.get_base_patch(patch) in helpers}
    if not applicable:
        return set()
    sources = (definition.source for name in helpers if (definition := find_definition(name)))
    return applicable & {*names}.union(*map(graph_patches.find_patches_for_helper, sources))


def sort_definitions(names: Iterable[str], find_definition: DefinitionLookup = find_helper) -> list[HelperDefinition]:
    """Return the definitions of `names` and their dependencies, each after those that it needs at import time."""
    definitions_by_source: dict[str, HelperDefinition] = {}
    patches = graph_patches.load_patch_triggers()

    def is_function(name: str) -> bool:
        definition = find_definition(name)
        return definition is not None and isinstance(definition.node, ast.FunctionDef)

    def add_definition(name: str, dependents: frozenset[str]) -> None:
        definition = find_definition(name)
        if not definition or name in dependents or definition.source in definitions_by_source:
            return
        # A function that is called at import time needs its own dependencies at that moment.
        called_names = add_dependencies(filter(is_function, definition.needs_on_load), find_definition)
        if name in patches:  # It runs at import time if a graph is being built.
            called_names |= add_dependencies(definition.needs, find_definition)
        for dependency in sorted(definition.needs_on_load | called_names):
            add_definition(dependency, dependents | {name})
        definitions_by_source[definition.source] = definition

    all_names = add_dependencies(names, find_definition)
    for name in sorted(all_names, key=lambda name: (name in patches, name.startswith("_"), name.lower(), name)):
        add_definition(name, frozenset())
    return list(definitions_by_source.values())


def rename_helpers(definition: HelperDefinition, new_names: Mapping[str, str]) -> HelperDefinition:
    """Apply `new_names` to the name of `definition` and to its references, but not to attributes or methods."""
    source = definition.source
    for name in new_names.keys() & {definition.name, *definition.needs}:
        source = re.sub(rf"(?<![\w.])(?<! def ){name}\b", new_names[name], source)
    return replace(
        definition,
        name=new_names.get(definition.name, definition.name),
        source=source,
        needs=frozenset(new_names.get(name, name) for name in definition.needs),
        needs_on_load=frozenset(new_names.get(name, name) for name in definition.needs_on_load),
    )


def _format_imports(statements: Iterable[str]) -> str:
    groups: tuple[dict[str, list[str]], ...] = ({}, {})
    for statement in sorted(statements, key=lambda line: (line.startswith("from "), line)):
        head, _, name = statement.partition(" import ")
        is_third_party = statement.split()[1].partition(".")[0] not in sys.stdlib_module_names
        groups[is_third_party].setdefault(head, []).append(name)
    blocks = [
        "".join(f"{head} import {', '.join(names)}\n" if names[0] else f"{head}\n" for head, names in group.items())
        for group in groups
    ]
    return "".join(f"\n{block}" for block in blocks if block)


def join_definitions(definitions: Collection[HelperDefinition]) -> str:
    """Return the imports of `definitions`, followed by their sources."""
    imports = _format_imports({line for definition in definitions for line in definition.imports})
    return imports + "".join(f"\n\n{definition.source}\n" for definition in definitions)
