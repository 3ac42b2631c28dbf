"""Inputs of ten times the size, beside the smaller ones."""

from collections.abc import Callable

from tools.benchmark.harness import Benchmark, Files, make_upgrade_job, print_memory

_SCALE_FACTOR = 10
_LIMIT = 12
_MEMORY_LIMIT_MB = 400
_IMPORT = "import paddle.fluid as fluid\n"
_FUNCTION = (
    "def shrink_{}(x, kind):\n"
    "    x = fluid.layers.concat(input=[x, x], axis=1)\n"
    "    return fluid.layers.pool2d(x, 2, kind)\n\n"
)
_BRANCH = "    if condition:\n        x = fluid.layers.reduce_sum(x)\n    print(x.numpy()[0])\n"
_STEP = "    y = fluid.layers.reduce_mean(x * x + y)\n    x = fluid.layers.matmul(x, y) / float(y.numpy())\n"


def _build_flat_directory(file_count: int) -> Files:
    return {f"module_{index}.py": (_IMPORT + _FUNCTION.format(0)).encode() for index in range(file_count)}


def _build_long_file(function_count: int) -> Files:
    return {"model.py": (_IMPORT + "".join(map(_FUNCTION.format, range(function_count)))).encode()}


def _build_branching_function(branch_count: int) -> Files:
    return {"model.py": f"{_IMPORT}def print_sums(x, condition):\n{_BRANCH * branch_count}".encode()}


def _build_long_function(step_count: int) -> Files:
    return {"model.py": f"{_IMPORT}fluid.enable_dygraph()\ndef iterate(x, y):\n{_STEP * step_count}".encode()}


def run_part(benchmark: Benchmark) -> None:
    def build_copies(copy_count: int) -> Files:
        return {f"copy{index}/{path}": data for index in range(copy_count) for path, data in benchmark.sources.items()}

    cases: list[tuple[str, Callable[[int], Files], int, tuple[str, ...]]] = [
        ("the tree", build_copies, 1, ()),
        ("the files in one directory", _build_flat_directory, 200, ()),
        ("the branches in one function", _build_branching_function, 300, ()),
        ("the statements in one function", _build_long_function, 300, ()),
        ("the lines under --diff", _build_long_file, 500, ("--diff",)),
        ("the lines under --report", _build_long_file, 500, ("--report", "report.html")),
    ]
    for title, build_files, size, options in cases:
        small_job = make_upgrade_job(build_files(size), *options, ".")
        large_job = make_upgrade_job(build_files(size * _SCALE_FACTOR), *options, ".")
        megabytes = benchmark.compare_jobs(f"ten times {title}", large_job, small_job, _LIMIT, repeats=2)
        print_memory("  peak memory", megabytes, _MEMORY_LIMIT_MB)
