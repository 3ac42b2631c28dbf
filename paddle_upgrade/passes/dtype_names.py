"""`x.dtype.name`, whose strings changed for the float dtypes."""

import ast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories

RULE = "dtype.name"
_NAMES_TABLE = "dtype names by attribute"


def keep_dtype_names(plan: FilePlan) -> None:
    module, names = plan.module, api_categories.get_category_table(_NAMES_TABLE)
    for node in module.attributes.get(names["name attribute"], ()):
        match node.value:
            case ast.Attribute(value=owner, attr=attribute) if attribute == names["dtype attribute"]:
                # The helper leaves the name of a numpy dtype as it is, so an unknown owner is safe.
                if isinstance(node.ctx, ast.Load) and plan.project.types.infer_type(module, owner) != "array":
                    replacement = build_expression(names["replacement"], dtype=node.value)
                    plan.replace_and_report(node, replacement, RULE, "the names of float dtypes changed")
