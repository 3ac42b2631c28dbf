"""What Paddle 3.3 dropped or renamed around the 1.x LoDTensor."""

from __future__ import annotations

from typing import Any

import numpy as np
import paddle

LoDTensorArray = getattr(paddle.base.core, "DenseTensorArray", None) or paddle.base.core.LoDTensorArray


def recursive_sequence_lengths(tensor: Any) -> list[list[int]]:
    """The sequence lengths at each LoD level."""
    return [np.diff(offsets).tolist() for offsets in tensor.lod()]


def has_valid_recursive_sequence_lengths(tensor: Any) -> bool:
    """Whether each LoD level covers exactly the items of the next, and the last one the rows."""
    levels = tensor.lod()
    if not levels:
        return True
    item_counts = [len(offsets) - 1 for offsets in levels[1:]] + tensor.shape()[:1]
    return all(offsets[-1] == count for offsets, count in zip(levels, item_counts))
