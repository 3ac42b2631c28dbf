"""`--verify`: compares a script before and after an upgrade."""

import gc
import math
import os
import signal
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from paddle_upgrade.cli.arguments import Arguments, validate_report_path
from paddle_upgrade.cli.config import Configuration, load_configuration
from paddle_upgrade.cli.output import write_html_report
from paddle_upgrade.core.errors import ConfigurationError, UpgradeError
from paddle_upgrade.core.releases import CURRENT, get_major_series
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.project_state import STATE_FILE_NAME, read_project_state
from paddle_upgrade.discovery.source_files import find_nearest_directory
from paddle_upgrade.report.console import print_error, print_lines, print_progress
from paddle_upgrade.report.verification_text import format_verification, format_verification_json
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, LEGACY_ERA
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.verify.result import VerificationError, VerificationResult
from paddle_upgrade.verify.script_command import parse_script_command
from paddle_upgrade.verify.session import DEFAULT_STEPS, VerificationRequest, verify_project
from paddle_upgrade.verify.source_tree import SourceTree, find_baseline
lazy from paddle_upgrade.report.verification_html import format_verification_html
lazy from paddle_upgrade.verify import environments


def run_verification(arguments: Arguments) -> int:
    gc.enable()
    _validate_options(arguments)
    configuration = load_configuration(arguments, arguments.paths)
    if arguments.format not in (None, "text", "json"):
        raise ConfigurationError(f"--verify supports --format text and json, not {arguments.format}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the traces are deleted.
    try:
        result = _verify_paths(arguments, configuration)
    except UpgradeError as error:
        details = error.details if isinstance(error, VerificationError) else None
        result = VerificationResult(error=str(error), error_details=details)
    return _print_result(result, arguments, configuration)


def _validate_options(arguments: Arguments) -> None:
    if sys.platform == "win32":
        raise ConfigurationError("--verify needs Linux or macOS; on Windows, run it in WSL")
    if len(arguments.paths) != 1 or not os.path.isdir(arguments.paths[0]):
        raise ConfigurationError("--verify takes one project directory, as in: paddle-upgrade --verify 'train.py' .")
    if arguments.steps is not None and arguments.steps < 1:
        raise ConfigurationError(f"--steps must be a positive integer, not {arguments.steps}")
    if arguments.timeout is not None and not 0 < arguments.timeout < math.inf:
        raise ConfigurationError(f"--timeout must be a positive number of seconds, not {arguments.timeout:g}")
    validate_report_path(arguments.report)


def _resolve_versions(settings: Settings, project: Path, script_path: str) -> Settings:
    """Sets the era and the target to those that the upgrade recorded, unless they are configured."""
    script = project / script_path
    root = find_nearest_directory(str(script.parent), STATE_FILE_NAME) or str(project)
    state = read_project_state(root)
    recorded_eras = [state.get_era(os.path.relpath(script, root)), *state.eras.values()]
    era = settings.era or next((era for era in recorded_eras if era not in (None, CURRENT)), None) or LEGACY_ERA
    if era not in read_yaml("environments.yaml")["environments"]:
        era = get_major_series(era)
    return replace(settings, era=era, target=settings.target or state.target or DEFAULT_TARGET)


def _find_interpreter(name: str | None, option_name: str, version: str, tree: SourceTree, script_path: str) -> Path:
    if name is not None:
        return environments.resolve_interpreter(name, option_name)
    requirements = environments.list_project_requirements(tree, script_path)
    return environments.get_cached_environment(version, requirements, option_name, print_progress)


def _verify_paths(arguments: Arguments, configuration: Configuration) -> VerificationResult:
    project, current_directory = SourceTree(Path(arguments.paths[0]).resolve()), Path.cwd()
    command = parse_script_command(arguments.verify or "", project.root, current_directory)
    baseline = find_baseline(arguments.baseline, project.root, current_directory)
    script_path = command.script_path
    settings = _resolve_versions(configuration.settings, project.root, script_path)
    assert settings.era and settings.target
    old_python = _find_interpreter(arguments.old_python, "--old-python", settings.era, baseline, script_path)
    new_python = _find_interpreter(arguments.new_python, "--new-python", settings.target, project, script_path)
    log_directory = Path(tempfile.mkdtemp(prefix="paddle-upgrade-logs-")).resolve()
    try:
        with tempfile.TemporaryDirectory(prefix="paddle-upgrade-traces-") as work_directory:
            request = VerificationRequest(
                command,
                baseline,
                project,
                old_python,
                new_python,
                Path(work_directory).resolve(),
                log_directory,
                arguments.steps or DEFAULT_STEPS,
                arguments.timeout,
                settings,
            )
            return verify_project(request, print_progress)
    finally:
        with suppress(OSError):  # Only if it is empty.
            log_directory.rmdir()


def _print_result(result: VerificationResult, arguments: Arguments, configuration: Configuration) -> int:
    exit_code, report_path = result.exit_code, arguments.report
    if report_path and not write_html_report(format_verification_html(result, arguments.verify or ""), report_path):
        exit_code, report_path = 2, None
    if result.error:
        print_error(result.error)
        print_lines([[(line, "")] for line in (result.error_details or "").splitlines()], sys.stderr)
    if configuration.output_format == "json":
        sys.stdout.write(format_verification_json(result))
        sys.stdout.flush()
    else:
        print_lines(format_verification(result, report_path), sys.stdout)
    return exit_code
