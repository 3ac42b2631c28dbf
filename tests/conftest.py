from dataclasses import dataclass
from pathlib import Path

import pytest
from support.files import write_tree

from paddle_upgrade.core import findings
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline import runner
from paddle_upgrade.write.atomic_write import apply_changes


@dataclass
class Upgraded:
    directory: Path
    findings: list

    def __getitem__(self, name):
        return (self.directory / name).read_text(encoding="utf-8")

    @property
    def main(self):
        return self["main.py"]

    def filter_findings(self, kind):
        return [finding for finding in self.findings if finding.kind == kind]


@pytest.fixture
def upgrade(tmp_path):
    """Upgrades one source, saved as main.py, or a dict of files. It also checks that a second run changes nothing."""

    def run(files=None, *, paths=(".",), **options):
        write_tree(tmp_path, files if isinstance(files, dict) else {} if files is None else {"main.py": files})
        given, settings = [str(tmp_path / path) for path in paths], Settings(raise_faults=True, **options)
        first = runner.run_pipeline(given, settings)
        assert apply_changes(first.changes) == []
        second = runner.run_pipeline(given, settings)
        assert [change.path for change in second.changes] == []
        assert [finding for finding in second.get_findings() if finding.kind in findings.EDITS] == []
        return Upgraded(tmp_path, first.get_findings())

    return run
