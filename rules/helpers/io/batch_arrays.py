"""Converting a batch of samples as numpy did before 1.24."""

from __future__ import annotations

from typing import Any

import numpy as np


def batch_to_array(batch: Any) -> Any:
    """An array of the samples, with dtype object if their fields have different shapes."""
    try:
        return np.array(batch)
    except ValueError:
        return np.array(batch, dtype=object)
