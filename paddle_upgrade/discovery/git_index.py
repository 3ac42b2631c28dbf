"""Queries git for the tracked files, and detects a pre-commit run."""

import os
from contextlib import suppress
lazy import subprocess

from paddle_upgrade.core.paths import list_ancestors


def is_hook_run() -> bool:
    return os.environ.get("PRE_COMMIT") == "1"


def get_hook_run_id() -> str | None:
    """Returns a value that the batches of one pre-commit run share, or None outside pre-commit."""
    if not is_hook_run():
        return None
    # On Windows each batch has a launcher process of its own. In containers, successive runs have equal process ids.
    parent_id = 0 if os.name == "nt" else os.getppid()
    index_time = 0
    with suppress(OSError):
        index_time = os.stat(os.environ.get("GIT_INDEX_FILE", ".git/index")).st_mtime_ns
    return f"{parent_id} {index_time}"


class GitIndex:
    """Runs git at most once for each repository, on the first query about it."""

    def __init__(self) -> None:
        self.failures: dict[str, str] = {}
        """The cause for each repository whose files git could not list."""
        self._repositories: dict[str, str | None] = {}
        self._tracked_paths: dict[str, set[str]] = {}

    def find_repository(self, path: str) -> str | None:
        """Returns the root of the work tree that contains `path`."""
        directory = os.path.dirname(path)
        if directory not in self._repositories:
            self._repositories[directory] = next(filter(_is_work_tree_root, list_ancestors(path)), None)
        return self._repositories[directory]

    def is_tracked(self, path: str) -> bool:
        """Whether `path` is a tracked file or submodule, or a directory that contains one."""
        repository = self.find_repository(path)
        if repository is None:
            return False
        if repository not in self._tracked_paths:
            self._tracked_paths[repository] = self._list_tracked_paths(repository)
        return path in self._tracked_paths[repository]

    def _list_tracked_paths(self, repository: str) -> set[str]:
        environment = dict(os.environ)
        if repository != os.getcwd():  # In a hook these describe the repository of the working directory.
            for name in ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"):
                environment.pop(name, None)
        # core.fsmonitor names a program, which reading a project must not start.
        command = ["git", "-c", "core.fsmonitor=", "-C", repository, "ls-files", "-z"]
        try:
            process = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
        except OSError as error:
            self.failures[repository] = f"git: {error.strerror}"
            return set()
        if process.returncode != 0:
            self.failures[repository] = os.fsdecode(process.stderr).partition("\n")[0]
        tracked_paths = {repository}
        for name in os.fsdecode(process.stdout).split("\0")[:-1]:
            path = os.path.normpath(os.path.join(repository, name))
            while path not in tracked_paths:
                tracked_paths.add(path)
                path = os.path.dirname(path)
        return tracked_paths


def _is_work_tree_root(directory: str) -> bool:
    git_path = os.path.join(directory, ".git")
    return os.path.isfile(git_path) or os.path.exists(os.path.join(git_path, "HEAD"))
