"""Each report format beside the text report, and notebooks beside scripts."""

import json

from tools.benchmark.harness import Benchmark, make_upgrade_job

_LIMIT = 1.3
_FORMAT_OPTIONS = [("--format", name) for name in ("json", "github", "sarif")]


def _build_notebook(source: bytes) -> bytes:
    lines = source.decode(errors="replace").splitlines(keepends=True)
    cell: dict[str, object] = {"cell_type": "code", "metadata": {}, "outputs": [], "source": lines}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1).encode()


def run_part(benchmark: Benchmark) -> None:
    tree = benchmark.sources
    upgrade_job, check_job = make_upgrade_job(tree, "."), make_upgrade_job(tree, "--check", ".")
    for options in (("--diff",), ("--report", "report.html"), *_FORMAT_OPTIONS):
        job = make_upgrade_job(tree, *options, ".")
        benchmark.compare_jobs(f"{' '.join(options)} / upgrade", job, upgrade_job, _LIMIT)
    for options in _FORMAT_OPTIONS:
        job = make_upgrade_job(tree, "--check", *options, ".")
        benchmark.compare_jobs(f"--check {' '.join(options)} / --check", job, check_job, _LIMIT)
    scripts = {f"{index}/main.py": tree[path] for index, path in enumerate(benchmark.legacy_paths)}
    notebooks = {path.replace(".py", ".ipynb"): _build_notebook(source) for path, source in scripts.items()}
    notebook_job = make_upgrade_job(notebooks, ".")
    benchmark.compare_jobs("notebooks / the same code as scripts", notebook_job, make_upgrade_job(scripts, "."), _LIMIT)
