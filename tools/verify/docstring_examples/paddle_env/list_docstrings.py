"""Writes the docstrings of the names on stdin, and of their classes' public members, to the given file as JSON."""

from __future__ import annotations

import inspect
import json
import pydoc
import sys
from collections.abc import Iterator
from typing import Any


def list_documented_objects(name: str) -> Iterator[tuple[str, Any]]:
    found = pydoc.locate(name)
    yield name, found
    if inspect.isclass(found):
        for member in dir(found):
            if not member.startswith("_"):
                yield f"{name}.{member}", getattr(found, member, None)


def main() -> None:
    found = (item for name in sys.stdin.read().split() for item in list_documented_objects(name))
    docstrings = {name: value.__doc__ for name, value in found if isinstance(value.__doc__, str)}
    with open(sys.argv[1], "w") as file:
        json.dump(docstrings, file)


if __name__ == "__main__":
    main()
