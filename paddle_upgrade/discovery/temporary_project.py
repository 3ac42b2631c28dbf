"""A project root for code that belongs to no project."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def create_empty_project() -> Iterator[str]:
    """Yields a directory that counts as a repository root, so that no file around it affects the run."""
    with tempfile.TemporaryDirectory() as directory:
        os.mkdir(os.path.join(directory, ".git"))
        yield os.path.realpath(directory)
