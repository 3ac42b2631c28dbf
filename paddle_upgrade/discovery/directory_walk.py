"""Lists the files below a directory, without following symbolic links."""

import os
import re
from dataclasses import dataclass, field

from paddle_upgrade.discovery.git_index import GitIndex
from paddle_upgrade.discovery.gitignore import GitignoreMatcher
from paddle_upgrade.rule_loader.package_names import HELPERS

UNDO_DIRECTORY = ".paddle-upgrade-undo"
VERSION_CONTROL_DIRECTORIES = (".git", ".hg", ".svn")
SKIPPED_DIRECTORIES = frozenset(
    (*VERSION_CONTROL_DIRECTORIES, UNDO_DIRECTORY, ".tox", ".nox", ".eggs", ".ipynb_checkpoints", "__pycache__",
     "node_modules", "site-packages")
)  # fmt: skip
ENVIRONMENT_MARKERS = frozenset(("pyvenv.cfg", "conda-meta"))
SOURCE_SUFFIXES = (".py", ".ipynb")
REQUIREMENTS_DIRECTORY = "requirements"
_REQUIREMENT_FILE_NAME = re.compile(
    r".*(req|constraint).*\.(txt|in|pip)|(.*(env|conda).*|meta|\.gitlab-ci)\.ya?ml|setup\.(py|cfg)|tox\.ini"
    r"|(pyproject|pixi)\.toml|Pipfile|(.*\.)?(Docker|Container)file([._-].*)?|.*\.sh",
    re.IGNORECASE,
)


@dataclass
class DirectoryContents:
    sources: list[str] = field(default_factory=list)
    requirement_files: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    """The symbolic links to directories, and those with the name of a source file."""
    errors: list[OSError] = field(default_factory=list)


def is_helper_module(path: str) -> bool:
    return path.endswith(os.sep + HELPERS + ".py")


def is_source(path: str) -> bool:
    return path.lower().endswith(SOURCE_SUFFIXES) and not is_helper_module(path)


def is_requirement_file(directory: str, name: str) -> bool:
    """Whether the file may state which Paddle release to install."""
    if name.endswith((".txt", ".in")) and os.path.basename(directory) == REQUIREMENTS_DIRECTORY:
        return True
    return _REQUIREMENT_FILE_NAME.fullmatch(name) is not None


def walk_directory(top: str, git_index: GitIndex | None = None) -> DirectoryContents:
    gitignore = GitignoreMatcher(top, git_index or GitIndex())
    contents = DirectoryContents()
    worklist = [top]
    for directory in worklist:
        try:
            entries = list(os.scandir(directory))
        except OSError as error:
            contents.errors.append(error)
            continue
        if directory != top and any(entry.name in ENVIRONMENT_MARKERS for entry in entries):
            continue
        for entry in entries:
            if entry.name in SKIPPED_DIRECTORIES:
                continue
            if entry.is_dir(follow_symlinks=False):
                if not gitignore.is_ignored(entry.path, is_directory=True):
                    worklist.append(entry.path)
            else:
                _classify_file(directory, entry, gitignore, contents)
    return contents


def _classify_file(
    directory: str, entry: os.DirEntry[str], gitignore: GitignoreMatcher, contents: DirectoryContents
) -> None:
    path = entry.path
    if entry.is_symlink():
        if (is_source(path) or os.path.isdir(path)) and not gitignore.is_ignored(path):
            contents.links.append(path)
    elif is_source(path) and not gitignore.is_ignored(path):
        contents.sources.append(path)
    if is_requirement_file(directory, entry.name) and not gitignore.is_ignored(path):
        contents.requirement_files.append(path)
