"""Writes and reads directory trees."""

import textwrap
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]


def write_tree(directory, files):
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())


def read_tree(directory):
    """Every file but the undo data and git's own."""
    skipped = {".paddle-upgrade-undo", ".git"}
    paths = (path for path in directory.rglob("*") if path.is_file() and skipped.isdisjoint(path.parts))
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}
