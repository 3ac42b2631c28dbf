"""Gives a process a view of a project in which writes do not reach the user's files."""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

_MS_RDONLY, _MS_REMOUNT, _MS_BIND = 1, 32, 4096
# These flags of statvfs() have the values of the mount flags, which a remount in a user namespace must keep.
_LOCKED_MOUNT_FLAGS = 2 | 4 | 8
_SYSTEM_DIRECTORIES = ("/dev", "/proc", "/sys")
# A mirror holds copies of small files, which native code and shell commands can then overwrite safely.
_LARGEST_COPIED_FILE = 1 << 20
_COPY_BUDGET = 256 << 20


def _walk_entries(root: Path) -> Iterator[os.DirEntry[str]]:
    """Breadth first, without following links, and without the contents of a virtual environment or of .git."""
    directories = [str(root)]
    for directory in directories:
        try:
            entries = sorted(os.scandir(directory), key=lambda entry: entry.name)
        except OSError:
            continue
        for entry in entries:
            yield entry
            if entry.is_dir(follow_symlinks=False) and not _is_opaque_directory(entry):
                directories.append(entry.path)


def _is_opaque_directory(entry: os.DirEntry[str]) -> bool:
    return entry.name == ".git" or os.path.exists(os.path.join(entry.path, "pyvenv.cfg"))


def find_protected_paths(roots: list[Path]) -> list[Path]:
    """`roots` and the targets of the links in them, such as `output -> /mnt/checkpoints`. None contains another."""
    paths: set[Path] = set()
    worklist = list(roots)
    for path in worklist:
        if path in paths or not paths.isdisjoint(path.parents):
            continue
        paths.add(path)
        for entry in _walk_entries(path):
            if entry.is_symlink() and (entry.is_dir() or entry.is_file()):
                target = Path(os.path.realpath(entry.path))
                if target.parent != target and not any(map(target.is_relative_to, _SYSTEM_DIRECTORIES)):
                    worklist.append(target)
    return sorted(path for path in paths if paths.isdisjoint(path.parents))


def _mount(source: str, target: Path, filesystem: str, flags: int, options: str = "") -> None:
    libc = ctypes.CDLL(None, use_errno=True)
    source_bytes, target_bytes = os.fsencode(source), os.fsencode(target)
    if libc.mount(source_bytes, target_bytes, filesystem.encode(), ctypes.c_ulong(flags), options.encode()):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), str(target))


def mount_overlays(paths: list[Path], scratch_directory: Path) -> None:
    """Moves this process to a mount namespace in which writes below `paths` go to `scratch_directory`."""
    user_id, group_id = os.geteuid(), os.getegid()
    os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNS)
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"{user_id} {user_id} 1")
    Path("/proc/self/gid_map").write_text(f"{group_id} {group_id} 1")
    for path in paths:
        if not path.is_dir():
            _mount(str(path), path, "", _MS_BIND)
            _mount("", path, "", _MS_BIND | _MS_REMOUNT | _MS_RDONLY | os.statvfs(path).f_flag & _LOCKED_MOUNT_FLAGS)
            continue
        # Relative names, since the option string has no safe form for a path with a comma or a colon.
        os.chdir(tempfile.mkdtemp(dir=scratch_directory))
        os.symlink(path, "lower")
        os.mkdir("upper")
        os.mkdir("work")
        _mount("overlay", path, "overlay", 0, "lowerdir=lower,upperdir=upper,workdir=work,userxattr")


def can_mount_overlays(paths: list[Path], scratch_directory: Path) -> bool:
    """It takes Linux 5.11, and user namespaces, which many containers forbid."""
    if sys.platform != "linux" or any(map(scratch_directory.is_relative_to, paths)):
        return False
    # Only the user's own ids exist in the namespace, so an overlay cannot copy a directory of another owner.
    if any((status.st_uid, status.st_gid) != (os.geteuid(), os.getegid()) for status in map(os.stat, paths)):
        return False
    # In another process, since a process cannot leave a user namespace.
    command = [sys.executable, "-P", "-m", __name__, str(scratch_directory)]
    path_list = b"\0".join(map(os.fsencode, paths))
    return subprocess.run(command, input=path_list, capture_output=True).returncode == 0


def create_mirror(root: Path, mirror: Path, scratch_directory: Path) -> None:
    """Recreates the directories of `root` in `mirror`, with copies of small files and links to the others."""
    remaining_budget = _COPY_BUDGET
    worklist = [(root, mirror, frozenset([root]))]
    for source_root, mirror_root, ancestors in worklist:
        mirror_root.mkdir(parents=True)
        for entry in _walk_entries(source_root):
            source = Path(entry.path)
            if source.is_relative_to(scratch_directory):
                continue
            destination = mirror_root / source.relative_to(source_root)
            target = source.resolve() if entry.is_symlink() else source
            if entry.is_symlink() and target.is_relative_to(root):
                destination.symlink_to(mirror / target.relative_to(root))
            elif entry.is_symlink() and entry.is_dir() and not any(path.is_relative_to(target) for path in ancestors):
                worklist.append((target, destination, ancestors | {target}))
            elif entry.is_dir(follow_symlinks=False) and not _is_opaque_directory(entry):
                destination.mkdir()
            elif _should_copy(entry, remaining_budget):
                remaining_budget -= entry.stat().st_size
                shutil.copy2(source, destination)
            else:
                destination.symlink_to(source)


def _should_copy(entry: os.DirEntry[str], remaining_budget: int) -> bool:
    if not entry.is_file() or not os.access(entry.path, os.R_OK):
        return False
    # A module finds its data through the real path of `__file__`.
    return entry.name.endswith(".py") or entry.stat().st_size <= min(_LARGEST_COPIED_FILE, remaining_budget)


def link_siblings(root: Path, mirror_base: Path) -> Path:
    """Returns a path for the mirror of `root` from which `../data` leads to the same files."""
    for parent in reversed(root.parents):
        mirrored_parent = mirror_base / parent.relative_to(root.anchor)
        mirrored_parent.mkdir(parents=True, exist_ok=True)
        siblings = os.listdir(parent) if os.access(parent, os.R_OK) else []
        for name in siblings:
            if not root.is_relative_to(parent / name):
                (mirrored_parent / name).symlink_to(parent / name)
    return mirror_base / root.relative_to(root.anchor)


if __name__ == "__main__":
    mount_overlays([Path(os.fsdecode(path)) for path in sys.stdin.buffer.read().split(b"\0")], Path(sys.argv[1]))
