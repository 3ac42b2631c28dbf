"""python -m tools.benchmark CORPUS [PART...]"""

import compileall
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

import click

import paddle_upgrade
from tools.benchmark import parts
from tools.benchmark.harness import Benchmark

_PART_NAMES = [module.name for module in pkgutil.iter_modules(parts.__path__)]


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("part_names", nargs=-1, type=click.Choice(_PART_NAMES))
@click.option("--repeats", default=3, help="Each time is the best of this many runs.")
def run_benchmark(corpus: Path, part_names: tuple[str, ...], repeats: int) -> None:
    """Needs the `benchmark` extra, and an otherwise idle machine."""
    compileall.compile_dir(Path(paddle_upgrade.__file__).parent, quiet=1)  # As pip does when it installs a package.
    with tempfile.TemporaryDirectory() as scratch_directory:
        benchmark = Benchmark(corpus, Path(scratch_directory), repeats)
        for name in part_names or _PART_NAMES:
            import_module(f"{parts.__name__}.{name}").run_part(benchmark)


if __name__ == "__main__":
    run_benchmark()
