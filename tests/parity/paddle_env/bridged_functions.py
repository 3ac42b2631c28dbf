"""Run every bridged function in an old-IR graph. Print which differ from numpy, in value or in numerical gradient."""

import json
import math

import numpy as np
import paddle
import paddle.nn.functional as F
from helpers.patches import old_ir_extensions  # noqa: F401 (registers the optional builders)
from helpers.patches.static_mode import use_old_ir

random = np.random.RandomState(0)
A, B = random.uniform(0.1, 0.9, (2, 2, 3, 3))
SIGNED, ODD = (A - 0.5) * 9, np.array([1.0, np.inf, np.nan])
MASK, OTHER_MASK, ROWS = A > 0.5, B > 0.5, np.array([1, 1])
IMAGE, GRID = random.rand(1, 1, 2, 2), random.uniform(-0.9, 0.9, (1, 2, 2, 2))


def bilinear(image, grid):
    (a, b), (c, d) = image[0, 0]
    u, v = (grid[..., 0] + 1) / 2, (grid[..., 1] + 1) / 2
    return ((a * (1 - u) + b * u) * (1 - v) + (c * (1 - u) + d * u) * v)[None]


def added_at(x, rows, values):
    x = x.copy()
    np.add.at(x, rows, values)
    return x


def same_name(name, *inputs):
    return name, lambda *xs: getattr(paddle, name)(*xs, name="out"), getattr(np, name), inputs


# Each case is the function's name, its call, the same in numpy, and the inputs.
CASES = [
    *(
        same_name(name, A)
        for name in ["acos", "asin", "atanh", "cos", "cosh", "exp", "expm1", "log", "log10", "log1p", "log2"]
    ),
    *(
        same_name(name, A)
        for name in ["sin", "sinh", "sqrt", "tanh", "amax", "amin", "argmax", "argmin", "sum", "median", "tril", "triu"]
    ),
    *(same_name(name, SIGNED) for name in ["abs", "ceil", "floor", "round", "sign"]),
    *(same_name(name, ODD) for name in ["isfinite", "isinf", "isnan"]),
    *(same_name(name, A, B) for name in ["matmul", "maximum", "minimum", "multiply"]),
    *(same_name(name, MASK, OTHER_MASK) for name in ["logical_and", "logical_or", "logical_xor"]),
    *(same_name(name, MASK) for name in ["logical_not", "all", "any"]),
    same_name("acosh", A + 1),
    same_name("dot", A[0, 0], B[0, 0]),
    same_name("sum", MASK),
    same_name("sqrt", ROWS + 3),
    same_name("multiply", A, B[0, 0]),
    ("abs", lambda x: x.abs(), np.abs, [SIGNED]),
    ("exp", lambda x: paddle.exp(input=x), np.exp, [A]),
    ("rsqrt", lambda x: paddle.rsqrt(x), lambda x: x**-0.5, [A]),
    ("sigmoid", lambda x: F.sigmoid(x), lambda x: 1 / (1 + np.exp(-x)), [SIGNED]),
    ("greater_than", lambda x, y: paddle.greater_than(x, y), np.greater, [A, B]),
    ("amax", lambda x: paddle.amax(x, [0, -1], True), lambda x: x.max((0, -1), keepdims=True), [A]),
    ("amin", lambda x: paddle.amin(x, axis=1), lambda x: x.min(1), [A]),
    ("all", lambda x: paddle.all(x, 0, keepdim=True), lambda x: x.all(0, keepdims=True), [MASK]),
    ("any", lambda x: x.any(dim=-1), lambda x: x.any(-1), [MASK]),
    ("argmax", lambda x: paddle.argmax(x, 1, True, "int32"), lambda x: x.argmax(1, keepdims=True).astype("i4"), [A]),
    ("argmin", lambda x: paddle.argmin(x, axis=-1), lambda x: x.argmin(-1), [A]),
    ("sum", lambda x: x.sum(axis=[0, 2], keepdim=True), lambda x: x.sum((0, 2), keepdims=True), [A]),
    ("sum", lambda x: paddle.sum(x, 1, "float64"), lambda x: x.sum(1, "float64"), [MASK]),
    ("bmm", lambda x, y: paddle.bmm(x, y), np.matmul, [A, B]),
    ("matmul", lambda x, y: paddle.matmul(x, y, True, transpose_y=True), lambda x, y: x.mT @ y.mT, [A, B]),
    ("diagonal", lambda x: paddle.diagonal(x, 1, 1, 2), lambda x: x.diagonal(1, 1, 2), [A]),
    ("expand_as", lambda x, y: paddle.expand_as(x, y), lambda x, y: x + 0 * y, [A[:1], B]),
    ("gelu", lambda x: F.gelu(x), lambda x: x * (1 + np.vectorize(math.erf)(x / 2**0.5)) / 2, [SIGNED]),
    (
        "gelu",
        lambda x: F.gelu(x, approximate=True),
        lambda x: x * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3))) / 2,
        [SIGNED],
    ),
    ("grid_sample", lambda x, grid: F.grid_sample(x, grid), bilinear, [IMAGE, GRID]),
    ("index_put", lambda x, i, v: paddle.index_put(x, (i,), v, True), added_at, [A, ROWS, B]),
    ("index_put_", lambda x, i, v: paddle.index_put_(x + 0, (i,), v, accumulate=True), added_at, [A, ROWS, B]),
    ("isclose", lambda x, y: paddle.isclose(x, y, 0.1, 0.2), lambda x, y: np.isclose(x, y, 0.1, 0.2), [A, B]),
    ("logsumexp", lambda x: paddle.logsumexp(x), lambda x: np.log(np.exp(x).sum()), [A]),
    ("logsumexp", lambda x: paddle.logsumexp(x, 1, True), lambda x: np.log(np.exp(x).sum(1, keepdims=True)), [A]),
    ("median", lambda x: paddle.median(x, -1, True), lambda x: np.median(x, -1, keepdims=True), [A]),
    ("median", lambda x: paddle.median(x, 0, mode="min")[0], lambda x: x.min(0), [A]),
    ("normalize", lambda x: F.normalize(x, 1, -1), lambda x: x / np.abs(x).sum(-1, keepdims=True), [SIGNED]),
    ("normalize", lambda x: F.normalize(x), lambda x: x / np.linalg.norm(x, axis=1, keepdims=True), [SIGNED]),
    ("roll", lambda x: paddle.roll(x, 2), lambda x: np.roll(x, 2), [A]),
    ("roll", lambda x: paddle.roll(x, [1, -1], [0, 2]), lambda x: np.roll(x, [1, -1], [0, 2]), [A]),
    ("round", lambda x: paddle.round(x, decimals=1), lambda x: x.round(1), [SIGNED]),
    (
        "softplus",
        lambda x: F.softplus(x, 2, 3),
        lambda x: np.where(2 * x > 3, x, np.log1p(np.exp(2 * x)) / 2),
        [SIGNED],
    ),
    ("tril", lambda x: paddle.tril(x, -1), lambda x: np.tril(x, -1), [A]),
    ("triu", lambda x: x.triu(diagonal=1), lambda x: np.triu(x, 1), [A]),
    # Paddle's own functions reach the bridge too.
    ("sigmoid", lambda x: F.glu(x, 0), lambda x: x[:1] / (1 + np.exp(-x[1:])), [A]),
    ("isnan", lambda x: paddle.nansum(x), np.nansum, [A]),
]


def numerical_gradient(function, inputs, position, step=1e-6):
    gradient = np.zeros_like(inputs[position])
    for index in np.ndindex(gradient.shape):
        for sign in (1, -1):
            moved = [value.copy() for value in inputs]
            moved[position][index] += sign * step
            gradient[index] += sign * np.square(function(*moved)).sum() / (2 * step)
    return gradient


def compare(call, reference, inputs):
    expected = np.asarray(reference(*inputs))
    feed = {f"x{position}": value for position, value in enumerate(inputs)}
    with paddle.static.program_guard(paddle.static.Program()):
        variables = [paddle.static.data(name, value.shape, value.dtype) for name, value in feed.items()]
        real = [i for i, value in enumerate(inputs) if value.dtype.kind == expected.dtype.kind == "f"]
        for position in real:
            variables[position].stop_gradient = False
        out = call(*variables)
        gradients = paddle.static.gradients(paddle.square(out), [variables[i] for i in real]) if real else []
        gradients = [paddle.zeros_like(variables[i]) if g is None else g for i, g in zip(real, gradients, strict=True)]
        value, *gradients = paddle.static.Executor(paddle.CPUPlace()).run(feed=feed, fetch_list=[out, *gradients])
    found = (out.shape, value.shape, value.dtype.kind)
    assert found == (expected.shape, expected.shape, expected.dtype.kind), found
    np.testing.assert_allclose(value, expected, rtol=1e-5)
    for position, gradient in zip(real, gradients, strict=True):
        np.testing.assert_allclose(gradient, numerical_gradient(reference, inputs, position), rtol=1e-4, atol=1e-5)


def main():
    use_old_ir()
    still_eager = paddle.sum(paddle.to_tensor([1.0, 2.0])).item()
    paddle.enable_static()
    failures = []
    for name, *case in CASES:
        try:
            compare(*case)
        except Exception as error:
            failures.append(f"{name}: {str(error)[-400:]}")
    lost = paddle.base.dygraph.generated_tensor_methods_patch
    wanted = {*dict(lost.funcs_map), *dict(lost.nn_funcs_map), "median", "normalize"}
    untested = sorted(wanted - {case[0] for case in CASES})
    print(json.dumps({"failures": failures, "untested": untested, "eager sum": still_eager}))


main()
