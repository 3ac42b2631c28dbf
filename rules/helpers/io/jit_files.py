"""Exporting and loading a layer as a `.pdmodel` file."""

from __future__ import annotations

import os
import warnings
from typing import Any

import numpy as np
import paddle

from ..patches.old_ir import _patch_old_ir
from ..patches.scoped_patches import _use_patches
from .inference_config import _find_model_file


def _initialize_empty_buffers(layer: Any) -> None:
    """The old IR of Paddle 3.3 cannot export a buffer without data, such as the dropout state of an RNN."""
    for buffer in layer.buffers() if isinstance(layer, paddle.nn.Layer) else ():
        if not buffer._is_initialized():
            buffer.get_tensor().set(np.zeros(0, "uint8"), paddle.CPUPlace())


def jit_save(layer: Any, path: str, input_spec: Any = None, **configs: Any) -> None:
    """`jit.save` that writes `path.pdmodel`. If Paddle 3 cannot, it warns and writes `path.json`. Uses private API."""
    if paddle.__version__.startswith("2."):
        paddle.jit.save(layer, path, input_spec, **configs)
        return
    _initialize_empty_buffers(layer)
    try:
        # The patches are lifted while Paddle collects the parameters in dynamic mode; the outer guard is not.
        with paddle.pir_utils.DygraphOldIrGuard(), _use_patches(_patch_old_ir):
            paddle.jit.save(layer, path, input_spec, **configs)
    except Exception as error:
        paddle.jit.save(layer, path, input_spec, **configs)
        cause = str(error).strip().rpartition("\n")[2].strip()
        warnings.warn(f"wrote {path}.json, since the export to {path}.pdmodel failed: {cause}", stacklevel=2)


def jit_load(path: str, **configs: Any) -> Any:
    """`jit.load` that also reads `path.pdmodel`. Uses private API."""
    is_old_directory = os.path.isfile(os.path.join(path, configs.get("model_filename") or "__model__"))
    model_path = _find_model_file(f"{path}.pdmodel")
    is_old_file = model_path.endswith(".pdmodel") and os.path.isfile(model_path)
    if paddle.__version__.startswith("2.") or not (is_old_file or is_old_directory):
        return paddle.jit.load(path, **configs)
    with paddle.pir_utils.DygraphOldIrGuard():
        layer = paddle.jit.load(path, **configs)
    forward = layer.forward

    def run_on_old_ir(*inputs: Any) -> Any:
        with paddle.pir_utils.DygraphOldIrGuard():
            return forward(*inputs)

    layer.forward = run_on_old_ir
    return layer
