"""Edits the METADATA of a wheel for the target. Every other byte of the file stays."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

from packaging.metadata import parse_email
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from paddle_upgrade.distributions.requirements import (
    find_conflict,
    get_target_pythons,
    get_target_specifier,
    is_paddle_distribution,
    parse_requirement,
    remove_invalid_wildcards,
)

_END_OF_HEADER = re.compile(r"(?<=\n)(?=\r?\n)|\Z")
_FIELD = re.compile(r"^(?P<name>[\w-]+):[ \t]*(?P<value>[^\r\n]*(?:\r?\n[ \t][^\r\n]*)*)", re.MULTILINE)


def list_requirements(metadata: bytes) -> list[str]:
    """Those that belong to no extra."""
    requirements = parse_email(metadata)[0].get("requires_dist", [])
    return [text for text in requirements if not re.search(r";.*\bextra\b", text)]


@dataclass
class MetadataEditor:
    version: Version
    target: str
    notes: list[str] = field(default_factory=list)
    reviews: list[str] = field(default_factory=list)

    def edit_metadata(self, metadata: bytes, added_requirements: Collection[str]) -> bytes:
        header, body = _END_OF_HEADER.split(metadata.decode(errors="surrogateescape"), maxsplit=1)
        header = _FIELD.sub(self._edit_field, header)
        newline = "\r\n" if "\r\n" in header else "\n"
        for name in added_requirements:
            header = f"{header.removesuffix(newline)}{newline}Requires-Dist: {name}{newline}"
            self.notes.append(f"Added the requirement {name}, which Paddle {self.target} no longer installs.")
        return (header + body).encode(errors="surrogateescape")

    def _edit_field(self, match: re.Match[str]) -> str:
        value = match["value"]
        match match["name"].lower():
            case "version":
                new_value = str(self.version)
            case "requires-dist":
                new_value = self._edit_requirement(value)
            case "requires-python":
                new_value = self._edit_python_requirement(value)
            case _:
                return match[0]
        if new_value != value and match["name"].lower() != "version":
            self.notes.append(f"Changed {match['name']}: {value} to {new_value}.")
        return f"{match['name']}: {new_value}"

    def _edit_requirement(self, text: str) -> str:
        requirement = parse_requirement(text)
        if requirement is None:
            self.reviews.append(f"The requirement {text} is not valid, so pip refuses the wheel; correct METADATA.")
            return text
        if is_paddle_distribution(requirement.name):  # The upgraded code needs the target, whatever the old pin was.
            requirement.specifier, requirement.url = get_target_specifier(self.target), None
            return str(requirement)
        if conflict := find_conflict(requirement, self.target):
            self.reviews.append(f"The requirement {text} excludes {conflict}; install with --no-deps, and test it.")
        return remove_invalid_wildcards(text)

    def _edit_python_requirement(self, text: str) -> str:
        pythons = get_target_pythons(self.target)
        with suppress(InvalidSpecifier):
            specifiers = SpecifierSet(remove_invalid_wildcards(text))
            if all(specifiers.is_disjoint(SpecifierSet(f"=={python}.*")) for python in pythons):
                return f">={pythons[0]}"
        return text
