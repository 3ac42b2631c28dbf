"""Operations on absolute, normalized paths. None accesses the file system."""

import os
from collections.abc import Container


def is_inside(path: str, directory: str) -> bool:
    """Whether `path` is `directory` or is below it."""
    return path == directory or path.startswith(os.path.join(directory, ""))


def is_inside_any(path: str, directories: Container[str]) -> bool:
    return any(candidate in directories for candidate in (path, *list_ancestors(path)))


def list_ancestors(path: str, top: str | None = None) -> list[str]:
    """Returns the directories that contain `path`, innermost first, up to and including `top`."""
    ancestors = []
    while path != top and (parent := os.path.dirname(path)) != path:
        ancestors.append(parent)
        path = parent
    return ancestors
