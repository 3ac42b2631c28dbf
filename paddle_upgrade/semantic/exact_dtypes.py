"""The dtype traits that tell the widths apart. Only the analysis of later code infers them."""

import ast

from paddle_upgrade.semantic.abstract_values import DTYPES, NO_TRAITS, AbstractValue, Trait
from paddle_upgrade.semantic.parsed_module import ValueOrigin
from paddle_upgrade.semantic.tensor_results import CallContext, flatten_value
from paddle_upgrade.syntax.ast_matchers import get_string_literal

FLOAT32 = Trait.FLOAT | Trait.FLOAT32
FLOAT64 = Trait.FLOAT | Trait.FLOAT64
INT64 = Trait.INTEGER | Trait.INT64
DTYPES_BY_NAME = {
    "float32": FLOAT32,
    "float64": FLOAT64,
    "float16": Trait.FLOAT,
    "int64": INT64,
    "int32": Trait.INTEGER | Trait.INT32,
    "int16": Trait.INTEGER,
    "int8": Trait.INTEGER,
    "uint8": Trait.INTEGER,
    "bool": Trait.BOOLEAN,
}
_OPAQUE = Trait.UNKNOWN | Trait.OBJECT
_DTYPE_KEYWORD = "dtype"


def get_dtype(value: AbstractValue, float_dtype: Trait = FLOAT32) -> Trait:
    """The dtype of a tensor that is built from `value`, in which a Python float has `float_dtype`."""
    traits = flatten_value(value).traits if value.items else value.traits
    dtype = traits & (DTYPES | Trait.NEGATIVE)
    if traits & Trait.PYTHON_FLOAT:
        dtype |= float_dtype
    elif traits & Trait.PYTHON_INT:
        dtype |= INT64
    if traits & _OPAQUE:
        dtype |= Trait.UNKNOWN_DTYPE
    return dtype


def find_dtype_argument(context: CallContext, arguments: list[ast.expr], *, is_cast: bool = False) -> Trait | None:
    """The dtype that `dtype=` or one of the positional `arguments` names. The last argument of a cast is one."""
    named = [keyword.value for keyword in context.call.keywords if keyword.arg == _DTYPE_KEYWORD]
    if is_cast:
        named = named or arguments[-1:]
    if named:
        return _evaluate_dtype(context, named[0])
    for argument in arguments:
        is_attribute = isinstance(argument, ast.Attribute) and argument.attr in (_DTYPE_KEYWORD, *DTYPES_BY_NAME)
        is_variable = isinstance(argument, ast.Name) and _DTYPE_KEYWORD in argument.id
        if is_attribute or is_variable or get_string_literal(argument) in DTYPES_BY_NAME:
            return _evaluate_dtype(context, argument)
    return None


def _evaluate_dtype(context: CallContext, argument: ast.expr) -> Trait:
    origins = [ValueOrigin(context.module, argument)]
    if isinstance(argument, ast.Name):
        origins = context.dataflow.find_origins(context.module, argument, through_callers=True)
    dtype = NO_TRAITS
    for module, node, _ in origins:
        if isinstance(node, ast.Attribute) and node.attr == _DTYPE_KEYWORD:
            dtype |= get_dtype(context.infer_value(module, node.value))
        else:
            name = get_string_literal(node) or getattr(node, "attr", "")
            dtype |= DTYPES_BY_NAME.get(name, Trait.UNKNOWN_DTYPE)
    return dtype
