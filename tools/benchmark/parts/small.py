"""One small file beside pyupgrade, and the few files of a hook beside the whole tree."""

from tools.benchmark.harness import SCRIPTS_DIRECTORY, Benchmark, Job, make_upgrade_job

_REPEATS = 9


def run_part(benchmark: Benchmark) -> None:
    tree, paths = benchmark.sources, benchmark.legacy_paths
    # pyupgrade rewrites the added line, which shows that it ran.
    files = {"model.py": tree[paths[len(paths) // 4]] + b"\nEMPTY = set(())\n"}
    pyupgrade = Job(files, (SCRIPTS_DIRECTORY / "pyupgrade", "model.py"), lambda run: run.changed_paths)
    check_job = make_upgrade_job(files, "--check", "model.py")
    benchmark.compare_jobs("--check one file / pyupgrade", check_job, pyupgrade, 1.5, _REPEATS)
    benchmark.compare_jobs("upgrade one file / pyupgrade", make_upgrade_job(files, "model.py"), pyupgrade, 3, _REPEATS)
    hook_job = make_upgrade_job(tree, "--check", *paths[:: len(paths) // 3 + 1])
    benchmark.compare_jobs("--check three files / the tree", hook_job, make_upgrade_job(tree, "--check", "."), 0.2)
