"""Gives a class one spelling wherever a program tells classes apart.

A call of a legacy class may become Paddle's class or a helper, depending on its arguments, while the class as a value
has one successor. Where the difference can be observed, every call gets that successor.
"""

import ast
from dataclasses import replace

from paddle_upgrade.plan import derived_helpers
from paddle_upgrade.plan.call_site import CallSiteContext
from paddle_upgrade.plan.planned_nodes import QualifiedName
from paddle_upgrade.plan.unsupported_references import is_annotation
from paddle_upgrade.plan.variant_selection import RuleOutcome
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import is_helper
from paddle_upgrade.semantic.class_tests import ClassTests, is_type_test_operand
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project

_MIN_SUBSTRING_LENGTH = 3
_RENAMED_CLASS_REVIEW = "The program tests class names for {!r}, and this class is now named {}; update that test."


def is_used_as_type(project: Project, module: ParsedModule, node: ast.AST) -> bool:
    return is_type_test_operand(project, module, node) or is_annotation(module, node)


def unify_class_spelling(outcome: RuleOutcome, site: CallSiteContext) -> RuleOutcome:
    """`outcome` is that of a call. It is returned unchanged unless the call constructs a class that is tested for."""
    class_name = rule_index.get_canonical_name(outcome.rule.name)
    old_name = class_name.rpartition(".")[2]
    if not old_name[0].isupper() or outcome.new is None or outcome.review:
        return outcome
    tests = site.plan.project.get_component_result(site.plan.module, ClassTests)
    value_outcome = derived_helpers.select_value_outcome(outcome.rule, site)
    successor = _get_constructor(value_outcome) if value_outcome else ""
    if value_outcome and is_helper(successor) and successor != _get_constructor(outcome):
        fixes_name_test = _find_changed_test(tests, old_name, outcome) and not _find_changed_test(
            tests, old_name, value_outcome
        )
        if fixes_name_test or _is_compared_by_identity(tests, class_name, value_outcome, site):
            outcome = value_outcome
    if tested_name := _find_changed_test(tests, old_name, outcome):
        new_name = _get_constructor(outcome).rpartition(".")[2]
        return replace(outcome, other_review=_RENAMED_CLASS_REVIEW.format(tested_name, new_name))
    return outcome


def _get_constructor(outcome: RuleOutcome) -> str:
    function = outcome.new.func if isinstance(outcome.new, ast.Call) else outcome.new
    return function.name if isinstance(function, QualifiedName) else ""


def _is_compared_by_identity(tests: ClassTests, class_name: str, outcome: RuleOutcome, site: CallSiteContext) -> bool:
    """A direct type test does not count if the rule has a `type`, which matches the objects of every variant."""
    project, uses = site.plan.project, tests.list_value_uses(class_name, _get_constructor(outcome))
    if outcome.rule.type is None:
        return bool(uses)
    return not all(is_used_as_type(project, use.module, use.node) for use in uses)


def _find_changed_test(tests: ClassTests, old_name: str, outcome: RuleOutcome) -> str | None:
    """A tested string that tells `old_name` from the name of the class that `outcome` constructs."""
    new_name = _get_constructor(outcome).rpartition(".")[2]
    if new_name in (old_name, ""):
        return None
    for text in sorted(tests.tested_names):
        names = (old_name.lower(), new_name.lower()) if text.islower() else (old_name, new_name)
        is_in_one_name = (text in names[0]) != (text in names[1])
        is_prefix_of_one_name = names[0].startswith(text) != names[1].startswith(text)
        if text in names or (len(text) >= _MIN_SUBSTRING_LENGTH and (is_in_one_name or is_prefix_of_one_name)):
            return text
    return None
