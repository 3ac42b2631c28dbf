"""The default action: upgrades paths or stdin, or previews that with --check or --diff."""

import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from paddle_upgrade.cli.arguments import Arguments, validate_report_path
from paddle_upgrade.cli.config import load_configuration
from paddle_upgrade.cli.output import OutputOptions, print_report
from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.core.findings import ERROR, NOTE, FileResult, Finding
from paddle_upgrade.core.settings import STDIN, Settings
from paddle_upgrade.discovery.project_state import STATE_FILE_NAME, read_project_state
from paddle_upgrade.discovery.source_files import find_nearest_directory
from paddle_upgrade.pipeline import runner
from paddle_upgrade.pipeline.helper_check import check_helper_modules
from paddle_upgrade.pipeline.requirement_pins import PIN_RULE, find_outdated_pins
from paddle_upgrade.report.console import show_progress_bar
from paddle_upgrade.report.summary import PathFormatter, RunMode, RunSummary
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, HELPERS
from paddle_upgrade.syntax.document import MAX_FILE_SIZE
lazy from paddle_upgrade.cli.wheel_command import upgrade_wheels
lazy from paddle_upgrade.discovery.temporary_project import create_empty_project
lazy from paddle_upgrade.distributions.environment import Environment
lazy from paddle_upgrade.distributions.installed_check import check_dependencies
lazy from paddle_upgrade.distributions.requirements import RULE as DEPENDENCY_RULE
lazy from paddle_upgrade.pipeline.transaction import plan_and_write
lazy from paddle_upgrade.verify.environments import resolve_interpreter


def run_upgrade(arguments: Arguments) -> int:
    """Returns the exit code."""
    _validate_paths(arguments)
    validate_report_path(arguments.report)
    is_stdin = STDIN in arguments.paths
    search_paths = [arguments.stdin_filename or "."] if is_stdin else arguments.paths
    settings, output_format = load_configuration(arguments, search_paths)
    output = OutputOptions(_select_mode(arguments), output_format, arguments.report)
    if output.mode is RunMode.CHECK and arguments.report is None:
        settings = replace(settings, rewrite=False)
    if is_stdin:
        return _upgrade_stdin(arguments.stdin_filename, settings, output)
    environment = None if arguments.python is None else Environment(resolve_interpreter(arguments.python, "--python"))
    if _is_wheel(arguments.paths[0]):
        settings = _add_recorded_settings(settings)
        settings = replace(settings, target=settings.target or DEFAULT_TARGET)
        return upgrade_wheels(arguments, settings, output, environment.python_version if environment else None)
    return _upgrade_paths(arguments.paths, settings, output, environment)


def _is_wheel(path: str) -> bool:
    return path.endswith(".whl") and not os.path.isdir(path)


def _validate_paths(arguments: Arguments) -> None:
    # An empty path, as from an unset shell variable, must not mean the working directory.
    if not arguments.paths or not all(arguments.paths):
        raise ConfigurationError("name the files or directories to upgrade, as in 'paddle-upgrade src'; see --help")
    is_stdin = STDIN in arguments.paths
    if is_stdin and len(arguments.paths) > 1:
        raise ConfigurationError("the path - (stdin) cannot be combined with other paths")
    if is_stdin and arguments.python is not None:
        raise ConfigurationError("the path - (stdin) cannot be combined with --python")
    other_paths = [path for path in arguments.paths if not _is_wheel(path)]
    if other_paths and arguments.wheel_dir is not None:
        raise ConfigurationError(
            f"--wheel-dir takes .whl files, not {other_paths[0]}; 'pip wheel --no-deps' builds one"
        )
    if other_paths and len(other_paths) < len(arguments.paths):
        raise ConfigurationError(f"wheels cannot be combined with other paths, such as {other_paths[0]}")
    if arguments.stdin_filename is None:
        return
    if not is_stdin:
        raise ConfigurationError("--stdin-filename requires the path -")
    if os.path.isdir(arguments.stdin_filename):
        raise ConfigurationError(f"--stdin-filename: {arguments.stdin_filename} is a directory; name a file")


def _select_mode(arguments: Arguments) -> RunMode:
    if arguments.diff:
        return RunMode.DIFF
    if arguments.check:
        return RunMode.CHECK
    return RunMode.FILTER if STDIN in arguments.paths else RunMode.WRITE


def _upgrade_paths(
    paths: Sequence[str], settings: Settings, output: OutputOptions, environment: Environment | None
) -> int:
    def plan_run() -> runner.RunResult:
        with show_progress_bar() as report_progress:
            return runner.run_pipeline(paths, settings, report_progress)

    run = plan_and_write(paths, plan_run) if output.mode is RunMode.WRITE else plan_run()
    if settings.rule_filter.is_rule_enabled(PIN_RULE):
        run.errors += find_outdated_pins(run, settings.target)
    if output.mode is RunMode.CHECK and settings.rule_filter.is_rule_enabled(HELPERS):
        reported_paths = {finding.path for finding in run.errors if finding.kind == ERROR}
        run.errors += [
            finding for finding in check_helper_modules(run.results, paths) if finding.path not in reported_paths
        ]
    if environment and settings.rule_filter.is_rule_enabled(DEPENDENCY_RULE):
        run.errors += check_dependencies(paths, environment, max(run.targets, default=DEFAULT_TARGET), settings)
    return print_report(RunSummary(run, output.mode, PathFormatter()), output)


def _upgrade_stdin(file_name: str | None, settings: Settings, output: OutputOptions) -> int:
    """Writes no file. With `file_name`, the code is analyzed as that file of its project."""
    data = sys.stdin.buffer.read(MAX_FILE_SIZE + 1)
    if len(data) > MAX_FILE_SIZE:
        raise ConfigurationError(f"stdin exceeds the limit of {MAX_FILE_SIZE >> 20} MB")
    display_names = {}
    with ExitStack() as stack:
        if file_name:
            path = os.path.realpath(file_name)
        else:
            path = os.path.join(stack.enter_context(create_empty_project()), "stdin.py")
            display_names[path] = "<stdin>"
            settings = replace(_add_recorded_settings(settings), exclude=())
        run = runner.run_pipeline([path], settings, unsaved={path: data})
    result = run.results[0] if run.results else FileResult(path)
    if any(os.path.basename(change.path) == HELPERS + ".py" for change in run.changes):
        message = f"The code uses helpers that {HELPERS}.py lacks; save it and run paddle-upgrade on that file."
        run.errors.append(Finding(path, None, 1, 1, HELPERS, NOTE, message))
    run.changes.clear()
    if output.mode is RunMode.FILTER:
        sys.stdout.buffer.write(data if result.new is None else result.new)
        sys.stdout.buffer.flush()
    return print_report(RunSummary(run, output.mode, PathFormatter(display_names)), output)


def _add_recorded_settings(settings: Settings) -> Settings:
    """For input outside any project: the state file of the working directory supplies the options not given."""
    root = find_nearest_directory(os.getcwd(), STATE_FILE_NAME)
    if not root:
        return settings
    state = read_project_state(root)
    prefer_native = state.prefer_native if settings.prefer_native is None else settings.prefer_native
    return replace(settings, target=settings.target or state.target, prefer_native=prefer_native)
