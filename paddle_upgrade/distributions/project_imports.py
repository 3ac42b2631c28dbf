"""Lists the imports of a project that no file of the project provides."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.exclusion import ExcludeMatcher
from paddle_upgrade.discovery.source_files import find_sources
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.syntax.document import read_source
from paddle_upgrade.syntax.import_scanner import scan_imports
from paddle_upgrade.syntax.loader import open_document


class ProjectImport(NamedTuple):
    path: str
    module_name: str

    def find_position(self) -> tuple[int | None, int]:
        """The cell and the line of the import."""
        name = re.escape(self.module_name.partition(".")[0])
        pattern = re.compile(rf"""^[^#"']*(\bfrom\s+|\bimport\s+(.*,\s*)?|import\w*\(\s*["']){name}\b""")
        for cell, source in open_document(self.path, read_source(self.path)).get_cell_sources().items():
            for number, line in enumerate(source.split("\n"), 1):
                if pattern.match(line):
                    return cell, number
        return None, 1


def list_project_imports(paths: Sequence[str], settings: Settings) -> tuple[set[str], list[ProjectImport]]:
    """Returns the project's files too."""
    discovered = find_sources(paths, ExcludeMatcher(settings.exclude, settings.exclude_base), ())
    all_files, imports = set[str](), []
    for root, files in sorted(discovered.sources_by_root.items()):
        graph = ImportGraph(root, files, (), {})
        all_files.update(files)
        for file in sorted(files):
            for level, name in scan_imports(graph.finder.read_text(file) or "").modules:
                if level == 0 and graph.find_module(file, 0, name) is None:
                    imports.append(ProjectImport(file, name))
    return all_files, imports
