"""Tensors that are assigned to a layer from outside. They now become buffers, which accept only tensors and None."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.semantic.abstract_values import NON_TENSOR_TYPES, Trait
from paddle_upgrade.syntax.ast_matchers import is_self

RULE = "layer.attributes"


def keep_assigned_tensors_out_of_buffers(plan: FilePlan) -> None:
    module, values = plan.module, plan.project.values
    for name, stores in module.stores.items():
        if len(stores) < 2 or all(is_self(store.value) for store in stores):
            continue
        layer_stores = [store for store in stores if values.infer_value(module, store.value).is_only(Trait.LAYER)]
        if not any(values.infer_value(module, store).may_be(NON_TENSOR_TYPES) for store in layer_stores):
            continue
        for store in layer_stores:
            value = values.infer_value(module, store)
            is_buffer = value.may_be(Trait.TENSOR) and not value.may_be(Trait.PARAMETER | Trait.LAYER)
            if is_buffer and isinstance(module.parents[store], ast.Assign):
                replacement = build_expression("vars(x)[name]", x=store.value, name=ast.Constant(name))
                plan.replace_and_report(
                    store, replacement, RULE, f"{name} is assigned a tensor, then a value of another type"
                )
