"""Builds the PIR program for a legacy inference model, and writes it with its parameters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import paddle
from paddle.base import core
from paddle.base.libpaddle import pir

from .errors import ConversionError, log_stage
from .graph_builder import Binding, GraphBuilder
from .legacy_program import LegacyProgram, read_program
from .lod import attach_lod, copy_lod, get_size, read_lod
from .model_files import StoredTensor, find_parameters, find_program_file, write_parameters
from .onednn_workarounds import apply_onednn_workarounds
from .operators import REBUILDERS
from .translation import REGISTERED_OPERATORS, TensorType, Value, append_parameter

# Still registered, but they call Python, use files, need the LoD of tensor arrays, or do not run on PIR.
_UNSUPPORTED_OPERATORS = frozenset(
    """beam_search beam_search_decode create_double_buffer_reader create_py_reader hierarchical_sigmoid load
    load_combine match_matrix_tensor py_func pyramid_hash read run_program save save_combine select_output""".split()
)
_RANDOM_OPERATORS = frozenset(
    """bernoulli gaussian_random gaussian_random_batch_size_like multinomial nce randint randperm sampling_id
    shuffle_batch truncated_gaussian_random uniform_random uniform_random_batch_size_like""".split()
)


def _check_operators(program: LegacyProgram) -> None:
    operator_types = {operator.type for operator in program.walk_operators(program.blocks[0])}
    supported_types = (REGISTERED_OPERATORS - _UNSUPPORTED_OPERATORS) | set(REBUILDERS)
    unsupported_types = sorted(operator_types - supported_types)
    if unsupported_types:
        noun = "operator" if len(unsupported_types) == 1 else "operators"
        raise ConversionError(f"cannot convert the {noun} {', '.join(unsupported_types)}: no equivalent in Paddle 3")


def _is_random(program: LegacyProgram) -> bool:
    for operator in program.walk_operators(program.blocks[0]):
        if operator.type == "dropout" and not operator.get_attribute("is_test"):
            return True
        if operator.type in _RANDOM_OPERATORS:
            return True
    return False


def _attach_output_lod(output: Binding, feeds: list[Binding]) -> Value:
    if len(output.lod) > 1:  # Only a tensor that has several levels can pass them on.
        for feed in feeds:
            if len(feed.lod) == len(output.lod) and all(map(pir.Value.is_same, feed.lod, output.lod)):
                return copy_lod(output.value, feed.value)
    # Old outputs could carry offsets that do not end at their last row, which lod_reset refuses.
    row_count = get_size(output.value)
    return attach_lod(output.value, paddle.concat([paddle.minimum(output.lod[-1][:-1], row_count), row_count]))


def _remove_unused_operations(block: Any) -> None:
    """Above all those that read the LoD of a feed, which would raise if the caller rightly gave none."""
    for operation in reversed(block.ops):
        has_side_effect = operation.name().endswith("_") or operation.num_regions() > 0
        is_interface = operation.name() in ("pd_op.data", "pd_op.fetch") or not operation.num_results()
        if not has_side_effect and not is_interface and all(result.use_empty() for result in operation.results()):
            block.remove_op(operation)


def _build_graph(builder: GraphBuilder, tensors: dict[str, StoredTensor]) -> None:
    legacy_program = builder.program
    bindings = {}
    for feed in legacy_program.get_feed_variables():
        value = paddle.static.data(feed.name, feed.shape, feed.dtype)
        bindings[feed.name] = Binding(value, read_lod(value, feed.lod_level))
        builder.optional_offsets.update(bindings[feed.name].lod)
    feed_names, feeds = list(bindings), list(bindings.values())
    parameters = {
        name: append_parameter(name, TensorType(tensor.shape, tensor.dtype)) for name, tensor in tensors.items()
    }
    bindings.update((name, Binding(value)) for name, value in parameters.items())
    builder.convert_block(legacy_program.blocks[0], bindings)
    for name, parameter in parameters.items():  # Counters and metric states last from one run to the next.
        if not bindings[name].value.is_same(parameter):
            pir.ops.assign_out_(bindings[name].value, parameter)
    fetch_names, dtype_counts = legacy_program.get_fetch_names(), Counter[Any]()
    for column, name in enumerate(fetch_names):
        if name not in bindings or not legacy_program.blocks[0].find_variable(name).is_tensor:
            writers = [
                operator.type for operator in legacy_program.blocks[0].operators if name in operator.output_names
            ]
            raise ConversionError(f"cannot convert the output {name} of the operator {', '.join(writers) or 'fetch'}")
        output = bindings[name]
        has_lod = output.lod and output.lod[-1] not in builder.optional_offsets
        value = _attach_output_lod(output, feeds) if has_lod else paddle.assign(output.value)
        # The predictor merges equal outputs, and then misses one of their names. Each gets its own number of copies.
        for _ in range(dtype_counts[value.dtype]):
            value = paddle.assign(value)
        dtype_counts[value.dtype] += 1
        is_taken = name in parameters or name in feed_names or name in fetch_names[:column]
        pir.ops.fetch(value, f"{name}.output{column}" if is_taken else name, column).persistable = True


def _write_model(program: Any, tensors: dict[str, StoredTensor], prefix: Path) -> None:
    parameters = [operation for operation in program.global_block().ops if operation.name() == "builtin.parameter"]
    if parameters:
        names = sorted(operation.str_attr("parameter_name") for operation in parameters)
        write_parameters(Path(f"{prefix}.pdiparams"), (tensors[name] for name in names))
    else:  # paddle.jit.load refuses an empty parameter file.
        with paddle.static.program_guard(program):
            append_parameter("unused", TensorType([1], "float32"))
        tensor = core.DenseTensor()
        tensor.set(np.zeros(1, "float32"), paddle.CPUPlace())
        core.save_dense_tensor(tensor, f"{prefix}.pdiparams")
    core.serialize_pir_program(program, f"{prefix}.json")


def run_step(request: dict[str, Any], directory: Path) -> Iterator[dict[str, Any]]:
    """Writes `model.json` and `model.pdiparams`, and yields the description that the later steps need."""
    program_file = find_program_file(Path(request["source"]))
    legacy_program = read_program(program_file)
    _check_operators(legacy_program)
    feeds = legacy_program.get_feed_variables()
    parameters = find_parameters(program_file, legacy_program.get_parameters())
    builder = GraphBuilder(legacy_program, REBUILDERS)
    paddle.enable_static()
    program = paddle.static.Program()
    with paddle.static.program_guard(program):
        feed_names = {feed.name for feed in feeds}
        _build_graph(builder, {name: tensor for name, tensor in parameters.tensors.items() if name not in feed_names})
    log_stage("writing the model")
    _remove_unused_operations(program.global_block())
    apply_onednn_workarounds(program)
    _write_model(program, parameters.tensors, directory / "model")
    yield {
        "program_file": str(program_file),
        "parameter_file": parameters.combined_file and str(parameters.combined_file),
        "source_files": sorted({str(program_file), *(str(tensor.path) for tensor in parameters.tensors.values())}),
        "inputs": [
            {"name": feed.name, "shape": feed.shape, "dtype": feed.dtype, "lod_level": feed.lod_level} for feed in feeds
        ],
        "outputs": legacy_program.get_fetch_names(),
        "is_stateful": any(operation.name() == "pd_op.assign_out_" for operation in program.global_block().ops),
        "is_random": _is_random(legacy_program),
    }
