"""The legacy programs to check: one for each example of a rule, and those in fixtures/programs/."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.example_programs import build_current_program, build_legacy_program
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, OLDEST_TARGET, TARGET_RELEASES
from tools.environments import find_release

FIXTURES = Path(__file__).resolve().parents[3] / "fixtures"


@dataclass(frozen=True, eq=False)
class Case:
    group: str
    name: str
    files: dict[str, bytes]
    oracle: dict[str, bytes]
    """The program whose result is recorded."""
    oracle_release: str = LEGACY_RELEASE
    variant: dict[str, Any] | None = None
    """The entry of the variant that an example must reach."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(sorted(self.oracle.items())).encode()).hexdigest()[:12]

    def must_be_marked(self, target: str) -> bool:
        header = re.search(rb"^# review: *(\S+)", self.files["main.py"], re.MULTILINE)
        # A header that names one target holds for all targets of its major version.
        return header is not None and header[1].decode().partition(".")[0] in ("all", target.partition(".")[0])


def _build_example_case(group: str, name: str, variant: dict[str, Any]) -> Case:
    files = {"main.py": "".join(build_legacy_program(variant)).encode()}
    if "source" in variant:
        return Case(group, name, files, files, find_release(variant["source"]), variant)
    if "same_as" in variant:
        return Case(
            group,
            name,
            files,
            {"main.py": build_current_program(variant).encode()},
            TARGET_RELEASES[OLDEST_TARGET],
            variant,
        )
    return Case(group, name, files, files, variant=variant)


def _list_examples(group: str) -> Iterator[Case]:
    counts: dict[str, int] = {}
    for entry in rule_index.get_active_rules():
        if entry.table == group:
            for variant in entry.rule.variants:
                counts[entry.name] = counts.get(entry.name, 0) + 1
                if "example" in variant.source:
                    yield _build_example_case(group, f"{entry.name}-{counts[entry.name]}", variant.source)


def _list_programs(group: str) -> Iterator[Case]:
    for path in sorted((FIXTURES / "programs" / group).glob("[!_.]*")):
        members = (file for file in sorted(path.rglob("*")) if file.is_file() and "__pycache__" not in file.parts)
        files = {file.relative_to(path).as_posix(): file.read_bytes() for file in members}
        files = files or {"main.py": path.read_bytes()}
        oracle_header = re.search(rb"^# oracle: *(\S+)", files["main.py"], re.MULTILINE)
        yield Case(group, path.stem, files, files, oracle_header[1].decode() if oracle_header else LEGACY_RELEASE)


def list_groups() -> list[str]:
    """Rule files and program directories. One of each may share a name."""
    rule_files = {entry.table for entry in rule_index.get_active_rules()}
    return sorted(rule_files | {path.name for path in (FIXTURES / "programs").iterdir()})


def list_cases(group: str) -> list[Case]:
    return [*_list_examples(group), *_list_programs(group)]
