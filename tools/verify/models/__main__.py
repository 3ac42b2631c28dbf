"""Trains each published model on the legacy release, upgrades it, and verifies it on the targets."""

import argparse
import sys

from paddle_upgrade.report.verification_text import format_difference_heading
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, OLDEST_TARGET, TARGET_RELEASES
from paddle_upgrade.verify.result import VerificationResult
from tools.verify.models.options import add_driver_options, iterate_workspaces
from tools.verify.models.workspace import Workspace


def describe_failure(result: VerificationResult) -> str | None:
    if result.error:
        return " ".join([f"{result.error}:", *(result.error_details or "").split()[-40:]])
    if difference := result.first_difference:
        error = f" (relative error {difference.relative_error:.2g})" if difference.relative_error else ""
        return format_difference_heading(difference) + error
    if result.renamed_parameters:  # --verify allows it of a manual port, but an upgrade must keep every name.
        return "parameter {} is now named {}".format(*next(iter(result.renamed_parameters.items())))
    return None


def _check_target(workspace: Workspace, target: str) -> bool:
    root = workspace.create_upgraded_copy(target, target)
    success_marker = workspace.get_success_marker(root)
    if not success_marker.exists():
        result = workspace.verify_copy(root, target)
        if failure := describe_failure(result):
            print(f"{workspace.driver.name} {target}: FAILED {failure}", flush=True)
            return False
        success_marker.write_text(" ".join([f"equal for {result.steps} steps.", *result.notes]))
    print(f"{workspace.driver.name} {target}: {success_marker.read_text()}", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.verify.models", description=__doc__)
    add_driver_options(parser)
    parser.add_argument("--target", choices=TARGET_RELEASES, help="default: the oldest and the newest")
    options = parser.parse_intermixed_args()
    targets = [options.target] if options.target else [OLDEST_TARGET, DEFAULT_TARGET]
    outcomes = []
    for workspace in iterate_workspaces(parser, options):
        target_outcomes = [_check_target(workspace, target) for target in targets]
        outcomes.append(all(target_outcomes))
    print(f"{sum(outcomes)} of {len(outcomes)} models passed")
    return int(not all(outcomes))


if __name__ == "__main__":
    sys.exit(main())
