"""backward() replaced the gradients of the tensors that it reached, and now adds to them."""

import ast

from paddle_upgrade.core.findings import HELPER
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.call_graph import get_enclosing_function
from paddle_upgrade.semantic.gradient_clearing import StaleBackward, find_stale_backward_calls
from paddle_upgrade.semantic.gradient_consumers import GradientConsumer, get_root_name
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.parsed_source import get_start
from paddle_upgrade.syntax.traversal import walk_nodes

RULE = "gradient.replace"
_MESSAGE = "backward() replaced earlier gradients, and now adds to them"
_REVIEW = "backward() replaced earlier gradients, and now adds to them; clear the gradients before this call."


def replace_stale_gradients(plan: FilePlan) -> None:
    branch_free_regions: dict[ast.AST, bool] = {}
    for stale in find_stale_backward_calls(plan.project, plan.module):
        statement = plan.module.parents[stale.call]
        owner_groups = [_select_owners(plan, stale, consumer, statement) for consumer in stale.consumers]
        if not isinstance(statement, ast.Expr) or not owner_groups or not all(owner_groups):
            plan.add_review(stale.call, RULE, _REVIEW)
            continue
        owners = _remove_nested_owners([owner for group in owner_groups for owner in group])
        clear_calls = [_build_clear_call(plan, owner, stale) for owner in owners]
        if stale.is_exclusive and all(clear_calls) and _reaches_same_parameters(plan, stale.call, branch_free_regions):
            for clear_call in filter(None, clear_calls):
                plan.insert_statement(statement, clear_call, RULE, _MESSAGE, before=True)
        elif plan.is_rule_enabled(statement, RULE):
            arguments = {f"owner_{index}": owner for index, owner in enumerate(owners)}
            context = build_expression(f"helpers.replace_gradients({', '.join(arguments)})", **arguments)
            plan.wrap_statements([statement], context)
            plan.add_finding(statement, RULE, HELPER, _MESSAGE)


def _select_owners(
    plan: FilePlan, stale: StaleBackward, consumer: GradientConsumer, statement: ast.AST
) -> list[ast.expr]:
    """Expressions for the consumer's tensors that can be evaluated before `statement`, or none."""
    optimizer = [NodeRef(plan.module, consumer.optimizer)] if consumer.optimizer else []
    for owners in (optimizer, consumer.owners, stale.used_layers):
        if owners and all(_is_available(plan, owner, statement) for owner in owners):
            return [owner.node for owner in owners if isinstance(owner.node, ast.expr)]
    return []


def _is_available(plan: FilePlan, owner: NodeRef, statement: ast.AST) -> bool:
    module, root = plan.module, get_root_name(owner.node)
    if owner.module is not module or root is None:
        return False
    for name in (node for node in walk_nodes(owner.node) if isinstance(node, ast.Name)):
        scope = module.get_defining_scope(name)
        if scope is None or scope is not module.find_owning_scope(module.get_scope(statement), name.id):
            return False
        is_local = scope.node is get_enclosing_function(module, statement)
        bindings = module.definitions.get_reaching_bindings(name)
        if is_local and not any(get_start(binding) < get_start(statement) for binding in bindings):
            return False
    return True


def _remove_nested_owners(owners: list[ast.expr]) -> list[ast.expr]:
    """`model` covers `model.weight`."""
    owners_by_text = {ast.unparse(owner): owner for owner in owners}
    prefixes = tuple(f"{text}." for text in owners_by_text)
    return [owner for text, owner in owners_by_text.items() if not text.startswith(prefixes)]


def _build_clear_call(plan: FilePlan, owner: ast.expr, stale: StaleBackward) -> ast.expr | None:
    value = plan.project.values.infer_value(plan.module, owner)
    if plan.project.types.infer_type(plan.module, owner) == "optimizer" and not _reads_gradients(stale):
        return build_expression("x.clear_grad()", x=owner)
    if value.is_only(Trait.LAYER):
        return build_expression("x.clear_gradients()", x=owner)
    return build_expression("x.clear_gradient()", x=owner) if value.is_only(Trait.TENSOR) else None


def _reads_gradients(stale: StaleBackward) -> bool:
    return not all(consumer.optimizer for consumer in stale.consumers)


def _reaches_same_parameters(plan: FilePlan, call: ast.Call, cache: dict[ast.AST, bool]) -> bool:
    """A parameter that backward() did not reach kept its gradient, so clearing is equivalent only without branches."""
    module = plan.module
    function = get_enclosing_function(module, call)
    loop = module.find_ancestor(call, ast.For, ast.While)
    region = loop if loop and get_enclosing_function(module, loop) is function else function
    if region not in cache:
        branches = (node for node in walk_nodes(region) if isinstance(node, (ast.If, ast.IfExp)))
        cache[region] = not any(_computes_tensor(plan.project, module, branch) for branch in branches)
    return cache[region] and not plan.project.get_component_result(module, _has_branching_layer)


def _has_branching_layer(project: Project, module: ParsedModule) -> bool:
    for name in api_categories.get_category_table("called methods"):
        for other in project.calls.list_modules_mentioning(module, name):
            for method in other.bindings.get(name, ()):
                if any(isinstance(node, (ast.If, ast.IfExp, ast.Subscript)) for node in walk_nodes(method)):
                    return True
    return False


def _computes_tensor(project: Project, module: ParsedModule, branch: ast.AST) -> bool:
    nodes = (node for node in walk_nodes(branch) if isinstance(node, (ast.Call, ast.Name)))
    values = (project.values.infer_value(module, node) for node in nodes if not _is_receiver(module, node))
    return any(value.may_be(Trait.DIFFERENTIABLE | Trait.LAYER) for value in values)


def _is_receiver(module: ParsedModule, node: ast.AST) -> bool:
    return isinstance(module.parents[node], ast.Attribute)
