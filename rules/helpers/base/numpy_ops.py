"""Graph operators that run in numpy, for operators without gradients that Paddle has removed."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import numpy as np
import paddle


def _append_numpy_op(function: Callable[..., Any], inputs: Sequence[Any], outputs: Sequence[Any]) -> list[Any]:
    """Append a call of `function` on the inputs' LoD tensors. An output is a variable or (dtype, shape, LoD level)."""
    block = paddle.static.default_main_program().current_block()
    results = []
    for output in outputs:
        if isinstance(output, tuple):
            dtype, shape, lod_level = output
            name = paddle.base.unique_name.generate_with_ignorable_key("numpy_step.tmp")
            output = block.create_var(name=name, dtype=dtype, shape=shape, lod_level=lod_level, stop_gradient=True)
        results.append(output)
    paddle.static.py_func(lambda *tensors: function(*tensors), list(inputs), results)
    return results


def _split_by_lod(tensor: Any) -> list[Any]:
    """The rows of each innermost sequence, as arrays."""
    return np.split(np.array(tensor), tensor.lod()[-1][1:-1])


def _concatenate_with_lod(parts: Sequence[Any], dtype: Any) -> Any:
    """A LoD tensor with one sequence for each array."""
    core = paddle.base.core
    tensor = core.DenseTensor() if hasattr(core, "DenseTensor") else core.LoDTensor()
    tensor.set(np.concatenate(parts).astype(dtype), paddle.CPUPlace())
    tensor.set_lod([[0, *np.cumsum([len(part) for part in parts]).tolist()]])
    return tensor
