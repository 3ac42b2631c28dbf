"""Lets two projects, each with its own top-level paddle_legacy.py, run in one process."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any


def _load_caller_copy() -> dict[str, Any]:
    """Return the globals of the caller's own paddle_legacy.py, which the copy of another project may shadow."""
    caller, own_path = sys._getframe(2).f_globals, Path(__file__).absolute()
    directories = Path(caller["__file__"]).absolute().parents if caller.keys() >= {"__file__", "paddle_legacy"} else ()
    path = next(filter(Path.is_file, (directory / own_path.name for directory in directories)), own_path)
    copies: dict[Path, dict[str, Any]] = vars(sys).setdefault("_paddle_legacy_copies", {})
    if path != own_path and path not in copies:
        namespace = copies[path] = {"__name__": __name__, "__file__": str(path)}
        exec(compile(path.read_bytes(), path, "exec"), namespace)
    return copies.get(path, {})


def __getattr__(name: str) -> Any:
    """Take a helper that this copy lacks from the caller's copy."""
    namespace = _load_caller_copy()
    if name not in namespace:
        raise AttributeError(f"{__file__} has no helper {name!r}; run paddle-upgrade to add it")
    return globals().setdefault(name, namespace[name])
