"""Runs the baseline and the project, and assembles the result."""

import itertools
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.verify.comparison import Comparison
from paddle_upgrade.verify.parameter_comparison import find_renamed_parameters
from paddle_upgrade.verify.result import (
    Coverage,
    Location,
    RunDescription,
    Verdict,
    VerificationError,
    VerificationResult,
)
from paddle_upgrade.verify.rewritten_statements import add_source_context, find_rewritten_lines, load_document
from paddle_upgrade.verify.script_command import ScriptCommand
from paddle_upgrade.verify.script_runner import RunRequest, ScriptFailure, ScriptRunner
from paddle_upgrade.verify.source_tree import SourceTree
from paddle_upgrade.verify.statistics import compute_parameter_errors, count_compared_pairs, create_notes, list_losses
from paddle_upgrade.verify.trace import Trace, load_trace
from paddle_upgrade.verify.verdict import find_first_difference

DEFAULT_STEPS = 5
BASELINE_TRACE_NAME = "baseline"


@dataclass(frozen=True)
class VerificationRequest:
    command: ScriptCommand
    baseline: SourceTree
    project: SourceTree
    old_python: Path
    new_python: Path
    work_directory: Path
    """Receives the traces. Those of the baseline are reused if they are there, so it serves only one baseline."""
    log_directory: Path
    steps: int = DEFAULT_STEPS
    timeout: float | None = None
    """For each run of the script, in seconds."""
    settings: Settings = field(default_factory=Settings)
    """Those of the upgrade, to find the rule behind a line."""


class _Session:
    def __init__(self, request: VerificationRequest, report_progress: Callable[[str], None]) -> None:
        self.result = VerificationResult()
        self._request = request
        self._report_progress = report_progress
        roots = [request.project.root, request.baseline.root]
        self._runner = ScriptRunner(request.command, roots, request.steps, request.timeout, request.work_directory)
        self._hash_seeds = itertools.count(1)
        self._baseline_directory = request.work_directory / BASELINE_TRACE_NAME

    def _run_script(self, run: RunRequest, description: RunDescription) -> Trace:
        """Reuses a trace that is complete."""
        trace = load_trace(run.trace_directory)
        description.log = str(run.log_path)
        try:
            if not trace.is_complete or trace.traceback:
                self._report_progress(f"Running {run.label}")
                trace = self._runner.run_script(run)
        except ScriptFailure as failure:
            trace = failure.trace
            raise
        finally:
            description.paddle_version, description.losses = trace.paddle_version, list_losses(trace)
        return trace

    def _run_baseline(self) -> Trace:
        request = self._request
        log_path = request.log_directory / "baseline.log"
        run = RunRequest("the baseline", request.baseline, request.old_python, self._baseline_directory, log_path)
        return self._run_script(run, self.result.old)

    def _rerun_baseline(self, perturbation: float) -> Trace:
        request, name = self._request, f"baseline{perturbation:+g}"
        run = RunRequest(
            f"the baseline with weights perturbed by {perturbation:g}" if perturbation else "the baseline again",
            request.baseline,
            request.old_python,
            request.work_directory / name,
            request.log_directory / f"{name}.log",
            self._baseline_directory,
            perturbation,
            hash_seed=next(
                self._hash_seeds
            ),  # Python versions hash strings differently, so no result may depend on it.
        )
        return self._run_script(run, RunDescription())

    def _run_project(self) -> Trace:
        request = self._request
        rewritten_lines = find_rewritten_lines(request.baseline, request.project, request.command.script_path)
        trace_directory = request.work_directory / "project"
        shutil.rmtree(trace_directory, ignore_errors=True)
        run = RunRequest(
            "the upgraded script",
            request.project,
            request.new_python,
            trace_directory,
            request.log_directory / "project.log",
            self._baseline_directory,
            rewritten_lines=rewritten_lines,
        )
        trace = self._run_script(run, self.result.new)
        self.result.coverage = self._compute_coverage(rewritten_lines, trace)
        return trace

    def _compute_coverage(self, rewritten_lines: dict[str, list[int]], trace: Trace) -> Coverage:
        coverage = Coverage(rewritten=sum(map(len, rewritten_lines.values())))
        for path, lines in rewritten_lines.items():
            document = load_document(self._request.project, path)
            for line in lines:
                if document and (path, line) not in trace.executed_statements:
                    cell, line_in_cell = document.locate_line(line)
                    coverage.not_executed.append(Location(path, line_in_cell, cell))
        coverage.executed = coverage.rewritten - len(coverage.not_executed)
        return coverage

    def compare_versions(self) -> None:
        request, result = self._request, self.result
        old_trace = self._run_baseline()
        if old_trace.paddle_version is None:
            raise VerificationError("nothing was compared: the baseline ended without importing Paddle")
        new_trace = self._run_project()
        comparison = Comparison(old_trace, new_trace)
        result.steps = min(old_trace.step_count, new_trace.step_count)
        result.first_difference = find_first_difference(comparison, old_trace, new_trace, self._rerun_baseline)
        result.verdict = Verdict.DIFFERENT if result.first_difference else Verdict.EQUAL
        if result.first_difference:
            add_source_context(result.first_difference, request.baseline, request.project, request.settings)
        result.compared = count_compared_pairs(comparison, old_trace, new_trace)
        result.parameters = compute_parameter_errors(comparison, new_trace)
        result.renamed_parameters = find_renamed_parameters(old_trace, new_trace)
        result.notes = list(create_notes(result, comparison, old_trace, new_trace))


def verify_project(
    request: VerificationRequest, report_progress: Callable[[str], None] = lambda message: None
) -> VerificationResult:
    session = _Session(request, report_progress)
    try:
        session.compare_versions()
    except VerificationError as error:
        session.result.error, session.result.error_details = str(error), error.details
    return session.result
