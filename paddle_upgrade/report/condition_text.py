"""Describes the condition of a rule in words, from rules/predicates.yaml."""

import ast

from paddle_upgrade.rule_loader.predicates import get_site_predicates, load_predicates
from paddle_upgrade.rule_loader.rule import RELEASE_VARIABLES
from paddle_upgrade.rule_loader.rule_index import load_lookup_tables

_NEGATIONS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt,
}  # fmt: skip
_VALUE_RELATIONS: dict[type[ast.cmpop], str] = {
    ast.Eq: "is", ast.NotEq: "is not", ast.Is: "is", ast.IsNot: "is not", ast.In: "is one of", ast.NotIn: "is none of",
    ast.Lt: "is less than", ast.GtE: "is at least", ast.Gt: "is greater than", ast.LtE: "is at most",
}  # fmt: skip
_RELEASE_RANGES: dict[type[ast.cmpop], str] = {
    ast.Eq: "Paddle {}", ast.NotEq: "a release other than Paddle {}", ast.Lt: "a release before Paddle {}",
    ast.GtE: "Paddle {} or later", ast.Gt: "a release after Paddle {}", ast.LtE: "Paddle {} or earlier",
}  # fmt: skip
_RELEASE_SUBJECTS = {"target": "the target is", "era": "the code was written for"}


def describe_condition(node: ast.expr, *, is_negated: bool = False) -> str:
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return describe_condition(operand, is_negated=not is_negated)
        case ast.BoolOp():
            is_conjunction = isinstance(node.op, ast.And) != is_negated
            clauses = [_describe_clause(operand, is_negated) for operand in node.values]
            return (" and " if is_conjunction else " or ").join(clauses)
        case ast.Attribute(value=ast.Name(id="site"), attr=predicate):
            return get_site_predicates()[predicate][is_negated]
        case ast.Call(func=ast.Name(id="uses"), args=[ast.Constant(value=feature)]):
            subject = load_predicates()["features"].get(str(feature), f"{feature!s} APIs")
            return f"the program {'does not use' if is_negated else 'uses'} {subject}"
        case ast.Call(func=ast.Name(id="always"), args=[operand]):
            return f"{'not ' if is_negated else ''}for every caller, {_describe_clause(operand, False)}"
        case ast.Call(func=ast.Name(id="possibly"), args=[operand]):
            return f"it is {'ruled out' if is_negated else 'possible'} that {_describe_clause(operand, False)}"
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in load_predicates()["tests"]:
            return str(load_predicates()["tests"][name][is_negated]).format(_describe_value(argument))
        case ast.Compare(ops=[_]):
            return _describe_comparison(node, is_negated)
        case ast.Compare():
            triples = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
            comparisons: list[ast.expr] = [ast.Compare(left, [operator], [right]) for left, operator, right in triples]
            return describe_condition(ast.BoolOp(ast.And(), comparisons), is_negated=is_negated)
    return f"{_describe_value(node)} is {'false' if is_negated else 'true'}"


def _describe_clause(node: ast.expr, is_negated: bool) -> str:
    text = describe_condition(node, is_negated=is_negated)
    operand = node.operand if isinstance(node, ast.UnaryOp) else node
    return f"({text})" if isinstance(operand, ast.BoolOp) else text


def _describe_comparison(node: ast.Compare, is_negated: bool) -> str:
    operator = _NEGATIONS[type(node.ops[0])] if is_negated else type(node.ops[0])
    match node.left, node.comparators[0]:
        case ast.Name(id=variable), ast.Constant(value=release) if variable in RELEASE_VARIABLES:
            return f"{_RELEASE_SUBJECTS[variable]} {_RELEASE_RANGES[operator].format(release)}"
        case left, ast.Name(id=table_name) if table_name in load_lookup_tables():
            relation = "is" if operator is ast.In else "is not"
            return f"{_describe_value(left)} {relation} {load_predicates()['tables'][table_name]}"
    return f"{_describe_value(node.left)} {_VALUE_RELATIONS[operator]} {_describe_value(node.comparators[0])}"


def _describe_value(node: ast.expr) -> str:
    match node:
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in load_predicates()["properties"]:
            return str(load_predicates()["properties"][name]).format(_describe_value(argument))
        case ast.Tuple(elts=[_, *_] as items):
            return ", ".join(map(_describe_value, items))
    return ast.unparse(node)
