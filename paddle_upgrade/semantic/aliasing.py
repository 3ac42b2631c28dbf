"""Decides whether a view can be told from a copy: whether its memory is overwritten while the view is live."""

import ast
from collections.abc import Iterator

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import AbstractValue, Trait
from paddle_upgrade.semantic.backward_dataflow import Function, bind_parameters
from paddle_upgrade.semantic.call_graph import get_enclosing_function
from paddle_upgrade.semantic.forward_dataflow import ValueUse, find_final_uses, get_receiving_call
from paddle_upgrade.semantic.in_place_writes import Position
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.type_inference import get_first_input
from paddle_upgrade.syntax.parsed_source import END_OF_FILE, get_end, get_start
from paddle_upgrade.syntax.scopes import COMPREHENSIONS, FUNCTIONS

_MAX_CALL_DEPTH = 2
_LOOPS = (ast.For, ast.While, *COMPREHENSIONS)


def get_view_base(project: Project, module: ParsedModule, node: ast.AST) -> ast.expr | None:
    """The operand whose memory `node` shares on the targets, if that operand is a tensor."""
    if isinstance(node, ast.Subscript):
        return node.value if isinstance(node.ctx, ast.Load) else None
    if not isinstance(node, ast.Call):
        return None
    if api := project.names.resolve_qualified_name(module, node.func):
        return get_first_input(node) if api_categories.get_categories("views", api) else None
    if isinstance(node.func, ast.Attribute) and node.func.attr in api_categories.get_category_table("view methods"):
        return node.func.value
    return None


def is_written_while_live(project: Project, module: ParsedModule, view: ast.expr, base: ast.expr) -> bool:
    """Whether `base` or `view` may be overwritten in place between the evaluation of `view` and its last use."""
    uses = _find_uses(project, ValueUse(module, view), _MAX_CALL_DEPTH)
    # The usual view is an operand in its own statement, and then no value has to be inferred.
    statement = module.get_enclosing_statement(view)
    later_uses = [use for use in uses if not _is_consumed_in(statement, use)]
    if not later_uses:
        return False
    value = project.values.infer_value(module, base)
    if _may_be_running_statistic(value):
        return True  # Every call of the layer overwrites it.
    return any(_is_written_before_use(project, module, view, value, use) for use in later_uses)


def _may_be_running_statistic(value: AbstractValue) -> bool:
    """The parameters and the state of a layer include those of its batch normalizations."""
    parameter_methods = api_categories.get_names("training methods", "parameters")
    functions = (source.node.func for source in value.sources if isinstance(source.node, ast.Call))
    is_listed = any(getattr(function, "attr", "") in parameter_methods for function in functions)
    return is_listed or value.may_be(Trait.RUNNING_STATISTIC)


def _find_uses(project: Project, start: ValueUse, call_depth: int) -> Iterator[ValueUse]:
    """The final uses of a view and of its own views, also inside the functions that it is passed to."""
    for use in find_final_uses(project, start, lambda use: _get_derived_view(project, use)):
        yield use
        call = get_receiving_call(use.module, use.node)
        if not call or not call_depth:
            continue
        for module, callee in project.calls.find_callees(use.module, call):
            arguments = bind_parameters(callee, call) if isinstance(callee, Function) else {}
            for parameter, argument in arguments.items():
                if argument is use.node:
                    yield from _find_uses(project, ValueUse(module, parameter, use.container_path), call_depth - 1)


def _get_derived_view(project: Project, use: ValueUse) -> ast.AST | None:
    module, node, _ = use
    parent = module.parents[node]
    for candidate in (parent, get_receiving_call(module, node), module.get_parent_call(parent)):
        if candidate and get_view_base(project, module, candidate) is node:
            return candidate
    return None


def _is_consumed_in(statement: ast.AST, use: ValueUse) -> bool:
    return not _escapes(use) and not _is_write_target(use) and use.module.get_enclosing_statement(use.node) is statement


def _escapes(use: ValueUse) -> bool:
    """Whether the value outlives the code that the forward dataflow can see."""
    module, node, container_path = use
    parent = module.parents[node]
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return not isinstance(node, ast.Name) or module.runs_on_import(node)
    if isinstance(parent, ast.Attribute):
        return parent.attr == "append"
    return isinstance(parent, (ast.Return, ast.Yield, ast.Lambda, *COMPREHENSIONS)) or (
        isinstance(parent, ast.Call) and not container_path and getattr(parent.func, "attr", "") == "append"
    )


def _is_write_target(use: ValueUse) -> bool:
    parent = use.module.parents[use.node]
    if isinstance(parent, ast.Attribute):
        return parent.attr.endswith("_") or parent.attr in api_categories.get_names("writing methods", "receiver")
    return isinstance(parent, ast.Subscript) and isinstance(parent.ctx, ast.Store) and parent.value is use.node


def _is_written_before_use(
    project: Project, module: ParsedModule, view: ast.expr, value: AbstractValue, use: ValueUse
) -> bool:
    function = get_enclosing_function(module, view)
    use_function = get_enclosing_function(use.module, use.node)
    writes = project.writes
    if use_function is function and not _escapes(use):
        start, end = _get_live_range(module, view, use.node)
        if writes.is_written_between(module, function, value, start, end):
            return True
        return _is_written_by_callee(project, module, function, value, start, end)
    if value.may_be(Trait.PARAMETER_MEMORY) and _escapes(use):
        return True
    if writes.is_written_between(module, function, value, _get_repeated_start(module, view, value), END_OF_FILE):
        return True
    if _escapes(use):
        return writes.is_written_by_call(module, value)
    use_end = get_end(_find_outermost_loop(use.module, use.node) or use.module.get_enclosing_statement(use.node))
    return writes.is_written_between(use.module, use_function, value, (0, 0), use_end)


def _is_written_by_callee(
    project: Project, module: ParsedModule, function: ast.AST, value: AbstractValue, start: Position, end: Position
) -> bool:
    """A write in another function is not ordered against the view, so any one counts if a statement intervenes."""
    if value.may_be(Trait.PARAMETER_MEMORY) or start[0] + 1 >= end[0]:
        return False
    if project.writes.is_written_between(module, function, value, (0, 0), END_OF_FILE):
        return False
    return project.writes.is_written_by_call(module, value)


def _get_live_range(module: ParsedModule, view: ast.expr, use: ast.AST) -> tuple[Position, Position]:
    # An enclosing call may be the write itself, as in `assign(value, view)`.
    user = get_receiving_call(module, use) or module.get_parent_call(module.parents[use])
    is_output = user is not None and get_first_input(user) is not use
    end = get_end(user) if user and is_output else get_end(use)
    if _is_write_target(ValueUse(module, use)):
        end = get_end(module.get_enclosing_statement(use))
    if module.definitions.is_dominator(module.get_enclosing_statement(view), get_start(use)):
        loop = _find_outermost_loop(module, use, excluded=view)
        return get_end(view), get_end(loop) if loop else end
    first, last = _find_outermost_loop(module, view), _find_outermost_loop(module, use)
    return get_start(first) if first else get_end(view), max(get_end(last or view), get_end(first or view), end)


def _get_repeated_start(module: ParsedModule, view: ast.expr, value: AbstractValue) -> Position:
    """A write that precedes `view` in a loop also follows it, unless each iteration allocates new memory."""
    start = get_end(view)
    for ancestor in module.get_ancestors(view):
        if isinstance(ancestor, FUNCTIONS):
            break
        if isinstance(ancestor, _LOOPS):
            sources = [source.node for source in value.sources if source.module is module]
            if not all(_contains(ancestor, source) for source in sources):
                start = get_start(ancestor)
    return start


def _contains(outer: ast.AST, inner: ast.AST) -> bool:
    return get_start(outer) <= get_start(inner) < get_end(outer)


def _find_outermost_loop(module: ParsedModule, node: ast.AST, excluded: ast.AST | None = None) -> ast.AST | None:
    """Within the function of `node`, and not around `excluded`."""
    loop = None
    for ancestor in module.get_ancestors(node):
        if isinstance(ancestor, FUNCTIONS):
            break
        if isinstance(ancestor, _LOOPS) and not (excluded and _contains(ancestor, excluded)):
            loop = ancestor
    return loop
