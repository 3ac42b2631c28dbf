"""Recognizes the build products that no source change can fix: compiled extensions and old protobuf modules."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from paddle_upgrade.syntax.ast_matchers import get_called_name
from paddle_upgrade.syntax.parsed_source import parse_source

PROTOBUF_SUFFIX = "_pb2.py"
FIRST_STRICT_PROTOBUF = 4
_EXTENSION_NAME = re.compile(r"(?P<module>.+)\.(?:cpython-|cp)(?P<major>\d)(?P<minor>\d+)[a-z]*(?:-[^/]*)?\.(?:so|pyd)")
# protoc 3.19 and later load a serialized file instead of calling these.
_DESCRIPTOR_CLASSES = {"Descriptor", "EnumDescriptor", "EnumValueDescriptor", "FieldDescriptor", "ServiceDescriptor"}


def find_foreign_extensions(paths: Iterable[str], python_versions: Collection[str]) -> dict[str, str]:
    """Maps each extension module that has no build for any of `python_versions` to the version that it is for."""
    builds_by_module: dict[str, dict[str, str]] = defaultdict(dict)
    for path in paths:
        if match := _EXTENSION_NAME.fullmatch(path):
            builds_by_module[match["module"]][path] = f"{match['major']}.{match['minor']}"
    foreign_builds = (
        builds for builds in builds_by_module.values() if set(builds.values()).isdisjoint(python_versions)
    )
    return {path: version for builds in foreign_builds for path, version in builds.items()}


def is_outdated_protobuf_module(source: bytes) -> bool:
    if b"Descriptor(" not in source:
        return False
    try:
        tree = parse_source(source.decode("utf-8-sig", "replace"))
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return False
    # Code under an `if`, as in protobuf's own descriptor_pb2.py, runs only where it is accepted.
    nodes = (node for statement in tree.body if not isinstance(statement, ast.If) for node in ast.walk(statement))
    return any(isinstance(node, ast.Call) and get_called_name(node) in _DESCRIPTOR_CLASSES for node in nodes)
