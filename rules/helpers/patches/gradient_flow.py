"""Which graph variables take gradients, as 1.x decided it."""

from __future__ import annotations

from typing import Any

import paddle

from .scoped_patches import _extend_patch, _set_attribute


def _track_inherited_stops() -> None:
    """Paddle now stops an operator's outputs if all its inputs are stopped; distinguish these from explicit stops."""
    variable, block = paddle.static.Variable, paddle.base.framework.Block
    flag, append_op = variable.stop_gradient, block.append_op

    def set_flag(self: Any, stop: bool) -> None:
        self._stop_inherited = False
        flag.fset(self, stop)

    def append_tracked_op(self: Any, *args: Any, **kwargs: Any) -> Any:
        if paddle.in_dynamic_mode():
            return append_op(self, *args, **kwargs)
        outputs = [out for out in paddle.utils.flatten(kwargs.get("outputs")) if isinstance(out, variable)]
        unstopped = [out for out in outputs if not out.stop_gradient or getattr(out, "_stop_inherited", False)]
        op = append_op(self, *args, **kwargs)
        for out in unstopped:
            if isinstance(out, paddle.base.framework.Parameter):
                out.stop_gradient = False
            out._stop_inherited = out.stop_gradient
        return op

    _set_attribute(variable, "stop_gradient", property(flag.fget, set_flag))
    _set_attribute(block, "append_op", append_tracked_op)


def _clear_inherited_stops(program: Any) -> None:
    """Clear an inherited `stop_gradient` if an input of the variable now requires a gradient."""
    writes = [
        ([block._find_var_recursive(name) for name in op.input_arg_names], out)
        for block in program.blocks
        for op in block.ops
        if not op.has_attr("sub_block") and not op._is_backward_op() and not op._is_optimize_op()
        for out in map(block._find_var_recursive, op.output_arg_names)
        if getattr(out, "_stop_inherited", False)
    ]
    has_changed = True
    while has_changed:  # A loop's body can write what an earlier operator read.
        has_changed = False
        for sources, out in writes:
            if out.stop_gradient and any(source is not None and not source.stop_gradient for source in sources):
                out.stop_gradient, has_changed = False, True


@_extend_patch("_patch_1x_graphs")
def _patch_gradient_flow() -> None:
    """Keep gradients flowing through arrays and loop states that start as constants, and to inputs enabled late."""
    _track_inherited_stops()
    backward = paddle.base.backward
    find_stops, calc_gradient = backward._get_stop_gradients_, backward.calc_gradient

    def find_remaining_stops(program: Any) -> Any:
        _clear_inherited_stops(program)
        return find_stops(program)

    def compute_gradients(targets: Any, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        for variable in paddle.utils.flatten(inputs):
            if getattr(variable, "_stop_inherited", False):
                variable.stop_gradient = False
        return calc_gradient(targets, inputs, *args, **kwargs)

    _set_attribute(backward, "_get_stop_gradients_", find_remaining_stops)
    _set_attribute(backward, "calc_gradient", compute_gradients)
