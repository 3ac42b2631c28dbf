"""Runs the examples on 1.8.5, then upgraded on each target, and prints what became of them."""

import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import click

from paddle_upgrade.core import findings
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline import runner
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, TARGET_RELEASES
from paddle_upgrade.write.atomic_write import apply_changes
from tools.verify.docstring_examples.extraction import PADDLE_ENV_SCRIPTS, extract_examples
from tools.verify.parity.runner import run_programs

RUNS, MARKED, UNMARKED = "runs", "fails, marked", "fails, unmarked"
_MIN_SUCCESS_RATE = 0.85
Outcome = dict[str, Any]


def _upgrade_example(directory: Path, target: str) -> bool:
    """Whether the example was marked for review."""
    run = runner.run_pipeline([str(directory)], Settings(target, jobs=1, raise_faults=True))
    apply_changes(run.changes)
    return any(finding.kind == findings.REVIEW for finding in run.get_findings())


def _write_example(directory: Path, program: str, target: str | None) -> Outcome:
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    (directory / "example.py").write_text(program, encoding="utf-8")
    is_marked = target is not None and _upgrade_example(directory, target)
    shutil.copy(PADDLE_ENV_SCRIPTS / "launcher.py", directory / "main.py")
    return {"marked": is_marked}


def _collect_outcomes(
    root: Path, programs: dict[str, str], targets: list[str | None], keyword: str
) -> list[dict[str, Outcome]]:
    """For each target, or None for 1.8.5. Kept outcomes are used again, except for failures on a target."""
    releases = [TARGET_RELEASES[target] if target else LEGACY_RELEASE for target in targets]
    cache_files = [root / f"{release}.json" for release in releases]
    cached_outcomes: list[dict[str, Outcome]] = [
        json.loads(cache_file.read_text()) if cache_file.exists() else {} for cache_file in cache_files
    ]
    pending = []
    for target, release, outcomes in zip(targets, releases, cached_outcomes, strict=True):
        names = [
            name for name in programs if name not in outcomes or (target and (keyword or "error" in outcomes[name]))
        ]
        outcomes.update({name: _write_example(root / release / name, programs[name], target) for name in names})
        pending.append([root / release / name for name in names])
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(run_programs, releases, pending))
    for outcomes, cache_file, directories, ran in zip(cached_outcomes, cache_files, pending, runs, strict=True):
        for directory, outcome in zip(directories, ran, strict=True):
            outcomes[directory.name].update(outcome)
        cache_file.write_text(json.dumps(outcomes))
    return cached_outcomes


def _classify_outcome(outcome: Outcome) -> str:
    if "error" not in outcome:
        return RUNS
    return MARKED if outcome["marked"] else UNMARKED


def _describe_shape_changes(old: Outcome, new: Outcome) -> str:
    before, after = old["result"], new.get("result", {})
    return ", ".join(
        f"{name} {before[name]} -> {after[name]}" for name in after if before.get(name, after[name]) != after[name]
    )


def measure_examples(root: Path, keyword: str, verbose: bool) -> bool:
    programs = {name: program for name, program in extract_examples().items() if keyword in name}
    (legacy,) = _collect_outcomes(root, programs, [None], keyword)
    working = {name: program for name, program in programs.items() if "error" not in legacy[name]}
    by_target = dict(zip(TARGET_RELEASES, _collect_outcomes(root, working, [*TARGET_RELEASES], keyword), strict=True))
    for name in working:
        for target, outcomes in by_target.items():
            verdict = _classify_outcome(outcomes[name])
            if verdict == UNMARKED or (verbose and verdict == MARKED):
                click.echo(f"{name} [{target}] {verdict}: {outcomes[name]['error']}")
            elif verbose and (shapes := _describe_shape_changes(legacy[name], outcomes[name])):
                click.echo(f"{name} [{target}] has other shapes: {shapes}")
    click.echo(f"{len(programs)} examples need no network; {len(working)} of them run on {LEGACY_RELEASE} on a CPU")
    for target, outcomes in by_target.items():
        counts = Counter(_classify_outcome(outcomes[name]) for name in working)
        click.echo(
            f"{target}: {counts[RUNS]} run, {counts[MARKED]} fail and are marked, {counts[UNMARKED]} fail unmarked"
        )
    verdicts = [{_classify_outcome(outcomes[name]) for outcomes in by_target.values()} for name in working]
    success_rate = verdicts.count({RUNS}) / max(len(working), 1)
    click.echo(f"both: {verdicts.count({RUNS})} run ({success_rate:.1%})")
    return success_rate >= _MIN_SUCCESS_RATE and not any(UNMARKED in found for found in verdicts)
