"""Stages cases on disk, upgrades them, and runs them in the Paddle environments."""

import json
import os
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from paddle_upgrade.core import findings
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.passes import method_rules
from paddle_upgrade.pipeline.runner import run_pipeline
from paddle_upgrade.plan import edit_recording, reference_planner
from paddle_upgrade.rule_loader.package_names import BOUNDING_TARGETS, TARGET_RELEASES
from paddle_upgrade.write.atomic_write import apply_changes
from tools.environments import get_paddle_python
from tools.verify.parity import recordings
from tools.verify.parity.cases import Case

_WORKER = Path(__file__).with_name("paddle_env") / "worker.py"


class Failure(NamedTuple):
    case: Case
    where: str
    cause: str
    code: str = ""


def _write_files(files: dict[str, bytes], directory: Path) -> Path:
    for name, data in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(data)
    return directory


def run_programs(release: str, directories: Sequence[Path]) -> list[dict[str, Any]]:
    """Runs the main.py of each directory. Each outcome has a `result` or an `error`."""
    if directories:
        environment = {**os.environ, "OMP_NUM_THREADS": "1", "CPU_NUM": "1", "PYTHONHASHSEED": "0"}
        listing = "\n".join(map(str, directories))
        command = [str(get_paddle_python(release)), str(_WORKER)]
        subprocess.run(command, input=listing, text=True, env=environment, check=True, capture_output=True)
    files = [directory / "outcome.json" for directory in directories]
    return [json.loads(file.read_text()) if file.exists() else {"error": "died or timed out"} for file in files]


def record_cases(cases: Sequence[Case]) -> list[Failure]:
    failures, results = [], defaultdict[str, dict[Case, Any]](dict)
    with tempfile.TemporaryDirectory() as temporary_directory:
        for release in {case.oracle_release for case in cases}:
            selected_cases = [case for case in cases if case.oracle_release == release]
            directories = [
                _write_files(case.oracle, Path(temporary_directory, case.group, case.name)) for case in selected_cases
            ]
            for case, outcome in zip(selected_cases, run_programs(release, directories), strict=True):
                if "error" in outcome:
                    failures.append(Failure(case, release, outcome["error"], outcome.get("traceback", "")))
                else:
                    results[case.group][case] = outcome["result"]
    for group, group_results in results.items():
        recordings.save_recordings(group, group_results)
    return failures


@contextmanager
def _collect_applied_variants() -> Iterator[list[dict[str, Any]]]:
    applied: list[dict[str, Any]] = []

    def record_outcome(*arguments: Any) -> None:
        applied.append(arguments[2].variant.source)
        edit_recording.record_outcome(*arguments)

    with (
        mock.patch.object(reference_planner, "record_outcome", record_outcome),
        mock.patch.object(method_rules, "record_outcome", record_outcome),
    ):
        yield applied


class _UpgradedCase(NamedTuple):
    case: Case
    target: str
    directory: Path
    reached_variant: bool
    reported: list[findings.Finding]

    @property
    def code(self) -> str:
        return (self.directory / "main.py").read_text(errors="replace")

    @property
    def is_marked(self) -> bool:
        return any(finding.kind == findings.REVIEW for finding in self.reported)

    @property
    def planning_error(self) -> str | None:
        """What is wrong even before it runs."""
        if errors := [finding.message for finding in self.reported if finding.kind == findings.ERROR]:
            return errors[0]
        return "is not marked for review" if self.case.must_be_marked(self.target) and not self.is_marked else None

    @property
    def must_run(self) -> bool:
        """An example need not run on a target where it is marked in place of reaching its variant."""
        if self.planning_error or self.case.must_be_marked(self.target):
            return False
        return self.case.variant is None or self.reached_variant or not self.is_marked


def _upgrade_case(case: Case, target: str, root: Path) -> _UpgradedCase:
    directory = _write_files(case.files, root / target / case.group / case.name)
    era = case.variant.get("source") if case.variant else None
    prefer_native = "native" in (case.variant or ())
    with _collect_applied_variants() as applied:
        run = run_pipeline([str(directory)], Settings(target, era, jobs=1, prefer_native=prefer_native))
    reached = any(source is case.variant for source in applied)
    return _UpgradedCase(case, target, directory, reached, [*run.get_findings(), *apply_changes(run.changes)])


def check_cases(cases: Sequence[Case], targets: Sequence[str] = BOUNDING_TARGETS) -> list[Failure]:
    failures = [
        Failure(case, "recording", "missing or stale; use --record")
        for case in cases
        if not recordings.find_recording(case)
    ]
    runnable: list[_UpgradedCase] = []
    with tempfile.TemporaryDirectory() as temporary_directory:
        for case in filter(recordings.find_recording, cases):
            upgrades = [_upgrade_case(case, target, Path(temporary_directory)) for target in targets]
            failures += [
                Failure(case, upgraded.target, upgraded.planning_error, upgraded.code)
                for upgraded in upgrades
                if upgraded.planning_error
            ]
            runnable += [upgraded for upgraded in upgrades if upgraded.must_run]
            # A variant may be meant for a target that is not being checked.
            must_reach = case.variant is not None and set(targets) >= set(BOUNDING_TARGETS)
            if must_reach and not any(upgraded.reached_variant for upgraded in upgrades):
                failures.append(Failure(case, "upgrade", "does not reach its variant", upgrades[-1].code))
        by_target = ([upgraded for upgraded in runnable if upgraded.target == target] for target in targets)
        with ThreadPoolExecutor(len(targets)) as pool:
            for target_failures in pool.map(_compare_results, targets, by_target):
                failures += target_failures
    return failures


def _compare_results(target: str, upgrades: list[_UpgradedCase]) -> list[Failure]:
    failures = []
    for upgraded, outcome in zip(
        upgrades, run_programs(TARGET_RELEASES[target], [upgraded.directory for upgraded in upgrades]), strict=True
    ):
        expected = recordings.find_recording(upgraded.case) or {}
        if cause := outcome.get("error") or recordings.find_difference(expected["result"], outcome["result"]):
            failures.append(Failure(upgraded.case, target, cause, upgraded.code[-3000:] + outcome.get("traceback", "")))
    return failures
