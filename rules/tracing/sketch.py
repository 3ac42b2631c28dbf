"""Reduces an array of any size to a short vector. The distance between two sketches estimates that of their arrays."""

from __future__ import annotations

import functools
import zlib
from typing import Any

import numpy as np

# A prime, so that no row or channel of a tensor maps to a single bucket.
SKETCH_SIZE = 1021


@functools.lru_cache(maxsize=256)
def _get_row_weights(row_count: int) -> Any:
    """Random signs with unequal magnitudes, so that swapping two rows changes the sketch."""
    generator = np.random.RandomState(0)
    return (generator.choice([-1, 1], row_count) * generator.uniform(0.7, 1.3, row_count)).astype("float32")


def _project(values: Any) -> Any:
    if values.size <= SKETCH_SIZE:
        return values.astype("float64")
    row_count, remainder = divmod(values.size, SKETCH_SIZE)
    rows = values[: values.size - remainder].reshape(row_count, SKETCH_SIZE)
    sketch = np.einsum("i,ij->j", _get_row_weights(row_count), rows).astype("float64")
    sketch[:remainder] += values[values.size - remainder :]
    return sketch


def compute_sketch(array: Any) -> tuple[dict[str, Any], Any]:
    """Returns the summary of a numeric `array`, and its sketch as float64."""
    summary: dict[str, Any] = {"shape": list(array.shape), "dtype": array.dtype.name}
    values = np.ascontiguousarray(array).reshape(-1)
    if values.dtype.kind == "c":
        values = values.view(values.real.dtype)
    if values.size == 0:
        return summary, np.zeros(0)
    with np.errstate(all="ignore"):
        minimum, maximum = float(values.min()), float(values.max())
        if values.dtype.kind != "f":
            summary["checksum"] = zlib.crc32(values.astype("int64"))
        elif not np.isfinite(maximum - minimum):
            is_finite = np.isfinite(values)
            classes = np.isnan(values) + 2 * np.isposinf(values) + 3 * np.isneginf(values)
            summary["non_finite_count"] = int(values.size - is_finite.sum())
            summary["non_finite_checksum"] = zlib.crc32(classes.astype("uint8"))
            values = np.where(is_finite, values, 0)
            minimum, maximum = float(values.min()), float(values.max())
        if max(-minimum, maximum) > 1e30 or values.dtype == np.float16:  # The sums would overflow.
            values = values.astype("float64")
        summary.update(minimum=minimum, maximum=maximum, mean=float(values.sum()) / values.size)
        return summary, _project(values)
