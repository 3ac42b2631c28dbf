"""What the passes for code of the later era share."""

import ast
from collections.abc import Collection, Iterator

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.semantic.abstract_values import AbstractValue, Trait
from paddle_upgrade.semantic.later_results import Operation, get_operation_name, is_member


def infer_value(plan: FilePlan, node: ast.AST) -> AbstractValue:
    return plan.project.values.infer_value(plan.module, node)


def is_certain_tensor(value: AbstractValue) -> bool:
    """For an operand, which cannot be None where it is used."""
    return value.may_be(Trait.TENSOR) and value.is_only(Trait.TENSOR | Trait.NONE)


def find_operations(plan: FilePlan, names: Collection[str]) -> Iterator[Operation]:
    """The calls of Paddle's functions of these names, and of the same methods of tensors."""
    module = plan.module
    for reference in plan.references:
        name = get_operation_name(reference.name)
        if name and name in names and (call := module.get_parent_call(reference.node)):
            yield Operation(name, call, call.args)
    for name in names:
        if not is_member("factories", name):
            for receiver, call in module.find_method_calls(name):
                if is_certain_tensor(infer_value(plan, receiver)):
                    yield Operation(name, call, [receiver, *call.args])


def note_unknown_release(plan: FilePlan, node: ast.AST, rule: str, subject: str) -> None:
    plan.add_note(node, rule, f"{subject} depends on the source release; name it with --era to keep the old result.")
