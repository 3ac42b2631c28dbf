"""Reports the requirements that exclude the target release."""

from collections.abc import Iterator
from contextlib import suppress

from paddle_upgrade.core.findings import NOTE, Finding
from paddle_upgrade.core.paths import list_ancestors
from paddle_upgrade.discovery.requirement_files import read_requirements
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.loader import is_notebook
lazy from paddle_upgrade.pipeline.runner import RunResult

PIN_RULE = "pin"


def find_outdated_pins(run: RunResult, requested_target: str | None) -> list[Finding]:
    notebook_paths = [result.path for result in run.results if is_notebook(result.path)]
    notes: list[Finding] = []
    for path in (*run.requirement_files, *notebook_paths):
        root_targets = filter(None, map(run.targets_by_root.get, list_ancestors(path)))
        target = requested_target or next(root_targets, min(run.targets, default=DEFAULT_TARGET))
        with suppress(SourceError):
            notes += _check_file(path, target)
    return notes


def _check_file(path: str, target: str) -> Iterator[Finding]:
    for cell, requirement in read_requirements(path):
        if not requirement.admits_release(target):
            message = f"requirement {requirement.text} excludes Paddle {target}; update the version specifier"
            yield Finding(path, cell, requirement.line, requirement.column, PIN_RULE, NOTE, message)
