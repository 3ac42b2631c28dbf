"""Runs one step of the converter in a child process."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

from paddle_upgrade.core.errors import UpgradeError
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY

_STAGE_LINE = re.compile(r"^paddle-upgrade stage: (.+)", re.MULTILINE)
# Paddle names the operator that raised in its log, and not in the exception.
_FAILED_OPERATOR = re.compile(r"\w+_op\.(\w+?)_? raises an ")


class ConversionError(UpgradeError):
    """The model was not converted, and nothing was written."""


def run_step(python: Path, step: str, request: dict[str, Any], work_directory: Path) -> dict[str, Any]:
    (work_directory / "request.json").write_text(json.dumps(request))
    search_path = os.pathsep.join(filter(None, [str(RULES_DIRECTORY), os.environ.get("PYTHONPATH")]))
    environment = {name: value for name, value in os.environ.items() if not name.startswith("FLAGS_")}
    process = subprocess.run(
        [python, "-B", "-m", "conversion", step, work_directory],
        cwd=work_directory,
        env=environment | {"PYTHONPATH": search_path},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    log = process.stdout.decode(errors="replace")
    result_path = work_directory / f"{step}.json"
    if not result_path.exists():
        raise ConversionError(_describe_crash(python, process.returncode, log))
    result: dict[str, Any] = json.loads(result_path.read_bytes())
    if "error" in result:
        failed_operators = _FAILED_OPERATOR.findall(log)
        location = f" (in the operator {failed_operators[0]})" if failed_operators else ""
        raise ConversionError(result["error"] + location)
    return result


def _describe_crash(python: Path, exit_code: int, log: str) -> str:
    stages = _STAGE_LINE.findall(log)
    stage = f" while {stages[-1]}" if stages else ""
    if exit_code < 0:
        return f"{python} was terminated by signal {-exit_code}{stage}"
    last_line = log.strip().rpartition("\n")[2]
    return f"{python} exited with code {exit_code}{stage}: {last_line or 'no output'}"
