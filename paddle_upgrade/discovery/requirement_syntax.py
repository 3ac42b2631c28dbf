"""Finds the Paddle requirements in a file, and converts each notation to PEP 440 specifiers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
lazy import tomllib

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from paddle_upgrade.rule_loader.package_names import PACKAGE

_DISTRIBUTION = PACKAGE * 2
_NAME = rf"(?<![\w-]){_DISTRIBUTION}(?:[-_.][a-z]+)?"
_VERSION = r"v?\d[\w.*+]*"
_CLAUSE = rf"(?:===?|[~!<>]=|[<>=])\s*{_VERSION}"
_CLAUSE_LIST = rf"{_CLAUSE}(?:\s*[,|]\s*{_CLAUSE})*"
_EXTRAS = r"(?:\[[\w\s,.-]*\]\s*)?"
_NOTATIONS = (
    rf"{_NAME}\s*{_EXTRAS}(?P<parenthesis>\(\s*)?(?P<constraint>{_CLAUSE_LIST})(?(parenthesis)\s*\))",
    rf"(?<=- ){_NAME} +(?P<constraint>\d+\.[\w.*]+)",  # A conda match specification without an operator.
    rf"{_NAME}-(?P<constraint>\d+\.[\w.]+)\S*?\.whl",
    rf"(?<![\w-]){_DISTRIBUTION}/{PACKAGE}:(?P<constraint>\d+(?:\.\d+)+)",  # A Docker image.
)
_OPERATOR_AND_VERSION = re.compile(rf"(?P<operator>===?|[~!<>]=|[<>=^~])?\s*(?P<version>{_VERSION})")


class Requirement(NamedTuple):
    line: int
    column: int
    text: str
    alternatives: list[SpecifierSet]
    """A release satisfies the requirement if it satisfies any of these."""

    def admits_release(self, release: str) -> bool:
        """Whether any patch version of `release` satisfies the requirement."""
        patch_versions = SpecifierSet(f"=={release}.*")
        return not all(patch_versions.is_disjoint(specifiers) for specifiers in self.alternatives)


def find_requirements(source: str, *, is_toml: bool) -> Iterator[Requirement]:
    """`source` has LF line ends. A constraint that is not valid is skipped."""
    lines = {
        number: re.sub(r"(?<!\S)#.*", "", line)
        for number, line in enumerate(source.split("\n"), 1)
        if _DISTRIBUTION in line.lower()
    }
    for number, line in lines.items():
        for notation in _NOTATIONS:
            for match in re.finditer(notation, line, re.IGNORECASE):
                if alternatives := _parse_constraint(match["constraint"]):
                    yield Requirement(number, match.start() + 1, match[0], alternatives)
    if is_toml:
        yield from _find_toml_requirements(source, lines)


def _find_toml_requirements(source: str, lines: dict[int, str]) -> Iterator[Requirement]:
    """Poetry, Pipenv and pixi use the distribution name as a key."""
    try:
        document = tomllib.loads(source)
    except tomllib.TOMLDecodeError, RecursionError:
        return
    # tomllib reports no positions, so the entries are paired with the lines that hold such a key.
    key_pattern = re.compile(rf"""(?:^|[.{{,])\s*["']?({_NAME})["']?\s*(?:=(?!=)|\.|\]\s*$)""", re.IGNORECASE)
    positions = [(number, match.start(1) + 1) for number, line in lines.items() if (match := key_pattern.search(line))]
    for index, (name, value) in enumerate(_walk_toml_entries(document)):
        line, column = positions[index] if index < len(positions) else (1, 1)
        constraint = " || ".join(_list_toml_constraints(value))
        if alternatives := _parse_constraint(constraint):
            yield Requirement(line, column, f"{name} {constraint}", alternatives)


def _walk_toml_entries(table: dict[str, object]) -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if re.fullmatch(_NAME, key, re.IGNORECASE):
            yield key, value
        elif isinstance(value, dict):
            yield from _walk_toml_entries(value)


def _list_toml_constraints(value: object) -> list[str]:
    match value:
        case str(constraint) | {"version": str(constraint)}:
            return [constraint]
        case list():
            return [constraint for item in value for constraint in _list_toml_constraints(item)]
    return []


def _parse_constraint(constraint: str) -> list[SpecifierSet]:
    """Returns no alternatives for an invalid constraint."""
    alternatives = []
    with suppress(InvalidSpecifier, InvalidVersion):
        for alternative in re.split(r"\|\|?", constraint):
            clauses = [_convert_clause(**match.groupdict()) for match in _OPERATOR_AND_VERSION.finditer(alternative)]
            alternatives.append(SpecifierSet(",".join(clauses)))
        return alternatives
    return []


def _convert_clause(operator: str | None, version: str) -> str:
    version = re.sub(r"\.?\*$", ".*", version.rstrip("."))
    if operator in ("^", "~"):
        return f">={version},<{_compute_upper_bound(operator, Version(version))}"
    if operator in (None, "="):  # In conda, and in an image tag, a plain version is a prefix.
        return f"=={version}.*" if re.fullmatch(r"[\d.]+", version) else f"=={version}"
    if operator == "===":
        return f"=={version}"
    if operator not in ("==", "!="):  # Old releases of pip accepted a wildcard after any operator.
        version = version.removesuffix(".*")
    return operator + version


def _compute_upper_bound(operator: str, version: Version) -> str:
    """For Poetry's caret and tilde constraints."""
    if operator == "~" and len(version.release) > 1:
        return f"{version.major}.{version.minor + 1}"
    return str(version.major + 1)
