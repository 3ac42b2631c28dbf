"""python -m tools.verify.saved_models CORPUS WORK_DIRECTORY [NAME...]"""

import os
import subprocess
import tempfile
from pathlib import Path

import click

from paddle_upgrade.convert.session import ConversionRequest, convert_model
from paddle_upgrade.convert.steps import ConversionError
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, LEGACY_RELEASE, TARGET_RELEASES
from tools.environments import get_paddle_python
from tools.verify.models.drivers import SCRIPT_NAME, Driver, find_drivers

_EXPORTER = Path(__file__).with_name("paddle_env") / "export_models.py"


def export_models(driver: Driver, corpus: Path, output_directory: Path) -> None:
    output_directory.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch_directory:
        root = Path(scratch_directory, "model")
        driver.stage_model(corpus, root)
        driver.stage_support_modules(root)
        script = root / driver.directories[0] / SCRIPT_NAME
        command = [get_paddle_python(LEGACY_RELEASE), _EXPORTER, script, output_directory]
        subprocess.run(command, cwd=script.parent, env=os.environ | {"PYTHONHASHSEED": "0"}, capture_output=True)


def describe_conversion(sample_file: Path) -> str:
    old_python, new_python = map(get_paddle_python, (LEGACY_RELEASE, TARGET_RELEASES[DEFAULT_TARGET]))
    with tempfile.TemporaryDirectory() as directory:
        prefix = Path(directory, "model")
        try:
            result = convert_model(
                ConversionRequest(sample_file.with_suffix(""), prefix, new_python, old_python, sample_file)
            )
        except ConversionError as error:
            return f"REFUSED {error}"
    return " ".join(result.reviews) or "same"


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("work_directory", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("names", nargs=-1)
def check_saved_models(corpus: Path, work_directory: Path, names: tuple[str, ...]) -> None:
    """The exported models stay in WORK_DIRECTORY, and later runs reuse them."""
    outcomes = []
    for driver in find_drivers(list(names or ["static"])):
        directory = work_directory / driver.path.stem
        if not directory.exists():
            export_models(driver, corpus, directory)
        for sample_file in sorted(directory.glob("*.npz")):
            outcomes.append(describe_conversion(sample_file))
            click.echo(f"{driver.name}/{sample_file.stem}: {outcomes[-1]}")
    click.echo(f"{outcomes.count('same')} of {len(outcomes)} models give the same outputs")


if __name__ == "__main__":
    check_saved_models()
