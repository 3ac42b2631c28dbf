"""The 1.x profiler, which prints a table of operators, and the memory estimate."""

from __future__ import annotations

import contextlib
import math
from typing import Any, Iterator

import paddle


def _get_profiler_option(enum: Any, value: str, members: dict[str, str]) -> Any:
    if value not in members:
        raise ValueError(f"expected one of {list(members)}, got {value!r}")
    return getattr(enum, members[value])


def start_profiler(state: str, tracer_option: str = "Default") -> None:
    """Start timing operators on 'CPU', 'GPU' or 'All', unless the profiler is running."""
    core = paddle.base.core
    if core.is_profiler_enabled():
        return
    devices = _get_profiler_option(core.ProfilerState, state, {"CPU": "kCPU", "GPU": "kCUDA", "All": "kAll"})
    details = {name: "k" + name for name in ("Default", "OpDetail", "AllOpDetail")}
    core.set_tracer_option(_get_profiler_option(core.TracerOption, tracer_option, details))
    core.enable_profiler(devices)


def stop_profiler(sorted_key: str | None = None, profile_path: str = "/tmp/profile") -> None:
    """Stop timing operators and print their table."""
    core = paddle.base.core
    if core.is_profiler_enabled():
        keys = {name: "k" + name.title() for name in ("default", "calls", "total", "max", "min", "ave")}
        core.disable_profiler(_get_profiler_option(core.EventSortingKey, sorted_key or "default", keys), profile_path)


def reset_profiler() -> None:
    """Discard the recorded timings."""
    paddle.base.core.reset_profiler()


@contextlib.contextmanager
def profiler(
    state: str, sorted_key: str | None = None, profile_path: str = "/tmp/profile", tracer_option: str = "Default"
) -> Iterator[None]:
    """Time the operators run in the block, and print their table."""
    start_profiler(state, tracer_option)
    yield
    stop_profiler(sorted_key, profile_path)


def memory_usage(program: Any, batch_size: int) -> tuple[float, float, str]:
    """The 1.x estimate of the memory that the operators' outputs take, as (lower, upper, unit)."""
    if batch_size <= 0:
        raise ValueError(f"batch_size must be positive, got {batch_size}")
    core, block = paddle.base.core, program.global_block()
    written = {name for op in block.ops for name in op.output_arg_names}
    size = float(
        sum(
            core.size_of_dtype(var.dtype) * math.prod(dim if dim >= 0 else -dim * batch_size for dim in var.shape)
            for name, var in block.vars.items()
            if name in written and var.type == core.VarDesc.VarType.LOD_TENSOR
        )
    )
    unit = "B"
    for larger in ("KB", "MB"):
        if size > 1024:
            size, unit = size / 1024, larger
    return size * 1.05, size * 1.1, unit
