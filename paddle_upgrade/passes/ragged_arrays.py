"""`np.array` of rows with different shapes, for which numpy no longer infers `dtype=object`."""

import ast
import re
from collections.abc import Iterator

from paddle_upgrade.passes.call_matching import resolve_called_api
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader.api_categories import get_names
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.ast_matchers import get_assigned_value, get_called_name

RULE = "numpy.ragged"
_TABLE = "ragged arrays"
_DISPLAYS = (ast.List, ast.Tuple)
_NESTED_ROW = re.compile(r"array\(\s*\[\s*[(\[]|append\(\s*[(\[]")
_MAX_DEPTH = 4
_SCALAR, _SEQUENCE = -1, -2
"""Row lengths: that of a number or a string, and that of a sequence of unknown length."""


def may_build_ragged_array(text: str) -> bool:
    return "array(" in text and _NESTED_ROW.search(text) is not None


def rewrite_ragged_arrays(plan: FilePlan) -> None:
    module, constructors = plan.module, get_names(_TABLE, "constructors")
    for function in module.find_attributes(name.rpartition(".")[2] for name in constructors):
        call = module.get_parent_call(function)
        if call is None or call.keywords or len(call.args) != 1:
            continue
        (rows,) = call.args
        if not isinstance(rows, (*_DISPLAYS, ast.ListComp, ast.Name)):
            continue
        if resolve_called_api(plan, module, call) not in constructors:
            continue
        if _is_ragged(plan, rows, _MAX_DEPTH):
            replacement = build_expression("function(rows, dtype=object)", function=function, rows=rows)
            plan.replace_and_report(call, replacement, RULE, "rows of different shapes require dtype=object")
        elif isinstance(rows, ast.Name) and _is_reader_batch(plan, rows):
            replacement = build_expression("helpers.batch_to_array(rows)", rows=rows)
            plan.replace_and_report(call, replacement, RULE, "the fields of a sample may have different shapes")


def _get_only_binding(plan: FilePlan, name: ast.Name) -> ast.AST | None:
    bindings = plan.project.names.get_bindings(plan.module, name)
    return bindings[0] if len(bindings) == 1 else None


def _get_value(plan: FilePlan, node: ast.expr) -> ast.expr:
    """The expression that a variable was assigned, or `node` itself."""
    binding = _get_only_binding(plan, node) if isinstance(node, ast.Name) else None
    value = get_assigned_value(plan.module, binding) if binding else None
    return value or node


def _is_ragged(plan: FilePlan, node: ast.expr, depth: int) -> bool:
    value = _get_value(plan, node)
    if depth == 0 or not isinstance(value, (*_DISPLAYS, ast.ListComp)):
        return False
    if isinstance(value, ast.ListComp):
        return _is_ragged(plan, value.elt, depth - 1)
    if value is not node and not value.elts and isinstance(node, ast.Name):
        return any(_is_ragged(plan, row, depth - 1) for row in _list_appended_rows(plan, node))
    lengths = {_infer_length(plan, row) for row in value.elts} - {None}
    if len(lengths if _SCALAR in lengths else lengths - {_SEQUENCE}) > 1:
        return True
    return any(_is_ragged(plan, row, depth - 1) for row in value.elts)


def _list_appended_rows(plan: FilePlan, name: ast.Name) -> Iterator[ast.expr]:
    binding = _get_only_binding(plan, name)
    for receiver, call in plan.module.find_method_calls("append"):
        if isinstance(receiver, ast.Name) and receiver.id == name.id and _get_only_binding(plan, receiver) is binding:
            yield from call.args


def _infer_length(plan: FilePlan, row: ast.expr) -> int | None:
    value = _get_value(plan, row)
    if isinstance(value, _DISPLAYS):
        # A list in a variable may have grown since it was assigned.
        is_fixed = value is row and not any(isinstance(item, ast.Starred) for item in value.elts)
        return len(value.elts) if is_fixed else _SEQUENCE
    if isinstance(value, ast.ListComp):
        return _SEQUENCE
    if isinstance(value, ast.Constant):
        return _SCALAR
    if not isinstance(value, ast.Call):
        return None
    if plan.project.names.is_builtin(plan.module, value.func, "int", "float", "len", "str"):
        return _SCALAR
    return (
        _SEQUENCE if resolve_called_api(plan, plan.module, value) in get_names(_TABLE, "sequence functions") else None
    )


def _is_reader_batch(plan: FilePlan, name: ast.Name) -> bool:
    """Whether `name` is the variable of `for name in reader()`, with or without `enumerate`, over a batch reader."""
    module, binding = plan.module, _get_only_binding(plan, name)
    loop = module.get_enclosing_statement(binding) if binding else None
    if not isinstance(loop, ast.For) or not isinstance(loop.iter, ast.Call):
        return False
    target: ast.expr = loop.target
    batches: ast.expr = loop.iter
    if get_called_name(loop.iter) == "enumerate" and loop.iter.args and isinstance(target, ast.Tuple):
        target, batches = target.elts[-1], loop.iter.args[0]
    if target is not binding or not isinstance(batches, ast.Call):
        return False
    origins = plan.project.dataflow.find_origins(module, batches.func, through_callers=True)
    return any(_is_batch_reader(plan, origin.module, origin.node) for origin in origins)


def _is_batch_reader(plan: FilePlan, module: ParsedModule, node: ast.AST) -> bool:
    return resolve_called_api(plan, module, node) in get_names(_TABLE, "batch readers")
