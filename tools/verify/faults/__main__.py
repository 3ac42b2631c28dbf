"""Injects one fault into each model, of the kind that was injected least so far, and verifies the faulty upgrade."""

import argparse
import ast
import random
import shutil
import subprocess
import sys
import tempfile
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, LEGACY_RELEASE, TARGET_RELEASES
from paddle_upgrade.verify.result import Difference, Verdict
from paddle_upgrade.verify.rewritten_statements import find_rewritten_lines
from paddle_upgrade.verify.script_runner import RunRequest, ScriptRunner
from paddle_upgrade.verify.session import BASELINE_TRACE_NAME
from paddle_upgrade.verify.source_tree import SourceTree
from paddle_upgrade.verify.trace import load_trace
from tools.environments import get_paddle_python
from tools.verify.faults.mutations import FAULT_COMMENT, FAULT_KINDS, Mutation, apply_mutation, find_mutations
from tools.verify.models.drivers import SCRIPT_NAME, SUPPORT_MODULES
from tools.verify.models.options import add_driver_options, iterate_workspaces
from tools.verify.models.workspace import Workspace

_UNTRACED_RUNNER = Path(__file__).with_name("paddle_env") / "run_untraced.py"
_REQUIRED_LOCATION_RATE = 0.9


def _find_executed_lines(workspace: Workspace) -> dict[str, set[int]]:
    """Runs the baseline with a probe in every statement. The verification reuses that trace."""
    work_directory, trace_directory = workspace.trace_directory, workspace.trace_directory / BASELINE_TRACE_NAME
    trace = load_trace(trace_directory)
    if not trace.executed_statements:
        shutil.rmtree(work_directory)  # The other traces replay the baseline's weights.
        work_directory.mkdir()
        tree, command = SourceTree(workspace.baseline_root), workspace.command
        all_lines = find_rewritten_lines(SourceTree(work_directory), tree, command.script_path)
        python, log_path = get_paddle_python(LEGACY_RELEASE), workspace.directory / "coverage.log"
        request = RunRequest("the baseline", tree, python, trace_directory, log_path, rewritten_lines=all_lines)
        trace = ScriptRunner(command, [tree.root], workspace.driver.steps, None, work_directory).run_script(request)
    executed_lines = defaultdict(set)
    for path, line in sorted(trace.executed_statements):
        if Path(path).name not in {module.name for module in SUPPORT_MODULES}:
            executed_lines[path].add(line)
    return executed_lines


def _select_mutation(
    workspace: Workspace, kinds: Sequence[str], kind_counts: Counter[str]
) -> tuple[str, Mutation] | None:
    candidates = defaultdict(list)
    for path, lines in _find_executed_lines(workspace).items():
        for mutation in find_mutations((workspace.baseline_root / path).read_bytes(), lines):
            candidates[mutation.kind].append((path, mutation))
    kind = min(filter(candidates.__contains__, kinds), key=kind_counts.__getitem__, default=None)
    return random.Random(workspace.driver.name).choice(candidates[kind]) if kind else None


def _run_untraced(workspace: Workspace, replacements: dict[str, bytes]) -> list[np.ndarray]:
    with tempfile.TemporaryDirectory() as directory:
        root, output_path = Path(directory, "model"), Path(directory, "values.npz")
        shutil.copytree(workspace.baseline_root, root)
        for path, content in replacements.items():
            (root / path).write_bytes(content)
        command = [get_paddle_python(LEGACY_RELEASE), _UNTRACED_RUNNER, Path(SCRIPT_NAME), output_path]
        subprocess.run(command, cwd=root / workspace.command.working_directory, capture_output=True, check=True)
        with np.load(output_path) as arrays:
            return list(arrays.values())


def _changes_results(workspace: Workspace, replacements: dict[str, bytes]) -> bool:
    """Decided without the tracer: whether the fault changes a loss or another recorded value on the legacy release."""
    expected_values, actual_values = _run_untraced(workspace, {}), _run_untraced(workspace, replacements)
    pairs = zip(expected_values, actual_values, strict=True)
    return not all(np.allclose(expected, actual, rtol=1e-4, atol=1e-7) for expected, actual in pairs)


def _describe_location(difference: Difference, path: str, source: str) -> str:
    comment_line = source.count("\n", 0, source.index(FAULT_COMMENT)) + 1
    statements = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
    fault_line = max(node.lineno for node in statements if node.lineno <= comment_line)
    if (difference.path, difference.line) == (path, fault_line):
        return "located at its line"
    if (path, fault_line) in [(definition.path, definition.line) for definition in difference.definitions]:
        return "located as the layer that the line calls"
    return "mislocated"


def _inject_fault(workspace: Workspace, target: str, path: str, mutation: Mutation) -> str:
    """Prints the outcome in full, and returns it in short."""
    replacements = {path: apply_mutation((workspace.baseline_root / path).read_bytes(), mutation)}
    root = workspace.create_upgraded_copy("fault", target, replacements)
    result = workspace.verify_copy(root, target)
    outcome, detail = "error", result.error
    if difference := result.first_difference:
        outcome, detail = "caught", f"{difference.path}:{difference.line}: {difference.message}"
        if mutation.is_forward:
            outcome = _describe_location(difference, path, (root / path).read_text(errors="replace"))
    elif result.verdict is Verdict.EQUAL:
        outcome, detail = "missed" if _changes_results(workspace, replacements) else "without effect", "equal"
    print(
        f"{workspace.driver.name}: {mutation.kind} at {path}:{mutation.node.lineno}: {outcome} ({detail})", flush=True
    )
    return outcome


def main() -> int:
    warnings.simplefilter("ignore", SyntaxWarning)
    parser = argparse.ArgumentParser(prog="python -m tools.verify.faults", description=__doc__)
    add_driver_options(parser)
    parser.add_argument("--target", choices=TARGET_RELEASES, default=DEFAULT_TARGET)
    parser.add_argument("--kind", choices=FAULT_KINDS, action="append", help="inject only faults of this kind")
    options = parser.parse_intermixed_args()
    kind_counts, outcomes = Counter[str](), Counter[str]()
    for workspace in iterate_workspaces(parser, options):
        if selection := _select_mutation(workspace, options.kind or FAULT_KINDS, kind_counts):
            path, mutation = selection
            kind_counts[mutation.kind] += 1
            outcomes[_inject_fault(workspace, options.target, path, mutation)] += 1
    for title, counts in (("Faults", kind_counts), ("Outcomes", outcomes)):
        print(f"{title}: {', '.join(f'{count} {name}' for name, count in counts.most_common())}")
    located_count = sum(count for outcome, count in outcomes.items() if outcome.startswith("located"))
    is_well_located = located_count >= _REQUIRED_LOCATION_RATE * (located_count + outcomes["mislocated"])
    return int(bool(outcomes["missed"] or outcomes["error"]) or not is_well_located)


if __name__ == "__main__":
    sys.exit(main())
