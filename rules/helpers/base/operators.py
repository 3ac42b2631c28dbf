"""Running Paddle's operators by name, where no current function reaches them."""

from __future__ import annotations

from typing import Any

import paddle


def _to_var_type(dtype: Any) -> Any:
    """The `VarType` that operators expect, for any spelling of a dtype."""
    core, framework = paddle.base.core, paddle.base.framework
    if isinstance(dtype, core.VarDesc.VarType):
        return dtype
    if isinstance(dtype, core.DataType):
        return paddle.pir.core.datatype_to_vartype[dtype]
    return getattr(framework, "convert_to_proto_type", framework.convert_np_dtype_to_dtype_)(dtype)


def _run_op(
    op_type: str, inputs: dict[str, Any], outputs: dict[str, Any], attrs: dict[str, Any] | None = None
) -> dict[str, Any]:
    """Run or append one operator. An output is a dtype, a variable, or a list of these; None is left out."""
    block = paddle.base.framework.default_main_program().current_block()

    def create_output(spec: Any) -> Any:
        if isinstance(spec, (list, tuple)):
            return [create_output(item) for item in spec]
        if isinstance(spec, (paddle.Tensor, paddle.static.Variable)):
            return spec
        # Not through LayerHelper, which would consume a layer index and so rename later parameters.
        name = paddle.base.unique_name.generate_with_ignorable_key(op_type + ".tmp")
        return block.create_var(name=name, dtype=_to_var_type(spec), stop_gradient=False)

    results = {slot: create_output(spec) for slot, spec in outputs.items() if spec is not None}
    block.append_op(
        type=op_type,
        inputs={slot: value for slot, value in inputs.items() if value is not None},
        outputs=results,
        attrs={key: value for key, value in (attrs or {}).items() if value is not None},
    )
    return results


def _declare_dtype(x: paddle.Tensor, dtype: str) -> paddle.Tensor:
    """Correct the dtype that Paddle infers for an operator's output, so that later operators infer the right dtype."""
    x.desc.set_dtype(_to_var_type(dtype))
    return x
