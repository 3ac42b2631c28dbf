"""What the drivers of static graphs share. Like model_support, it is never upgraded."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import model_support  # type: ignore[import-not-found]  # It is staged beside the driver.
import paddle


def run_startup_program() -> Any:
    """Runs the default startup program, and returns the executor."""
    static = paddle.fluid if paddle.__version__.startswith("1.") else paddle.static
    executor = static.Executor(static.cpu_places(1)[0])
    executor.run(static.default_startup_program())
    return executor


def run_training(loss: Any, create_feed: Callable[[], Any], other_fetches: Sequence[Any] = ()) -> Any:
    """Runs five steps of the program of `loss`, and returns the executor."""
    executor = run_startup_program()
    for _ in range(5):
        for value in executor.run(loss.block.program, create_feed(), [loss, *other_fetches], return_numpy=False):
            model_support.record_value(value)
    return executor


def create_random_feed(high: int = 2, size: int = 6, **fixed_inputs: Any) -> dict[str, Any]:
    """Four random samples for each input of the main program but `fixed_inputs`. Unknown axes get `size`."""
    base = paddle.fluid if paddle.__version__.startswith("1.") else paddle.base
    lengths, feed = [2, 3, 1, 2], dict(fixed_inputs)
    for variable in base.default_main_program().list_vars():
        if not variable.is_data or variable.name in feed:
            continue
        row_count = variable.shape[0]
        if row_count <= 0:
            row_count = sum(lengths) if variable.lod_level else len(lengths)
        shape = [row_count, *(size if axis < 0 else axis for axis in variable.shape[1:])]
        dtype = base.data_feeder.convert_dtype(variable.dtype)
        if "int" in dtype:
            value = model_support.draw_integers(*shape, high=high, dtype=dtype)
        else:
            value = model_support.draw_floats(*shape, low=0)
        feed[variable.name] = base.create_lod_tensor(value, [lengths], base.CPUPlace()) if variable.lod_level else value
    return feed
