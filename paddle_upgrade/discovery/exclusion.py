"""The `exclude` patterns of a run."""

import os
from collections.abc import Sequence

from paddle_upgrade.core.paths import is_inside
from paddle_upgrade.discovery.gitignore import IgnorePatterns, split_relative_path

_RELATIVE_PREFIXES = ("./", "../", "." + os.sep, ".." + os.sep)


class ExcludeMatcher:
    def __init__(self, patterns: Sequence[str], base_directory: str) -> None:
        self._base_directory = os.path.realpath(base_directory)
        self._patterns = IgnorePatterns(patterns)
        # Shells complete paths to these forms, which are not gitignore patterns.
        paths = [pattern for pattern in patterns if os.path.isabs(pattern) or pattern.startswith(_RELATIVE_PREFIXES)]
        self._excluded_paths = [os.path.realpath(os.path.join(self._base_directory, path)) for path in paths]

    def is_excluded(self, path: str, root: str, *, is_directory: bool = False) -> bool:
        """For a `path` outside the base directory, patterns are relative to its project root `root`."""
        if any(is_inside(path, excluded_path) for excluded_path in self._excluded_paths):
            return True
        if not self._patterns:
            return False
        base_directory = self._base_directory if is_inside(path, self._base_directory) else root
        return self._patterns.match_path(split_relative_path(base_directory, path), is_directory)
