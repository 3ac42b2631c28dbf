"""The functions of `paddle.compat` that bridged Python 2 and 3."""

from __future__ import annotations

import math
from typing import Any, Callable


def _convert_items(obj: Any, convert: Callable[[Any], Any], inplace: bool) -> Any:
    if not isinstance(obj, (list, set)):
        return convert(obj)
    items = [convert(item) for item in obj]
    if not inplace:
        return items if isinstance(obj, list) else set(items)
    obj.clear()
    (obj.extend if isinstance(obj, list) else obj.update)(items)
    return obj


def to_text(obj: Any, encoding: str = "utf-8", inplace: bool = False) -> Any:
    """Decode bytes, or the bytes directly inside a list, set or dict."""

    def decode_item(item: Any) -> Any:
        return item.decode(encoding) if isinstance(item, bytes) else item

    if not isinstance(obj, dict):
        return _convert_items(obj, decode_item, inplace)
    decoded = {decode_item(key): decode_item(value) for key, value in obj.items()}
    if inplace:
        # 1.x kept the old keys beside the decoded ones.
        obj.update(decoded)
    return obj if inplace else decoded


def to_bytes(obj: Any, encoding: str = "utf-8", inplace: bool = False) -> Any:
    """Encode a string, or the strings directly inside a list or set."""
    return _convert_items(obj, lambda item: item.encode(encoding) if isinstance(item, str) else item, inplace)


def python2_round(x: float, d: int = 0) -> float:
    """Round to `d` decimals as Python 2 did: halves go away from zero, and the result is a float."""
    return math.copysign(math.floor(abs(x) * 10**d + 0.5) / 10**d, x)
