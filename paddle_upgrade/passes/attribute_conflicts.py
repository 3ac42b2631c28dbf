"""Private attributes that Paddle's layers no longer use, and user attributes whose names Paddle has since added."""

import ast

from paddle_upgrade.passes.call_matching import is_paddle_layer
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.parsed_module import NodeRef
from paddle_upgrade.semantic.type_inference import UNKNOWN
from paddle_upgrade.syntax.ast_matchers import is_self


def mark_attribute_conflicts(plan: FilePlan) -> None:
    _mark_removed_attributes(plan)
    _mark_name_conflicts(plan, "Layer", "new layer attributes")
    _mark_name_conflicts(plan, "Tensor", "new tensor attributes")


def _mark_removed_attributes(plan: FilePlan) -> None:
    module = plan.module
    accesses: list[ast.Attribute] = []
    for name in api_categories.get_names("private layer attributes", "removed"):
        accesses += module.attributes.get(name, ())
    for name in api_categories.get_names("private layer attributes", "ignored"):
        accesses += module.stores.get(name, ())
    for node in accesses:
        if _may_be_on_paddle_layer(plan, node):
            message = f"Paddle's layers no longer use {node.attr}; use the attribute or argument that replaced it."
            plan.add_review(node, "layer.private", message)


def _mark_name_conflicts(plan: FilePlan, base_name: str, table_name: str) -> None:
    module, target = plan.module, plan.project.target
    for name in api_categories.get_names_since(table_name, target):
        if name not in module.stores:
            continue
        for class_node, stores in module.stores_on_self.items():
            if name in stores and class_node and _is_subclass(plan, NodeRef(module, class_node), base_name):
                message = f"Attribute {name} conflicts with {base_name}.{name} in Paddle {target}; rename it."
                plan.add_review(stores[name][0], "attribute.taken", message)


def _may_be_on_paddle_layer(plan: FilePlan, node: ast.Attribute) -> bool:
    """A subclass gets a helper base class that keeps these attributes, so accesses on `self` are safe."""
    module, project = plan.module, plan.project
    if is_self(node.value):
        return False
    origins = project.dataflow.find_origins(module, node.value, through_callers=True)
    if any(is_paddle_layer(plan, origin) for origin in origins):
        return True
    if any(is_self(store.value) for store in module.stores.get(node.attr, ())):
        return False  # The file defines the attribute on its own classes.
    return all(project.types.infer_origin_type(origin) == UNKNOWN for origin in origins)


def _is_subclass(plan: FilePlan, class_ref: NodeRef, base_name: str) -> bool:
    if base_name == "Layer":
        return plan.project.types.infer_instance_type(class_ref) == "layer"
    hierarchy = plan.project.dataflow.list_class_hierarchy(class_ref)
    return any(api_categories.get_category("tensor classes", base) for base in hierarchy if isinstance(base, str))
