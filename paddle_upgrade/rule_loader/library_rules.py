"""The entries of rules/libraries/. A text search indexes them, and each is parsed on first use."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property

from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, parse_yaml
from paddle_upgrade.rule_loader.rule import Rule, parse_rule

BUILTINS = "builtins"
_ENTRY = re.compile(r"^- old: ([\w.]+)(?:\(.*\*\w*, (\w+)[,)])?.*\n(?:  .*\n)*", re.MULTILINE)


@dataclass(eq=False)
class LibraryEntry:
    rule_id: str
    name: str
    required_keyword: str
    """The first keyword-only parameter if it has no default, or the empty string."""
    text: str

    @cached_property
    def rule(self) -> Rule:
        return parse_rule(parse_yaml(self.text)[0])

    @property
    def is_method(self) -> bool:
        return "\n  method: true\n" in self.text

    @property
    def package(self) -> str:
        return self.name.partition(".")[0]

    @property
    def member(self) -> str:
        return self.name.rpartition(".")[2]


@dataclass
class LibraryIndex:
    by_name: dict[str, LibraryEntry]
    """Everything but methods."""
    by_attribute: dict[str, list[LibraryEntry]]
    """The members of modules and the methods."""
    builtins: dict[str, LibraryEntry]
    words: set[str]
    """The last component of each name."""


@cache
def load_library_entries() -> list[LibraryEntry]:
    return [
        LibraryEntry(path.stem, match[1], match[2] or "", match[0])
        for path in sorted((RULES_DIRECTORY / "libraries").glob("*.yaml"))
        for match in _ENTRY.finditer(path.read_text(encoding="utf-8"))
    ]


@cache
def load_library_index() -> LibraryIndex:
    index = LibraryIndex({}, defaultdict(list), {}, set())
    for entry in load_library_entries():
        index.words.add(entry.member)
        if entry.is_method:
            index.by_attribute[entry.member].append(entry)
        elif entry.package == BUILTINS:
            index.builtins[entry.member] = entry
        else:
            index.by_name[entry.name] = entry
            if entry.member != entry.name:
                index.by_attribute[entry.member].append(entry)
    return index
