"""Stages, upgrades and verifies the model of one driver, and reuses the results whose inputs are unchanged."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, TARGET_RELEASES
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY
from paddle_upgrade.verify import session
from paddle_upgrade.verify.result import VerificationResult
from paddle_upgrade.verify.script_command import ScriptCommand
from paddle_upgrade.verify.source_tree import SourceTree
from tools.environments import get_paddle_python
from tools.verify.models.drivers import SCRIPT_NAME, SUPPORT_MODULES, Driver

_TIMEOUT_SECONDS = 3600


def _hash_files(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sorted(paths))).hexdigest()[:12]


class Workspace:
    def __init__(self, driver: Driver, corpus: Path, work_directory: Path) -> None:
        self.driver = driver
        self.directory = work_directory / driver.name
        self.baseline_root = self.directory / "baseline"
        self.command = ScriptCommand(SCRIPT_NAME, False, [], driver.directories[0], (("OMP_NUM_THREADS", "1"),))
        self._corpus = corpus
        inputs = [driver.path, *SUPPORT_MODULES, *(RULES_DIRECTORY / "tracing").glob("*.py")]
        self.trace_directory = self.directory / f"traces-{_hash_files(inputs)}"
        if not self.trace_directory.exists():
            shutil.rmtree(self.directory, ignore_errors=True)
            driver.stage_model(corpus, self.baseline_root)
            driver.stage_support_modules(self.baseline_root)
            self.trace_directory.mkdir()

    def create_upgraded_copy(self, name: str, target: str, replacements: dict[str, bytes] | None = None) -> Path:
        """`replacements` are applied to the legacy code, before the upgrade."""
        root = self.directory / name
        self.driver.stage_model(self._corpus, root)
        for relative_path, content in (replacements or {}).items():
            (root / relative_path).write_bytes(content)
        with (self.directory / f"{name}-upgrade.log").open("wb") as log:
            command = [sys.executable, "-P", "-m", "paddle_upgrade", "--jobs", "1", "--target", target, "."]
            subprocess.run(command, cwd=root, stdout=log, stderr=log)
        self.driver.stage_support_modules(root)
        return root

    def verify_copy(self, root: Path, target: str) -> VerificationResult:
        log_directory = self.directory / f"{root.name}-logs"
        log_directory.mkdir(exist_ok=True)
        request = session.VerificationRequest(
            self.command,
            SourceTree(self.baseline_root),
            SourceTree(root),
            get_paddle_python(LEGACY_RELEASE),
            get_paddle_python(TARGET_RELEASES[target]),
            self.trace_directory,
            log_directory,
            self.driver.steps,
            _TIMEOUT_SECONDS,
        )
        result = session.verify_project(request)
        (log_directory / "result.json").write_text(json.dumps(asdict(result), indent=2))
        return result

    def get_success_marker(self, root: Path) -> Path:
        """A file whose name depends on the upgraded code in `root` and on the code that compares."""
        digest = _hash_files([*root.rglob("*.py"), *Path(session.__file__).parent.glob("*.py")])
        return self.trace_directory / f"passed-{root.name}-{digest}"
