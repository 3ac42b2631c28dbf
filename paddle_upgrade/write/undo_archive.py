"""The file format of a saved run: a zip archive with a manifest, and each file's bytes before and after."""

import json
import os
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field

from paddle_upgrade.core.errors import UpgradeError
from paddle_upgrade.write.atomic_write import open_replacement
from paddle_upgrade.write.file_change import FileChange

_FORMAT_VERSION = 1
_MANIFEST_NAME = "manifest.json"


class UndoArchiveError(UpgradeError):
    """The undo data cannot be used."""

    def __init__(self, path: str, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.cause = path, cause


@dataclass
class UndoArchive:
    """The changes of one invocation of the tool."""

    path: str
    changes: list[FileChange]
    directory_id: str
    """Identifies the undo directory that the archive was created in, as opposed to a copy of it."""
    hook_run_id: str | None = None
    """Shared by the batches of one pre-commit run."""
    unwritten_paths: list[str] = field(default_factory=list)
    """The source files that the run planned to change, and did not."""
    is_partially_undone: bool = False

    def is_continuation_of(self, previous: UndoArchive) -> bool:
        """Whether one --undo reverts both archives."""
        if self.hook_run_id is not None and self.hook_run_id == previous.hook_run_id:
            return True
        return not {change.path for change in self.changes}.isdisjoint(previous.unwritten_paths)


def _get_base_directory(archive_path: str) -> str:
    """Paths are stored relative to the working directory of the run, so that it can be moved."""
    return os.path.dirname(os.path.dirname(archive_path))


def write_undo_archive(archive: UndoArchive) -> None:
    base_directory = _get_base_directory(archive.path)

    def make_relative(paths: Iterable[str]) -> list[str]:
        return [os.path.relpath(path, base_directory) for path in paths]

    entries = []
    with open_replacement(archive.path) as file, zipfile.ZipFile(file, "w") as zip_file:
        for index, change in enumerate(archive.changes):
            path, *dependencies = make_relative([change.path, *change.dependencies])
            entries.append({"path": path, "created": change.old is None, "needs": dependencies})
            zip_file.writestr(f"old/{index}", change.old or b"")
            zip_file.writestr(f"new/{index}", change.new)
            if change.interim is not None:
                zip_file.writestr(f"interim/{index}", change.interim)
        manifest = {
            "format": _FORMAT_VERSION,
            "identity": archive.directory_id,
            "hook_run": archive.hook_run_id,
            "unwritten": make_relative(archive.unwritten_paths),
            "partially_undone": archive.is_partially_undone,
            "files": entries,
        }
        zip_file.writestr(_MANIFEST_NAME, json.dumps(manifest))


def read_undo_archive(archive_path: str) -> UndoArchive:
    try:
        with zipfile.ZipFile(archive_path) as zip_file:
            return _parse_archive(archive_path, zip_file)
    except (zipfile.BadZipFile, ValueError, KeyError, TypeError) as error:
        cause = f"the undo archive is corrupt ({error}); delete it to continue without it"
        raise UndoArchiveError(archive_path, cause) from error


def _parse_archive(archive_path: str, zip_file: zipfile.ZipFile) -> UndoArchive:
    base_directory = _get_base_directory(archive_path)

    def make_absolute(paths: Iterable[str]) -> list[str]:
        return [os.path.normpath(os.path.join(base_directory, path)) for path in paths]

    manifest = json.loads(zip_file.read(_MANIFEST_NAME))
    if manifest["format"] != _FORMAT_VERSION:
        raise UndoArchiveError(archive_path, f"undo format {manifest['format']} requires a newer paddle-upgrade")
    member_names = set(zip_file.namelist())
    changes = []
    for index, entry in enumerate(manifest["files"]):
        path, *dependencies = make_absolute([entry["path"], *entry["needs"]])
        old = None if entry["created"] else zip_file.read(f"old/{index}")
        interim = zip_file.read(f"interim/{index}") if f"interim/{index}" in member_names else None
        changes.append(FileChange(path, old, zip_file.read(f"new/{index}"), tuple(dependencies), interim))
    # Release 0.1.0 stored its options after the directory id, and none of the optional keys.
    return UndoArchive(
        archive_path,
        changes,
        directory_id=str(manifest["identity"]).partition(" ")[0],
        hook_run_id=manifest.get("hook_run"),
        unwritten_paths=make_absolute(manifest.get("unwritten", [])),
        is_partially_undone=manifest.get("partially_undone", False),
    )
