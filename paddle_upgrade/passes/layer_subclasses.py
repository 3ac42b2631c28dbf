"""Subclasses of Layer, whose base class now stores attributes and calls methods differently."""

import ast
from collections.abc import Iterator

from paddle_upgrade.core.findings import REWRITTEN
from paddle_upgrade.plan.call_site import is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import InsertedDecorator, build_expression, build_statements
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import NON_TENSOR_TYPES, Trait
from paddle_upgrade.semantic.parsed_module import NodeRef
from paddle_upgrade.semantic.type_inference import UNKNOWN, get_operands
from paddle_upgrade.syntax.ast_matchers import get_string_literal, is_self
from paddle_upgrade.syntax.parsed_source import get_start
from paddle_upgrade.syntax.traversal import walk_nodes


def rewrite_layer_subclasses(plan: FilePlan) -> None:
    for class_node in plan.module.get_nodes_of_type(ast.ClassDef):
        if class_node.bases and plan.project.types.infer_instance_type(NodeRef(plan.module, class_node)) == "layer":
            _add_attribute_decorator(plan, class_node)
            for method in class_node.body:
                if isinstance(method, ast.FunctionDef):
                    _set_built_flag(plan, method)
                    _mark_skipped_override(plan, method)


def _get_layer_names(label: str) -> tuple[str, ...]:
    return api_categories.get_names("layer members", label)


def _add_attribute_decorator(plan: FilePlan, class_node: ast.ClassDef) -> None:
    (helper,) = _get_layer_names("attribute decorator")
    if any(plan.module.get_source_segment(decorator).endswith(helper) for decorator in class_node.decorator_list):
        return
    if reason := next(_list_attribute_problems(plan, class_node), None):
        decorator = InsertedDecorator(build_expression(f"helpers.{helper}"))
        plan.insert_statement(class_node, decorator, "layer.attributes", reason, before=True)


def _list_attribute_problems(plan: FilePlan, class_node: ast.ClassDef) -> Iterator[str]:
    for name in _find_shadowed_attributes(plan, class_node):
        yield f"self.{name} is now hidden by the method Layer.{name}"
    for name, stores in plan.module.stores_on_self[class_node].items():
        if _is_rebound_to_non_tensor(plan, stores):
            yield f"self.{name} is assigned a tensor, then a value of another type"
    for name in _find_early_tensors(plan, class_node):
        yield f"self.{name} is assigned a tensor before super().__init__()"


def _find_shadowed_attributes(plan: FilePlan, class_node: ast.ClassDef) -> Iterator[str]:
    """Sublayers, parameters and tensors are looked up last, so a new method of the same name hides them."""
    module, new_members = plan.module, _get_layer_names("new members")
    stores = module.stores_on_self[class_node]
    for name in filter(stores.__contains__, new_members):
        if any(plan.project.types.infer_type(module, store) in (UNKNOWN, "layer", "tensor") for store in stores[name]):
            yield name
    for method_name in _get_layer_names("registration methods"):
        for _, call in module.find_method_calls(method_name):
            registered_name = get_string_literal(call.args[0]) if call.args else None
            if registered_name in new_members and class_node in module.get_ancestors(call):
                yield registered_name


def _find_early_tensors(plan: FilePlan, class_node: ast.ClassDef) -> Iterator[str]:
    """A tensor is now stored in a dict that `Layer.__init__` creates."""
    module = plan.module
    for _, call in module.find_method_calls("__init__"):
        statement = module.get_enclosing_statement(call)
        block = module.get_enclosing_block(statement)
        if module.find_ancestor(call, ast.ClassDef) is not class_node or block[0] is statement:
            continue
        for name, (first_store, *_) in module.stores_on_self[class_node].items():
            is_early = get_start(first_store) < get_start(call) and module.get_enclosing_statement(first_store) in block
            if is_early and plan.project.values.infer_value(module, first_store).may_be(Trait.TENSOR):
                yield name


def _is_rebound_to_non_tensor(plan: FilePlan, stores: list[ast.Attribute]) -> bool:
    """An attribute that has held a tensor is now a buffer, which accepts only tensors and None."""
    if len(stores) < 2:
        return False
    module = plan.module
    store_types = {store: _infer_store_type(plan, store) for store in stores}
    tensor_stores = [
        store
        for store, store_type in store_types.items()
        if store_type == "tensor" or (store_type == UNKNOWN and _is_computed_in_forward(plan, store))
    ]
    other_stores = [
        store
        for store in stores
        if store_types[store] not in ("tensor", "layer", "none") and store not in tensor_stores
    ]
    first_store = min(stores, key=get_start)
    first_method = module.find_ancestor(first_store, ast.FunctionDef)
    if first_store in other_stores and first_method and first_method.name == "__init__":
        other_stores.remove(first_store)  # The initial value precedes every tensor.
    has_known_type = any(store_types[store] != UNKNOWN for store in (*tensor_stores, *other_stores))
    return bool(tensor_stores and other_stores) and has_known_type


def _infer_store_type(plan: FilePlan, store: ast.Attribute) -> str:
    """`tensor` for a value that may be one, and `object` for one that may only be something else."""
    store_type = plan.project.types.infer_type(plan.module, store)
    if store_type != UNKNOWN:
        return store_type
    value = plan.project.values.infer_value(plan.module, store)
    if value.may_be(Trait.TENSOR) and not value.may_be(Trait.PARAMETER):
        return "tensor"
    return "object" if value.is_only(NON_TENSOR_TYPES) else UNKNOWN


def _is_computed_in_forward(plan: FilePlan, store: ast.Attribute) -> bool:
    """Whether `forward` assigns it an input, the result of a sublayer, or arithmetic on those."""
    module = plan.module
    method = module.find_ancestor(store, ast.FunctionDef)
    if not method or method.name not in api_categories.get_category_table("called methods"):
        return False
    worklist, visited = list[ast.AST]([store]), set[ast.AST]()
    while worklist:
        for origin in plan.project.dataflow.find_origins(module, worklist.pop()):
            node = origin.node
            if isinstance(node, ast.arg) or plan.project.types.infer_origin_type(origin) == "tensor":
                return True
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and is_self(node.func.value):
                return True
            if origin.module is module and node not in visited:
                visited.add(node)
                worklist += get_operands(node)
    return False


def _set_built_flag(plan: FilePlan, method: ast.FunctionDef) -> None:
    """Some targets call the build method on every call until the flag is set, which reinitializes the weights."""
    (build_method,), (flag,) = _get_layer_names("build method"), _get_layer_names("built flag")
    if method.name != build_method or not method.args.args:
        return
    has_docstring = ast.get_docstring(method) is not None
    body = method.body[1:] if has_docstring else method.body
    if not body or isinstance(body[0], ast.Pass):
        return
    if any(isinstance(node, ast.Attribute) and node.attr == flag for node in walk_nodes(method)):
        return
    if is_pass_condition_true(plan, __name__, "repeats_build") and plan.is_rule_enabled(method, "layer.build-once"):
        instance = ast.Name(method.args.args[0].arg)
        plan.insert_before(body[0], *build_statements(f"instance.{flag} = True", instance=instance))
        message = f"Paddle {plan.project.target} calls {build_method} until {flag} is set"
        plan.add_finding(method, "layer.build-once", REWRITTEN, message)


def _mark_skipped_override(plan: FilePlan, method: ast.FunctionDef) -> None:
    required_parameter_count = len(method.args.args) - len(method.args.defaults)
    if method.name not in _get_layer_names("skipped overrides") or required_parameter_count > 1:
        return
    nodes = list(walk_nodes(method))
    side_effects = [node.func for node in nodes if isinstance(node, ast.Call)]
    side_effects += [node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)]
    # The parent layer reset the modes of all sublayers after the override, so changing them had no effect.
    mode_names = _get_layer_names("mode names")
    if any(plan.module.get_source_segment(node).rpartition(".")[2] not in mode_names for node in side_effects):
        reason = f"A parent layer's {method.name}() no longer calls this override"
        plan.add_review(method, "layer.override", f"{reason}; if this layer is a sublayer, call it explicitly.")
