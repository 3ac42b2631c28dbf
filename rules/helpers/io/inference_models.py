"""Inference models in the directory layout of 1.x."""

from __future__ import annotations

import os
from typing import Any, Sequence

import paddle

_SCALAR_OPERATORS = ("mean", "reduce_", "accuracy", "auc", "arg_max", "arg_min", "slice", "kldiv_loss", "size")


def _prune_for_inference(program: Any, feed_names: Sequence[str], targets: Sequence[Any]) -> Any:
    pruned = program.clone()
    block = pruned.global_block()
    for index, op in reversed(list(enumerate(block.ops))):
        op.desc.set_is_target(False)
        if op.type in ("feed", "fetch"):
            block._remove_op(index)
    pruned.desc.flush()
    pruned = pruned._prune_with_input(list(feed_names), list(targets))._inference_optimize(prune_read_op=True)
    paddle.static.io.prepend_feed_ops(pruned, feed_names)
    paddle.static.io.append_fetch_ops(pruned, [target.name for target in targets])
    pruned.desc._set_version()
    return pruned


def save_inference_model(
    dirname: str,
    feeded_var_names: str | Sequence[str],
    target_vars: Any,
    executor: Any,
    main_program: Any = None,
    model_filename: str | None = None,
    params_filename: str | None = None,
    export_for_deployment: bool = True,
    program_only: bool = False,
) -> list[str]:
    """Write a directory with `__model__` and the weights, from feed names, and return the names of the outputs."""
    feed_names = [feeded_var_names] if isinstance(feeded_var_names, str) else feeded_var_names
    program = main_program or paddle.static.default_main_program()
    if isinstance(program, paddle.static.CompiledProgram):
        program = program._program
    for op in program.global_block().ops:
        op._set_attr("op_device", "")
    results = [target_vars] if isinstance(target_vars, paddle.static.Variable) else target_vars
    # Deployment code looks the outputs up under these names.
    with paddle.static.program_guard(program):
        targets = [paddle.scale(var, name=f"save_infer_model/scale_{index}") for index, var in enumerate(results)]

    os.makedirs(os.path.normpath(dirname), exist_ok=True)
    path = os.path.join(dirname, os.path.basename(model_filename or "__model__"))
    if export_for_deployment:
        program = _prune_for_inference(program, feed_names, targets)
    with open(path if export_for_deployment else path + ".main_program", "wb") as file:
        file.write(program.desc.serialize_to_string())
    if not program_only:
        combined_filename = params_filename and os.path.basename(params_filename)
        paddle.distributed.io.save_persistables(executor, dirname, program, combined_filename)
    return [target.name for target in targets]


def _keep_declared_shapes(program: Any) -> None:
    """Follow each result that 1.x declared with shape [1], and that would now be 0-D, with a reshape."""
    for block in program.blocks:
        for index, op in reversed(list(enumerate(block.ops))):
            if not op.type.startswith(_SCALAR_OPERATORS):
                continue
            for name in op.output_arg_names:
                result = block._var_recursive(name)
                if result.shape != (1,) or result.persistable:
                    continue
                scalar = block.create_var(name=f"{name}.scalar_{index}", dtype=result.dtype, shape=[1])
                op._rename_output(name, scalar.name)
                block._insert_op(
                    index + 1,
                    type="reshape2",
                    inputs={"X": scalar},
                    outputs={"Out": result, "XShape": block.create_var(name=scalar.name + ".shape")},
                    attrs={"shape": [1]},
                )


def load_inference_model(
    dirname: str | None,
    executor: Any,
    model_filename: Any = None,
    params_filename: Any = None,
    pserver_endpoints: Sequence[str] | None = None,
) -> list[Any]:
    """Read a 1.x model directory, or with `dirname=None` the model's bytes, as [program, feed names, outputs]."""
    if dirname is None:
        serialized = model_filename
    else:
        if not os.path.isdir(dirname):
            raise ValueError(f"There is no model directory named {dirname!r}")
        with open(os.path.join(dirname, os.path.basename(model_filename or "__model__")), "rb") as file:
            serialized = file.read()
        params_filename = params_filename and os.path.basename(params_filename)
    program = paddle.static.deserialize_program(serialized)
    paddle.distributed.io.load_persistables(executor, dirname, program, params_filename)
    _keep_declared_shapes(program)
    block = program.global_block()
    for op in block.ops:
        if pserver_endpoints and op.has_attr("epmap"):
            op._set_attr("epmap", pserver_endpoints)
    outputs = [block.var(name) for name in program.desc.get_fetch_target_names()]
    return [program, program.desc.get_feed_target_names(), outputs]
