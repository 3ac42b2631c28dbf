"""Walks the blocks of a legacy program, and appends what each operator computes to a PIR program."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from paddle.autograd.backward_utils import ValueSet

from .errors import ConversionError, describe_exception, log_stage
from .legacy_program import Block, LegacyProgram, Operator, Variable
from .lod import Lod, attach_lod
from .translation import TensorType, Value, append_operator, get_dtype, set_static_shape

# In 1.x an operator gave its outputs the LoD of the first of these inputs, if it kept the rows.
_SOURCE_SLOTS = ("X", "Input", "Ids", "Logits", "Emission", "Predicted", "TargetBox")
_OPERATORS_THAT_DROP_LOD = frozenset(
    """arg_max arg_min fill_constant_batch_size_like gather gaussian_random_batch_size_like mean sequence_mask shape
    size transpose transpose2 uniform_random_batch_size_like""".split()
)
# Some releases declared another dtype for these outputs than the kernel gave them.
_OUTPUT_DTYPES = {
    ("accuracy", "Accuracy"): "float32",
    ("accuracy", "Correct"): "int32",
    ("accuracy", "Total"): "int32",
    ("argsort", "Indices"): "int64",
    ("bipartite_match", "ColToRowMatchIndices"): "int32",
    ("crf_decoding", "ViterbiPath"): "int64",
    ("edit_distance", "Out"): "float32",
    ("edit_distance", "SequenceNum"): "int64",
    ("max_pool2d_with_index", "Mask"): "int32",
    ("max_pool3d_with_index", "Mask"): "int32",
    ("shape", "Out"): "int32",
    ("size", "Out"): "int64",
    ("where_index", "Out"): "int64",
}


class Binding(NamedTuple):
    """The current value of a legacy variable."""

    value: Any
    lod: Lod = ()


Outputs = Mapping[str, Any]
"""For each output slot a value or a list of them. A `Binding` in place of a value states its LoD."""
Rebuilder = Callable[["OperatorCall"], Outputs]


class OperatorError(ConversionError):
    def __init__(self, operator_type: str, cause: str) -> None:
        super().__init__(f"cannot convert the operator {operator_type}: {cause}")


@dataclass
class GraphBuilder:
    program: LegacyProgram
    rebuilders: Mapping[str, Rebuilder]
    optional_offsets: ValueSet = field(default_factory=ValueSet)
    """Those that no operator requires. Callers often omit the LoD of an input that was declared with one."""

    def convert_block(self, block: Block, bindings: dict[str, Binding]) -> None:
        """Updates `bindings` with what the operators of `block` write."""
        for operator in block.operators:
            if operator.type in ("feed", "fetch"):
                continue
            log_stage(f"converting the operator {operator.type}")
            call = OperatorCall(self, block, operator, bindings)
            try:
                call.bind_outputs(self.rebuilders.get(operator.type, OperatorCall.translate)(call))
            except OperatorError:
                raise
            except Exception as error:
                raise OperatorError(operator.type, describe_exception(error)) from error


@dataclass
class OperatorCall:
    """One operator with the current values of its inputs."""

    builder: GraphBuilder
    block: Block
    operator: Operator
    bindings: dict[str, Binding]

    def look_up(self, name: str) -> Binding:
        if name not in self.bindings:
            raise ConversionError(f"its input {name} is not a feed, a parameter or a supported output of an operator")
        return self.bindings[name]

    def get_inputs(self, slot: str) -> list[Value]:
        return [self.look_up(name).value for name in self.operator.inputs.get(slot, [])]

    def get_input(self, slot: str) -> Value:
        """None for an optional input that is absent."""
        return next(iter(self.get_inputs(slot)), None)

    def get_attribute(self, name: str, default: Any = None) -> Any:
        if self.operator.get_attribute_variables(name):
            raise ConversionError(f"its attribute {name} is a tensor")
        return self.operator.get_attribute(name, default)

    def get_lod(self, slot: str, index: int = 0) -> Lod:
        return self.look_up(self.operator.inputs[slot][index]).lod

    def require_offsets(self, slot: str, level: int = -1, index: int = 0) -> Value:
        lod = self.get_lod(slot, index)
        if not lod:
            name = self.operator.inputs[slot][index]
            raise ConversionError(f"its input {name} needs a LoD, and none reaches it from a feed with a lod_level")
        self.builder.optional_offsets.discard(lod[level])
        return lod[level]

    def get_sequence_input(self, slot: str) -> Value:
        """The input with its last level of LoD attached, for an operator that reads it at run time."""
        return attach_lod(self.get_input(slot), self.require_offsets(slot))

    def get_output_variable(self, slot: str = "Out") -> Variable:
        return self.block.find_variable(self.operator.outputs[slot][0])

    def get_sub_block(self) -> Block:
        return self.builder.program.blocks[int(self.get_attribute("sub_block"))]

    def translate(
        self,
        operator_type: str | None = None,
        inputs: Mapping[str, Value] | None = None,
        attributes: Mapping[str, Any] | None = None,
        outputs: Mapping[str, list[TensorType]] | None = None,
    ) -> dict[str, list[Value]]:
        """Has Paddle translate the operator. The arguments replace parts of it; None removes an input or attribute."""
        operands = {slot: self.get_inputs(slot) for slot in self.operator.inputs if slot not in (inputs or {})}
        operands.update({slot: [value] for slot, value in (inputs or {}).items() if value is not None})
        output_types = {
            slot: [self._get_output_type(name, operands) for name in names]
            for slot, names in self.operator.outputs.items()
        }
        for slot, types in output_types.items():
            types[0] = types[0]._replace(dtype=_OUTPUT_DTYPES.get((self.operator.type, slot), types[0].dtype))
        output_types.update(outputs or {})
        all_attributes = {**self.operator.attributes, **(attributes or {})}
        tensor_names = [name for key in all_attributes for name in self.operator.get_attribute_variables(key)]
        return append_operator(
            operator_type or self.operator.type,
            operands,
            output_types,
            {name: value for name, value in all_attributes.items() if value is not None},
            {name: self.look_up(name).value for name in tensor_names},
            self.builder.program.operator_versions,
        )

    def _get_output_type(self, name: str, operands: Mapping[str, Sequence[Value]]) -> TensorType:
        variable = self.block.find_variable(name)
        shape, dtype = variable.shape, variable.dtype
        slot = next((slot for slot in _SOURCE_SLOTS if slot in operands and slot in self.operator.inputs), None)
        source = operands[slot][0] if slot else None
        if not shape and not self.builder.program.has_scalars:
            shape = [-1] if source is None else [-1] * len(source.shape)
        # A wrong dtype, as declared for what a tensor array holds, was passed on to the results.
        if slot and self.operator.attributes.keys().isdisjoint(("dtype", "out_dtype")):
            keeps_dtype = dtype == self.block.find_variable(self.operator.inputs[slot][0]).dtype
            dtype = get_dtype(source) if keeps_dtype else dtype
        return TensorType(shape, dtype)

    def bind_outputs(self, outputs: Outputs) -> None:
        new_bindings = {}
        for slot, results in outputs.items():
            names = self.operator.outputs.get(slot, [])
            for name, result in zip(names, results if isinstance(results, list) else [results]):
                variable = self.block.find_variable(name)
                binding = result if isinstance(result, Binding) else Binding(result, self._inherit_lod(variable))
                if variable.is_tensor:
                    binding = binding._replace(value=self._restore_declared_shape(binding.value, variable))
                new_bindings[name] = binding
        self.bindings.update(new_bindings)

    def _restore_declared_shape(self, value: Value, variable: Variable) -> Value:
        if not value.shape and (variable.shape == [1] or not self.builder.program.has_scalars):
            return value.reshape([1])
        if len(value.shape) == len(variable.shape) and -1 in value.shape:
            sizes = zip(value.shape, variable.shape)
            set_static_shape(value, [declared if inferred < 0 < declared else inferred for inferred, declared in sizes])
        return value

    def _inherit_lod(self, output: Variable) -> Lod:
        slot = next((slot for slot in _SOURCE_SLOTS if slot in self.operator.inputs), None)
        if slot is None or self.operator.type in _OPERATORS_THAT_DROP_LOD:
            return ()
        source = self.block.find_variable(self.operator.inputs[slot][0])
        if source.name not in self.bindings:
            return ()
        # Not every operator declared the level that it gave its output at run time.
        keeps_rows = output.lod_level > 0 or (source.lod_level == 0 and output.shape[:1] == source.shape[:1])
        return self.get_lod(slot) if keeps_rows else ()
