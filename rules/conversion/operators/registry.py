"""The operators that are rebuilt from others, because Paddle 3 removed them or changed what they compute."""

from __future__ import annotations

from collections.abc import Callable

from ..graph_builder import Rebuilder

REBUILDERS: dict[str, Rebuilder] = {}


def rebuilds(*operator_types: str) -> Callable[[Rebuilder], Rebuilder]:
    def register(rebuilder: Rebuilder) -> Rebuilder:
        REBUILDERS.update(dict.fromkeys(operator_types, rebuilder))
        return rebuilder

    return register
