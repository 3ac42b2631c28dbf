"""`program.random_seed = seed`, which also seeded dygraph code."""

import ast

from paddle_upgrade.core.findings import REWRITTEN
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import build_statements
from paddle_upgrade.rule_loader import api_categories

RULE = "random.seed"
(_SEED_ATTRIBUTE,) = api_categories.get_names("program seeds", "attribute")
_MESSAGE = f"{_SEED_ATTRIBUTE} of a program no longer seeds dygraph code"


def rewrite_program_seeds(plan: FilePlan) -> None:
    module = plan.module
    is_read = any(
        isinstance(node.ctx, ast.Load) and _is_program(plan, node)
        for node in module.attributes.get(_SEED_ATTRIBUTE, ())
    )
    assignments = {
        module.parents[store] for store in module.stores.get(_SEED_ATTRIBUTE, ()) if _is_program(plan, store)
    }
    for assignment in assignments:
        if not isinstance(assignment, ast.Assign) or not plan.is_rule_enabled(assignment, RULE):
            continue
        is_repeated = _is_followed_by_same_seed(plan, assignment, assignments)
        seed_calls = [] if is_repeated else build_statements("paddle.seed(x)", x=assignment.value)
        only_seeds = all(getattr(target, "attr", "") == _SEED_ATTRIBUTE for target in assignment.targets)
        if plan.is_dynamic and only_seeds and not is_read:
            plan.replace_statement(assignment, *seed_calls)
        elif plan.effects.may_have_effects(assignment.value):
            plan.insert_after(assignment, *build_statements("paddle.seed(x)", x=assignment.targets[0]))
        elif seed_calls:
            plan.insert_after(assignment, *seed_calls)
        else:
            continue
        plan.add_finding(assignment, RULE, REWRITTEN, _MESSAGE)


def _is_program(plan: FilePlan, attribute: ast.Attribute) -> bool:
    return plan.project.types.infer_type(plan.module, attribute.value) == "program"


def _is_followed_by_same_seed(plan: FilePlan, assignment: ast.Assign, assignments: set[ast.AST]) -> bool:
    """The main and the startup program usually get one seed, in two consecutive statements."""
    block = plan.module.get_enclosing_block(assignment)
    for following in block[block.index(assignment) + 1 :][:1]:
        if isinstance(following, ast.Assign) and following in assignments:
            is_same = ast.unparse(following.value) == ast.unparse(assignment.value)
            return is_same and not plan.effects.may_have_effects(assignment.value)
    return False
