"""Dropout, and the process-wide switch that it followed in dygraph mode."""

from __future__ import annotations

import paddle
import paddle.nn.functional as F

from ..base.operators import _run_op


def dropout(
    x: paddle.Tensor,
    dropout_prob: float,
    is_test: bool = False,
    seed: int | None = None,
    name: str | None = None,
    dropout_implementation: str = "downgrade_in_infer",
) -> paddle.Tensor:
    """Dropout that in dygraph mode ignores `is_test`, and is off after any layer's eval() and under no_grad."""
    training = (_is_tracer_training() and paddle.is_grad_enabled()) if paddle.in_dynamic_mode() else not is_test
    return _apply_dropout(x, dropout_prob, training, seed, dropout_implementation)


def dropout_2x(
    x: paddle.Tensor,
    dropout_prob: float,
    is_test: bool | None = None,
    seed: int | None = None,
    name: str | None = None,
    dropout_implementation: str = "downgrade_in_infer",
) -> paddle.Tensor:
    """The fluid dropout of 2.0 to 2.4, which obeys `is_test`, and without it is off after any layer's eval()."""
    if is_test is None:
        is_test = paddle.in_dynamic_mode() and not _is_tracer_training()
    return _apply_dropout(x, dropout_prob, not is_test, seed, dropout_implementation)


def _is_tracer_training() -> bool:
    """Whether no layer's eval() has been called since the last train()."""
    return bool(paddle.base.framework._dygraph_tracer()._train_mode)


def _apply_dropout(x: paddle.Tensor, p: float, training: bool, seed: int | None, implementation: str) -> paddle.Tensor:
    if seed is None:
        mode = "downscale_in_infer" if implementation == "downgrade_in_infer" else implementation
        result = F.dropout(x, p, training=training, mode=mode)
        return paddle.assign(x) if result is x else result  # With a rate of 0 it was still a new tensor.
    # A seed gives the same mask on every call, which F.dropout cannot express.
    seed = seed or paddle.static.default_main_program().random_seed
    if paddle.framework.in_dynamic_or_pir_mode():
        result = paddle._C_ops.dropout(x, None, p, not training, implementation, seed, True)
        return result[0] if isinstance(result, (list, tuple)) else result
    attrs = {
        "dropout_prob": p,
        "is_test": not training,
        "fix_seed": True,
        "seed": seed,
        "dropout_implementation": implementation,
    }
    return _run_op("dropout", {"X": x}, {"Out": x.dtype, "Mask": "uint8"}, attrs)["Out"]
