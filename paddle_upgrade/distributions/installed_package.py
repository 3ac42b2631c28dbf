"""The files of an installed package, and the other packages that they import."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from importlib.metadata import Distribution
from pathlib import Path

from packaging.version import Version

from paddle_upgrade.distributions.environment import Environment
from paddle_upgrade.syntax.document import SourceError, normalize_newlines, read_source
from paddle_upgrade.syntax.import_scanner import scan_imports

_UNUSED_DIRECTORIES = frozenset(("__pycache__", "test", "tests"))
_IMPORT_LINE = re.compile(rb"^.*(?:import\b|import_module|__import__)(?:.*[\\(]\r?\n)*.*", re.MULTILINE)


class InstalledPackage:
    """A regular package, or a module that is in none."""

    def __init__(self, module_name: str, path: Path, distribution: Distribution | None) -> None:
        self.module_name = module_name
        self.path = path
        self.distribution_name = module_name
        self.version: Version | None = None
        self.requirements: list[str] = []
        self.imported_names: set[str] = set()
        """The names by which the project and other packages import it or its members."""
        if distribution is not None:
            with suppress(OSError, ValueError, KeyError, TypeError):  # Its metadata may be missing or damaged.
                self.distribution_name, self.requirements = distribution.name, distribution.requires or []
                self.version = Version(distribution.version)

    @cached_property
    def files(self) -> dict[str, Path]:
        """By their paths from the directory on `sys.path`. Tests are left out."""
        module_path = Path(*self.module_name.split("."))
        if not self.path.is_dir():
            siblings = self.path.parent.glob(f"{module_path.name}.*")
            return {module_path.with_name(path.name).as_posix(): path for path in siblings}
        files: dict[str, Path] = {}
        for directory, subdirectories, names in self.path.walk():
            subdirectories[:] = sorted(set(subdirectories) - _UNUSED_DIRECTORIES)
            prefix = (module_path / directory.relative_to(self.path)).as_posix()
            files.update((f"{prefix}/{name}", directory / name) for name in sorted(names))
        return files

    def is_among(self, real_paths: Collection[str]) -> bool:
        """Whether it is the project itself, installed in editable mode."""
        return os.path.realpath(self.path / "__init__.py" if self.path.is_dir() else self.path) in real_paths

    def read_sources(self) -> Iterator[tuple[str, bytes]]:
        for relative_path, path in self.files.items():
            if relative_path.endswith(".py"):
                with suppress(SourceError):
                    yield relative_path, read_source(str(path))


class PackageIndex:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self._packages_by_root: dict[str, InstalledPackage] = {}
        self._packages_by_module: dict[str, InstalledPackage | None] = {}
        self._unvisited_names = {name.encode() for name in environment.top_level_names}

    def find_package(self, module_name: str) -> InstalledPackage | None:
        top_level_name = module_name.partition(".")[0]
        if top_level_name in self._packages_by_root:
            return self._packages_by_root[top_level_name]
        if module_name not in self._packages_by_module:
            self._packages_by_module[module_name] = self._load_package(module_name)
        return self._packages_by_module[module_name]

    def _load_package(self, module_name: str) -> InstalledPackage | None:
        root = self.environment.find_import_root(module_name)
        if root is None:
            return None
        name, path = root
        if name not in self._packages_by_root:
            self._packages_by_root[name] = InstalledPackage(name, path, self.environment.find_distribution(name, path))
            self._unvisited_names.discard(name.encode())
        return self._packages_by_root[name]

    def list_new_imports(self, package: InstalledPackage) -> Iterator[str]:
        """Only a file that names a package which has not been found yet is parsed."""
        for _, source in package.read_sources():
            words = re.findall(rb"\w+", b" ".join(_IMPORT_LINE.findall(source)))
            if not self._unvisited_names.isdisjoint(words):
                text = normalize_newlines(source.decode("utf-8-sig", "replace"))
                yield from (module.name for module in scan_imports(text).modules if module.level == 0)
