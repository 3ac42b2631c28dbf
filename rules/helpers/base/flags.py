"""Paddle's global flags."""

from __future__ import annotations

from typing import Any

import paddle

# These flags configured removed features. Their values are stored here, so that get_flags returns what was set.
_REMOVED_FLAGS: dict[str, Any] = {
    "FLAGS_cpu_deterministic": False,
    "FLAGS_enable_parallel_graph": False,
    "FLAGS_enable_rpc_profiler": False,
    "FLAGS_enable_unused_var_check": False,
    "FLAGS_pe_profile_fname": "",
    "FLAGS_retain_grad_for_all_tensor": False,
}


def set_flags(flags: dict[str, Any]) -> None:
    """Set flags, also those that no longer exist."""
    _REMOVED_FLAGS.update({name: value for name, value in flags.items() if name in _REMOVED_FLAGS})
    paddle.set_flags({name: value for name, value in flags.items() if name not in _REMOVED_FLAGS})


def get_flags(flags: str | list[str] | tuple[str, ...]) -> dict[str, Any]:
    """Read flags, also those that no longer exist."""
    names = [flags] if isinstance(flags, str) else flags
    return {name: _REMOVED_FLAGS[name] if name in _REMOVED_FLAGS else paddle.get_flags(name)[name] for name in names}
