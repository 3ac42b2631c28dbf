"""Finds the files to upgrade, and the project root of each."""

import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from paddle_upgrade.core.findings import NOTE, Finding, make_error_finding
from paddle_upgrade.core.paths import list_ancestors
from paddle_upgrade.discovery.directory_walk import (
    ENVIRONMENT_MARKERS,
    REQUIREMENTS_DIRECTORY,
    SKIPPED_DIRECTORIES,
    SOURCE_SUFFIXES,
    UNDO_DIRECTORY,
    VERSION_CONTROL_DIRECTORIES,
    is_helper_module,
    is_requirement_file,
    walk_directory,
)
from paddle_upgrade.discovery.exclusion import ExcludeMatcher
from paddle_upgrade.discovery.git_index import GitIndex
from paddle_upgrade.discovery.gitignore import GitignoreMatcher
from paddle_upgrade.discovery.project_state import STATE_FILE_NAME
from paddle_upgrade.discovery.symbolic_links import report_links_to_other_projects, report_unfollowed_links
from paddle_upgrade.syntax.document import SourceError, read_source


@dataclass
class DiscoveredFiles:
    sources_by_root: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The files to upgrade under each project root."""
    sources_by_directory: dict[str, list[str]] = field(default_factory=dict)
    """All source files below each given directory, including the excluded ones."""
    requirement_files: set[str] = field(default_factory=set)
    """Those in the given directories, and those above a given path up to its project root."""
    findings: list[Finding] = field(default_factory=list)
    """An error for each unreadable path, and a note for each skipped one."""


def find_sources(paths: Sequence[str], exclusion: ExcludeMatcher, unsaved_paths: Collection[str]) -> DiscoveredFiles:
    """`unsaved_paths` need not exist on disk."""
    real_paths = {os.path.realpath(path) for path in paths}
    relative_paths = {os.path.realpath(path) for path in paths if not os.path.isabs(path)}
    collector = _FileCollector(exclusion)
    discovered = collector.discovered
    for path in sorted(real_paths):
        if os.path.lexists(path) or path in unsaved_paths:
            collector.add_path(path, is_relative=path in relative_paths)
        else:
            discovered.findings.append(make_error_finding(path, "no such file or directory"))
    discovered.findings += report_unfollowed_links(collector.links, real_paths)
    discovered.findings += report_links_to_other_projects(paths, discovered.sources_by_root)
    for repository, cause in collector.git_index.failures.items():
        message = f"Files that match .gitignore are skipped even if tracked, because git ls-files failed: {cause}"
        discovered.findings.append(Finding(repository, None, 1, 1, "skipped", NOTE, message))
    return discovered


def walk_sources(top: str) -> list[str]:
    return walk_directory(top).sources


def find_nearest_directory(directory: str, *names: str) -> str | None:
    """Returns `directory` or its nearest ancestor that contains one of `names`."""
    for candidate in (directory, *list_ancestors(directory)):
        if _contains_any(candidate, names):
            return candidate
    return None


class _FileCollector:
    def __init__(self, exclusion: ExcludeMatcher) -> None:
        self.discovered = DiscoveredFiles()
        self.links: set[str] = set()
        self.git_index = GitIndex()
        self._exclusion = exclusion
        self._gitignores: dict[str, GitignoreMatcher] = {}
        self._searched_directories: set[str] = set()

    def add_path(self, path: str, *, is_relative: bool) -> None:
        if UNDO_DIRECTORY in path.split(os.sep) or is_helper_module(path):
            return
        root = self._find_root(path, is_relative)
        if os.path.isdir(path):
            self._add_directory(path, root)
        elif reason := self._get_skip_reason(path, root):
            self.discovered.findings.append(Finding(path, None, 1, 1, "skipped", NOTE, reason))
            return
        else:
            self.discovered.sources_by_root[root].add(path)
        for directory in list_ancestors(path, root):
            self._add_requirement_files(directory, root)
            self._add_requirement_files(os.path.join(directory, REQUIREMENTS_DIRECTORY), root)

    def _find_root(self, path: str, is_relative: bool) -> str:
        is_directory = os.path.isdir(path)
        directory = path if is_directory else os.path.dirname(path)
        if root := find_nearest_directory(directory, STATE_FILE_NAME, *VERSION_CONTROL_DIRECTORIES):
            return root
        for ancestor in reversed(list_ancestors(path)):
            if ancestor in self.discovered.sources_by_directory:
                return ancestor
        return path if is_directory else _get_fallback_root(path, is_relative)

    def _add_directory(self, directory: str, root: str) -> None:
        contents = walk_directory(directory, self.git_index)
        self.discovered.sources_by_directory[directory] = contents.sources
        inner_roots: dict[str, str] = {}
        for path in contents.sources:
            if not self._exclusion.is_excluded(path, root):
                self.discovered.sources_by_root[_find_inner_root(os.path.dirname(path), root, inner_roots)].add(path)
        for path in contents.requirement_files:
            if not self._exclusion.is_excluded(path, root):
                self.discovered.requirement_files.add(path)
        for link in contents.links:
            if not self._exclusion.is_excluded(link, root, is_directory=os.path.isdir(link)):
                self.links.add(link)
        for error in contents.errors:
            self.discovered.findings.append(make_error_finding(error.filename, error.strerror or str(error)))

    def _add_requirement_files(self, directory: str, root: str) -> None:
        if directory in self._searched_directories:
            return
        self._searched_directories.add(directory)
        with suppress(OSError):
            for name in os.listdir(directory):
                path = os.path.join(directory, name)
                if is_requirement_file(directory, name) and not self._exclusion.is_excluded(path, root):
                    self.discovered.requirement_files.add(path)

    def _get_skip_reason(self, path: str, root: str) -> str | None:
        """A hook names files individually, and each must be treated as in a run over `root`."""
        if self._exclusion.is_excluded(path, root):
            return "matches an exclude pattern"
        if not path.lower().endswith(SOURCE_SUFFIXES) and not _has_python_shebang(path):
            return "is neither a Python file nor a notebook"
        for directory in list_ancestors(path, root):
            if os.path.basename(directory) in SKIPPED_DIRECTORIES:
                return "is in a directory of another tool"
            if directory != root and _contains_any(directory, ENVIRONMENT_MARKERS):
                return "is in a virtual environment"
        gitignore = self._gitignores.setdefault(root, GitignoreMatcher(root, self.git_index))
        return "is untracked and matches .gitignore" if gitignore.is_ignored(path) else None


def _contains_any(directory: str, names: Collection[str]) -> bool:
    return any(os.path.lexists(os.path.join(directory, name)) for name in names)


def _get_fallback_root(path: str, is_relative: bool) -> str:
    """Outside version control, the root of a file is the directory that it was named from, or that of its package."""
    working_directory = os.getcwd()
    is_project_directory = working_directory not in (os.path.expanduser("~"), os.path.dirname(working_directory))
    ancestors = list_ancestors(path)
    if is_relative and is_project_directory and working_directory in ancestors:
        return working_directory
    non_packages = (directory for directory in ancestors if not _contains_any(directory, ["__init__.py"]))
    return next(non_packages, ancestors[-1])


def _find_inner_root(directory: str, root: str, cache: dict[str, str]) -> str:
    """A subdirectory that was upgraded separately keeps its own state file."""
    if directory not in cache:
        is_root = len(directory) <= len(root) or os.path.exists(os.path.join(directory, STATE_FILE_NAME))
        cache[directory] = directory if is_root else _find_inner_root(os.path.dirname(directory), root, cache)
    return cache[directory]


def _has_python_shebang(path: str) -> bool:
    try:
        first_line = read_source(path).partition(b"\n")[0]
    except SourceError:
        return True  # The file is then read again, and the error is reported.
    return first_line.startswith(b"#!") and b"python" in first_line
