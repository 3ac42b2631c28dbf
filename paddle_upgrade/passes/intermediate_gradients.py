"""`x.gradient()` of an intermediate result, whose gradient Paddle now retains only on request."""

import ast
from collections.abc import Iterator

from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import Trait
from paddle_upgrade.semantic.call_graph import get_enclosing_function
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.training_calls import get_call_order
from paddle_upgrade.syntax.ast_matchers import is_self
from paddle_upgrade.syntax.parsed_source import get_end

RULE = "gradient.intermediate"
_NAMES_TABLE = "gradient retention"
(_READ_METHOD,) = api_categories.get_names(_NAMES_TABLE, "read method")
(_READ_ATTRIBUTE,) = api_categories.get_names(_NAMES_TABLE, "read attribute")
(_RETAIN_METHOD,) = api_categories.get_names(_NAMES_TABLE, "retain method")
_REASON = "the gradient of an intermediate result is now retained only on request"
_UNKNOWN_TENSOR_REVIEW = (
    "An intermediate result no longer retains its gradient; "
    f"unless this is a parameter or an input, call {_RETAIN_METHOD}() on it before backward()."
)
_CLIPPED_REVIEW = "Clipping by global norm now overwrites the gradients; read them before the optimizer step."
_UNKNOWN_STORE_REVIEW = f"{_REASON.capitalize()}; call {_RETAIN_METHOD}() on this tensor before backward()."


def retain_intermediate_gradients(plan: FilePlan) -> None:
    module = plan.module
    retained_stores: set[ast.expr] = set()
    for tensor, read in _find_gradient_reads(plan):
        value = plan.project.values.infer_value(module, tensor)
        if value.may_be(Trait.PARAMETER):
            _mark_clipped_gradient(plan, read)
        if not _is_intermediate(plan, tensor):
            if (
                value.may_be(Trait.UNKNOWN)
                and not value.may_be(Trait.PARAMETER)
                and not _is_named_like_parameter(plan, tensor)
            ):
                plan.add_review(read, RULE, _UNKNOWN_TENSOR_REVIEW)
            continue
        stores = _find_stores(plan, tensor)
        statements = [module.get_enclosing_statement(store) for store in stores]
        assignments = [statement for statement in statements if isinstance(statement, (ast.Assign, ast.AugAssign))]
        if not stores or len(assignments) < len(stores):
            plan.add_review(read, RULE, _UNKNOWN_STORE_REVIEW)
            continue
        for store, assignment in zip(stores, assignments, strict=True):
            if store not in retained_stores and _needs_retain_call(plan, store):
                retained_stores.add(store)
                plan.insert_statement(assignment, build_expression(f"x.{_RETAIN_METHOD}()", x=store), RULE, _REASON)


def _find_gradient_reads(plan: FilePlan) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each tensor whose gradient the old release retained, and the expression that reads it."""
    module = plan.module
    for tensor, call in module.find_method_calls(_READ_METHOD):
        if not call.args and not plan.project.graph.defines_function(module.path, _READ_METHOD):
            yield tensor, call
    attributes = [node for node in module.attributes.get(_READ_ATTRIBUTE, ()) if isinstance(node.ctx, ast.Load)]
    if attributes and is_pass_condition_true(plan, __name__, "flag_retained_all"):
        yield from (
            (node.value, node) for node in attributes if not plan.project.names.resolve_qualified_name(module, node)
        )


def _is_intermediate(plan: FilePlan, tensor: ast.expr) -> bool:
    value = plan.project.values.infer_value(plan.module, tensor)
    # The second case is the result of an untraced call on a differentiable tensor.
    return value.may_be(Trait.INTERMEDIATE) or value.traits == Trait.UNKNOWN | Trait.DIFFERENTIABLE


def _is_named_like_parameter(plan: FilePlan, tensor: ast.expr) -> bool:
    """Whether the source text of an untraced tensor, or of the container that it comes from, suggests parameters."""
    module = plan.module
    origins = plan.project.dataflow.find_origins(module, tensor, through_callers=True)
    texts = [module.get_source_segment(tensor)]
    for origin_module, node, _ in origins:
        loop = origin_module.find_ancestor(node, ast.For, ast.comprehension) if isinstance(node, ast.Name) else None
        texts.append(origin_module.get_source_segment(getattr(loop, "iter", node)))
    source_text = " ".join(texts).lower()
    return any(word in source_text for word in api_categories.get_names(_NAMES_TABLE, "parameter substrings"))


def _mark_clipped_gradient(plan: FilePlan, read: ast.expr) -> None:
    if not is_pass_condition_true(plan, __name__, "clips_in_place"):
        return
    module = plan.module
    function = get_enclosing_function(module, read)
    order = get_call_order(plan.project, module)
    last_ends = {
        role: order.find_last_end(module, function, role, get_end(read)) for role in ("step", "backward", "clear")
    }
    is_before_step = max(last_ends["backward"], last_ends["clear"]) > last_ends["step"]
    if not is_before_step:
        plan.add_review(read, "gradient.clipped", _CLIPPED_REVIEW)


def _find_stores(plan: FilePlan, tensor: ast.expr) -> list[ast.expr]:
    """The assignment targets in this file that bind the variable or the attribute `tensor`."""
    module, dataflow = plan.module, plan.project.dataflow
    stores: list[ast.expr] = []
    if isinstance(tensor, ast.Name):
        bindings = module.definitions.get_reaching_bindings(tensor)
        stores += [binding for binding in bindings if isinstance(binding, ast.Name)]
        return stores if len(stores) == len(bindings) else []
    if isinstance(tensor, ast.Attribute):
        for class_ref in dataflow.find_classes(module, tensor.value, through_callers=True) or ():
            for member in dataflow.find_members(class_ref, tensor.attr):
                if member.module is module and isinstance(member.node, ast.Attribute) and is_self(member.node.value):
                    stores.append(member.node)
    return stores


def _needs_retain_call(plan: FilePlan, store: ast.expr) -> bool:
    return _is_intermediate(plan, store) and not _has_retain_call(plan.module, store)


def _has_retain_call(module: ParsedModule, store: ast.expr) -> bool:
    block = module.get_enclosing_block(module.get_enclosing_statement(store))
    return any(
        module.get_source_segment(tensor) == module.get_source_segment(store)
        and module.get_enclosing_statement(call) in block
        for tensor, call in module.find_method_calls(_RETAIN_METHOD)
    )
