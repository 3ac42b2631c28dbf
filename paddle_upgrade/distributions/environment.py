"""Locates the modules and distributions of another interpreter, without running any of their code."""

import ast
import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib.metadata import Distribution, distributions
from pathlib import Path

from paddle_upgrade.core.errors import ConfigurationError

_QUERY_TIMEOUT_SECONDS = 60
# It runs under -S, since `site` would execute the import lines of .pth files. So it repeats that module's search.
_QUERY = """
import sys
del sys.path[0]
import json, os, re, site
base_prefix = getattr(sys, "base_prefix", sys.prefix)
prefix = os.path.dirname(os.path.dirname(os.path.abspath(sys.executable)))
configuration = os.path.join(prefix, "pyvenv.cfg")
site_directories, includes_base = [], True
if os.path.isfile(configuration):
    sys.prefix = prefix
    site_directories += site.getsitepackages([prefix])
    includes_base = re.search(b"(?i)include-system-site-packages *= *true", open(configuration, "rb").read())
if includes_base:
    site_directories += [site.getusersitepackages()] * (not sys.flags.no_user_site)
    site_directories += site.getsitepackages([base_prefix])
print(json.dumps(["%d.%d" % sys.version_info[:2], os.path.dirname(os.__file__), sys.path, site_directories]))
"""


class Environment:
    def __init__(self, python: Path) -> None:
        try:
            output = subprocess.run(
                [python, "-S", "-B", "-c", _QUERY],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=_QUERY_TIMEOUT_SECONDS,
                env={name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"},
            ).stdout
            self.python_version, standard_directory, entries, site_directories = json.loads(output.splitlines()[-1])
        except (OSError, subprocess.SubprocessError, ValueError, IndexError, TypeError) as error:
            raise ConfigurationError(f"--python: {python} does not run as a Python interpreter") from error
        self._editable_modules: dict[str, str] = {}
        # The standard library is not a dependency, but it hides a package of the same name.
        self._standard_names = {path.stem for path in Path(standard_directory).glob("*")}
        entries = [entry for entry in entries if not entry.startswith(standard_directory)]
        for directory in site_directories:
            entries += [directory, *self._read_path_files(Path(directory))]
        self._search_path = [Path(entry) for entry in dict.fromkeys(entries) if os.path.isdir(entry)]

    def _read_path_files(self, directory: Path) -> Iterator[str]:
        for path_file in sorted(directory.glob("*.pth")):
            with suppress(OSError):
                lines = path_file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
                yield from (str(directory / line.strip()) for line in lines if line.strip())
        for finder_file in directory.glob("__editable__*_finder.py"):  # Written by setuptools for `pip install -e`.
            with suppress(OSError, SyntaxError, ValueError):
                for statement in ast.parse(finder_file.read_bytes()).body:
                    match statement:
                        case ast.AnnAssign(ast.Name("MAPPING"), _, ast.Dict() as value) | ast.Assign(
                            [ast.Name("MAPPING")], value
                        ):
                            self._editable_modules.update(ast.literal_eval(value))

    @cached_property
    def top_level_names(self) -> frozenset[str]:
        names = {path.name.partition(".")[0] for directory in self._search_path for path in directory.glob("*")}
        return frozenset(filter(str.isidentifier, {*names, *self._editable_modules})) - self._standard_names

    def find_import_root(self, module_name: str) -> tuple[str, Path] | None:
        """The outermost regular package or module that importing `module_name` loads, with its dotted name."""
        parts = module_name.split(".")
        if parts[0] not in self.top_level_names:
            return None
        for count in range(1, len(parts) + 1):
            name = ".".join(parts[:count])
            candidates = [directory.joinpath(*parts[:count]) for directory in self._search_path]
            if name in self._editable_modules:
                candidates.append(Path(self._editable_modules[name]))
            for candidate in candidates:
                if (candidate / "__init__.py").is_file():
                    return name, candidate
                files = (
                    path
                    for path in candidate.parent.glob(f"{candidate.name}.*")
                    if path.suffix in (".py", ".so", ".pyd")
                )
                if module_file := min(files, default=None):
                    return name, module_file
        return None

    @cached_property
    def _file_lists(self) -> dict[Distribution, str]:
        installed = distributions(path=list(map(str, self._search_path)))
        return {distribution: "\n" + (distribution.read_text("RECORD") or "") for distribution in installed}

    def find_distribution(self, module_name: str, path: Path) -> Distribution | None:
        """The one that installed the result of `find_import_root`."""
        relative_path = "/".join([*module_name.split(".")[:-1], path.name])
        record_entry = f"\n{relative_path}/__init__.py," if path.is_dir() else f"\n{relative_path},"
        for distribution, file_list in self._file_lists.items():
            if record_entry in file_list:
                return distribution
        for distribution in self._file_lists:  # An egg or an editable installation does not list its modules.
            if module_name in (distribution.read_text("top_level.txt") or "").split():
                return distribution
        return None
