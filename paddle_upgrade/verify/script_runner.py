"""Runs one version of the script under the tracer, and returns its trace."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.loader import is_notebook, open_document
from paddle_upgrade.verify.isolation import can_mount_overlays, create_mirror, find_protected_paths, link_siblings
from paddle_upgrade.verify.result import VerificationError
from paddle_upgrade.verify.script_command import ScriptCommand
from paddle_upgrade.verify.source_tree import SourceTree
from paddle_upgrade.verify.trace import Trace, load_trace

_TRACER_DIRECTORY = RULES_DIRECTORY / "tracing"
_LOG_TAIL_BYTES = 2000


@dataclass(frozen=True)
class RunRequest:
    label: str
    """The subject of an error message, such as "the baseline"."""
    tree: SourceTree
    python: Path
    trace_directory: Path
    log_path: Path
    replay_directory: Path | None = None
    """The trace whose initial parameters and gradients this run uses."""
    perturbation: float = 0.0
    hash_seed: int = 0
    rewritten_lines: dict[str, list[int]] = field(default_factory=dict)


class ScriptFailure(VerificationError):
    def __init__(self, message: str, details: str | None, trace: Trace) -> None:
        super().__init__(message, details)
        self.trace = trace


class ScriptRunner:
    def __init__(
        self, command: ScriptCommand, roots: list[Path], steps: int, timeout: float | None, work_directory: Path
    ) -> None:
        """`roots` are the directories of the project and of the baseline, in this order."""
        self._command = command
        self._project_root = roots[0]
        self._steps = steps
        self._timeout = timeout
        self._work_directory = work_directory
        self._protected_paths = find_protected_paths(roots)
        with tempfile.TemporaryDirectory(dir=work_directory) as scratch_directory:
            self._uses_overlays = can_mount_overlays(self._protected_paths, Path(scratch_directory))

    def run_script(self, request: RunRequest) -> Trace:
        request.trace_directory.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._work_directory) as directory_name:
            scratch_directory = Path(directory_name)
            root = request.tree.root
            if not self._uses_overlays:
                root = link_siblings(request.tree.root, scratch_directory / "mirror")
                create_mirror(request.tree.root, root, self._work_directory)
            job_path = self._write_job(request, root, scratch_directory)
            interruption = self._wait_for_supervisor(job_path, request.log_path)
            status_path = scratch_directory / "status.json"
            exit_code = json.loads(status_path.read_bytes()) if status_path.exists() else None
        trace = load_trace(request.trace_directory)
        if trace.traceback:
            message, details = f"{request.label} raised an exception", trace.traceback
        elif trace.is_complete and not interruption:
            return trace
        else:
            message = f"{request.label} {interruption or _describe_exit(exit_code)}"
            details = _read_stack(request.trace_directory) or _read_log_tail(request.log_path)
        raise ScriptFailure(message, details.replace(str(root), str(request.tree.root)), trace)

    def _redirect_paths(self, text: str, root: Path) -> str:
        """An absolute path into the project must lead to the version that runs."""
        pattern = rf"(?<![^=:,]){re.escape(str(self._project_root))}(?![^/:,])"
        return re.sub(pattern, lambda match: str(root), text)

    def _read_notebook_source(self, request: RunRequest) -> str | None:
        if self._command.is_module:
            return None
        path = self._command.script_path
        data = request.tree.read_file(path)
        if data is None:
            raise VerificationError(f"{request.label} has no file {path}")
        try:
            return open_document(path, data).text if is_notebook(path) else None
        except SourceError as error:
            raise VerificationError(f"{path} of {request.label}: {error}") from error

    def _write_job(self, request: RunRequest, root: Path, scratch_directory: Path) -> Path:
        protected_paths = list(map(str, self._protected_paths))
        tracer_config = {
            "root": str(root),
            "script": self._command.script,
            "is_module": self._command.is_module,
            "arguments": [self._redirect_paths(argument, root) for argument in self._command.arguments],
            "notebook_source": self._read_notebook_source(request),
            "excluded_names": [f"{HELPERS}.py"],
            "rewritten_lines": request.rewritten_lines,
            "steps": self._steps,
            "trace_directory": str(request.trace_directory),
            "replay_directory": request.replay_directory and str(request.replay_directory),
            "perturbation": request.perturbation,
            "guarded_paths": [] if self._uses_overlays else protected_paths,
            "writable_directory": str(self._work_directory),
        }
        config_path, job_path = scratch_directory / "tracer.json", scratch_directory / "job.json"
        config_path.write_text(json.dumps(tracer_config))
        job = {
            "command": [str(request.python), "-u", str(_TRACER_DIRECTORY / "bootstrap.py"), str(config_path)],
            "working_directory": str(root / self._command.working_directory),
            "environment": self._build_environment(request, root),
            "root": str(root),
            "replacements": _store_replacements(request.tree, scratch_directory),
            "protected_paths": protected_paths,
            "uses_overlays": self._uses_overlays,
            "work_directory": str(self._work_directory),
            "scratch_directory": str(scratch_directory),
            "status_path": str(scratch_directory / "status.json"),
        }
        job_path.write_text(json.dumps(job))
        return job_path

    def _build_environment(self, request: RunRequest, root: Path) -> dict[str, str]:
        variables = {"PYTHONPATH": os.environ.get("PYTHONPATH", ""), **dict(self._command.environment)}
        return {
            "PWD": str(root / self._command.working_directory),
            "PYTHONHASHSEED": str(request.hash_seed),
            **{name: self._redirect_paths(value, root) for name, value in variables.items()},
        }

    def _wait_for_supervisor(self, job_path: Path, log_path: Path) -> str | None:
        """Returns why the script was stopped, if it was."""
        command = [sys.executable, "-P", "-m", "paddle_upgrade.verify.supervisor", str(job_path)]
        with (
            log_path.open("wb") as log,
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log, start_new_session=True) as process,
        ):
            try:
                process.wait(self._timeout)
            except subprocess.TimeoutExpired:
                return f"exceeded the timeout of {self._timeout:g} seconds (--timeout)"
            except KeyboardInterrupt:
                return "was interrupted"
            finally:
                process.communicate()  # Closes stdin, which tells the supervisor to stop.
        return None


def _store_replacements(tree: SourceTree, scratch_directory: Path) -> dict[str, str | None]:
    sources: dict[str, str | None] = dict.fromkeys(tree.replacements)
    for index, (relative_path, data) in enumerate(tree.replacements.items()):
        if data is not None:
            source = scratch_directory / f"replacement-{index}"
            source.write_bytes(data)
            sources[relative_path] = str(source)
    return sources


def _describe_exit(exit_code: int | None) -> str:
    if exit_code is None:
        return "could not be started"
    if exit_code < 0:
        return f"was killed by signal {-exit_code} ({signal.strsignal(-exit_code)})"
    return f"exited with code {exit_code} before its trace was complete"


def _read_stack(trace_directory: Path) -> str:
    path = trace_directory / "stack.txt"
    lines = path.read_text(errors="replace").splitlines(keepends=True) if path.exists() else []
    return "".join(line for line in lines if str(_TRACER_DIRECTORY) not in line)


def _read_log_tail(log_path: Path) -> str:
    with log_path.open("rb") as log:
        log.seek(max(0, log_path.stat().st_size - _LOG_TAIL_BYTES))
        return log.read().decode(errors="replace")
