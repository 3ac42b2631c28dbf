"""Calls of Paddle's layers that pass the input by keyword, which most layers have renamed."""

import ast

from paddle_upgrade.passes.call_matching import is_paddle_layer
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_expression
from paddle_upgrade.rule_loader import api_categories


def rewrite_layer_input_keywords(plan: FilePlan) -> None:
    keyword = api_categories.get_category_table("layer input keyword")
    if keyword not in plan.module.text:
        return
    for call in plan.module.get_nodes_of_type(ast.Call):
        if call.args or len(call.keywords) != 1 or call.keywords[0].arg != keyword:
            continue
        origins = plan.project.dataflow.find_origins(plan.module, call.func, through_callers=True)
        if origins and all(is_paddle_layer(plan, origin) for origin in origins):
            positional_call = build_expression("layer(x)", layer=call.func, x=call.keywords[0].value)
            message = f"pass {keyword} by position, since most layers have renamed this parameter"
            plan.replace_and_report(call, positional_call, "layer.input", message)
