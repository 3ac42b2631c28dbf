"""Elementwise operators, activations and reductions."""

from __future__ import annotations

import paddle

from ..graph_builder import OperatorCall, Outputs
from ..lod import append_unit_axes
from ..translation import Value, get_dtype
from .registry import rebuilds

_BINARY_FUNCTIONS = {
    "elementwise_add": paddle.add,
    "elementwise_max": paddle.maximum,
    "elementwise_min": paddle.minimum,
    "elementwise_mul": paddle.multiply,
    "elementwise_pow": paddle.pow,
    "elementwise_sub": paddle.subtract,
    "equal": paddle.equal,
    "greater_equal": paddle.greater_equal,
    "greater_than": paddle.greater_than,
    "less_equal": paddle.less_equal,
    "less_than": paddle.less_than,
    "minus": paddle.subtract,
    "not_equal": paddle.not_equal,
}
_REDUCTIONS = {
    "reduce_all": paddle.all,
    "reduce_any": paddle.any,
    "reduce_max": paddle.max,
    "reduce_mean": paddle.mean,
    "reduce_min": paddle.min,
    "reduce_prod": paddle.prod,
    "reduce_sum": paddle.sum,
}


def _align_operands(call: OperatorCall) -> tuple[Value, Value]:
    """The operand of lower rank starts at `axis` of the other, and may end in extra axes of size 1."""
    x, y, axis = call.get_input("X"), call.get_input("Y"), call.get_attribute("axis", -1)
    if x.dtype != y.dtype and not x.is_complex() and not y.is_complex():
        y = paddle.cast(y, x.dtype)
    if axis < 0:
        return x, y
    if len(x.shape) < len(y.shape):
        return append_unit_axes(x, len(y.shape) - axis), y
    while axis + len(y.shape) > len(x.shape) and y.shape[-1] == 1:
        y = paddle.squeeze(y, -1)
    return x, append_unit_axes(y, len(x.shape) - axis)


def _divide_toward_zero(x: Value, y: Value) -> Value:
    quotient = paddle.floor_divide(paddle.abs(x), paddle.abs(y))
    return paddle.where(paddle.logical_xor(x < 0, y < 0), paddle.zeros_like(quotient) - quotient, quotient)


@rebuilds(*_BINARY_FUNCTIONS)
def rebuild_binary_operator(call: OperatorCall) -> Outputs:
    return {"Out": _BINARY_FUNCTIONS[call.operator.type](*_align_operands(call))}


@rebuilds("elementwise_div", "elementwise_floordiv")
def rebuild_division(call: OperatorCall) -> Outputs:
    x, y = _align_operands(call)
    if call.operator.type == "elementwise_floordiv" and call.builder.program.has_scalars:  # It floors since 2.5.
        return {"Out": paddle.floor_divide(x, y)}
    if "int" in get_dtype(x):
        return {"Out": _divide_toward_zero(x, y)}
    return {"Out": x / y if call.operator.type == "elementwise_div" else paddle.trunc(x / y)}


@rebuilds("elementwise_mod")
def rebuild_remainder(call: OperatorCall) -> Outputs:
    x, y = _align_operands(call)
    if "int" in get_dtype(x) and call.builder.program.is_first_generation:
        return {"Out": x - _divide_toward_zero(x, y) * y}
    return {"Out": paddle.remainder(x, y)}


@rebuilds("increment")
def rebuild_increment(call: OperatorCall) -> Outputs:
    """The translated operator would change its input in place."""
    x = call.get_input("X")
    return {"Out": x + paddle.full_like(x, call.get_attribute("step", 1.0))}


@rebuilds("mul")
def rebuild_mul(call: OperatorCall) -> Outputs:
    x, y = call.get_input("X"), call.get_input("Y")
    x_axis, y_axis = call.get_attribute("x_num_col_dims", 1), call.get_attribute("y_num_col_dims", 1)
    matrix = paddle.flatten(paddle.flatten(y, y_axis), 0, y_axis - 1)
    product = paddle.matmul(paddle.flatten(x, x_axis) if len(x.shape) > x_axis + 1 else x, matrix)
    if len(y.shape) > y_axis + 1:
        product = paddle.reshape(product, [0] * x_axis + y.shape[y_axis:])
    return {"Out": product}


@rebuilds("matmul")
def rebuild_matmul(call: OperatorCall) -> Outputs:
    x, y = call.get_input("X"), call.get_input("Y")
    transpose_x, transpose_y = call.get_attribute("transpose_X", False), call.get_attribute("transpose_Y", False)
    # A vector counted as a row on the left and as a column on the right, before the transposition.
    left = x.unsqueeze(0) if len(x.shape) == 1 else x
    right = y.unsqueeze(1) if len(y.shape) == 1 else y
    product = paddle.matmul(left, right, transpose_x, transpose_y)
    if len(x.shape) == 1 and not transpose_x:
        product = product.squeeze(-2)
    if len(y.shape) == 1 and not transpose_y:
        product = product.squeeze(-1)
    alpha = call.get_attribute("alpha", 1.0)
    return {"Out": product if alpha == 1 else product * alpha}


@rebuilds("pow")
def rebuild_pow(call: OperatorCall) -> Outputs:
    x, factor = call.get_input("X"), call.get_input("FactorTensor")
    return call.translate() if factor is None else {"Out": paddle.pow(x, paddle.cast(factor, x.dtype))}


@rebuilds("mish")
def rebuild_mish(call: OperatorCall) -> Outputs:
    x, threshold = call.get_input("X"), call.get_attribute("threshold", 20.0)
    if not call.builder.program.is_first_generation:
        return call.translate()
    softplus = paddle.log1p(paddle.exp(x))
    if threshold > 0:
        softplus = paddle.where(x > threshold, x, paddle.where(x < -threshold, paddle.exp(x), softplus))
    return {"Out": x * paddle.tanh(softplus)}


@rebuilds("relu6")
def rebuild_relu6(call: OperatorCall) -> Outputs:
    threshold = call.get_attribute("threshold", 6.0)
    return call.translate() if threshold == 6 else {"Out": paddle.clip(call.get_input("X"), 0.0, threshold)}


@rebuilds("swish")
def rebuild_swish(call: OperatorCall) -> Outputs:
    x, beta = call.get_input("X"), call.get_attribute("beta", 1.0)
    return call.translate() if beta == 1 else {"Out": x * paddle.nn.functional.sigmoid(x * beta)}


@rebuilds("hard_swish")
def rebuild_hard_swish(call: OperatorCall) -> Outputs:
    threshold, scale = call.get_attribute("threshold", 6.0), call.get_attribute("scale", 6.0)
    x, offset = call.get_input("X"), call.get_attribute("offset", 3.0)
    if (threshold, scale, offset) == (6, 6, 3):
        return call.translate()
    return {"Out": x * paddle.clip(x + offset, 0.0, threshold) / scale}


@rebuilds("leaky_relu")
def rebuild_leaky_relu(call: OperatorCall) -> Outputs:
    x, alpha = call.get_input("X"), call.get_attribute("alpha", 0.02)
    # The predictor of Paddle 3.3 crashes when it fuses a leaky_relu into a convolution or a matrix product.
    is_maximum = alpha <= 1 or call.builder.program.is_first_generation
    return {"Out": (paddle.maximum if is_maximum else paddle.minimum)(x, x * alpha)}


@rebuilds("soft_relu")
def rebuild_soft_relu(call: OperatorCall) -> Outputs:
    threshold = call.get_attribute("threshold", 40.0)
    return {"Out": paddle.log1p(paddle.exp(paddle.clip(call.get_input("X"), -threshold, threshold)))}


@rebuilds("round")
def rebuild_round(call: OperatorCall) -> Outputs:
    """Halves went away from zero, and now go to the even neighbour."""
    x = call.get_input("X")
    truncated = paddle.trunc(x)
    return {"Out": paddle.where(paddle.abs(x - truncated) == 0.5, truncated + paddle.sign(x), paddle.round(x))}


@rebuilds(*_REDUCTIONS)
def rebuild_reduction(call: OperatorCall) -> Outputs:
    if call.builder.program.has_scalars or call.operator.get_attribute_variables("dim"):
        return call.translate()
    x, dtype = call.get_input("X"), call.get_output_variable().dtype
    axes = None if call.get_attribute("reduce_all", False) else call.get_attribute("dim") or None
    if call.get_attribute("out_dtype", -1) >= 0:
        x = paddle.cast(x, dtype)
    reduced = _REDUCTIONS[call.operator.type](x, axis=axes, keepdim=call.get_attribute("keep_dim", False))
    return {"Out": paddle.cast(reduced, get_dtype(x))}


@rebuilds("cumsum")
def rebuild_cumsum(call: OperatorCall) -> Outputs:
    """Paddle 3.3 may run it in place, which is wrong for an exclusive sum. So the input is shifted instead."""
    if not call.get_attribute("exclusive", False):
        return call.translate()
    x, axis = call.get_input("X"), call.get_attribute("axis", -1)
    if call.get_attribute("flatten", False):
        x, axis = x.reshape([-1]), 0
    axes = [axis % len(x.shape)]
    zeros = paddle.zeros_like(paddle.slice(x, axes, [0], [1]))
    if call.get_attribute("reverse", False):
        parts = [paddle.slice(x, axes, [1], [2**31 - 1]), zeros]
    else:
        parts = [zeros, paddle.slice(x, axes, [0], [-1])]
    return call.translate(inputs={"X": paddle.concat(parts, axes[0])}, attributes={"exclusive": False})


@rebuilds("isfinite", "isinf", "isnan")
def rebuild_overflow_test(call: OperatorCall) -> Outputs:
    """These gave one answer for the whole tensor."""
    tests = {
        "isfinite": (paddle.all, paddle.isfinite),
        "isinf": (paddle.any, paddle.isinf),
        "isnan": (paddle.any, paddle.isnan),
    }
    reduce, test = tests[call.operator.type]
    return {"Out": reduce(test(call.get_input("X")))}


@rebuilds("equal_reduce")
def rebuild_equal_reduce(call: OperatorCall) -> Outputs:
    return {"Out": paddle.all(paddle.equal(*_align_operands(call)))}


@rebuilds("cos_sim")
def rebuild_cos_sim(call: OperatorCall) -> Outputs:
    x, y = paddle.flatten(call.get_input("X"), 1), paddle.flatten(call.get_input("Y"), 1)
    x_norm, y_norm = (paddle.sqrt(paddle.clip(paddle.sum(rows * rows, 1, keepdim=True), 1e-8)) for rows in (x, y))
    return {"Out": paddle.sum(x * y, 1, keepdim=True) / (x_norm * y_norm), "XNorm": x_norm, "YNorm": y_norm}


@rebuilds("data_norm")
def rebuild_data_norm(call: OperatorCall) -> Outputs:
    x, batch_size = call.get_input("X"), call.get_input("BatchSize")
    means = call.get_input("BatchSum") / batch_size
    scales = paddle.sqrt(batch_size / call.get_input("BatchSquareSum"))
    normalized = (x - means) * scales
    if call.get_attribute("enable_scale_and_shift", False):
        normalized = normalized * call.get_input("scale_w") + call.get_input("bias")
    slot_width = call.get_attribute("slot_dim", -1)
    if slot_width > 0:  # A slot whose first column, the show count, is 0 gives zeros.
        is_shown = paddle.abs(x.reshape([0, -1, slot_width])[:, :, :1]) >= 1e-7
        normalized = (normalized.reshape([0, -1, slot_width]) * paddle.cast(is_shown, x.dtype)).flatten(1)
    return {"Y": normalized, "Means": means, "Scales": scales}
