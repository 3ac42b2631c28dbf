"""Placeholders that let a module load although a name in it has no replacement, and that fail when they are used."""

from __future__ import annotations

from typing import Any, Callable, NoReturn


def removed(code: str) -> Any:
    """A placeholder class for `code`, which can be subclassed and passed around, but not called."""

    def raise_removed(*args: Any, **kwargs: Any) -> NoReturn:
        raise NotImplementedError(
            f"{code} was removed from Paddle; see the TODO(paddle-upgrade) comment above its use."
        )

    return type("Removed", (), {"__new__": raise_removed})


def removed_decorator(code: str) -> Callable[[Any], Any]:
    """A placeholder decorator for `code`, whose result fails when it is called."""
    placeholder = removed(code)
    return lambda decorated: lambda *args, **kwargs: placeholder()
