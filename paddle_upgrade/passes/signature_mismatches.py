"""Calls in legacy code that no rule rewrote, and whose arguments do not match the target's signature."""

import ast
from functools import cache

from paddle_upgrade.plan.argument_binding import CallShape, accepts_shape, get_call_shape, has_unpacking
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import QualifiedName
from paddle_upgrade.plan.signature_errors import format_mismatch_review
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.parsed_module import ApiReference


def mark_signature_mismatches(plan: FilePlan) -> None:
    for reference in plan.references:
        call = plan.module.get_parent_call(reference.node)
        if call is None or call in plan.replacements or not (name := _get_final_name(plan, reference)):
            continue
        review = _find_mismatch_review(name, get_call_shape(call), plan.project.target)
        if review and not has_unpacking(call) and not _is_marked(plan, call):
            plan.add_review(call, "call.arguments", review)


@cache
def _find_mismatch_review(name: str, shape: CallShape, target: str) -> str | None:
    signature = load_snapshot(target).get_signature(name)
    # A compiled constructor shows `self`, and only one of its overloads.
    if signature is None or "self" in signature.names or accepts_shape(signature, shape):
        return None
    _, keywords = shape
    if not set(keywords).isdisjoint(api_categories.get_names_since("keyword aliases", target)):
        return None
    return format_mismatch_review(name, target, signature, shape)


def _get_final_name(plan: FilePlan, reference: ApiReference) -> str | None:
    if reference.node not in plan.replacements:
        return reference.name
    replacement = plan.replacements[reference.node][-1]
    return replacement.name if isinstance(replacement, QualifiedName) else None


def _is_marked(plan: FilePlan, call: ast.Call) -> bool:
    edit = plan.statements.get(plan.module.get_enclosing_statement(call))
    return bool(edit and edit.markers) or bool(plan.module.comments.get_marker_lines(call))
