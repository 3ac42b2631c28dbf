"""Geometry of boxes in numpy arrays, whose rows are left, top, right, bottom."""

from __future__ import annotations

from typing import Any

import numpy as np


def _compute_box_overlaps(first: Any, second: Any, pixel: int = 1) -> Any:
    """The intersection over union of each pair; `pixel` is 1 where a box includes its last row and column."""
    sides = np.minimum(first[:, None, 2:], second[:, 2:]) - np.maximum(first[:, None, :2], second[:, :2]) + pixel
    intersection = sides.clip(0).prod(-1)
    first_area, second_area = ((boxes[:, 2:] - boxes[:, :2] + pixel).prod(-1) for boxes in (first, second))
    return np.divide(
        intersection,
        first_area[:, None] + second_area - intersection,
        out=np.zeros_like(intersection),
        where=intersection > 0,
    )


def _compute_box_deltas(sources: Any, targets: Any) -> Any:
    """The center offset and the logarithm of the scale that turn each source into its target."""
    source_size, target_size = (boxes[:, 2:] - boxes[:, :2] + 1 for boxes in (sources, targets))
    shift = (targets[:, :2] + 0.5 * target_size) - (sources[:, :2] + 0.5 * source_size)
    return np.hstack([shift / source_size, np.log(target_size / source_size)])
