"""Lists and reads the files under one project root, and finds modules among them as Python would."""

import os
import sys
from bisect import bisect_left
from collections.abc import Collection
from functools import cached_property

from paddle_upgrade.discovery.source_files import walk_sources
from paddle_upgrade.rule_loader.package_names import HELPERS, PACKAGE
from paddle_upgrade.syntax.document import SourceError, read_source
from paddle_upgrade.syntax.loader import is_notebook, open_document

EXTERNAL_MODULES = sys.stdlib_module_names | {PACKAGE, HELPERS}
_MAX_CACHED_FILE_SIZE = 100_000


class ModuleFinder:
    """Paths are absolute strings, which are much faster than Path objects."""

    def __init__(self, root: str, given: Collection[str], unsaved: dict[str, bytes]) -> None:
        self.root = root
        self.given = given
        """The files that the run upgrades."""
        self._contents = dict(unsaved)
        self._listings: dict[str, frozenset[str]] = {}
        self._code_bytes: dict[str, bytes] = {}
        self._parent_directories: dict[str, list[str]] = {}
        self._dotted_paths: dict[tuple[str, str], list[str]] = {}

    @cached_property
    def files(self) -> list[str]:
        return sorted({*self.given, *walk_sources(self.root)})

    def list_files_below(self, directory: str) -> list[str]:
        first = bisect_left(self.files, directory + os.sep)
        last = bisect_left(self.files, directory + chr(ord(os.sep) + 1))
        return self.files[first:last]

    def get_relative_path(self, file: str) -> str:
        return file[len(self.root) :].lstrip(os.sep).replace(os.sep, "/")

    def get_absolute_path(self, path: str) -> str:
        return os.path.join(self.root, *path.split("/"))

    def is_in_project(self, path: str) -> bool:
        return (path + os.sep).startswith(os.path.join(self.root, ""))

    def read_file(self, file: str) -> bytes:
        if file not in self._contents:
            data = read_source(file)
            if len(data) > _MAX_CACHED_FILE_SIZE or PACKAGE.encode() not in data:
                return data
            self._contents[file] = data  # It will be searched and parsed too.
        return self._contents[file]

    def read_text(self, file: str) -> str | None:
        try:
            data = self.read_file(file)
        except SourceError:
            return None
        try:
            return open_document(file, data).text
        except SourceError:
            # Its imports still connect it to its project, and it is reported later. UTF-16 has NULs between letters.
            return data.replace(b"\0", b"").decode("latin-1")

    def read_code_bytes(self, file: str) -> bytes:
        """The code of a file, cached for text searches. A notebook's outputs may be large, so they are left out."""
        if file not in self._code_bytes:
            try:
                code = (self.read_text(file) or "").encode(errors="replace") if is_notebook(file) else None
                self._code_bytes[file] = self.read_file(file) if code is None else code
            except SourceError:
                self._code_bytes[file] = b""
        return self._code_bytes[file]

    def list_directory(self, directory: str) -> frozenset[str]:
        if directory not in self._listings:
            try:
                self._listings[directory] = frozenset(os.listdir(directory))
            except OSError, ValueError:
                self._listings[directory] = frozenset()
        return self._listings[directory]

    def is_package(self, directory: str) -> bool:
        return "__init__.py" in self.list_directory(directory)

    def list_parent_directories(self, file: str) -> list[str]:
        """From the file's own directory up to the root."""
        directory = os.path.dirname(file)
        if directory not in self._parent_directories:
            parents = self.list_parent_directories(directory) if len(directory) > len(self.root) else []
            self._parent_directories[directory] = [directory, *parents]
        return self._parent_directories[directory]

    def find_submodule(self, directory: str, name: str) -> str | None:
        """A file, or the directory of a namespace package."""
        listing, path = self.list_directory(directory), directory + os.sep + name
        if name in listing and self.is_package(path):
            return path + os.sep + "__init__.py"
        if name + ".py" in listing:
            return path + ".py"
        return path if name in listing and self.list_directory(path) else None

    def _find_dotted_path(self, directory: str, name: str) -> list[str]:
        key = directory, name
        if key not in self._dotted_paths:
            head, _, tail = name.partition(".")
            path = self.find_submodule(directory, head)
            paths = [path] if path else []
            if path and tail:
                inner_paths = self._find_dotted_path(directory + os.sep + head, tail)
                paths = [path, *inner_paths] if inner_paths else []
            self._dotted_paths[key] = paths
        return self._dotted_paths[key]

    def find_modules_along(
        self, file: str, search_path: list[str], level: int, name: str
    ) -> tuple[list[str], str | None]:
        """The packages and the module that an import loads, and the entry of `search_path` that has them."""
        if level:
            return self._find_relative_modules(file, level, name), None
        top_name = name.partition(".")[0]
        if not top_name or top_name in EXTERNAL_MODULES:
            return [], None
        if self.root.endswith(os.sep + top_name) and self.is_package(self.root):
            search_path = [*search_path, os.path.dirname(self.root)]
        for directory in search_path:
            paths = self._find_dotted_path(directory, name)
            if paths and paths[-1] != file:
                return paths, directory
        return [], None

    def _find_relative_modules(self, file: str, level: int, name: str) -> list[str]:
        directory = file
        for _ in range(level):
            directory = os.path.dirname(directory)
        if name:
            return self._find_dotted_path(directory, name)
        return [os.path.join(directory, "__init__.py") if self.is_package(directory) else directory]
