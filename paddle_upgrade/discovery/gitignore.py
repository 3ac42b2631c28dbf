"""Gitignore patterns, from .gitignore files and from `exclude`."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

lazy from pathspec import GitIgnoreSpec, Pattern

from paddle_upgrade.discovery.git_index import GitIndex
from paddle_upgrade.syntax.document import SourceError, read_source

_TRAILING_STARS = re.compile(r"(?:(?<![^/])|(?<=^!))\*\*?(?=/? *$)")


def _compile_pattern(line: str) -> Sequence[Pattern]:
    # If the last component consists of stars, pathspec's match ends early; `?*` is equivalent and matches to the end.
    line = _TRAILING_STARS.sub(lambda stars: "**/?*" if stars[0] == "**" else "?*", line)
    with suppress(ValueError, re.error):  # Like git, skip an invalid pattern.
        return GitIgnoreSpec.from_lines([line]).patterns
    return ()


class IgnorePatterns:
    def __init__(self, lines: Iterable[str]) -> None:
        patterns = [pattern for line in lines for pattern in _compile_pattern(line)]
        self._reversed_patterns = [pattern for pattern in reversed(patterns) if pattern.include is not None]

    def __bool__(self) -> bool:
        return bool(self._reversed_patterns)

    def match_entry(self, components: Sequence[str], is_directory: bool) -> bool | None:
        """Whether the entry itself is ignored, or None if no pattern matches it."""
        path = "/".join(components)
        name_offset = len(path) - len(components[-1])
        for pattern in self._reversed_patterns:
            result = pattern.match_file(path + "/" if is_directory else path)
            # pathspec also matches paths below a directory. Git decides for each entry, so `!a` includes only `a`.
            if result and result.match.end() > name_offset:
                return pattern.include
        return None

    def match_path(self, components: Sequence[str], is_directory: bool = False) -> bool:
        """Whether the entry, or a directory that contains it, is ignored."""
        if any(self.match_entry(components[:end], is_directory=True) for end in range(1, len(components))):
            return True
        return bool(self.match_entry(components, is_directory))


def split_relative_path(directory: str, path: str) -> list[str]:
    return path[len(directory) :].lstrip(os.sep).split(os.sep)


class _IgnoreFile(NamedTuple):
    directory: str
    patterns: IgnorePatterns


class GitignoreMatcher:
    """Applies the .gitignore files to the paths below `top`."""

    def __init__(self, top: str, git_index: GitIndex) -> None:
        self._top = top
        self._git_index = git_index
        self._ignore_files: dict[str, list[_IgnoreFile]] = {}
        self._matched_directories: dict[str, bool] = {}

    def is_ignored(self, path: str, *, is_directory: bool = False) -> bool:
        """As in git, a tracked path is never ignored."""
        return self._match_path(path, is_directory) and not self._git_index.is_tracked(path)

    def _match_path(self, path: str, is_directory: bool) -> bool:
        directory = os.path.dirname(path)
        if self._match_directory(directory):
            return True
        for ignore_file in self._load_ignore_files(directory):
            is_match = ignore_file.patterns.match_entry(split_relative_path(ignore_file.directory, path), is_directory)
            if is_match is not None:
                return is_match
        return False

    def _match_directory(self, directory: str) -> bool:
        if directory not in self._matched_directories:
            is_top = len(directory) <= len(self._top) or _is_repository_root(directory)
            self._matched_directories[directory] = not is_top and self._match_path(directory, is_directory=True)
        return self._matched_directories[directory]

    def _load_ignore_files(self, directory: str) -> list[_IgnoreFile]:
        """Returns the files that apply in `directory`, innermost first."""
        if directory not in self._ignore_files:
            ignore_files = self._read_ignore_file(directory)
            parent = os.path.dirname(directory)
            if parent != directory and not _is_repository_root(directory):
                ignore_files += self._load_ignore_files(parent)
            self._ignore_files[directory] = ignore_files
        return self._ignore_files[directory]

    def _read_ignore_file(self, directory: str) -> list[_IgnoreFile]:
        try:
            data = read_source(os.path.join(directory, ".gitignore"))
        except SourceError:
            return []
        patterns = IgnorePatterns(data.decode("utf-8-sig", "surrogateescape").splitlines())
        # A directory that is named on the command line is read even if an outer file ignores it.
        is_outer = len(directory) < len(self._top)
        if is_outer and patterns.match_path(split_relative_path(directory, self._top), is_directory=True):
            return []
        return [_IgnoreFile(directory, patterns)]


def _is_repository_root(directory: str) -> bool:
    return os.path.exists(os.path.join(directory, ".git"))
