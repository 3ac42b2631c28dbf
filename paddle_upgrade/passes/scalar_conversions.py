"""`float(loss)` and `"%f" % loss`, which numpy 2 rejects for a value of shape [1]."""

import ast
import re
from collections.abc import Iterator

from paddle_upgrade.passes.call_matching import get_call_category, resolve_called_api
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import AbstractValue, Trait, get_rank_bit
from paddle_upgrade.semantic.builtin_results import get_element
from paddle_upgrade.semantic.parsed_module import ParsedModule, ValueOrigin
from paddle_upgrade.semantic.scalar_uses import ScalarUseAnalysis, get_numpy_receiver
from paddle_upgrade.semantic.type_inference import get_operands
from paddle_upgrade.syntax.ast_matchers import get_string_literal, is_none

_FORMAT_SPECIFIER = re.compile(r"%%|%[-+ #0]*\d*(?:\.\d+)?[hlL]?([a-zA-Z])")
_CONVERTED_NAME = re.compile(r"(?:t\((?<=int\(|oat\()|% \(?)(\w+)")
_MATH_FUNCTIONS_OF_ITERABLES = ("math.fsum", "math.prod", "math.dist")
_LOGGING_METHODS = ("debug", "info", "warning", "error")


def may_convert_an_array(text: str) -> bool:
    """A text hint: whether `int`, `float` or `%` takes a numpy call, or a variable that is assigned one."""
    converted_names = set(_CONVERTED_NAME.findall(text))
    if not converted_names:
        return False
    assignments = (line for line in text.split("\n") if "= np." in line or "= numpy." in line)
    array_names = [line.partition("=")[0].strip() for line in assignments]
    return not converted_names.isdisjoint(["np", "numpy", *array_names])


def rewrite_scalar_conversions(plan: FilePlan) -> None:
    for value in _find_converted_values(plan):
        origins = plan.project.dataflow.find_origins(plan.module, value)
        if not any(_may_have_an_axis(plan, origin) or _is_array_parameter(plan, origin) for origin in origins):
            continue
        is_tensor_or_array = plan.project.values.infer_value(plan.module, value).is_only(Trait.TENSOR | Trait.ARRAY)
        if tensor := get_numpy_receiver(value):
            replacement = build_expression("x.item()", x=tensor)
        elif is_tensor_or_array or all(_is_never_a_number(plan, origin, {}) for origin in origins):
            replacement = build_expression("x.item()", x=value)
        else:
            replacement = build_expression("np.asarray(x).item()", x=value)
        plan.replace_and_report(value, replacement, "scalar.item", "convert a value of shape [1] with item()")


def _find_converted_values(plan: FilePlan) -> Iterator[ast.expr]:
    """The expressions that are converted to Python numbers."""
    module = plan.module
    for function_name in ("float", "int"):
        for load_node in module.loads.get(function_name, ()):
            call = module.get_parent_call(load_node)
            if call and len(call.args) == 1 and plan.project.names.is_builtin(module, load_node, function_name):
                yield call.args[0]
    for node in module.get_nodes_of_type(ast.BinOp):
        if isinstance(node.op, ast.Mod):
            values = node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
            yield from _find_numeric_format_values(node.left, values)
    if not plan.is_static:
        yield from _find_tensor_indices(plan)
        yield from _find_math_arguments(plan)
    for method_name in _LOGGING_METHODS:
        for _, call in module.find_method_calls(method_name):
            if call.args:
                yield from _find_numeric_format_values(call.args[0], call.args[1:])


def _find_math_arguments(plan: FilePlan) -> Iterator[ast.expr]:
    module = plan.module
    for name in module.loads.get("math", ()):
        call = module.get_parent_call(module.parents[name])
        api = resolve_called_api(plan, module, call) if call else None
        if call and api and api.startswith("math.") and api not in _MATH_FUNCTIONS_OF_ITERABLES:
            yield from call.args


def _find_tensor_indices(plan: FilePlan) -> Iterator[ast.expr]:
    """The tensors that `range`, or the subscript of a list or a string, converts with `__index__`."""
    module, values = plan.module, plan.project.values
    indices = [
        argument
        for use in module.loads.get("range", ())
        if (call := module.get_parent_call(use))
        for argument in call.args
    ]
    for subscript in module.get_nodes_of_type(ast.Subscript):
        is_computed = not isinstance(subscript.slice, (ast.Constant, ast.Slice, ast.Tuple))
        if is_computed and plan.project.types.infer_type(module, subscript.value) in ("list", "str"):
            indices.append(subscript.slice)
    return (index for index in indices if values.infer_value(module, index).is_only(Trait.TENSOR))


def _find_numeric_format_values(format_string: ast.expr, values: list[ast.expr]) -> list[ast.expr]:
    conversions = list(filter(None, _FORMAT_SPECIFIER.findall(get_string_literal(format_string) or "")))
    if len(conversions) != len(values):
        return []
    return [value for conversion, value in zip(conversions, values, strict=True) if conversion in "dieEfFgG"]


def _may_have_an_axis(plan: FilePlan, origin: ValueOrigin, visited: set[ValueOrigin] | None = None) -> bool:
    """Whether the value, or one of its operands, is a tensor or an array that may have shape [1]."""
    if _is_term_with_an_axis(plan, origin) or _is_extracted_with_an_axis(plan, origin):
        return True
    visited = visited or {origin}
    for operand in get_operands(origin.node):
        for operand_origin in plan.project.dataflow.find_origins(origin.module, operand):
            if operand_origin not in visited:
                visited.add(operand_origin)
                if _may_have_an_axis(plan, operand_origin, visited):
                    return True
    return False


def _is_term_with_an_axis(plan: FilePlan, origin: ValueOrigin) -> bool:
    module, node, _ = origin
    if receiver := get_numpy_receiver(node):
        tensors = plan.project.dataflow.find_origins(module, receiver)
        return not all(_stays_zero_dimensional(plan, tensor.module, tensor.node) for tensor in tensors)
    if _is_array_with_an_axis(plan, origin):
        return True
    if not isinstance(node, ast.Call) or plan.is_static:
        return False
    return plan.project.types.infer_origin_type(origin) == "tensor" and not _stays_zero_dimensional(plan, module, node)


def _is_extracted_with_an_axis(plan: FilePlan, origin: ValueOrigin) -> bool:
    """The same for a value whose backward dataflow ends at an item, a loop variable, an attribute or a parameter."""
    module, node, tuple_index = origin
    if get_operands(node) or (isinstance(node, ast.Call) and get_numpy_receiver(node)):
        return False
    if isinstance(node, ast.Subscript) and node in plan.replacements:
        return True  # An earlier pass has restored its axis.
    if isinstance(node, ast.Name) and getattr(module.parents[node], "iter", None) in plan.replacements:
        return True
    if plan.is_static and not _is_item_of_array(plan, module, node):
        return False  # Fetched arrays convert at run time.
    value = plan.project.values.infer_value(module, node)
    if tuple_index is not None:
        value = get_element(value, tuple_index)
    is_decided_by_type = isinstance(node, ast.Call) and plan.project.has_legacy_semantics
    types = Trait.ARRAY if plan.is_static or is_decided_by_type else Trait.ARRAY | Trait.TENSOR
    if not value.may_be(types) or value.ranks == get_rank_bit(0):
        return False
    if not value.has_known_rank and not _is_tensor_or_file_content(plan, node, value):
        return False
    is_zero_dimensional = [_stays_zero_dimensional(plan, *source) for source in value.sources]
    return not is_zero_dimensional or not all(is_zero_dimensional)


def _is_item_of_array(plan: FilePlan, module: ParsedModule, node: ast.AST) -> bool:
    container = node.value if isinstance(node, ast.Subscript) else getattr(module.parents[node], "iter", None)
    return container is not None and any(
        get_call_category(plan, "numpy results", origin.module, origin.node)
        for origin in plan.project.dataflow.find_origins(module, container)
    )


def _is_tensor_or_file_content(plan: FilePlan, node: ast.AST, value: AbstractValue) -> bool:
    """Such data often has a last axis of size 1. An item that several indices select is taken for a number."""
    indices = node.slice.elts if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple) else []
    if indices and not any(isinstance(index, ast.Slice) for index in indices):
        return False
    is_loaded = any(get_call_category(plan, "numpy results", *source) == "loaded" for source in value.sources)
    return is_loaded or value.may_be(Trait.TENSOR | Trait.FROM_TENSOR)


def _is_array_with_an_axis(plan: FilePlan, origin: ValueOrigin) -> bool:
    """Whether it is a numpy call whose result has an axis, such as `np.zeros(1)` or `np.mean(rows, axis=0)`."""
    module, node, _ = origin
    call = node.value if isinstance(node, ast.Subscript) else node
    if not isinstance(call, ast.Call):
        return False
    api = resolve_called_api(plan, module, call) or ""
    is_numpy_function = api.startswith("numpy.")
    category = api_categories.get_category("numpy array results", api) if is_numpy_function else None
    if call is not node:
        return category == "tuple of arrays"
    shape_keywords = api_categories.get_category_table("numpy shape keywords")
    shape_arguments = [keyword.value for keyword in call.keywords if keyword.arg in shape_keywords]
    if category and category.isdigit():
        shape_arguments += call.args[int(category) - 1 : int(category)]
    has_shape = not all(map(is_none, shape_arguments))
    match call:
        case ast.Call(args=[ast.List(elts=[_]), *_]) if is_numpy_function:
            return True
        case ast.Call(func=ast.Attribute(value=receiver)) if not is_numpy_function:
            return has_shape and plan.project.types.infer_type(module, receiver) == "array"
    return is_numpy_function and has_shape


def _is_array_parameter(plan: FilePlan, origin: ValueOrigin) -> bool:
    if not isinstance(origin.node, ast.arg):
        return False
    arguments = plan.project.dataflow.find_origins(origin.module, origin.node, through_callers=True)
    return any(_is_array_with_an_axis(plan, argument) for argument in arguments)


def _is_never_a_number(plan: FilePlan, origin: ValueOrigin, cache: dict[ValueOrigin, bool]) -> bool:
    """An accumulator that starts at 0 stays a Python number, which has no item(), if nothing is added to it."""
    if origin in cache:
        return cache[origin]
    cache[origin] = False
    if operands := get_operands(origin.node):
        origins_by_operand = (plan.project.dataflow.find_origins(origin.module, operand) for operand in operands)
        cache[origin] = any(
            all(_is_never_a_number(plan, operand_origin, cache) for operand_origin in operand_origins)
            for operand_origins in origins_by_operand
        )
    else:
        cache[origin] = _is_term_with_an_axis(plan, origin)
    return cache[origin]


def _stays_zero_dimensional(plan: FilePlan, module: ParsedModule, node: ast.AST) -> bool:
    if not isinstance(node, ast.Call) or not (api := resolve_called_api(plan, module, node)):
        return False
    argument_count = len(node.args) + len(node.keywords)
    category = api_categories.get_category("zero-dimensional", api)
    if category == "losses" or (category and argument_count == 1):
        return True
    is_reduction = api_categories.get_category("scalar arguments", api) == "reduced" and argument_count == 1
    is_metric = bool(api_categories.get_category("scalar metrics", api)) and argument_count <= 3
    if not (is_reduction or is_metric):
        return False
    return ScalarUseAnalysis(plan.project, is_static=False).are_rank_independent(module, node)
