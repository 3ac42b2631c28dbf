"""A serialized ProgramDesc as plain objects. Parsing needs none of its operators to be registered."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from google.protobuf.message import DecodeError
from paddle.base.proto import framework_pb2

from .errors import ConversionError

VarType = framework_pb2.VarType
DTYPE_NAMES = {
    VarType.BOOL: "bool",
    VarType.INT8: "int8",
    VarType.UINT8: "uint8",
    VarType.INT16: "int16",
    VarType.INT32: "int32",
    VarType.INT64: "int64",
    VarType.FP16: "float16",
    VarType.BF16: "bfloat16",
    VarType.FP32: "float32",
    VarType.FP64: "float64",
    VarType.COMPLEX64: "complex64",
    VarType.COMPLEX128: "complex128",
}
ATTRIBUTE_FIELDS = {
    framework_pb2.INT: "i",
    framework_pb2.FLOAT: "f",
    framework_pb2.STRING: "s",
    framework_pb2.INTS: "ints",
    framework_pb2.FLOATS: "floats",
    framework_pb2.STRINGS: "strings",
    framework_pb2.BOOLEAN: "b",
    framework_pb2.BOOLEANS: "bools",
    framework_pb2.BLOCK: "block_idx",
    framework_pb2.LONG: "l",
    framework_pb2.BLOCKS: "blocks_idx",
    framework_pb2.LONGS: "longs",
    framework_pb2.FLOAT64S: "float64s",
    framework_pb2.VAR: "var_name",
    framework_pb2.VARS: "vars_name",
    framework_pb2.FLOAT64: "float64",
    framework_pb2.SCALAR: "scalar",
    framework_pb2.SCALARS: "scalars",
}
_LAST_LEGACY_RELEASE = (2, 6)
_ARRAY_WRITERS = {"assign", "lod_tensor_to_array", "select_input", "write_to_array"}
_DEBUG_ATTRIBUTES = {"op_callstack", "op_device", "op_namescope", "op_role", "op_role_var"}


@dataclass(frozen=True)
class Variable:
    name: str
    kind: int
    shape: list[int]
    """As inferred when the model was saved, with -1 for an unknown size. Paddle 1.x left an unknown shape empty."""
    dtype: str
    lod_level: int
    persistable: bool

    @property
    def is_array(self) -> bool:
        return bool(self.kind == VarType.DENSE_TENSOR_ARRAY)

    @property
    def is_tensor(self) -> bool:
        return bool(self.kind == VarType.DENSE_TENSOR)


@dataclass(frozen=True)
class Operator:
    type: str
    inputs: dict[str, list[str]]
    outputs: dict[str, list[str]]
    attributes: dict[str, Any]
    """Each is an OpDesc.Attr message, which keeps its serialized type."""

    def get_attribute(self, name: str, default: Any = None) -> Any:
        if name not in self.attributes:
            return default
        message = self.attributes[name]
        value = getattr(message, ATTRIBUTE_FIELDS[message.type])
        return list(value) if hasattr(value, "append") else value

    def get_attribute_variables(self, name: str) -> list[str]:
        """The variables that stand for the attribute `name`; Paddle 2.4 and later can store a tensor there."""
        message = self.attributes.get(name)
        if message is None:
            return []
        if message.type == framework_pb2.VAR:
            return [message.var_name]
        return list(message.vars_name)

    @property
    def output_names(self) -> list[str]:
        return [name for names in self.outputs.values() for name in names]


@dataclass
class Block:
    parent: Block | None
    variables: dict[str, Variable]
    operators: list[Operator]

    def can_see(self, name: str) -> bool:
        return name in self.variables or (self.parent is not None and self.parent.can_see(name))

    def find_variable(self, name: str) -> Variable:
        if name in self.variables:
            return self.variables[name]
        if self.parent is None:
            raise ConversionError(f"the variable {name} is not declared")
        return self.parent.find_variable(name)


@dataclass
class LegacyProgram:
    release: tuple[int, int]
    """The major and minor version of the Paddle that saved it."""
    operator_versions: Any
    blocks: list[Block] = field(default_factory=list)

    @property
    def is_first_generation(self) -> bool:
        return self.release < (2, 0)

    @property
    def has_scalars(self) -> bool:
        """Whether the release had 0-D tensors. Earlier ones gave a scalar the shape [1]."""
        return self.release >= (2, 5)

    def walk_operators(self, block: Block) -> Iterator[Operator]:
        """The operators of `block` and of the blocks nested in it."""
        for operator in block.operators:
            yield operator
            if "sub_block" in operator.attributes:
                yield from self.walk_operators(self.blocks[operator.get_attribute("sub_block")])

    def find_element_variable(self, array: Variable) -> Variable:
        """A tensor that is written to `array`, whose own declared shape is often missing."""
        worklist = [array.name]
        for name in worklist:
            for block in self.blocks:
                for operator in block.operators:
                    if operator.outputs.get("Out") != [name] or operator.type not in _ARRAY_WRITERS:
                        continue
                    sources = [block.find_variable(source) for source in operator.inputs["X"]]
                    if sources[0].is_tensor:
                        return sources[0]
                    worklist += [source.name for source in sources if source.name not in worklist]
        return array

    def get_feed_variables(self) -> list[Variable]:
        return [self.blocks[0].find_variable(feed.outputs["Out"][0]) for feed in self._sort_by_column("feed")]

    def get_fetch_names(self) -> list[str]:
        return [fetch.inputs["X"][0] for fetch in self._sort_by_column("fetch")]

    def get_parameters(self) -> list[Variable]:
        """In the order of a combined parameter file."""
        variables = {name: variable for block in self.blocks for name, variable in block.variables.items()}
        return [variable for _, variable in sorted(variables.items()) if variable.persistable and variable.is_tensor]

    def _sort_by_column(self, operator_type: str) -> list[Operator]:
        operators = [operator for operator in self.blocks[0].operators if operator.type == operator_type]
        return sorted(operators, key=lambda operator: operator.get_attribute("col"))


def _read_variable(message: Any) -> Variable:
    is_array = message.type.type == VarType.DENSE_TENSOR_ARRAY
    description = message.type.tensor_array if is_array else message.type.dense_tensor
    shape = [max(size, -1) for size in description.tensor.dims]
    dtype = DTYPE_NAMES.get(description.tensor.data_type, "float32")
    return Variable(message.name, message.type.type, shape, dtype, description.legacy_lod_level, message.persistable)


def _read_operator(message: Any) -> Operator:
    return Operator(
        message.type,
        {slot.parameter: list(slot.arguments) for slot in message.inputs if slot.arguments},
        {slot.parameter: list(slot.arguments) for slot in message.outputs if slot.arguments},
        {attribute.name: attribute for attribute in message.attrs if attribute.name not in _DEBUG_ATTRIBUTES},
    )


def read_program(path: Path) -> LegacyProgram:
    try:
        message = framework_pb2.ProgramDesc.FromString(path.read_bytes())
    except DecodeError:
        message = framework_pb2.ProgramDesc()
    if not message.blocks:
        raise ConversionError(f"{path.name} is not a program of Paddle 1.x or 2.x, or is truncated")
    release = divmod(message.version.version // 1000, 1000)
    if release == (0, 0) and message.HasField("op_version_map"):  # A development build of 2.x stores no version.
        release = _LAST_LEGACY_RELEASE
    program = LegacyProgram(release, message.op_version_map)
    for block in message.blocks:
        parent = program.blocks[block.parent_idx] if block.parent_idx >= 0 else None
        variables = {variable.name: _read_variable(variable) for variable in block.vars}
        program.blocks.append(Block(parent, variables, [_read_operator(operator) for operator in block.ops]))
    if not program.get_fetch_names():
        raise ConversionError(f"{path.name} has no fetch operator, so it is not an inference model")
    return program
