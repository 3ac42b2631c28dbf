"""Until 1.7 a dygraph optimizer had no parameter list, and updated every parameter that had a gradient."""

from __future__ import annotations

import gc
import sys
from typing import Any

import paddle


class _LiveParameters:
    """Finds every parameter in the process. Like the 1.6 tracer, it keeps them alive."""

    def __init__(self) -> None:
        self._parameters: list[Any] = []
        self._reference_count = 0

    def list_parameters(self) -> list[Any]:
        parameter_class = paddle.base.framework.EagerParamBase
        # Each instance refers to its class, so the heap is searched again only after that count has changed.
        if sys.getrefcount(parameter_class) != self._reference_count:
            instances = [item for item in gc.get_objects() if type(item) is parameter_class]
            self._parameters = sorted(instances, key=lambda parameter: parameter.name)
            self._reference_count = sys.getrefcount(parameter_class)
        return self._parameters
