"""Generates paddle_legacy.py, and extends a stored one without losing edits or breaking the code that calls it."""

import ast
import itertools
import re
from collections.abc import Collection, Container, Iterable
from dataclasses import replace
from functools import cache, cached_property

from paddle_upgrade.plan.derived_helpers import find_helper, is_removed_helper
from paddle_upgrade.rule_loader import helper_sources
from paddle_upgrade.rule_loader.graph_patches import load_patch_triggers
from paddle_upgrade.rule_loader.helper_sources import HelperDefinition, compute_fingerprint, is_private
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.syntax.document import LineEdit, ScriptDocument, SourceError
from paddle_upgrade.syntax.parsed_source import IMPORTS, ParsedSource
from paddle_upgrade.write.helper_assembly import (
    DefinitionLookup,
    add_dependencies,
    join_definitions,
    rename_helpers,
    select_patches,
    sort_definitions,
)

FILE_NAME = HELPERS + ".py"
_SIGNATURE = "# Written by paddle-upgrade, format "
_FORMAT = "1"
_FIRST_LINE = f"{_SIGNATURE}{_FORMAT}. Commit it; later runs add to it and keep your edits.\n"
_CHECKSUM_LINE = re.compile(r"^# Checksum (?P<checksum>\w+), helper version (?P<version>\w+)\.\n", re.MULTILINE)
_PREAMBLE = '''\
"""Paddle 1.x behavior that the current API cannot express. Requires only Paddle and numpy."""

from __future__ import annotations
'''
# Stored files are recognized by this exact text.
_FORWARDING_BODY = '''\
"""Loads the paddle_legacy.py of a parent directory, which holds the helpers of this project."""

from pathlib import Path as _Path

_SHARED_PATH = _Path(__file__).resolve().parents[{level}] / "paddle_legacy.py"
exec(compile(_SHARED_PATH.read_bytes(), _SHARED_PATH, "exec"))
'''
_OTHER_COPIES_HOOK = "__getattr__"
_RETAINED_COMMENT = "# Retained for code that an earlier version of paddle-upgrade upgraded.\n"


def _add_header(body: str, version: str) -> str:
    return f"{_FIRST_LINE}# Checksum {compute_fingerprint(body)}, helper version {version}.\n{body}"


def _resolve_patches(names: Collection[str], find_definition: DefinitionLookup = find_helper) -> set[str]:
    """Return `names` with exactly the optional patches that apply."""
    return ({*names} - load_patch_triggers().keys()) | select_patches(names, find_definition)


def _generate_source(names: Collection[str], find_definition: DefinitionLookup = find_helper) -> str:
    root_names = {*_resolve_patches(names, find_definition), _OTHER_COPIES_HOOK}
    body = _PREAMBLE + join_definitions(sort_definitions(root_names, find_definition))
    return _add_header(body, helper_sources.compute_helper_version())


@cache
def generate_helper_module(names: frozenset[str]) -> bytes:
    _check_helpers_available(names)
    return _generate_source(names).encode()


@cache
def generate_forwarding_module(level: int) -> bytes:
    """`level` counts the directories up to the one that holds the helpers."""
    return _add_header(_FORWARDING_BODY.format(level=level), version="0").encode()


def _check_helpers_available(names: Iterable[str]) -> None:
    """Raise if one of `names`, which a file lacks, is a released helper that can no longer be generated."""
    if removed_names := sorted(filter(is_removed_helper, names)):
        raise SourceError(
            f"lacks {', '.join(removed_names)}, which only an earlier version generated; restore this file from "
            "version control, or upgrade the original sources again"
        )


def _choose_unused_names(names: Iterable[str], stored_names: Container[str]) -> dict[str, str]:
    new_names = {}
    for name in names:
        candidates = (f"{name}_{number}" for number in itertools.count(1))
        new_names[name] = next(new for new in candidates if new not in stored_names and not find_helper(new))
    return new_names


class HelperModule:
    """An existing paddle_legacy.py."""

    def __init__(self, data: bytes) -> None:
        self._script = ScriptDocument(data)
        signature = next((line for line in self._script.text.split("\n") if line.startswith(_SIGNATURE)), None)
        if signature is None:
            raise SourceError("was not written by paddle-upgrade, which needs this name; rename it and run again")
        if signature.removeprefix(_SIGNATURE).partition(".")[0] != _FORMAT:
            raise SourceError("was written by a newer paddle-upgrade")
        try:
            self._definitions = helper_sources.parse_definitions(self._script.text)
        except (SyntaxError, ValueError) as error:
            raise SourceError(f"not valid Python 3: {error}", getattr(error, "lineno", 1) or 1) from error
        self._checksum_line = _CHECKSUM_LINE.search(self._script.text)

    def defines_helpers(self, names: frozenset[str]) -> bool:
        return self._definitions.keys() >= _resolve_patches(names, self._find_stored_or_current)

    def _find_stored_or_current(self, name: str) -> HelperDefinition | None:
        return self._definitions.get(name) or find_helper(name)

    @cached_property
    def is_edited(self) -> bool:
        text = self._script.text
        if line := self._checksum_line:
            return text[: line.start()] != _FIRST_LINE or compute_fingerprint(text[line.end() :]) != line["checksum"]
        migration = helper_sources.load_migration()
        unedited_by_line = {
            definition.node.lineno: definition
            for name, definition in self._definitions.items()
            if compute_fingerprint(definition.source) == migration.fingerprints.get(name)
        }
        body = join_definitions([unedited_by_line[line] for line in sorted(unedited_by_line)])
        return text != _FIRST_LINE + migration.preamble + body

    def is_outdated(self) -> bool:
        """Whether generating the file again would give newer helpers, and lose none."""
        if any(map(is_removed_helper, self._definitions)):
            return False
        return not self._checksum_line or self._checksum_line["version"] != helper_sources.compute_helper_version()

    def with_helpers(self, names: frozenset[str]) -> bytes:
        """Return the file with `names` defined. An unedited file is also renewed; an edited one is only appended to."""
        _check_helpers_available(names - self._definitions.keys())
        line_count = len(self._script.text.removesuffix("\n").split("\n"))
        if self.is_edited:
            return self._script.apply_edits(self._append_missing_helpers(names, line_count))
        retained = self._get_retained_definitions()
        stored_names = {name for name in self._definitions if not is_private(name) or name in load_patch_triggers()}
        source = _generate_source(stored_names | names, lambda name: retained.get(name) or find_helper(name))
        lines = source.removesuffix("\n").split("\n")
        return self._script.apply_edits([LineEdit(1, line_count, lines)])

    def _must_retain(self, name: str) -> bool:
        """Whether the code that calls the stored public helper would break with the current one."""
        if not find_helper(name) or self._definitions[name].source.startswith(_RETAINED_COMMENT):
            return True
        if self._checksum_line:
            return False
        return not helper_sources.load_migration().retained.isdisjoint(add_dependencies([name], self._definitions.get))

    def _get_retained_definitions(self) -> dict[str, HelperDefinition]:
        """Return the stored public helpers that must stay, and the stored private helpers that they depend on."""
        stored = self._definitions
        public_names = {name for name in stored if not is_private(name) and self._must_retain(name)}
        private_names = set(filter(is_private, add_dependencies(public_names, stored.get)))
        new_names = _choose_unused_names(filter(find_helper, private_names), stored)
        retained = {}
        for name in public_names | private_names:
            definition = rename_helpers(stored[name], new_names)
            if name in public_names:
                source = _RETAINED_COMMENT + definition.source.removeprefix(_RETAINED_COMMENT)
                definition = replace(definition, source=source)
            retained[definition.name] = definition
        return retained

    def _find_missing_helper(self, name: str) -> HelperDefinition | None:
        """Return the current definition, unless the stored one can serve: it is public, or has the same code."""
        current, stored = find_helper(name), self._definitions.get(name)
        if current and stored and (not is_private(name) or ast.compare(current.node, stored.node)):
            return None
        return current

    def _append_missing_helpers(self, names: frozenset[str], line_count: int) -> list[LineEdit]:
        missing_names = _resolve_patches(names, self._find_stored_or_current) - self._definitions.keys()
        missing = sort_definitions(missing_names, self._find_missing_helper)
        conflicts = [definition.name for definition in missing if definition.name in self._definitions]
        new_names = _choose_unused_names(conflicts, self._definitions)
        sources = [rename_helpers(definition, new_names).source for definition in missing]
        added_lines = [line for source in sources for line in ("", "", *source.split("\n"))]

        syntax = ParsedSource(self._script.text)
        required_imports = {line for definition in missing for line in definition.imports}
        imports = sorted(line for line in required_imports if line.split()[-1] not in syntax.module_scope.bindings)
        import_ends = [statement.end_lineno or 0 for statement in syntax.tree.body if isinstance(statement, IMPORTS)]
        last_import = max(import_ends, default=0)
        return [LineEdit(last_import + 1, last_import, imports), LineEdit(line_count + 1, line_count, added_lines)]
