"""A namespace that replaces a removed module in code that looks up members by name."""

from __future__ import annotations

from typing import Any, Callable


class _LazyNamespace:
    """Resolves each member on access, since turning on static mode can rebind Paddle's functions."""

    __slots__ = ("_getters",)

    def __init__(self, **getters: Callable[[], Any]) -> None:
        self._getters = getters

    def __getattr__(self, name: str) -> Any:
        if name == "__dict__":
            return {member: get_member() for member, get_member in self._getters.items()}
        if name == "_getters" or name not in self._getters:
            raise AttributeError(
                f"{name} cannot be looked up by name after the upgrade; call its replacement directly."
            )
        return self._getters[name]()
