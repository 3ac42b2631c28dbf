"""What each Paddle release has, read from rules/snapshots/."""

from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, TARGET_RELEASES
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY
from paddle_upgrade.rule_loader.signature import Signature, parse_signature


class SnapshotEntry(NamedTuple):
    name: str
    kind: str
    detail: str = ""
    bases: str = ""

    @property
    def is_module(self) -> bool:
        return self.kind in ("module", "unimported")


class Snapshot:
    def __init__(self, release: str) -> None:
        # The lines are sorted, so a lookup is a bisection and nothing is parsed at start-up.
        self.lines = (RULES_DIRECTORY / "snapshots" / f"{release}.tsv").read_bytes().decode().splitlines()
        self._rows: dict[str, SnapshotEntry | None] = {}
        self._modules_to_import: dict[str, str | None] = {}

    def _read_row(self, name: str) -> SnapshotEntry | None:
        index = bisect_left(self.lines, name + "\t")
        if index < len(self.lines) and self.lines[index].startswith(name + "\t"):
            return SnapshotEntry(*self.lines[index].split("\t"))
        return None

    def _follow_alias(self, row: SnapshotEntry) -> SnapshotEntry:
        return (self._read_row(row.detail) or SnapshotEntry(row.detail, "value")) if row.kind == "alias" else row

    def _locate_row(self, name: str) -> SnapshotEntry | None:
        if name not in self._rows:
            parent, _, member = name.rpartition(".")
            row = self._read_row(name)
            if row is None and parent and (parent_row := self._locate_row(parent)):
                owner = self._follow_alias(parent_row)
                # A function can hide the module of its own name, whose members are listed under the alias.
                owner_names = (owner.name, *owner.bases.split(), parent_row.name)
                row = next(filter(None, (self._read_row(f"{owner_name}.{member}") for owner_name in owner_names)), None)
            self._rows[name] = row
        return self._rows[name]

    def find_entry(self, name: str) -> SnapshotEntry | None:
        """The entry that describes `name`, under whichever alias it is given."""
        row = self._locate_row(name)
        return row and self._follow_alias(row)

    def get_canonical_name(self, name: str) -> str:
        if entry := self.find_entry(name):
            return entry.name
        parent, _, member = name.rpartition(".")
        return f"{self.get_canonical_name(parent)}.{member}" if parent else name

    def has_name(self, name: str) -> bool:
        """Attributes of functions and values are not listed, so they count as present."""
        if self.find_entry(name):
            return True
        parent, _, member = name.rpartition(".")
        if not parent or not self.has_name(parent):
            return False
        owner, legacy = self.find_entry(parent), load_snapshot(LEGACY_RELEASE)
        if (
            owner
            and owner.kind == "function"
            and legacy.find_entry(name)
            and (legacy_owner := legacy.find_entry(parent))
            and legacy_owner.is_module
        ):
            return False  # A function has taken the name of the module.
        return owner is None or owner.kind in ("function", "value") or member.startswith("__")

    def get_signature(self, name: str) -> Signature | None:
        entry = self.find_entry(name)
        if entry is None or entry.kind not in ("function", "class") or not entry.detail:
            return None
        signature = parse_signature(entry.detail)
        # A compiled function shows only *args and **kwargs, which says nothing.
        return None if signature.star and signature.double_star and not signature.names else signature

    def list_members(self, name: str) -> list[str]:
        prefix = self.get_canonical_name(name) + "."
        lines = self.lines[bisect_left(self.lines, prefix) : bisect_left(self.lines, prefix[:-1] + "/")]
        return [member for line in lines if "." not in (member := line[len(prefix) : line.index("\t")])]

    def list_exports(self, module: str) -> list[str]:
        """The names that `from module import *` binds."""
        entry = self.find_entry(module)
        if entry and entry.is_module and entry.detail != "*":
            return entry.detail.split()
        owner_name = entry.name.rpartition(".")[0] if entry and not entry.is_module else module
        return [member for member in self.list_members(owner_name) if not member.startswith("_")]

    def get_module_to_import(self, name: str) -> str | None:
        """The module along `name` that importing the top package does not load."""
        if "." in name and name not in self._modules_to_import:
            row = self._locate_row(name)
            is_unimported = row and row.name == name and row.kind == "unimported"
            self._modules_to_import[name] = (
                name if is_unimported else self.get_module_to_import(name.rpartition(".")[0])
            )
        return self._modules_to_import.get(name)


@cache
def load_snapshot(release: str) -> Snapshot:
    """`release` is a full version or a target."""
    return load_snapshot(TARGET_RELEASES[release]) if release in TARGET_RELEASES else Snapshot(release)
