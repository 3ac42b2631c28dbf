"""Upgrades wheels into `--wheel-dir`, or previews that with --check or --diff."""

import os
import signal
from contextlib import ExitStack
from pathlib import Path

from paddle_upgrade.cli.arguments import Arguments
from paddle_upgrade.cli.output import OutputOptions, print_report
from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.core.findings import make_error_finding
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.temporary_project import create_empty_project
from paddle_upgrade.distributions.wheel_archive import WheelError
from paddle_upgrade.distributions.wheel_upgrade import WheelRequest, upgrade_wheel
from paddle_upgrade.pipeline.runner import RunResult
from paddle_upgrade.report.summary import PathFormatter, RunMode, RunSummary
from paddle_upgrade.write.atomic_write import describe_error


def upgrade_wheels(arguments: Arguments, settings: Settings, output: OutputOptions, python_version: str | None) -> int:
    """`settings.target` is set. Returns the exit code."""
    assert settings.target
    output_directory = None
    if output.mode is RunMode.WRITE:
        if not arguments.wheel_dir:
            raise ConfigurationError("a wheel is not changed in place; add --wheel-dir DIR, --check or --diff")
        if os.path.lexists(arguments.wheel_dir) and not os.path.isdir(arguments.wheel_dir):
            raise ConfigurationError(f"--wheel-dir: {arguments.wheel_dir} is not a directory")
        output_directory, output = Path(arguments.wheel_dir), output._replace(mode=RunMode.WHEEL)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the temporary files are deleted.
    total, display_names = RunResult(), {}
    with ExitStack() as stack:
        for path in dict.fromkeys(arguments.paths):
            root = stack.enter_context(create_empty_project())
            request = WheelRequest(Path(path), output_directory, settings.target, python_version)
            try:
                run = upgrade_wheel(request, root, settings)
            except (WheelError, OSError) as error:
                total.errors.append(make_error_finding(path, describe_error(error)))
                continue
            copy_paths = [result.path for result in run.results] + [change.path for change in run.changes]
            for copy_path in (*copy_paths, *(finding.path for finding in run.errors)):
                display_names[copy_path] = f"{Path(path).name}/{Path(copy_path).relative_to(root).as_posix()}"
            total.add_run(run)
        return print_report(RunSummary(total, output.mode, PathFormatter(display_names)), output)
