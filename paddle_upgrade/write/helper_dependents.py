"""Finds code that would break if --undo reverted a paddle_legacy.py."""

import os
import re
from contextlib import suppress

from paddle_upgrade.core.paths import list_ancestors
from paddle_upgrade.discovery.source_files import walk_sources
from paddle_upgrade.rule_loader.helper_sources import TOP_LEVEL_NAME
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.syntax.document import SourceError, read_source
from paddle_upgrade.syntax.loader import open_document
from paddle_upgrade.write.file_change import FileChange
from paddle_upgrade.write.helper_module import FILE_NAME

_IMPORT = re.compile(rf"^[^#\n]*(?:\bimport\b[^#\n]*\b{HELPERS}\b|\b{HELPERS}\s+import\b)", re.MULTILINE)
_IDENTIFIER = re.compile(r"\w+")


def find_dependent_file(change: FileChange) -> str | None:
    """Returns a source file that needs a helper which `change` added, if it is the change of a helper module.

    The search is textual, so that it also protects a file with a syntax error.
    """
    directory, name = os.path.split(change.path)
    if name != FILE_NAME or change.is_source:
        return None
    added_names = _list_defined_names(change.new) - _list_defined_names(change.old or b"")
    for path in sorted(walk_sources(directory)):
        text = _read_code(path)
        if not _IMPORT.search(text):
            continue
        inner_modules = _read_inner_helper_modules(path, directory)
        if change.old is None and not inner_modules:
            return path
        missing_names = added_names.difference(*map(_list_defined_names, inner_modules))
        if not missing_names.isdisjoint(_list_used_names(text)):
            return path
    return None


def _list_defined_names(data: bytes) -> set[str]:
    return set(TOP_LEVEL_NAME.findall(data.decode(errors="replace")))


def _list_used_names(text: str) -> set[str]:
    aliases = [f"{HELPERS}_*", *re.findall(rf"\b{HELPERS}\s+as\s+(\w+)", text)]
    attribute_names = re.findall(rf"\b(?:{'|'.join(aliases)})\.(\w+)", text)
    import_lists = re.findall(rf"\b{HELPERS}\s+import\b\s*(\([^()]*|.*)", text)
    return {*attribute_names, *_IDENTIFIER.findall(" ".join(import_lists))}


def _read_code(path: str) -> str:
    """Returns an empty string for a file that is unreadable or does not mention the helper module."""
    with suppress(SourceError):
        data = read_source(path)
        if HELPERS.encode() in data:
            return open_document(path, data).text
    return ""


def _read_inner_helper_modules(path: str, outer_directory: str) -> list[bytes]:
    """Returns the helper modules that are nearer to `path` than the one in `outer_directory`."""
    modules = []
    for directory in list_ancestors(path, outer_directory)[:-1]:
        with suppress(SourceError):
            modules.append(read_source(os.path.join(directory, FILE_NAME)))
    return modules
