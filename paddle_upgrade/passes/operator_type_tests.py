"""Code that inspects a program by operator type, such as `op.type == "matmul"`, where upgraded calls append others."""

import ast
from collections.abc import Iterator

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader.api_categories import get_names
from paddle_upgrade.rule_loader.removed_operators import list_legacy_operators
from paddle_upgrade.syntax.ast_matchers import get_string_literal

_REVIEW = "Upgraded calls may append other operators than {operators}; compare with the types in the upgraded program."


def mark_operator_type_tests(plan: FilePlan) -> None:
    module = plan.module
    for attribute in module.find_attributes(get_names("operator types", "accessors")):
        operand = module.get_parent_call(attribute) or attribute
        comparison = module.parents[operand]
        if not isinstance(comparison, ast.Compare) or not _is_operator(plan, attribute.value):
            continue
        other_operands = [node for node in (comparison.left, *comparison.comparators) if node is not operand]
        names = {name for node in other_operands for name in _find_strings(plan, node)}
        if changed_operators := sorted(name for name in names if _may_have_changed(plan, name)):
            plan.add_review(comparison, "operator.type-test", _REVIEW.format(operators=", ".join(changed_operators)))


def _is_operator(plan: FilePlan, node: ast.expr) -> bool:
    """Other objects, such as the entries of a configuration, also have a `type`."""
    words = "".join(c if c.isalpha() else " " for c in plan.module.get_source_segment(node).lower()).split()
    return not set(words).isdisjoint(get_names("operator types", "receiver words"))


def _find_strings(plan: FilePlan, node: ast.expr) -> Iterator[str]:
    for origin in plan.project.dataflow.find_origins(plan.module, node):
        items = origin.node.keys if isinstance(origin.node, ast.Dict) else getattr(origin.node, "elts", [origin.node])
        yield from filter(None, map(get_string_literal, items))


def _may_have_changed(plan: FilePlan, name: str) -> bool:
    operator = name.removesuffix("_grad")
    if operator in get_names("operator types", "kept in layers"):
        # Other files of the program may be upgraded already; the function keeps its name there.
        return bool(plan.project.graph.find_files_containing(plan.module.path, f".{operator}("))
    return operator in list_legacy_operators() and operator not in get_names("operator types", "kept")
