"""One version of a project, and the selection of the baseline version."""

import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.discovery.directory_walk import UNDO_DIRECTORY
from paddle_upgrade.write.undo_history import read_original_files

_REGULAR_FILE_MODES = (b"100644", b"100755")


@dataclass(frozen=True)
class SourceTree:
    """A directory with some files replaced, so that an earlier version shares the data sets of the current one."""

    root: Path
    replacements: dict[str, bytes | None] = field(default_factory=dict)
    """By relative path. None is a file that does not exist in this version."""

    def read_file(self, relative_path: str) -> bytes | None:
        if relative_path in self.replacements:
            return self.replacements[relative_path]
        path = self.root / relative_path
        return path.read_bytes() if path.is_file() else None


def find_baseline(baseline: str | None, project: Path, current_directory: Path) -> SourceTree:
    """`baseline` is a directory, a git revision, or None for the code before the last upgrade."""
    if baseline is None:
        return _load_state_before_upgrade(project, current_directory)
    if baseline and (current_directory / baseline).is_dir():
        return SourceTree((current_directory / baseline).resolve())
    return _load_git_revision(baseline, project)


def _load_state_before_upgrade(project: Path, current_directory: Path) -> SourceTree:
    # The undo data is in the directory from which the upgrade was started.
    for directory in dict.fromkeys([current_directory, project, *project.parents]):
        if not (directory / UNDO_DIRECTORY).is_dir():
            continue
        originals = {Path(path): data for path, data in read_original_files(str(directory)).items()}
        replacements = {
            str(path.relative_to(project)): data for path, data in originals.items() if path.is_relative_to(project)
        }
        if replacements:
            return SourceTree(project, replacements)
    raise ConfigurationError(
        f"--verify: found no undo data of an upgrade of {project}; "
        "pass the old code as --baseline DIRECTORY or --baseline GIT_REVISION"
    )


def _run_git(project: Path, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", project, *arguments], capture_output=True, check=True).stdout


def _load_git_revision(revision: str, project: Path) -> SourceTree:
    try:
        commit = _run_git(project, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").strip()
    except (OSError, subprocess.CalledProcessError) as error:
        raise ConfigurationError(
            f"--baseline: {revision!r} is neither a directory nor a git revision of {project}"
        ) from error
    # Unlike `git diff`, this does not write to the index. It may list a file whose content is unchanged.
    fields = _run_git(project, "diff-index", "--relative", "--no-renames", "-z", commit.decode()).split(b"\0")
    replacements: dict[str, bytes | None] = {}
    for description, path in zip(fields[::2], map(os.fsdecode, fields[1::2]), strict=False):
        old_mode, _, old_object, _, status = description.removeprefix(b":").split()
        if old_mode in _REGULAR_FILE_MODES:
            replacements[path] = _run_git(project, "cat-file", "blob", old_object.decode())
        elif status == b"A" and path.endswith(".py"):  # An added data file stays readable.
            replacements[path] = None
    return SourceTree(project, replacements)
