"""What `Executor.run` took and gave in 1.x."""

from __future__ import annotations

import functools
from typing import Any

import numpy as np
import paddle

from ..base.fetch_results import _convert_fetch_result
from .scoped_patches import _apply_patches, _extend_patch, _set_attribute


def _join_device_feeds(parts: list[Any]) -> Any:
    """The batch that was split into one part for each device."""
    joined = paddle.base.core.DenseTensor() if hasattr(paddle.base.core, "DenseTensor") else paddle.base.LoDTensor()
    joined.set(np.concatenate([np.atleast_1d(np.array(part)) for part in parts]), paddle.CPUPlace())
    levels = zip(*(part.lod() if hasattr(part, "lod") else [] for part in parts))
    lengths = [np.concatenate([np.diff(offsets) for offsets in level]) for level in levels]
    joined.set_lod([[0, *np.cumsum(level).tolist()] for level in lengths])
    return joined


@_extend_patch("_patch_1x_graphs")
def _patch_executor_run() -> None:
    """Give `Executor.run` its 1.x parameters, feeds and results."""
    original = paddle.static.Executor.run

    @functools.wraps(original)
    def run(
        self: Any,
        program: Any = None,
        feed: Any = None,
        fetch_list: Any = None,
        feed_var_name: str = "feed",
        fetch_var_name: str = "fetch",
        scope: Any = None,
        return_numpy: bool = True,
        use_program_cache: bool = False,
        return_merged: bool = True,
        use_prune: bool = False,
    ) -> Any:
        if isinstance(fetch_list, (list, tuple)):  # An optimizer's operators are now accepted only in a nested list.
            fetch_list = [[item] if isinstance(item, paddle.static.Operator) else item for item in fetch_list]
        if isinstance(feed, (list, tuple)) and len(feed) == 1:
            feed = feed[0]
        if isinstance(feed, dict):  # A number is fed with shape [1].
            feed = {name: [value] if np.isscalar(value) else value for name, value in feed.items()}
        options = (feed_var_name, fetch_var_name, scope, return_numpy, use_program_cache)
        fetched = _convert_fetch_result(original(self, program, feed, fetch_list, *options, use_prune=use_prune))
        if not return_merged and isinstance(program, paddle.static.CompiledProgram):
            return [[value] for value in fetched]
        return fetched

    _set_attribute(paddle.static.Executor, "run", run)


@_extend_patch("_patch_1x_graphs")
def _patch_device_feeds() -> None:
    """`Executor.run` joins a list of feeds, one for each device, into one batch."""
    _apply_patches(_patch_executor_run)
    original = paddle.static.Executor.run

    def run(self: Any, program: Any = None, feed: Any = None, *args: Any, **kwargs: Any) -> Any:
        if isinstance(feed, (list, tuple)) and len(feed) > 1:
            feed = {name: _join_device_feeds([part[name] for part in feed]) for name in feed[0]}
        return original(self, program, feed, *args, **kwargs)

    _set_attribute(paddle.static.Executor, "run", run)


@_extend_patch("_patch_1x_graphs")
def _patch_lod_fetch() -> None:
    """Let a result of gather, reshape or flip on sequences be fetched as an array, which Paddle refuses now."""
    executor = paddle.base.executor
    original = executor.as_numpy

    def as_numpy(tensor: Any, *args: Any, **kwargs: Any) -> Any:
        has_lod = hasattr(tensor, "lod") and tensor.lod()
        return np.array(tensor) if has_lod else original(tensor, *args, **kwargs)

    _set_attribute(executor, "as_numpy", as_numpy)
