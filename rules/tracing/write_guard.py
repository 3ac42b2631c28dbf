"""Protects the user's files where no overlay can be mounted, and the script runs in a mirror of symbolic links."""

from __future__ import annotations

import builtins
import errno
import functools
import io
import os
import shutil
from typing import Any

from .paddle_api import get_base, wrap_attribute

_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# The functions of `os` that change a directory entry, with the positions of the paths that they change.
_ENTRY_FUNCTIONS = {
    "mkdir": [0],
    "rmdir": [0],
    "remove": [0],
    "unlink": [0],
    "rename": [0, 1],
    "replace": [0, 1],
    "link": [1],
    "symlink": [1],
}


class WriteGuard:
    """A write through a link goes to a private copy. A write to a path in `guarded_paths` itself is refused."""

    def __init__(self, guarded_paths: list[str], writable_directory: str) -> None:
        self._prefixes = tuple(os.path.join(path, "") for path in guarded_paths)
        self._writable_prefix = os.path.join(writable_directory, "")

    def _is_guarded(self, real_path: str) -> bool:
        path = os.path.join(real_path, "")
        return path.startswith(self._prefixes) and not path.startswith(self._writable_prefix)

    def _check_entry(self, path: Any) -> None:
        directory, name = os.path.split(os.path.abspath(os.fsdecode(path)))
        if self._is_guarded(os.path.join(os.path.realpath(directory), name)):
            reason = "--verify does not let a script modify the project by an absolute path; use a relative path"
            raise PermissionError(errno.EACCES, reason, os.fsdecode(path))

    def _prepare_write(self, path: Any, keeps_content: bool) -> None:
        if isinstance(path, int):
            return
        self._check_entry(path)
        target = os.path.realpath(os.fsdecode(path))
        if self._is_guarded(target):
            os.unlink(path)
            if keeps_content and os.path.exists(target):
                shutil.copy(target, os.fsdecode(path))

    def install_python_hooks(self) -> None:
        if not self._prefixes:
            return

        def open_file(original: Any, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
            if set(mode) & set("wax+"):
                self._prepare_write(file, "w" not in mode)
            return original(file, mode, *args, **kwargs)

        def open_descriptor(original: Any, path: Any, flags: int, *args: Any, **kwargs: Any) -> Any:
            if flags & _WRITE_FLAGS:
                self._prepare_write(path, not flags & os.O_TRUNC)
            return original(path, flags, *args, **kwargs)

        def change_file(original: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
            self._prepare_write(path, True)
            return original(path, *args, **kwargs)

        def change_entries(positions: list[int], original: Any, *args: Any, **kwargs: Any) -> Any:
            for position in positions:
                for path in args[position : position + 1]:
                    self._check_entry(path)
            return original(*args, **kwargs)

        _wrap_function(builtins, "open", open_file)
        _wrap_function(io, "open", open_file)
        _wrap_function(os, "open", open_descriptor)
        for name in ("truncate", "chmod", "utime"):
            _wrap_function(os, name, change_file)
        for name, positions in _ENTRY_FUNCTIONS.items():
            _wrap_function(os, name, functools.partial(change_entries, positions))
        _wrap_function(shutil, "rmtree", functools.partial(change_entries, [0]))  # It removes by file descriptor.

    def install_paddle_hooks(self) -> None:
        """Paddle's save operators open their files in C++."""

        def append_operator(original: Any, block: Any, *args: Any, **kwargs: Any) -> Any:
            if kwargs.get("type") in ("save", "save_combine") and kwargs["attrs"].get("file_path"):
                self._prepare_write(kwargs["attrs"]["file_path"], False)
            return original(block, *args, **kwargs)

        if self._prefixes:
            wrap_attribute(get_base().framework.Block, "append_op", append_operator)


def _wrap_function(module: Any, name: str, wrapper: Any) -> None:
    """A partial, like the built-in function that it replaces, does not become a method when a class stores it."""
    setattr(module, name, functools.partial(wrapper, getattr(module, name)))
