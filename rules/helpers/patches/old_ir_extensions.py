"""The parts of the old-IR bridge that only some programs need; rules/graph_patches.yaml selects them."""

from __future__ import annotations

import functools
from typing import Any

import paddle
import paddle.nn.functional as F

from ..base.dynamic_shapes import _declare_shape
from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op, _to_var_type
from .old_ir import _bridge_functions, _rebind_everywhere
from .old_ir_functions import _append_op
from .scoped_patches import _extend_patch, _set_attribute


def _normalize_axes(axis: Any) -> list[Any]:
    if axis is None:
        return []
    return list(axis) if isinstance(axis, (list, tuple)) else [axis]


@_extend_patch("_patch_old_ir")
def _bridge_arg_reductions() -> None:
    def build(
        op_type: str, x: Any, axis: Any = None, keepdim: Any = False, dtype: Any = "int64", name: Any = None
    ) -> Any:
        attrs = {"axis": 0 if axis is None else axis, "flatten": axis is None, "keepdims": keepdim}
        return _stop_gradient(_run_op(op_type, {"X": x}, {"Out": dtype}, dict(attrs, dtype=_to_var_type(dtype)))["Out"])

    argmax, argmin = functools.partial(build, "arg_max"), functools.partial(build, "arg_min")
    _bridge_functions(paddle._C_ops, argmax=argmax, argmin=argmin)


@_extend_patch("_patch_old_ir")
def _bridge_activations() -> None:
    def build_gelu(x: Any, approximate: bool | str = False, name: Any = None) -> Any:
        return _append_op("gelu", x, approximate=approximate in (True, "tanh"))

    def build_softplus(x: Any, beta: float = 1, threshold: float = 20, name: Any = None) -> Any:
        return _append_op("softplus", x, beta=float(beta), threshold=float(threshold))

    _bridge_functions(paddle._C_ops, gelu=build_gelu, softplus=build_softplus)


@_extend_patch("_patch_old_ir")
def _bridge_round() -> None:
    def build(x: Any, decimals: int = 0, name: Any = None) -> Any:
        if x.dtype not in (paddle.bfloat16, paddle.float16, paddle.float32, paddle.float64):
            return paddle.assign(x)
        return _append_op("round", x * 10.0**decimals) / 10.0**decimals if decimals else _append_op("round", x)

    _bridge_functions(paddle._C_ops, round=build)


@_extend_patch("_patch_old_ir")
def _bridge_triangles() -> None:
    def build(lower: bool, x: Any, diagonal: int = 0, name: Any = None) -> Any:
        return _append_op("tril_triu", x, diagonal=diagonal, lower=lower)

    _bridge_functions(paddle._C_ops, tril=functools.partial(build, True), triu=functools.partial(build, False))


@_extend_patch("_patch_old_ir")
def _bridge_logsumexp() -> None:
    def build(x: Any, axis: Any = None, keepdim: bool = False, name: Any = None) -> Any:
        axes = _normalize_axes(axis)
        return _append_op("logsumexp", x, axis=axes or [0], keepdim=keepdim, reduce_all=len(axes) in (0, len(x.shape)))

    _bridge_functions(paddle._C_ops, logsumexp=build)


@_extend_patch("_patch_old_ir")
def _bridge_roll() -> None:
    def build(x: Any, shifts: Any, axis: Any = None, name: Any = None) -> Any:
        axes = _normalize_axes(axis)
        if isinstance(shifts, paddle.static.Variable):
            return _run_op("roll", {"X": x, "ShiftsTensor": shifts}, {"Out": x.dtype}, {"axis": axes})["Out"]
        return _append_op("roll", x, shifts=_normalize_axes(shifts), axis=axes)

    _bridge_functions(paddle._C_ops, roll=build)


@_extend_patch("_patch_old_ir")
def _bridge_diagonal() -> None:
    def build(x: Any, offset: int = 0, axis1: int = 0, axis2: int = 1, name: Any = None) -> Any:
        attrs = {"offset": offset, "axis1": axis1, "axis2": axis2}
        return _run_op("diagonal", {"Input": x}, {"Out": x.dtype}, attrs)["Out"]

    _bridge_functions(paddle._C_ops, diagonal=build)


@_extend_patch("_patch_old_ir")
def _bridge_isclose() -> None:
    def build(
        x: Any, y: Any, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False, name: Any = None
    ) -> Any:
        attrs = {"rtol": str(rtol), "atol": str(atol), "equal_nan": equal_nan}
        return _run_op("isclose", {"Input": x, "Other": y}, {"Out": "bool"}, attrs)["Out"]

    _bridge_functions(paddle._C_ops, isclose=build)


@_extend_patch("_patch_old_ir")
def _bridge_index_put() -> None:
    def build(x: Any, indices: Any, value: Any, accumulate: bool = False, name: Any = None) -> Any:
        inputs = {"x": x, "indices": list(indices), "value": value}
        return _run_op("index_put", inputs, {"out": x.dtype}, {"accumulate": accumulate})["out"]

    # In a graph, Paddle's in-place functions return a new variable.
    _bridge_functions(paddle._C_ops, index_put=build, index_put_=build)


@_extend_patch("_patch_old_ir")
def _bridge_grid_sample() -> None:
    def build(
        x: Any,
        grid: Any,
        mode: str = "bilinear",
        padding_mode: str = "zeros",
        align_corners: bool = True,
        name: Any = None,
    ) -> Any:
        attrs = {"mode": mode, "padding_mode": padding_mode, "align_corners": align_corners, "use_cudnn": False}
        return _run_op("grid_sampler", {"X": x, "Grid": grid}, {"Output": x.dtype}, attrs)["Output"]

    _bridge_functions(paddle._C_ops, grid_sample=build)


@_extend_patch("_patch_old_ir")
def _bridge_normalize() -> None:
    def build(x: Any, p: float = 2, axis: int = 1, epsilon: float = 1e-12, name: Any = None) -> Any:
        norm = _append_op("p_norm", x, porder=float(p), axis=axis, keepdim=True, epsilon=epsilon)
        return paddle.divide(x, paddle.maximum(norm, paddle.full([1], epsilon, x.dtype)))

    _bridge_functions(F, normalize=build)


@_extend_patch("_patch_old_ir")
def _bridge_median() -> None:
    def build(x: Any, axis: int | None = None, keepdim: bool = False, mode: str = "avg", name: Any = None) -> Any:
        values, sort_axis = (paddle.flatten(x), 0) if axis is None else (x, axis % len(x.shape))
        if mode == "avg" and x.dtype != paddle.float64:
            values = values.astype("float32")
        order = paddle.argsort(values, sort_axis)
        count = paddle.slice(paddle.shape(values), [0], [sort_axis], [sort_axis + 1])
        lower, upper = (paddle.gather(order, rank, sort_axis) for rank in ((count - 1) // 2, count // 2))
        middle = paddle.take_along_axis(values, lower, sort_axis, broadcast=False)
        if mode == "avg":
            middle = (middle + paddle.take_along_axis(values, upper, sort_axis, broadcast=False)) / 2.0
        if axis is None:
            return paddle.reshape(middle, [1] * len(x.shape) if keepdim else [])
        if not keepdim:
            middle, lower = paddle.squeeze(middle, axis), paddle.squeeze(lower, axis)
        return middle if mode == "avg" else (middle, lower)

    _bridge_functions(paddle, median=build)


@_extend_patch("_patch_old_ir")
def _patch_empty_reshape() -> None:
    """A 0 in the shape copies a size of an empty tensor too, such as an attention cache; Paddle 3 takes it as 0."""
    original = paddle.reshape

    def reshape(*args: Any, **kwargs: Any) -> Any:
        arguments = dict(zip(("x", "shape", "name"), args), **kwargs)
        x, shape = arguments.get("x"), arguments.get("shape")
        if not (isinstance(x, paddle.static.Variable) and 0 in x.shape and isinstance(shape, (list, tuple))):
            return original(*args, **kwargs)
        declared = [size if isinstance(size, int) else -1 for size in shape]
        runtime_shape = paddle.shape(x).astype("int32")  # In a loop the tensor may grow.
        sizes = [size if declared[axis] else runtime_shape[axis] for axis, size in enumerate(shape)]
        out = original(x, sizes, arguments.get("name"))
        return _declare_shape(out, [size or x.shape[axis] for axis, size in enumerate(declared)])

    if not paddle.__version__.startswith("2."):
        _rebind_everywhere({id(original): reshape})


@_extend_patch("_patch_old_ir")
def _patch_soft_relu() -> None:
    """Layers take `act="soft_relu"`, whose operator Paddle 3 removed."""
    helper_class = paddle.base.layer_helper.LayerHelper
    original = helper_class.append_activation

    def append_activation(helper: Any, input_var: Any) -> Any:
        if helper.kwargs.get("act") != "soft_relu":
            return original(helper, input_var)
        return _append_op("softplus", paddle.clip(input_var, -40.0, 40.0), beta=1.0, threshold=20.0)

    if not paddle.__version__.startswith("2."):
        _set_attribute(helper_class, "append_activation", append_activation)


@_extend_patch("_patch_old_ir")
def _patch_build_strategy() -> None:
    """`BuildStrategy` takes its options for several devices, which have no effect on one."""
    for name in (
        "enable_sequential_execution",
        "gradient_scale_strategy",
        "is_distribution",
        "remove_unnecessary_lock",
    ):
        if not hasattr(paddle.static.BuildStrategy, name):
            _set_attribute(paddle.static.BuildStrategy, name, property(lambda _: None, lambda _, value: None))
