"""Finds the files of a saved model, and copies its parameters. Their serialized form is the same on every release."""

from __future__ import annotations

import math
import os
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
from google.protobuf.message import DecodeError

from .errors import ConversionError
from .legacy_program import DTYPE_NAMES, Variable, VarType

_PROGRAM_PATTERNS = ("__model__", "*.pdmodel", "model", "*.model")
_COMBINED_FILE_NAMES = ("__params__", "params", "__variables__")
_COPY_CHUNK_BYTES = 1 << 24


class StoredTensor(NamedTuple):
    path: Path
    start: int
    end: int
    shape: list[int]
    dtype: str


class StoredParameters(NamedTuple):
    tensors: dict[str, StoredTensor]
    combined_file: Path | None


def find_program_file(source: Path) -> Path:
    """`source` is the program file, its directory, or the prefix that a 2.x model was saved with."""
    if source.is_file():
        return source
    with_suffix = Path(f"{source}.pdmodel")
    if with_suffix.is_file():
        return with_suffix
    if not source.is_dir():
        raise ConversionError(f"no such file or directory, and there is no {with_suffix.name}")
    for pattern in _PROGRAM_PATTERNS:
        matches = sorted(path for path in source.glob(pattern) if path.is_file())
        if len(matches) > 1:
            raise ConversionError(f"the directory holds {', '.join(path.name for path in matches)}; name one of them")
        if matches:
            return matches[0]
    raise ConversionError("the directory holds no __model__ or .pdmodel file; name the program file itself")


def _read_integer(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _read_tensor_header(file: BinaryIO, path: Path, file_size: int) -> StoredTensor:
    """Leaves `file` at the next tensor."""
    start = file.tell()
    if _read_integer(file, "<I") != 0:
        raise ValueError("unknown tensor version")
    for _ in range(_read_integer(file, "<Q")):
        file.seek(min(_read_integer(file, "<Q"), file_size), os.SEEK_CUR)  # One level of LoD.
    _read_integer(file, "<I")
    description = VarType.TensorDesc.FromString(file.read(min(_read_integer(file, "<I"), file_size)))
    dtype = DTYPE_NAMES[description.data_type]
    item_size = 2 if dtype == "bfloat16" else np.dtype(dtype).itemsize
    end = file.tell() + math.prod(description.dims) * item_size
    if not file.tell() <= end <= file_size:
        raise ValueError("truncated tensor")
    file.seek(end)
    return StoredTensor(path, start, end, list(description.dims), dtype)


def _read_tensors(path: Path, variables: list[Variable]) -> dict[str, StoredTensor]:
    """The file must hold exactly one tensor for each of `variables`."""
    file_size = path.stat().st_size
    tensors = {}
    with path.open("rb") as file:
        for variable in variables:
            try:
                tensor = _read_tensor_header(file, path, file_size)
            except (DecodeError, KeyError, ValueError, struct.error):
                raise ConversionError(f"{path.name} is truncated or corrupt at the parameter {variable.name}") from None
            has_static_shape = variable.shape and min(variable.shape) > 0
            if has_static_shape and math.prod(tensor.shape) != math.prod(variable.shape):
                raise ConversionError(
                    f"{path.name} stores {variable.name} with shape {tensor.shape}, but the program declares "
                    f"{variable.shape}"
                )
            tensors[variable.name] = tensor
        if file.tell() != file_size:
            raise ConversionError(f"{path.name} holds more than the {len(variables)} expected parameters")
    return tensors


def _find_combined_file(program_file: Path, variables: list[Variable]) -> Path | None:
    """A file with a conventional name, else the only one whose tensors match, since the name was the user's choice."""
    directory = program_file.parent
    for path in [program_file.with_suffix(".pdiparams"), *(directory / name for name in _COMBINED_FILE_NAMES)]:
        if path.is_file():
            return path
    matches = []
    for path in sorted(filter(Path.is_file, directory.iterdir())):
        try:
            _read_tensors(path, variables)
        except (ConversionError, OSError):
            continue
        matches.append(path)
    if len(matches) > 1:
        names = ", ".join(path.name for path in matches)
        raise ConversionError(f"each of {names} could hold the parameters; copy the program and one to a new directory")
    return matches[0] if matches else None


def find_parameters(program_file: Path, variables: list[Variable]) -> StoredParameters:
    directory = program_file.parent
    missing_names = [variable.name for variable in variables if not (directory / variable.name).is_file()]
    has_own_file = program_file.with_suffix(".pdiparams").is_file()
    if not variables or not (missing_names or has_own_file):
        tensors = {}
        for variable in variables:
            tensors.update(_read_tensors(directory / variable.name, [variable]))
        return StoredParameters(tensors, None)
    combined_file = _find_combined_file(program_file, variables)
    if combined_file is None:
        raise ConversionError(
            f"the parameter file {missing_names[0]} is missing, and no file beside {program_file.name} holds all "
            f"{len(variables)} parameters"
        )
    return StoredParameters(_read_tensors(combined_file, variables), combined_file)


def write_parameters(path: Path, tensors: Iterable[StoredTensor]) -> None:
    with path.open("wb") as output:
        for tensor in tensors:
            with tensor.path.open("rb") as source:
                source.seek(tensor.start)
                for position in range(tensor.start, tensor.end, _COPY_CHUNK_BYTES):
                    output.write(source.read(min(_COPY_CHUNK_BYTES, tensor.end - position)))
