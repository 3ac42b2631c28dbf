"""The abstract results of tensor operations in later code: old dtypes, and the ranks and views of the targets."""

import ast
from functools import cache
from typing import NamedTuple

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import (
    ANY_RANK,
    BOTTOM,
    DTYPES,
    NO_TRAITS,
    NUMBER,
    SCALARS,
    UNKNOWN_VALUE,
    AbstractValue,
    Trait,
    broadcast_ranks,
    build_container,
    build_sequence,
    get_rank_bit,
    get_ranks_from,
    join_values,
    shift_ranks,
)
from paddle_upgrade.semantic.exact_dtypes import DTYPES_BY_NAME, FLOAT32, INT64, find_dtype_argument, get_dtype
from paddle_upgrade.semantic.tensor_results import (
    CallContext,
    add_base,
    evaluate_indexing,
    get_nested_ranks,
    get_shape_ranks,
)
from paddle_upgrade.syntax.ast_matchers import is_none

TENSOR_RESULT = Trait.TENSOR | Trait.INTERMEDIATE | Trait.UNSTOPPED
_OPAQUE = Trait.UNKNOWN | Trait.OBJECT
_RESULT_DTYPES = DTYPES_BY_NAME | {"size": Trait.INTEGER | Trait.SIZE_DTYPE, "unknown": Trait.UNKNOWN_DTYPE}
_SCALAR_RANK = get_rank_bit(0)
_VECTOR_RANK = get_rank_bit(1)


@cache
def _invert_table(table_name: str) -> dict[str, str]:
    labels = api_categories.get_category_table(table_name)
    return {name: label for label in labels for name in api_categories.get_names(table_name, label)}


def get_shape_category(name: str) -> str | None:
    return _invert_table("operation shapes").get(name)


def get_dtype_category(name: str) -> str | None:
    return _invert_table("operation dtypes").get(name)


def is_member(label: str, name: str) -> bool:
    return name in api_categories.get_names("operation members", label)


@cache
def get_operation_name(api: str) -> str | None:
    """The last name of `api`, if that is a function which returns tensors."""
    module_name, _, name = api.rpartition(".")
    if get_shape_category(name) and module_name in api_categories.get_names("operation modules", "modules"):
        return name
    return name if module_name in api_categories.get_names("operation modules", "tensor modules") else None


class Operation(NamedTuple):
    """A call of a function, or of a method, whose receiver is then the first of `arguments`."""

    name: str
    call: ast.Call
    arguments: list[ast.expr]

    def get_argument(self, index: int, *keywords: str) -> ast.expr | None:
        if index < len(self.arguments):
            return self.arguments[index]
        return next((keyword.value for keyword in self.call.keywords if keyword.arg in keywords), None)

    @property
    def first_input(self) -> ast.expr | None:
        return self.get_argument(0, "data", *api_categories.get_category_table("first inputs"))


def evaluate_operation(context: CallContext, operation: Operation, types: Trait = TENSOR_RESULT) -> AbstractValue:
    """`types` are those of the result, which for a method depend on the receiver."""
    source = _infer_argument(context, operation.first_input)
    category = get_shape_category(operation.name)
    scalar_traits, ranks = _infer_shape(context, operation, source)
    traits = types | scalar_traits | _infer_dtype(context, operation, source) | source.traits & Trait.DIFFERENTIABLE
    if category == "conversion" and _clears_stop_gradient(operation):
        traits |= Trait.DIFFERENTIABLE
    result = context.allocate_value(traits, ranks)
    if is_member("views", operation.name) or (operation.name == "astype" and may_keep_dtype(source, result)):
        result = add_base(result, source)
    match category:
        case "parts":
            return build_sequence(result)
        case "rows":
            return build_sequence(evaluate_indexing(result, 1))
        case "values and indices":
            indices = context.allocate_value(types | INT64 | scalar_traits, ranks)
            return build_container(enumerate([result, indices]))
    return result


def may_keep_dtype(source: AbstractValue, result: AbstractValue) -> bool:
    source_dtype, result_dtype = get_dtype(source), result.traits & DTYPES
    return bool(source_dtype & result_dtype or (source_dtype | result_dtype) & Trait.UNKNOWN_DTYPE)


def _clears_stop_gradient(operation: Operation) -> bool:
    return _get_constant(operation.get_argument(3, "stop_gradient")) is False


def _get_constant(node: ast.expr | None) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _infer_argument(context: CallContext, node: ast.expr | None) -> AbstractValue:
    return context.infer_value(context.module, node) if node else UNKNOWN_VALUE


def _infer_dtype(context: CallContext, operation: Operation, source: AbstractValue) -> Trait:
    name = operation.name
    is_cast = name in ("cast", "astype")
    named_dtype = find_dtype_argument(context, operation.arguments[1:], is_cast=is_cast)
    source_dtype = get_dtype(source)
    if named_dtype is not None:
        keeps_sign = is_cast or name == "to_tensor"
        may_be_negative = keeps_sign and source_dtype & (Trait.NEGATIVE | Trait.FLOAT | Trait.UNKNOWN_DTYPE)
        return named_dtype | Trait.NEGATIVE if may_be_negative else named_dtype
    category = get_dtype_category(name)
    if category == "float" or get_shape_category(name) in (None, "loss"):
        return Trait.FLOAT | source_dtype & (Trait.FLOAT32 | Trait.FLOAT64)
    if name == "where" and len(operation.arguments) == 3:
        return _infer_argument(context, operation.arguments[1]).traits & DTYPES | Trait.UNKNOWN_DTYPE
    if category:
        return _RESULT_DTYPES[category]
    if name == "sum" and source_dtype & (Trait.BOOLEAN | Trait.INT32):
        return source_dtype & ~(Trait.BOOLEAN | Trait.INT32) | INT64
    return source_dtype


def _infer_shape(context: CallContext, operation: Operation, source: AbstractValue) -> tuple[Trait, int]:
    """The traits of a scalar, and the ranks. An operation that needs an axis gets one from the scalar pass."""
    ranks = get_nested_ranks(source)
    match get_shape_category(operation.name):
        case "scalar":
            return Trait.REDUCED, _SCALAR_RANK
        case "loss":
            return (Trait.REDUCED, _SCALAR_RANK) if is_reducing_loss(operation.call) else (NO_TRAITS, get_ranks_from(1))
        case "reduction":
            return _infer_reduction_shape(operation, ranks)
        case "unary":
            return source.traits & SCALARS, ranks
        case "binary":
            other = _infer_argument(context, operation.get_argument(1, "y"))
            return combine_scalar_traits(source, other), broadcast_ranks(ranks, get_nested_ranks(other))
        case "product":
            other = _infer_argument(context, operation.get_argument(1, "y"))
            return NO_TRAITS, _get_product_ranks(ranks, get_nested_ranks(other))
        case "one axis removed":
            return NO_TRAITS, shift_ranks(ranks, -1)
        case "two axes removed":
            return NO_TRAITS, shift_ranks(ranks, -2)
        case "conversion":
            return _infer_conversion_traits(operation, source), ranks
        case "values and indices":
            is_single = _get_constant(operation.get_argument(1, "k")) == 1
            return Trait.ONE_ELEMENT if is_single else NO_TRAITS, _add_missing_axis(ranks)
        case "same rank" | "parts" | "rows":
            return NO_TRAITS, _add_missing_axis(_get_item_ranks(source))
        case "added axis":
            has_several_axes = isinstance(operation.get_argument(1, "axis"), (ast.List, ast.Tuple))
            return NO_TRAITS, get_ranks_from(2) if has_several_axes else _add_axis(_get_item_ranks(source))
        case "from shape":
            shapes = [*operation.arguments, *(keyword.value for keyword in operation.call.keywords)]
            return NO_TRAITS, _add_missing_axis(get_shape_ranks(shapes[not is_member("factories", operation.name) :]))
        case "vector":
            return NO_TRAITS, _VECTOR_RANK
        case "flattened" if len(operation.arguments) + len(operation.call.keywords) == 1:
            return NO_TRAITS, _VECTOR_RANK
    return NO_TRAITS, get_ranks_from(1)


def _get_item_ranks(source: AbstractValue) -> int:
    """The ranks of a tensor, or of the tensors in a list."""
    return get_nested_ranks(join_values([source._replace(items=frozendict()), source.get_item()]))


def _get_product_ranks(left_ranks: int, right_ranks: int) -> int:
    """Only the product of two vectors is a scalar."""
    ranks = _SCALAR_RANK if left_ranks & right_ranks & _VECTOR_RANK else 0
    return ranks | get_ranks_from(1) if (left_ranks | right_ranks) & get_ranks_from(2) else ranks


def _add_missing_axis(ranks: int) -> int:
    return broadcast_ranks(ranks, _VECTOR_RANK)


def _add_axis(ranks: int) -> int:
    return shift_ranks(_add_missing_axis(ranks), 1)


def is_reducing_loss(call: ast.Call) -> bool:
    values = [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "reduction")]
    return "none" not in map(_get_constant, values)


def _infer_reduction_shape(operation: Operation, ranks: int) -> tuple[Trait, int]:
    axis_index = 2 if operation.name == "norm" else 1
    axis, keepdim = operation.get_argument(axis_index, "axis"), operation.get_argument(99, "keepdim", "keepdims")
    if keepdim or len(operation.arguments) > axis_index + 1:
        keeps_axes = _get_constant(keepdim) is True
        return NO_TRAITS, _add_missing_axis(ranks) if keeps_axes else ANY_RANK
    if axis is None or is_none(axis):
        return Trait.REDUCED, _SCALAR_RANK
    if isinstance(axis, (ast.List, ast.Tuple)):
        return NO_TRAITS, shift_ranks(ranks, -len(axis.elts))
    return NO_TRAITS, shift_ranks(ranks, -1) if isinstance(axis, (ast.Constant, ast.UnaryOp)) else ANY_RANK


def _infer_conversion_traits(operation: Operation, source: AbstractValue) -> Trait:
    if isinstance(operation.first_input, ast.List) and len(operation.first_input.elts) == 1:
        return Trait.ONE_ELEMENT
    return source.traits & SCALARS | (Trait.REDUCED if source.may_be(NUMBER) else NO_TRAITS)


def combine_scalar_traits(left: AbstractValue, right: AbstractValue) -> Trait:
    """The result of broadcasting is a scalar only if both operands are."""
    traits = NO_TRAITS
    for operand, other in ((left, right), (right, left)):
        if other.may_be(SCALARS | NUMBER | _OPAQUE):
            traits |= operand.traits & SCALARS
    return traits


def refine_operator_result(
    result: AbstractValue, operator: ast.AST, left: AbstractValue, right: AbstractValue
) -> AbstractValue:
    """Replaces the dtype of `result`, the legacy result of the operator, and adds the traits of scalars."""
    traits = result.traits & ~DTYPES | (left.traits | right.traits) & Trait.NEGATIVE
    if isinstance(operator, (ast.Sub, ast.USub)):
        traits |= Trait.NEGATIVE
    traits |= combine_scalar_traits(left, right)
    if isinstance(operator, ast.MatMult):
        result = result._replace(ranks=_get_product_ranks(get_nested_ranks(left), get_nested_ranks(right)))
    if isinstance(operator, ast.cmpop):
        return result._replace(traits=traits | result.traits & Trait.BOOLEAN)
    if left.may_be(Trait.TENSOR | Trait.ARRAY):
        traits |= _promote_dtype(left.traits & DTYPES, operator, right)
    if right.may_be(Trait.TENSOR | Trait.ARRAY) and left.may_be(NUMBER):
        traits |= _promote_dtype(right.traits & DTYPES, operator, left)
    if right.may_be(Trait.TENSOR | Trait.ARRAY) and left.may_be(_OPAQUE):
        traits |= right.traits & (FLOAT32 | Trait.FLOAT64) | Trait.UNKNOWN_DTYPE
    return result._replace(traits=traits)


def _promote_dtype(dtype: Trait, operator: ast.AST, other: AbstractValue) -> Trait:
    """A tensor keeps its dtype, unless it holds integers and is divided or meets a Python float."""
    float_dtype = dtype & (FLOAT32 | Trait.FLOAT64 | Trait.UNKNOWN_DTYPE)
    converted = float_dtype | (FLOAT32 if dtype & (Trait.INTEGER | Trait.BOOLEAN) else NO_TRAITS)
    if isinstance(operator, ast.Div):
        return converted
    result = converted if other.may_be(Trait.PYTHON_FLOAT) else NO_TRAITS
    return result | dtype if other.may_be(Trait.PYTHON_INT | Trait.TENSOR | Trait.ARRAY | _OPAQUE) else result


def convert_to_array(context: CallContext, tensor: AbstractValue) -> AbstractValue:
    if tensor is BOTTOM:
        return BOTTOM
    traits = Trait.ARRAY | Trait.FROM_TENSOR | get_dtype(tensor) | tensor.traits & SCALARS
    return context.allocate_value(traits, get_nested_ranks(tensor))
