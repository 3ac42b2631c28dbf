"""Writes the two files of a converted model, and replaces only those of an earlier conversion."""

import shutil
from contextlib import ExitStack
from pathlib import Path

from paddle_upgrade.convert.steps import ConversionError
from paddle_upgrade.write.atomic_write import describe_error, open_replacement

_SUFFIXES = (".json", ".pdiparams")
_PROGRAM_SIGNATURE = b'"magic":"pir"'
_SIGNATURE_SEARCH_BYTES = 256


def list_output_files(prefix: Path) -> list[Path]:
    return [Path(f"{prefix}{suffix}") for suffix in _SUFFIXES]


def _is_converted_program(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _PROGRAM_SIGNATURE in file.read(_SIGNATURE_SEARCH_BYTES)


def check_output_prefix(prefix: Path) -> None:
    program_file, parameter_file = list_output_files(prefix)
    old_program_file = Path(f"{prefix}.pdmodel")
    if old_program_file.exists():
        raise ConversionError(f"--output: {parameter_file} would belong to {old_program_file}; choose another prefix")
    for path in program_file, parameter_file:
        if path.exists() and not _is_converted_program(program_file):
            raise ConversionError(f"--output: {path} exists and is not a converted model; choose another prefix")


def write_output_files(staged_prefix: Path, prefix: Path, source_files: list[Path]) -> None:
    """Both files are complete before either replaces an existing one."""
    output_files = list_output_files(prefix)
    for path in output_files:
        if path.exists() and any(map(path.samefile, source_files)):
            raise ConversionError(f"--output: {path} is a file of the original; choose another prefix")
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            for staged_file, path in zip(list_output_files(staged_prefix), output_files, strict=True):
                replacement = stack.enter_context(open_replacement(str(path)))
                shutil.copyfileobj(stack.enter_context(staged_file.open("rb")), replacement)
                replacement.flush()
    except OSError as error:
        raise ConversionError(f"--output: cannot write {prefix}: {describe_error(error)}") from error
