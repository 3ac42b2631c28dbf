"""The committed state file. It stores what an upgrade erases from the code: the era, and the target."""

import json
import os
from dataclasses import dataclass, field

from paddle_upgrade.core.errors import UpgradeError
from paddle_upgrade.core.releases import CURRENT, get_major_series
from paddle_upgrade.rule_loader.package_names import ERAS, TARGET_RELEASES
from paddle_upgrade.syntax.document import SourceError, read_source

STATE_FILE_NAME = ".paddle-upgrade.json"
_FORMAT_VERSION = 1
_RESTORE_ADVICE = "restore it from version control"


class ProjectStateError(UpgradeError):
    """The state file is unreadable or invalid."""


def _list_path_and_parents(path: str) -> list[str]:
    """Innermost first, ending with the root, `.`."""
    components = path.split("/")
    return [*("/".join(components[:count]) for count in range(len(components), 0, -1)), "."]


@dataclass
class ProjectState:
    """Paths are relative to the directory of the state file, with forward slashes."""

    target: str | None = None
    eras: dict[str, str] = field(default_factory=dict)
    """The era or the releases of each file, or of a directory whose files all have the same."""
    pending: set[str] = field(default_factory=set)
    """The files of those eras that no run has completely upgraded."""
    passed_on: dict[str, dict[str, str]] = field(default_factory=dict)
    """For an upgraded file, the API behind each legacy name that a pending file still imports from it."""
    prefer_native: bool = False

    @classmethod
    def from_files(cls, target: str, file_eras: dict[str, str], pending: set[str]) -> ProjectState:
        """Stores each era under the outermost directory whose files all have it, which keeps the file short."""
        prefixes = {path: _list_path_and_parents(path) for path in file_eras}
        eras_by_prefix: dict[str, set[str]] = {}
        for path, era in file_eras.items():
            for prefix in prefixes[path]:
                eras_by_prefix.setdefault(prefix, set()).add(era)
        eras = {}
        for path, era in file_eras.items():
            if era != CURRENT:
                uniform_prefixes = [prefix for prefix in prefixes[path] if len(eras_by_prefix[prefix]) == 1]
                eras[uniform_prefixes[-1]] = era
        return cls(target, eras, pending & file_eras.keys())

    def get_era(self, path: str) -> str | None:
        if not self.eras:
            return None
        return next((self.eras[prefix] for prefix in _list_path_and_parents(path) if prefix in self.eras), None)

    def to_bytes(self) -> bytes:
        content: dict[str, object] = {"format": _FORMAT_VERSION, "target": self.target}
        # Earlier versions of the tool accept only a major series under "eras", and ignore other keys.
        content["eras"] = {path: get_major_series(era) for path, era in self.eras.items()}
        if releases := {path: era for path, era in self.eras.items() if era != get_major_series(era)}:
            content["releases"] = releases
        content["pending"] = sorted(self.pending)
        if self.passed_on:
            content["passed_on"] = self.passed_on
        if self.prefer_native:
            content["prefer_native"] = True
        return (json.dumps(content, indent=2, sort_keys=True) + "\n").encode()


def read_project_state(root: str) -> ProjectState:
    path = os.path.join(root, STATE_FILE_NAME)
    if not os.path.lexists(path):
        return ProjectState()
    try:
        return parse_project_state(read_source(path), path)
    except SourceError as error:
        raise ProjectStateError(f"{path}: cannot be read ({error}); {_RESTORE_ADVICE}") from error


def parse_project_state(data: bytes, path: str) -> ProjectState:
    """`path` is used in error messages."""
    try:
        content = json.loads(data)
        if content["format"] != _FORMAT_VERSION:
            raise ProjectStateError(f"{path}: format {content['format']} requires a newer paddle-upgrade")
        reexports = {module: dict(names) for module, names in dict(content.get("passed_on", {})).items()}
        state = ProjectState(content["target"], dict(content["eras"]), set(content["pending"]), reexports)
        state.prefer_native = content.get("prefer_native") is True
        is_valid = state.target in TARGET_RELEASES and {*state.eras.values()} <= {*ERAS, CURRENT}
        for prefix, release in dict(content.get("releases", {})).items():
            is_valid &= get_major_series(release) == state.eras[prefix]
            state.eras[prefix] = release
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ProjectStateError(f"{path}: cannot be read ({error!r}); {_RESTORE_ADVICE}") from error
    if not is_valid:
        raise ProjectStateError(f"{path}: names an unknown target or era; {_RESTORE_ADVICE}")
    return state
