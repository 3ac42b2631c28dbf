"""Checks the names and operands in the conditions and templates of rules."""

import ast
import builtins
from collections.abc import Iterator
from collections.abc import Set as AbstractSet

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.core.releases import parse_release
from paddle_upgrade.rule_loader import helper_sources, rule_index
from paddle_upgrade.rule_loader.package_names import (
    DEFAULT_TARGET,
    ERAS,
    OLDEST_TARGET,
    PACKAGE,
    RELEASE_SERIES,
    TARGET_RELEASES,
    TEMPLATE_ROOTS,
    is_helper,
)
from paddle_upgrade.rule_loader.predicates import list_features, list_property_values, load_predicates
from paddle_upgrade.rule_loader.rule import COMPARISONS, RELEASE_VARIABLES
from paddle_upgrade.rule_loader.snapshot import load_snapshot


def find_expression_errors(
    expression: ast.expr, parameters: AbstractSet[str], site_predicates: AbstractSet[str]
) -> Iterator[str]:
    """`parameters` and `site_predicates` are the names and the attributes of `site` that are in scope."""
    nodes = list(ast.walk(expression))
    yield from _find_name_errors(nodes, parameters)
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id="site"), attr=predicate) if predicate not in site_predicates:
                yield f"unknown predicate site.{predicate}"
            case ast.Attribute() if (name := get_qualified_name(node)) and not _name_exists(name):
                yield f"{name} does not exist"
            case ast.Call(func=ast.Name(id="uses"), args=[ast.Constant(value=feature)]):
                if feature not in list_features():
                    yield f"unknown feature {feature!r}"
            case ast.Call():
                yield from _find_call_errors(node, parameters)
            case ast.Compare():
                yield from _find_comparison_errors(node, parameters)


def get_qualified_name(node: ast.expr) -> str | None:
    """The API that a dotted name in a template stands for."""
    if isinstance(node, ast.Attribute):
        owner = get_qualified_name(node.value)
        return owner and f"{owner}.{node.attr}"
    return TEMPLATE_ROOTS.get(node.id) if isinstance(node, ast.Name) else None


def _list_query_names() -> set[str]:
    return {"uses", "possibly", "always", *load_predicates()["tests"], *load_predicates()["properties"]}


def _find_name_errors(nodes: list[ast.AST], parameters: AbstractSet[str]) -> Iterator[str]:
    names = [node for node in nodes if isinstance(node, ast.Name)]
    known_names = {*parameters, *TEMPLATE_ROOTS, *rule_index.load_lookup_tables(), *dir(builtins), "site"}
    known_names.update(node.arg for node in nodes if isinstance(node, ast.arg))
    known_names.update(name.id for name in names if isinstance(name.ctx, ast.Store))
    compared_nodes = {node.left for node in nodes if isinstance(node, ast.Compare) and len(node.ops) == 1}
    called_nodes = {node.func for node in nodes if isinstance(node, ast.Call)}
    for name in names:
        if name.id in known_names or (name.id in _list_query_names() and name in called_nodes):
            continue
        if name.id not in RELEASE_VARIABLES:
            yield f"unknown name {name.id}"
        elif name not in compared_nodes:
            yield f"{name.id} must be the left operand of a single comparison"


def _name_exists(name: str) -> bool:
    if is_helper(name):
        return helper_sources.find_definition(name.split(".")[1]) is not None
    return not is_within(name, PACKAGE) or any(load_snapshot(target).has_name(name) for target in TARGET_RELEASES)


def _find_call_errors(call: ast.Call, parameters: AbstractSet[str]) -> Iterator[str]:
    if isinstance(call.func, ast.Name) and call.func.id in _list_query_names() - parameters:
        if call.func.id == "uses":
            yield "uses() takes one string literal"
        elif len(call.args) != 1 or call.keywords:
            yield f"{call.func.id}() takes one argument"
    name = get_qualified_name(call.func)
    if name is None:
        return
    if is_helper(name):
        candidates = [helper_sources.get_signature(name.partition(".")[2])]
    else:
        candidates = [load_snapshot(target).get_signature(name) for target in TARGET_RELEASES]
    signatures = [signature for signature in candidates if signature]
    keywords = {keyword.arg for keyword in call.keywords if keyword.arg}
    if signatures and not any(signature.double_star or keywords <= set(signature.names) for signature in signatures):
        yield f"{name} has no parameter {', '.join(sorted(keywords - set(signatures[-1].names)))}"


def _find_comparison_errors(comparison: ast.Compare, parameters: AbstractSet[str]) -> Iterator[str]:
    match comparison.left:
        case ast.Name(id=variable) if variable in RELEASE_VARIABLES and variable not in parameters:
            yield from _find_release_errors(variable, comparison.ops[0], comparison.comparators[0])
    operands = [comparison.left, *comparison.comparators]
    literals = [literal for operand in operands for literal in getattr(operand, "elts", [operand])]
    for operand in operands:
        if not isinstance(operand, ast.Call) or not isinstance(operand.func, ast.Name):
            continue
        if valid_values := list_property_values(operand.func.id):
            for literal in literals:
                if isinstance(literal, ast.Constant) and literal.value not in valid_values:
                    yield f"{operand.func.id}() never returns {literal.value!r}"


def _find_release_errors(variable: str, operator: ast.cmpop, bound: ast.expr) -> Iterator[str]:
    if type(operator) not in COMPARISONS or not isinstance(bound, ast.Constant):
        yield f"compare {variable} with one release, using {' '.join(COMPARISONS.values())}"
    elif not isinstance(bound.value, str) or bound.value not in (*RELEASE_SERIES, *TARGET_RELEASES, *ERAS):
        yield f"unknown release {bound.value!r}"
    elif variable == "target":
        bound_range = parse_release(bound.value)
        if (
            bound_range.last < parse_release(OLDEST_TARGET).first
            or bound_range.first > parse_release(DEFAULT_TARGET).last
        ):
            yield f"release {bound.value!r} is outside the range of the targets"
