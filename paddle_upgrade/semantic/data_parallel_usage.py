"""Decides whether `paddle.DataParallel`, which synchronizes only what passes through its `forward`, fits a project."""

import ast

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.call_graph import get_enclosing_function, group_by_function
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.syntax.parsed_source import get_argument_values, get_end, get_start

_TABLE = "data parallel members"


def is_forward_synchronized(project: Project, module: ParsedModule) -> bool:
    """Whether each step scales its loss and reduces its gradients, and the wrapped layer runs only by its wrapper."""
    calls = project.calls
    (class_name,), (inner_name,) = (api_categories.get_names(_TABLE, label) for label in ("class", "wrapped layer"))
    constructors = [
        (other, call)
        for other in calls.list_modules_mentioning(module, class_name)
        for reference in get_references(project.names, other)
        if api_categories.get_category("data parallel classes", reference.name)
        if (call := other.get_parent_call(reference.node))
    ]
    if not constructors:
        return True
    if not all(calls.find_method_calls(module, [name]) for name in api_categories.get_names(_TABLE, "step methods")):
        return False
    for other in calls.list_modules_mentioning(module, inner_name):
        if any(
            _is_run(other, node) and getattr(node.value, "id", "") != "self"
            for node in other.attributes.get(inner_name, ())
        ):
            return False
    for other in dict.fromkeys(other for other, _ in constructors):
        for own_calls in group_by_function(other, (call for owner, call in constructors if owner is other)).values():
            # The loss of one wrapper may depend on another, whose gradients are then not meant to be reduced.
            wrapped_layers = {ast.unparse(argument) for call in own_calls for argument in get_argument_values(call)[:1]}
            if len(wrapped_layers) > 1 or any(_is_inner_layer_run(other, call) for call in own_calls):
                return False
    return True


def _is_inner_layer_run(module: ParsedModule, constructor: ast.Call) -> bool:
    """Whether the wrapped layer keeps a name of its own, by which it is called or passed on."""
    layer = next(iter(get_argument_values(constructor)), None)
    if not isinstance(layer, (ast.Name, ast.Attribute)):
        return False
    text = ast.unparse(layer)
    if text in map(ast.unparse, getattr(module.parents[constructor], "targets", ())):
        return False
    function = get_enclosing_function(module, constructor)
    reads = module.loads[layer.id] if isinstance(layer, ast.Name) else module.attributes[layer.attr]
    for read in reads:
        is_earlier = get_enclosing_function(module, read) is function and get_start(read) < get_end(constructor)
        if not is_earlier and ast.unparse(read) == text and _is_run(module, read):
            return True
    return False


def _is_run(module: ParsedModule, layer: ast.expr) -> bool:
    parent = module.parents[layer]
    return not isinstance(parent, ast.Attribute) or parent.attr not in api_categories.get_names(
        "training methods", "without forward pass"
    )
