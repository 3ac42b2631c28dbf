"""Reports the installed distributions that a project imports, directly or not, and that cannot run on the target."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from packaging.requirements import Requirement

from paddle_upgrade.core.findings import EDITS, IMPORT, NOTE, REVIEW, Finding
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.temporary_project import create_empty_project
from paddle_upgrade.distributions.environment import Environment
from paddle_upgrade.distributions.generated_files import (
    FIRST_STRICT_PROTOBUF,
    PROTOBUF_SUFFIX,
    find_foreign_extensions,
    is_outdated_protobuf_module,
)
from paddle_upgrade.distributions.installed_package import InstalledPackage, PackageIndex
from paddle_upgrade.distributions.project_imports import ProjectImport, list_project_imports
from paddle_upgrade.distributions.required_imports import requires_paddle
from paddle_upgrade.distributions.requirements import (
    RULE,
    find_conflict,
    get_local_label,
    get_target_specifier,
    is_paddle_distribution,
    parse_requirement,
)
from paddle_upgrade.distributions.source_copy import analyze_sources
from paddle_upgrade.rule_loader.package_names import PACKAGE

_PADDLE_WORD = re.compile(rb"\b%b\b" % PACKAGE.encode())


def check_dependencies(
    paths: Sequence[str], environment: Environment, target: str, settings: Settings
) -> list[Finding]:
    """Each finding is at the first import of the project that leads to the distribution."""
    index = PackageIndex(environment)
    project_files, imports = list_project_imports(paths, settings)
    chains: dict[InstalledPackage, tuple[ProjectImport, list[str]]] = {}
    worklist: list[InstalledPackage] = []

    def visit_package(module_name: str, origin: ProjectImport, importer_names: list[str]) -> None:
        package = index.find_package(module_name)
        if package is None:
            return
        package.imported_names.add(module_name)
        if package not in chains and not package.is_among(project_files):
            chains[package] = origin, importer_names
            worklist.append(package)

    for project_import in imports:
        visit_package(project_import.module_name, project_import, [])
    for package in worklist:
        origin, importer_names = chains[package]
        if package.module_name != PACKAGE:
            for module_name in index.list_new_imports(package):
                visit_package(module_name, origin, [*importer_names, package.distribution_name])
    packages_by_distribution = defaultdict(list)
    for package in worklist:
        packages_by_distribution[package.distribution_name].append(package)
    findings = []
    for packages in packages_by_distribution.values():
        origin, importer_names = chains[packages[0]]
        if packages[0].module_name == PACKAGE:
            kind, message = NOTE, _describe_paddle_release(packages[0], target)
        else:
            checker = _DistributionChecker(packages, index, target, settings)
            kind, message = checker.describe_faults(importer_names)
        if message:
            cell, line = origin.find_position()
            findings.append(Finding(origin.path, cell, line, 1, RULE, kind, message))
    return findings


def _describe_paddle_release(paddle: InstalledPackage, target: str) -> str | None:
    if paddle.version is None or get_target_specifier(target).contains(paddle.version, prereleases=True):
        return None
    return f"The environment has {paddle.distribution_name} {paddle.version}; the upgraded code needs Paddle {target}."


@dataclass
class _DistributionChecker:
    packages: list[InstalledPackage]
    index: PackageIndex
    target: str
    settings: Settings

    @cached_property
    def _sources(self) -> dict[str, bytes]:
        return {path: source for package in self.packages for path, source in package.read_sources()}

    @cached_property
    def _paddle_requirements(self) -> list[Requirement]:
        requirements = filter(None, map(parse_requirement, self.packages[0].requirements))
        return [requirement for requirement in requirements if is_paddle_distribution(requirement.name)]

    def describe_faults(self, importer_names: list[str]) -> tuple[str, str | None]:
        """Returns the kind of finding and its message, if there is one."""
        package = self.packages[0]
        subject = f"{package.distribution_name} {package.version or ''}".strip()
        if importer_names:
            subject += f", imported through {' -> '.join(importer_names)},"
        legacy_code = self._find_legacy_code()
        source_faults = list(self._find_conflicting_pins())
        if legacy_code and self._needs_paddle():
            source_faults.insert(0, f"its code needs upgrading ({legacy_code})")
        faults_by_remedy = {
            self._describe_upgrade(): source_faults,
            "build it from source": list(self._find_foreign_extensions()),
            "install 'protobuf==3.20.*'": list(self._find_outdated_protobuf()),
        }
        faults = "; ".join(fault for faults in faults_by_remedy.values() for fault in faults)
        if faults:
            remedies = ", and ".join(remedy for remedy, faults in faults_by_remedy.items() if faults)
            return (
                REVIEW,
                f"{subject} cannot run on Paddle {self.target}: {faults}. Install a newer release, or {remedies}.",
            )
        if legacy_code:
            return NOTE, f"{subject} does not need Paddle, but its optional code needs upgrading ({legacy_code})."
        return NOTE, None

    def _describe_upgrade(self) -> str:
        package = self.packages[0]
        if package.version is None:
            return f"run paddle-upgrade on {package.path}"
        requirement = f"{package.distribution_name}=={package.version.public}"
        return f"upgrade its wheel: pip wheel --no-deps {requirement}, then paddle-upgrade WHEEL --wheel-dir DIR"

    def _needs_paddle(self) -> bool:
        imported_names = [name for package in self.packages for name in package.imported_names]
        is_declared = any(requirement.marker is None for requirement in self._paddle_requirements)
        return is_declared or requires_paddle(self._sources, imported_names)

    def _find_legacy_code(self) -> str | None:
        """The first location that an upgrade would change or mark."""
        version = self.packages[0].version
        if version and get_local_label(self.target) in (version.local or "").split("."):
            return None
        if not any(PACKAGE.encode() in source and _PADDLE_WORD.search(source) for source in self._sources.values()):
            return None
        settings = Settings(
            self.target, jobs=self.settings.jobs, rewrite=False, raise_faults=self.settings.raise_faults
        )
        with create_empty_project() as root:
            findings = analyze_sources(
                root, self._sources.items(), self.packages[0].requirements, settings
            ).get_findings()
        pending = [finding for finding in findings if finding.kind in (*EDITS, REVIEW)]
        if not pending:
            return None
        example = min(pending, key=lambda finding: (finding.kind != IMPORT, finding.path.count(os.sep)))
        location = f"{Path(example.path).relative_to(root).as_posix()}:{example.line}"
        return _format_example(f"{example.rule} at {location}", len(pending))

    def _find_conflicting_pins(self) -> Iterator[str]:
        for requirement in self._paddle_requirements:
            if find_conflict(requirement, self.target):
                yield f"it requires {requirement}"

    def _find_foreign_extensions(self) -> Iterator[str]:
        paths = [path for package in self.packages for path in package.files]
        python_version = self.index.environment.python_version
        if extensions := find_foreign_extensions(paths, [python_version]):
            path = min(extensions)
            example = _format_example(path, len(extensions))
            yield f"an extension is for Python {extensions[path]}, not {python_version} ({example})"

    def _find_outdated_protobuf(self) -> Iterator[str]:
        generated_paths = (path for path in self._sources if path.endswith(PROTOBUF_SUFFIX))
        outdated_paths = [path for path in generated_paths if is_outdated_protobuf_module(self._sources[path])]
        protobuf = self.index.find_package("google.protobuf") if outdated_paths else None
        is_accepted = protobuf and protobuf.version and protobuf.version.major < FIRST_STRICT_PROTOBUF
        if outdated_paths and not is_accepted:
            example = _format_example(outdated_paths[0], len(outdated_paths))
            yield f"current protobuf refuses its generated code ({example})"


def _format_example(example: str, count: int) -> str:
    return example if count == 1 else f"{example} and {count - 1:,} more"
