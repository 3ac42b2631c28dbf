"""Graph builders for the basic functions that Paddle 3.3 supports in dynamic mode and PIR only."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable

import paddle

from ..base.gradient_weights import _stop_gradient
from ..base.operators import _run_op, _to_var_type


def _append_op(op_type: str, x: Any, y: Any = None, name: Any = None, dtype: Any = None, **attrs: Any) -> Any:
    """Append an operator with the usual slots: X, optionally Y, and Out. A unary function's name arrives as `y`."""
    inputs = {"X": x, "Y": None if isinstance(y, str) else y}
    return _run_op(op_type, inputs, {"Out": x.dtype if dtype is None else dtype}, attrs)["Out"]


def _get_graph_builders() -> dict[str, Callable[..., Any]]:
    """Return a builder for each basic function, with the parameters of that function."""

    def build_float(op_type: str, x: Any, name: Any = None) -> Any:
        return _append_op(op_type, x.astype("float32") if x.dtype in (paddle.int32, paddle.int64) else x)

    def build_predicate(op_type: str, x: Any, y: Any = None, name: Any = None) -> Any:
        return _stop_gradient(_append_op(op_type, x, y, dtype="bool"))

    def build_reduction(op_type: str, x: Any, axis: Any = None, keepdim: bool = False, name: Any = None) -> Any:
        x = x.astype("bool") if op_type in ("reduce_all", "reduce_any") and x.dtype != paddle.bool else x
        axes = [] if axis is None else axis
        axes = axes if isinstance(axes, paddle.static.Variable) else paddle.utils.flatten(axes)
        reduce_all = isinstance(axes, list) and len(axes) in (0, len(x.shape))
        return _append_op(op_type, x, dim=axes, keep_dim=keepdim, reduce_all=reduce_all)

    def build_sum(x: Any, axis: Any = None, dtype: Any = None, keepdim: bool = False, name: Any = None) -> Any:
        if dtype is None:
            dtype = "int64" if x.dtype in (paddle.bool, paddle.int32) else x.dtype
        return build_reduction("reduce_sum", x if _to_var_type(dtype) == x.dtype else x.astype(dtype), axis, keepdim)

    def build_matmul(x: Any, y: Any, transpose_x: bool = False, transpose_y: bool = False, name: Any = None) -> Any:
        return _append_op("matmul_v2", x, y, trans_x=transpose_x, trans_y=transpose_y)

    float_names = "acos acosh asin atanh cos cosh exp expm1 log log10 log1p log2 rsqrt sigmoid sin sinh sqrt tanh"
    predicate_names = ("greater_than", "logical_and", "logical_not", "logical_or", "logical_xor")
    elementwise_names = ("maximum", "minimum", "multiply")
    return {
        **{name: partial(build_float, name) for name in float_names.split()},
        **{name: partial(build_predicate, name) for name in predicate_names},
        **{name: partial(build_predicate, f"{name}_v2") for name in ("isfinite", "isinf", "isnan")},
        **{name: partial(build_reduction, f"reduce_{name}") for name in ("all", "amax", "amin", "any")},
        **{name: partial(_append_op, name) for name in ("abs", "bmm", "ceil", "dot", "floor", "sign")},
        **{name: partial(_append_op, f"elementwise_{name[:3]}", axis=-1) for name in elementwise_names},
        "expand_as": lambda x, y, name=None: _append_op("expand_as_v2", x, y, target_shape=list(y.shape)),
        "matmul": build_matmul,
        "sum": build_sum,
    }
