"""Strings such as "fc_0.tmp_1", which name an intermediate result of a graph by its generated index."""

import ast
import re

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.syntax.ast_matchers import get_string_literal
from paddle_upgrade.syntax.traversal import walk_nodes

_INDEX = r"(?:\d+|%[ds]|\{\w*\}|$)"
_TEMPORARY_NAME = re.compile(rf"(?:[\w%{{}}]*\.tmp_{_INDEX}|tmp_\d+)(?:@GRAD)?")
# A name may be joined from parts such as "fc_0" and "tmp".
_TEMPORARY_PART = re.compile(rf"\.?tmp(?:_{_INDEX})?")
_LAYER_PART = re.compile(rf"[a-z]\w*_{_INDEX}\.?")
_TEXT_HINT = re.compile(r"tmp(?:_[\w%{}]*)?(?:@GRAD)?['\"]")
_REVIEW = "Intermediate results are now numbered differently, so this name may be wrong; use the variable's .name."


def mark_temporary_names(plan: FilePlan) -> None:
    module = plan.module
    has_name_parts, has_fetches = _TEXT_HINT.search(module.text), "fetch_list" in module.text
    # The names in a saved model are unchanged, so only a program that builds its own graph is affected.
    if not (has_name_parts or has_fetches) or not plan.project.programs.program_has_feature(
        module.path, "graph layers"
    ):
        return
    statements = _find_literal_names(plan) if has_name_parts else []
    if has_fetches:
        statements += _find_external_names(plan)
    for statement in dict.fromkeys(statements):
        plan.add_review(statement, "graph.temporary", _REVIEW)


def _find_literal_names(plan: FilePlan) -> list[ast.AST]:
    module, statements = plan.module, []
    for node in walk_nodes(module.tree):
        text = get_string_literal(node) or ""
        if _TEMPORARY_NAME.fullmatch(text):
            statements.append(module.get_enclosing_statement(node))
        elif _TEMPORARY_PART.fullmatch(text):
            statement = module.get_enclosing_statement(node)
            other_parts = (get_string_literal(other) or "" for other in walk_nodes(statement) if other is not node)
            if not hasattr(statement, "body") and any(map(_LAYER_PART.fullmatch, other_parts)):
                statements.append(statement)
    return list(statements)


def _find_external_names(plan: FilePlan) -> list[ast.AST]:
    """Return the statements that fetch a string which is not in the source, such as a command-line option."""
    module, project, statements = plan.module, plan.project, []
    for call in module.get_nodes_of_type(ast.Call):
        fetch_list = next((keyword.value for keyword in call.keywords if keyword.arg == "fetch_list"), None)
        for item in getattr(fetch_list, "elts", ()):
            is_option = isinstance(item, ast.Attribute) and item.attr != "name"
            if is_option and project.types.infer_type(module, item) == "str":
                statements.append(module.get_enclosing_statement(call))
    return list(statements)
