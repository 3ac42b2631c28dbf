"""The faults: each changes one call or statement of legacy code, as a careless port would."""

import ast
import copy
from collections.abc import Callable, Iterator
from typing import NamedTuple

FAULT_COMMENT = "# injected fault"
_NORMALIZATIONS = ("batch_norm", "layer_norm", "instance_norm", "BatchNorm", "LayerNorm")
_SCHEDULES = ("piecewise_decay", "polynomial_decay", "noam_decay", "NoamDecay", "CosineDecay", "cosine_decay")


class Mutation(NamedTuple):
    kind: str
    node: ast.expr | ast.stmt
    replacement: str
    is_forward: bool
    """Whether it changes a value of the forward pass."""
    statement: ast.stmt


def _get_function_name(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2].removesuffix("Optimizer")


def _get_keyword(call: ast.Call, name: str) -> ast.expr | None:
    return next((keyword.value for keyword in call.keywords if keyword.arg == name), None)


def _set_keyword(call: ast.Call, name: str, source: str) -> str:
    keywords = [keyword for keyword in call.keywords if keyword.arg != name]
    return ast.unparse(ast.Call(call.func, call.args, [*keywords, ast.keyword(name, ast.Name(source))]))


def _drop_activation(call: ast.Call) -> str | None:
    activation = _get_keyword(call, "act")
    return _set_keyword(call, "act", "None") if activation and ast.unparse(activation) != "None" else None


def _change_axis(call: ast.Call) -> str | None:
    is_softmax = _get_function_name(call) == "softmax" and len(call.args) <= 1
    return _set_keyword(call, "axis", "0") if is_softmax else None


def _change_default(call: ast.Call) -> str | None:
    """Uses the default of current Paddle in place of the old one, or the reverse."""
    name = _get_function_name(call)
    if name == "dropout" and len(call.args) <= 2:
        if _get_keyword(call, "dropout_implementation"):
            return _set_keyword(call, "dropout_implementation", "'downgrade_in_infer'")
        return _set_keyword(call, "dropout_implementation", "'upscale_in_train'")
    if name == "leaky_relu" and len(call.args) <= 1:
        return _set_keyword(call, "alpha", "0.01")
    return None


def _change_normalization_epsilon(call: ast.Call) -> str | None:
    return _set_keyword(call, "epsilon", "1e-3") if _get_function_name(call) in _NORMALIZATIONS else None


def _change_optimizer_epsilon(call: ast.Call) -> str | None:
    is_adaptive = _get_function_name(call) in ("Adam", "Adagrad", "RMSProp") and len(call.args) <= 1
    return _set_keyword(call, "epsilon", "1e-5") if is_adaptive else None


def _change_momentum(call: ast.Call) -> str | None:
    name = _get_function_name(call)
    if name == "Momentum" and len(call.args) >= 2:
        changed_call = copy.deepcopy(call)
        changed_call.args[1] = ast.Constant(0.85)
        return ast.unparse(changed_call)
    if name in ("Momentum", "batch_norm", "BatchNorm"):
        return _set_keyword(call, "momentum", "0.85")
    return None


def _change_schedule(call: ast.Call) -> str | None:
    """Adds one to the first step count among the arguments."""
    if _get_function_name(call) not in _SCHEDULES:
        return None
    changed_call = copy.deepcopy(call)
    for node in ast.walk(changed_call):
        if isinstance(node, ast.Constant) and type(node.value) is int:
            node.value += 1
            return ast.unparse(changed_call)
    return None


def _rename_parameter(call: ast.Call) -> str | None:
    name = _get_keyword(call, "name") if _get_function_name(call) == "ParamAttr" else None
    return _set_keyword(call, "name", f"({ast.unparse(name)}) + '_v2'") if name else None


def _drop_gradient_stop(call: ast.Call) -> str | None:
    name = _get_function_name(call)
    if name == "detach" and isinstance(call.func, ast.Attribute):
        return ast.unparse(call.func.value)
    return "__import__('contextlib').nullcontext()" if name == "no_grad" and not call.args else None


_CALL_MUTATORS: dict[str, tuple[Callable[[ast.Call], str | None], bool]] = {
    "missing no_grad": (_drop_gradient_stop, False),
    "changed schedule": (_change_schedule, False),
    "changed axis": (_change_axis, True),
    "changed default": (_change_default, True),
    "changed epsilon": (_change_normalization_epsilon, True),
    "changed momentum": (_change_momentum, False),
    "dropped act": (_drop_activation, True),
    "renamed parameter": (_rename_parameter, False),
    "changed optimizer epsilon": (_change_optimizer_epsilon, False),
}
FAULT_KINDS = tuple(_CALL_MUTATORS)


def _find_statement_mutations(statement: ast.stmt) -> Iterator[Mutation]:
    if ast.unparse(statement).endswith(".stop_gradient = True") and isinstance(statement, ast.Assign):
        yield Mutation("missing no_grad", statement.value, "False", False, statement)
    roots: list[ast.AST] = [] if hasattr(statement, "body") else [statement]
    if isinstance(statement, ast.With):
        roots = list(statement.items)
    for call in (node for root in roots for node in ast.walk(root) if isinstance(node, ast.Call)):
        for kind, (mutate_call, is_forward) in _CALL_MUTATORS.items():
            if replacement := mutate_call(call):
                yield Mutation(kind, call, replacement, is_forward, statement)


def find_mutations(source: bytes, executed_lines: set[int]) -> Iterator[Mutation]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and node.lineno in executed_lines:
            yield from _find_statement_mutations(node)


def apply_mutation(source: bytes, mutation: Mutation) -> bytes:
    """The changed statement gets FAULT_COMMENT, which identifies it after the upgrade."""
    lines, node = source.splitlines(), mutation.node
    assert node.end_lineno and mutation.statement.end_lineno
    comment_line = node.end_lineno if isinstance(mutation.statement, ast.With) else mutation.statement.end_lineno
    lines[comment_line - 1] += f"  {FAULT_COMMENT}".encode()
    prefix, suffix = lines[node.lineno - 1][: node.col_offset], lines[node.end_lineno - 1][node.end_col_offset :]
    lines[node.lineno - 1 : node.end_lineno] = [prefix + mutation.replacement.encode() + suffix]
    return b"\n".join(lines) + b"\n"
