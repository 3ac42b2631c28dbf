"""Graph functions that accept or keep less than in 1.x."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from ..sequence.lod_sharing import keep_lod
from .scoped_patches import _extend_patch, _set_attribute


@_extend_patch("_patch_1x_graphs")
def _patch_convolution_lod() -> None:
    """Convolutions of a sequence of images keep its LoD."""
    helper_class = paddle.base.layer_helper.LayerHelper
    original = helper_class.append_op

    def append_op(helper: Any, *args: Any, **kwargs: Any) -> Any:
        if kwargs.get("type") not in ("conv2d", "depthwise_conv2d", "conv3d") or paddle.in_dynamic_mode():
            return original(helper, *args, **kwargs)
        [source], [out] = map(paddle.utils.flatten, (kwargs["inputs"]["Input"], kwargs["outputs"]["Output"]))
        if not source.lod_level:
            return original(helper, *args, **kwargs)
        rows = helper.create_variable_for_type_inference(out.dtype)
        op = original(helper, *args, **{**kwargs, "outputs": {"Output": rows}})
        paddle.assign(keep_lod(rows, source), out)
        return op

    _set_attribute(helper_class, "append_op", append_op)


@_extend_patch("_patch_1x_graphs")
def _patch_integer_mean() -> None:
    """A graph can take the truncated mean of integers, which Paddle 2.6 refuses."""
    original = paddle.mean

    def mean(x: paddle.Tensor, *args: Any, **kwargs: Any) -> paddle.Tensor:
        if paddle.in_dynamic_mode() or x.dtype not in (paddle.int32, paddle.int64):
            return original(x, *args, **kwargs)
        return original(x.astype("float64"), *args, **kwargs).astype(x.dtype)

    if paddle.__version__.startswith("2."):
        _set_attribute(paddle, "mean", mean)


@_extend_patch("_patch_1x_graphs")
def _patch_dropout_result() -> None:
    """With a rate of 0 dropout still returns a new variable, which has its own `stop_gradient`."""
    original = F.dropout

    def dropout(x: Any, *args: Any, **kwargs: Any) -> Any:
        out = original(x, *args, **kwargs)
        return paddle.assign(x) if out is x else out

    _set_attribute(F, "dropout", dropout)
