"""Makes directories read-only for a process and its descendants, with Landlock, which needs no privilege."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_QUERY_VERSION = _RULE_PATH_BENEATH = 1
_PR_SET_NO_NEW_PRIVS = 38
_FIRST_VERSION_WITH_TRUNCATE = 3
_FILE_RIGHTS = 1 << 1 | 1 << 14
"""Writing and truncating."""
_DIRECTORY_RIGHTS = _FILE_RIGHTS | sum(1 << bit for bit in range(4, 14))
"""Also creating, removing and moving entries."""


def _make_system_call(number: int, *arguments: int | bytes | None) -> int:
    values = [ctypes.c_long(value) if isinstance(value, int) else value for value in (number, *arguments)]
    result: int = ctypes.CDLL(None, use_errno=True).syscall(*values)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def is_landlock_available() -> bool:
    """It takes Linux 6.2."""
    if sys.platform != "linux":
        return False
    try:
        return _make_system_call(_CREATE_RULESET, None, 0, _QUERY_VERSION) >= _FIRST_VERSION_WITH_TRUNCATE
    except OSError:
        return False


def _list_other_paths(paths: list[Path]) -> Iterator[Path]:
    """Landlock rules can only allow, so everything beside `paths` and their ancestors needs one."""
    ancestors = {ancestor for path in paths for ancestor in path.parents}
    for ancestor in ancestors:
        with suppress(PermissionError):
            yield from (child for child in ancestor.iterdir() if child not in ancestors and child not in paths)


def deny_writes(paths: list[Path], writable_directory: Path) -> None:
    """A new file cannot be created directly in an ancestor of `paths` either."""
    ruleset = _make_system_call(_CREATE_RULESET, struct.pack("=Q", _DIRECTORY_RIGHTS), 8, 0)
    for path in (*_list_other_paths(paths), writable_directory):
        with suppress(OSError):  # It was deleted since, or cannot have a rule; either way it stays read-only.
            descriptor = os.open(path, os.O_PATH | os.O_NOFOLLOW)
            try:
                rights = _DIRECTORY_RIGHTS if path.is_dir(follow_symlinks=False) else _FILE_RIGHTS
                _make_system_call(_ADD_RULE, ruleset, _RULE_PATH_BENEATH, struct.pack("=Qi", rights, descriptor), 0)
            finally:
                os.close(descriptor)
    ctypes.CDLL(None).prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _make_system_call(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
