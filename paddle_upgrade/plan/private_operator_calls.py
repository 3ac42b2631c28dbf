"""Calls of private operators that pass attributes as name, value pairs, under a module that now takes positions."""

import ast

from paddle_upgrade.core.releases import compare_releases
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.parsed_module import ApiReference
from paddle_upgrade.syntax.ast_matchers import get_string_literal


def _has_attribute_pairs(call: ast.Call) -> bool:
    strings = [get_string_literal(argument) for argument in call.args]
    first_index = next((index for index, string in enumerate(strings) if string), len(strings))
    attributes = strings[first_index:]
    return bool(attributes) and len(attributes) % 2 == 0 and all(attributes[::2])


def resolve_operator_name(plan: FilePlan, reference: ApiReference) -> str:
    """The name of the operator in the module whose rules expect pairs, or else the name of `reference`."""
    table = api_categories.get_category_table("attribute pair operators")
    module_name, _, operator = reference.name.rpartition(".")
    call = plan.module.get_parent_call(reference.node) if module_name == table["module"] else None
    if call is None or not plan.is_old:
        return reference.name
    is_early_release = compare_releases(plan.era, "<=", table["last release"])
    if is_early_release or (is_early_release is None and _has_attribute_pairs(call)):
        return f"{table['rule module']}.{operator}"
    return reference.name
