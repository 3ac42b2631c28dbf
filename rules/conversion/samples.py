"""Inputs and outputs of a model, as `.npz` files. It runs beside old releases of Paddle too.

The key `NAME` holds a tensor, and `NAME.lod0`, `NAME.lod1` hold the offsets of its LoD levels, outermost first.
"""

from __future__ import annotations

import itertools
from pathlib import Path
from typing import Any, Callable, Dict, Iterator, NamedTuple

import numpy as np

from .errors import ConversionError, describe_exception

Sample = Dict[str, Any]
_BATCH_SIZES = (2, 3)
_UNKNOWN_SIZES = (6, 64, 224, 1)


class Tensor(NamedTuple):
    array: Any
    lod: list[list[int]]


def get_tensor(sample: Sample, name: str) -> Tensor:
    keys = itertools.takewhile(sample.__contains__, (f"{name}.lod{level}" for level in itertools.count()))
    return Tensor(sample[name], [sample[key].tolist() for key in keys])


def put_tensor(sample: Sample, name: str, tensor: Tensor) -> None:
    sample[name] = tensor.array
    sample.update((f"{name}.lod{level}", np.array(offsets)) for level, offsets in enumerate(tensor.lod))


def read_sample(path: Path) -> Sample:
    with np.load(str(path)) as archive:
        return dict(archive)


def read_user_samples(sample_file: str | None, inputs: list[dict[str, Any]]) -> list[Sample]:
    if sample_file is None:
        return []
    path = Path(sample_file)
    try:
        sample = read_sample(path)
    except Exception as error:
        raise ConversionError(f"{path.name} is not an .npz file of arrays: {describe_exception(error)}") from None
    for feed in inputs:
        if feed["name"] not in sample:
            names = ", ".join(feed["name"] for feed in inputs)
            raise ConversionError(f"{path.name} has no array {feed['name']}; the inputs of the model are {names}")
        sample[feed["name"]] = sample[feed["name"]].astype(feed["dtype"])
    return [sample]


def _generate_tensor(
    feed: dict[str, Any], batch_size: int, unknown_size: int, integer_range: tuple[int, int], longest: int
) -> Tensor:
    random = np.random.RandomState(list(feed["name"].encode()))
    row_count, lod = batch_size, []
    for _ in range(feed["lod_level"]):
        # Every input gets the same lengths, since many models require that.
        lod.append(np.cumsum([0, *(1 + (index + 2) % longest for index in range(row_count))]).tolist())
        row_count = lod[-1][-1]
    shape = [size if size >= 0 else unknown_size for size in feed["shape"]]
    if shape and feed["shape"][0] < 0:
        shape[0] = row_count
    is_float = "float" in feed["dtype"]
    values = random.uniform(0, 1, shape) if is_float else random.randint(*integer_range, size=shape)
    return Tensor(np.asarray(values).astype(feed["dtype"]), lod)


def _generate_candidates(inputs: list[dict[str, Any]], batch_size: int) -> Iterator[Sample]:
    """A model does not state its valid inputs. An integer may be an id, a length or a size."""
    seen_keys = set()
    for longest, unknown_size in itertools.product((4, 1), (*_UNKNOWN_SIZES, batch_size)):
        for integer_range in (0, 2), (1, 2), (unknown_size, unknown_size + 1), (0, 1):
            sample: Sample = {}
            for feed in inputs:
                put_tensor(
                    sample, feed["name"], _generate_tensor(feed, batch_size, unknown_size, integer_range, longest)
                )
            key = tuple((array.shape, hash(array.tobytes())) for array in sample.values())
            if key not in seen_keys:
                seen_keys.add(key)
                yield sample


def find_valid_samples(inputs: list[dict[str, Any]], run: Callable[[Sample], list[Tensor]]) -> tuple[list[Sample], str]:
    """For each batch size, the first generated sample that gives finite outputs. Also returns the first error."""
    samples, errors = [], []
    for batch_size in _BATCH_SIZES:
        for sample in _generate_candidates(inputs, batch_size):
            try:
                outputs = run(sample)
            except Exception as error:
                errors.append(describe_exception(error))
                continue
            if all(np.isfinite(output.array).all() for output in outputs):
                samples.append(sample)
                break
            errors.append("an output is not finite")
    return samples, errors[0] if errors else ""
