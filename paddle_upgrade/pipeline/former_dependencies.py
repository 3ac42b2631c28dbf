"""Reports the imported packages that an old Paddle installed with itself and the target does not."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from paddle_upgrade.core.findings import NOTE, Finding
from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.core.releases import CURRENT, is_release
from paddle_upgrade.discovery.requirement_files import read_requirement_text
from paddle_upgrade.rule_loader.package_names import LATER_ERA, LEGACY_ERA, is_legacy_era
from paddle_upgrade.rule_loader.project_files import load_project_file_rules
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.import_scanner import list_imported_modules
from paddle_upgrade.syntax.parsed_source import get_start
lazy from paddle_upgrade.syntax.compatibility_guards import is_optional

REQUIREMENT_RULE = "requirement"


def find_undeclared_packages(
    graph: ImportGraph, eras: Mapping[str, str | None], requirement_files: Iterable[str], target: str
) -> Iterator[Finding]:
    """One note for each package, at its first import. `eras` has the era of each processed file."""
    importers = _find_importers(graph, eras, target)
    if not importers:
        return
    requirements = ""
    for path in filter(graph.finder.is_in_project, requirement_files):
        with suppress(SourceError):
            requirements += read_requirement_text(path) + "\n"
    for package, files in sorted(importers.items()):
        distributions = load_project_file_rules()["former dependencies"][package]["distributions"]
        if re.search(rf"(?<![\w.])(?:{distributions.replace('-', '[-_]')})(?![a-z\d])", requirements, re.IGNORECASE):
            continue
        distribution = distributions.partition("|")[0]
        message = f"Paddle {target} no longer installs {distribution}; add it to the project's requirements"
        for file in sorted(files):
            if position := _find_required_import(graph, file, package):
                yield Finding(file, *position, 1, REQUIREMENT_RULE, NOTE, message)
                break


def _find_importers(graph: ImportGraph, eras: Mapping[str, str | None], target: str) -> dict[str, set[str]]:
    """The files of old programs that import each former dependency."""
    files_by_era = defaultdict(list)
    for file, era in eras.items():
        if era and era != CURRENT:
            files_by_era[LEGACY_ERA if is_legacy_era(era) else LATER_ERA].append(file)
    importers = defaultdict(set)
    for era, files in files_by_era.items():
        packages = {
            package
            for package, entry in load_project_file_rules()["former dependencies"].items()
            if era in entry["eras"].split() and not ("until" in entry and is_release(target, "<=", entry["until"]))
        }
        for file in find_reachable(files, graph.get_imports):
            for package in packages & graph.get_import_summary(file).external_packages:
                if file in graph.finder.given:
                    importers[package].add(file)
    return importers


def _find_required_import(graph: ImportGraph, file: str, package: str) -> tuple[int | None, int] | None:
    """The cell and the line of the first import of `package` that has no fallback."""
    with suppress(SourceError):
        module = ParsedModule(file, graph.finder.read_file(file))
        statements: list[ast.Import | ast.ImportFrom] = [*module.get_nodes_of_type(ast.Import)]
        statements += module.get_nodes_of_type(ast.ImportFrom)
        for statement in sorted(statements, key=get_start):
            packages = {name.partition(".")[0] for level, name in list_imported_modules(statement) if level == 0}
            if package in packages and not is_optional(module, statement):
                return module.document.locate_line(statement.lineno)
    return None
