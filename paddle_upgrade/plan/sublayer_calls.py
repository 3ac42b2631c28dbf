"""Finds every call of an object that a class keeps in an attribute, so that an edit can move to those calls."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.syntax.ast_matchers import is_self
lazy from paddle_upgrade.plan.library_modules import is_library_module


def find_instance_calls(plan: FilePlan, constructor: ast.AST) -> list[ast.Call] | None:
    """For `self.name = constructor`, each `self.name(...)`. None if the object may be run in any other way."""
    module, graph = plan.module, plan.project.graph
    match module.parents[constructor]:
        case ast.Assign(targets=[ast.Attribute(value=owner, attr=name) as store]) if is_self(owner):
            cls = module.find_ancestor(store, ast.ClassDef)
        case _:
            return None
    if cls is None or module.stores_on_self[cls].get(name) != [store] or is_library_module(plan):
        return None
    hiding_texts = (*api_categories.get_names("sublayer access", "indirect"), f"'{name}'", f'"{name}"')
    if any(graph.find_files_containing(module.path, text) for text in hiding_texts):
        return None
    calls = []
    for other in filter(None, map(plan.project.load_module, graph.find_files_containing(module.path, f".{name}"))):
        for access in (*other.attributes.get(name, ()), *other.stores.get(name, ())):
            if access is store or _reads_parameter(other, access) or _is_on_unrelated_class(plan, cls, other, access):
                continue
            call = other.get_parent_call(access)
            is_own_call = call and is_self(access.value) and other.find_ancestor(access, ast.ClassDef) is cls
            if not call or not is_own_call or module.comments.is_ignored(call):
                return None
            calls.append(call)
    return calls or None


def _reads_parameter(module: ParsedModule, access: ast.Attribute) -> bool:
    parent = module.parents[access]
    return isinstance(parent, ast.Attribute) and parent.attr in api_categories.get_names(
        "value attributes", "parameters"
    )


def _is_on_unrelated_class(plan: FilePlan, cls: ast.ClassDef, module: ParsedModule, access: ast.Attribute) -> bool:
    """Whether `access` is on `self`, in a class that has its own such attribute and is no base or subclass of `cls`."""
    other_class = module.find_ancestor(access, ast.ClassDef)
    if other_class is None or not is_self(access.value) or access.attr not in module.stores_on_self[other_class]:
        return False
    first, second = NodeRef(plan.module, cls), NodeRef(module, other_class)
    list_hierarchy = plan.project.dataflow.list_class_hierarchy
    return first not in list_hierarchy(second) and second not in list_hierarchy(first)
