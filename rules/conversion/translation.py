"""Appends one legacy operator to the PIR program under construction, by way of Paddle's own translator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from paddle.base import core
from paddle.base.data_feeder import convert_dtype
from paddle.base.libpaddle import pir
from paddle.base.proto import framework_pb2

from .legacy_program import ATTRIBUTE_FIELDS, DTYPE_NAMES, VarType

Value = Any
"""A `paddle.pir.Value`."""

REGISTERED_OPERATORS = frozenset(core.get_all_op_names())
_DTYPE_CODES = {name: code for code, name in DTYPE_NAMES.items()}
_SCALAR_TYPES = {
    bool: framework_pb2.BOOLEAN,
    int: framework_pb2.INT,
    float: framework_pb2.FLOAT,
    str: framework_pb2.STRING,
}
_LIST_TYPES = {
    bool: framework_pb2.BOOLEANS,
    int: framework_pb2.INTS,
    float: framework_pb2.FLOATS,
    str: framework_pb2.STRINGS,
}


class TensorType(NamedTuple):
    shape: list[int]
    dtype: str


def get_dtype(value: Value) -> str:
    if value.dtype == core.DataType.BFLOAT16:
        return "bfloat16"
    return str(convert_dtype(value.dtype))


def get_type(value: Value) -> TensorType:
    return TensorType(list(value.shape), get_dtype(value))


def _declare_variable(block: Any, name: str, tensor_type: TensorType, persistable: bool) -> None:
    variable = block.vars.add(name=name, persistable=persistable)
    variable.type.type = VarType.DENSE_TENSOR
    variable.type.dense_tensor.tensor.data_type = _DTYPE_CODES[tensor_type.dtype]
    variable.type.dense_tensor.tensor.dims.extend(tensor_type.shape)


def _encode_attribute(name: str, value: Any) -> Any:
    if isinstance(value, framework_pb2.OpDesc.Attr):
        return value
    if isinstance(value, list):
        attribute_type = _LIST_TYPES[type(value[0])] if value else framework_pb2.INTS
    else:
        attribute_type = _SCALAR_TYPES[type(value)]
    return framework_pb2.OpDesc.Attr(name=name, type=attribute_type, **{ATTRIBUTE_FIELDS[attribute_type]: value})


def _translate_program(program: Any, operator_type: str) -> tuple[Any, dict[str, list[Value]]]:
    description = core.ProgramDesc(program.SerializeToString())
    operator = description.block(0).op(0)
    # Later releases added attributes, and the translator reads them all.
    if operator_type in REGISTERED_OPERATORS:
        for name, default in core.get_op_attrs_default_value(operator_type.encode()).items():
            if not operator.has_attr(name, True):
                operator._set_attr(name, default)
    translated, values = pir.translate_to_pir_with_param_map(description)
    return translated, values


def append_operator(
    operator_type: str,
    inputs: Mapping[str, Sequence[Value]],
    outputs: Mapping[str, Sequence[TensorType]],
    attributes: Mapping[str, Any],
    attribute_variables: Mapping[str, Value] | None = None,
    operator_versions: Any = None,
) -> dict[str, list[Value]]:
    """Returns the results by slot, without the slots that the operator no longer has.

    `operator_versions` is the OpVersionMap of the model, by which Paddle decides how to read some attributes.
    """
    program = framework_pb2.ProgramDesc(op_version_map=operator_versions)
    block = program.blocks.add(idx=0, parent_idx=-1)
    operator = block.ops.add(type=operator_type)
    operands = dict(attribute_variables or {})
    if operands:  # The translator defines a placeholder only for what an input slot names.
        operator.inputs.add(parameter="AttributeVariables", arguments=list(operands))
    for slot, values in inputs.items():
        names = [f"input.{slot}.{index}" for index in range(len(values))]
        operator.inputs.add(parameter=slot, arguments=names)
        operands.update(zip(names, values))
    for name, value in operands.items():
        _declare_variable(block, name, get_type(value), persistable=True)  # It becomes a placeholder to map.
    output_names = {slot: [f"output.{slot}.{index}" for index in range(len(types))] for slot, types in outputs.items()}
    for slot, names in output_names.items():
        operator.outputs.add(parameter=slot, arguments=names)
        for name, tensor_type in zip(names, outputs[slot]):
            _declare_variable(block, name, tensor_type, persistable=False)
    operator.attrs.extend(_encode_attribute(name, value) for name, value in attributes.items())

    translated, values_by_name = _translate_program(program, operator_type)
    mapping = pir.IrMapping()
    for operation in translated.global_block().ops:
        if operation.name() == "builtin.parameter":
            mapping.add(operation.result(0), operands[operation.str_attr("parameter_name")])
        else:
            operation.clone(mapping, pir.CloneOptions(False, True, False))
    results = {}
    for slot, names in output_names.items():
        if all(name in values_by_name for name in names):
            values = [mapping.look_up(values_by_name[name][-1]) for name in names]
            # For a list of outputs, each name maps to the one vector that holds them all.
            results[slot] = values if values[0].is_dense_tensor_type() else pir.ops.builtin_split(values[0])
    return results


def set_static_shape(value: Value, shape: list[int]) -> None:
    """Changes the shape that graph construction assumes. Paddle infers the real one again on each run."""
    value.set_type(pir.create_shaped_type(value.type(), shape))


def append_parameter(name: str, tensor_type: TensorType) -> Value:
    program = framework_pb2.ProgramDesc()
    block = program.blocks.add(idx=0, parent_idx=-1)
    _declare_variable(block, name, tensor_type, persistable=True)
    _declare_variable(block, f"{name}.copy", tensor_type, persistable=False)
    operator = block.ops.add(type="assign")
    operator.inputs.add(parameter="X", arguments=[name])
    operator.outputs.add(parameter="Out", arguments=[f"{name}.copy"])
    translated, _ = _translate_program(program, "assign")
    return translated.global_block().ops[0].clone(pir.IrMapping(), pir.CloneOptions(False, True, False)).result(0)
