"""The `trainable` and `stop_gradient` flags of a parameter, which were independent and are now one."""

import ast
from typing import NamedTuple

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression, evaluate_literal
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.call_graph import get_enclosing_function
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.semantic.training_calls import START_OF_FILE, get_call_order
from paddle_upgrade.syntax.parsed_source import get_end, get_start

RULE = "parameter.flags"
(_STOP_FLAG,) = api_categories.get_names("gradient stopping", "flag")
(_TRAINABLE_FLAG,) = api_categories.get_names("gradient stopping", "trainable flag")
_MESSAGE = f"{_TRAINABLE_FLAG} and {_STOP_FLAG} were independent"
_FROZEN_REVIEW = (
    f"A parameter with {_TRAINABLE_FLAG}=False no longer gets a gradient; "
    "if gradient() reads this one, leave it out of the optimizer instead."
)


class _FlagUsage(NamedTuple):
    reads_gradients: bool
    needs_separation: bool


def separate_parameter_flags(plan: FilePlan) -> None:
    project, module = plan.project, plan.module
    stores = [
        store for flag in (_TRAINABLE_FLAG, _STOP_FLAG) for store in _find_flag_uses(project, module, flag, ast.Store)
    ]
    frozen_attributes = _find_frozen_attributes(project, module)
    if not stores and not frozen_attributes:
        return
    usage = project.get_component_result(module, _analyze_flag_usage)
    if usage.reads_gradients:
        for call in frozen_attributes:
            plan.add_review(call, RULE, _FROZEN_REVIEW)
    if not usage.needs_separation:
        return
    for store in stores:
        statement = module.get_enclosing_statement(store)
        if plan.effects.may_have_effects(store.value) or not isinstance(statement, ast.Assign):
            plan.replace_and_report(
                store.value, build_expression("helpers.separate_flags(x)", x=store.value), RULE, _MESSAGE
            )
        else:
            call_node = build_expression("helpers.separate_flags(x)", x=store.value)
            plan.insert_statement(statement, call_node, RULE, _MESSAGE, before=True)


def _find_flag_uses(
    project: Project, module: ParsedModule, flag: str, context: type[ast.expr_context]
) -> list[ast.Attribute]:
    uses = (node for node in module.attributes.get(flag, ()) if isinstance(node.ctx, context))
    return [node for node in uses if project.values.infer_value(module, node.value).may_be(Trait.PARAMETER)]


def _find_frozen_attributes(project: Project, module: ParsedModule) -> list[ast.Call]:
    """The calls `ParamAttr(trainable=...)` whose argument may be false."""
    calls = []
    for reference in get_references(project.names, module):
        call = module.get_parent_call(reference.node)
        if call and api_categories.get_category("kinds", reference.name) == "param_attr":
            values = (keyword.value for keyword in call.keywords if keyword.arg == _TRAINABLE_FLAG)
            if any(evaluate_literal(value) is not True for value in values):
                calls.append(call)
    return calls


def _analyze_flag_usage(project: Project, module: ParsedModule) -> _FlagUsage:
    def find_uses(flag: str, context: type[ast.expr_context]) -> list[NodeRef]:
        modules = project.calls.list_modules_mentioning(module, flag)
        return [NodeRef(other, node) for other in modules for node in _find_flag_uses(project, other, flag, context)]

    (read_method,) = api_categories.get_names("gradient retention", "read method")
    reads_gradients = bool(find_uses(read_method, ast.Load))
    stop_stores, trainable_stores = find_uses(_STOP_FLAG, ast.Store), find_uses(_TRAINABLE_FLAG, ast.Store)
    if trainable_stores and (reads_gradients or stop_stores or find_uses(_STOP_FLAG, ast.Load)):
        return _FlagUsage(reads_gradients, needs_separation=True)
    if stop_stores and find_uses(_TRAINABLE_FLAG, ast.Load):
        return _FlagUsage(reads_gradients, needs_separation=True)
    modules = project.calls.list_modules_mentioning(module, _TRAINABLE_FLAG)
    has_frozen_parameters = any(_find_frozen_attributes(project, other) for other in modules)
    visited_functions: set[ast.AST] = set()
    for store in stop_stores:
        value = evaluate_literal(getattr(store.module.parents[store.node], "value", store.node))
        unfreezes = value is not True and has_frozen_parameters
        # A stopped parameter that already had a gradient was still stepped, by its momentum or its weight decay.
        if unfreezes or (value is not False and _may_follow_backward(project, store, visited_functions)):
            return _FlagUsage(reads_gradients, needs_separation=True)
    return _FlagUsage(reads_gradients, needs_separation=False)


def _may_follow_backward(project: Project, point: NodeRef, visited: set[ast.AST]) -> bool:
    module, node = point
    function = get_enclosing_function(module, node)
    loops = [loop for loop in module.get_ancestors(node) if isinstance(loop, (ast.For, ast.While))]
    end = get_end(loops[-1]) if loops else get_start(node)
    if get_call_order(project, module).find_last_end(module, function, "backward", end) != START_OF_FILE:
        return True
    if function in visited:
        return False
    visited.add(function)
    call_sites = project.calls.find_call_sites(module, function)
    return any(_may_follow_backward(project, NodeRef(*call_site), visited) for call_site in call_sites)
