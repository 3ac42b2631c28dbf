"""Runs the pipeline on a copy of a distribution's sources, so that nothing around the originals affects it."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline.runner import RunResult, run_pipeline


def analyze_sources(
    root: str, sources: Iterable[tuple[str, bytes]], requirements: Iterable[str], settings: Settings
) -> RunResult:
    """`root` is an empty project. `sources` has the content of each file, by its path as it is installed."""
    os.mkdir(os.path.join(root, "distribution.dist-info"))  # So that each package gets its own helper module.
    Path(root, "requirements.txt").write_text("\n".join(requirements), encoding="utf-8", errors="replace")
    script_paths = []
    for relative_path, content in sources:
        path = Path(root, relative_path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        if path.suffix != ".py":
            script_paths.append(str(path))
    return run_pipeline([root, *script_paths], replace(settings, exclude_base=root))
