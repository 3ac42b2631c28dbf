"""Fetched arrays with the shapes and conversions of 1.x."""

from __future__ import annotations

from typing import Any

import numpy as np


class _ScalarArray(np.ndarray):
    """A fetched array of one element, or a column of them, that `float`, `int` and `%f` accept as before numpy 2.4."""

    def __float__(self) -> float:
        return float(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        base_array = np.asarray(array)
        if base_array.ndim == 0:
            return base_array[()]
        return base_array.view(_ScalarArray) if base_array.shape[-1] == 1 else base_array

    def __repr__(self) -> str:
        return repr(np.asarray(self))

    def __reduce_ex__(self, protocol: Any) -> Any:
        return np.asarray(self).__reduce_ex__(protocol)


def _convert_fetch_result(value: Any) -> Any:
    """No result is 0-D, and one of a single element, like each row of a column, converts to a number."""
    if isinstance(value, list):
        return [_convert_fetch_result(item) for item in value]
    if hasattr(value, "_set_dims") and value._is_initialized() and not value.shape():  # From return_numpy=False.
        value._set_dims([1])
    if not isinstance(value, np.ndarray) or value.shape[-1:] not in ((), (1,)):
        return value
    value = np.atleast_1d(value)
    return value if np.lib.NumpyVersion(np.__version__) < "2.4.0" else value.view(_ScalarArray)
