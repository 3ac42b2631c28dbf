"""The types and dtypes that rules test, from the value analysis where `TypeInference` finds none in later code."""

import ast

from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.type_inference import UNKNOWN

_TYPE_NAMES = {Trait.TENSOR: "tensor", Trait.ARRAY: "array", Trait.PYTHON_FLOAT: "float"}
_FAMILY_NAMES = {Trait.FLOAT: "float", Trait.INTEGER: "int", Trait.BOOLEAN: "bool"}
_FAMILIES = Trait.FLOAT | Trait.INTEGER | Trait.BOOLEAN | Trait.UNKNOWN_DTYPE


def infer_kind(project: Project, module: ParsedModule, node: ast.AST) -> str:
    kind = project.types.infer_type(module, node)
    if kind != UNKNOWN or project.has_legacy_semantics:
        return kind
    value = project.values.infer_value(module, node)
    return next((name for trait, name in _TYPE_NAMES.items() if value.is_only(trait)), UNKNOWN)


def infer_dtype_family(project: Project, module: ParsedModule, node: ast.AST) -> str:
    family = project.types.infer_dtype(module, node)
    if family != UNKNOWN or project.has_legacy_semantics:
        return family
    value = project.values.infer_value(module, node)
    is_array = value.is_only(Trait.TENSOR | Trait.ARRAY)
    return _FAMILY_NAMES.get(value.traits & _FAMILIES, UNKNOWN) if is_array else UNKNOWN
