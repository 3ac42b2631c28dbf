"""Evaluates a rule's `when` and `new` as far as the source allows, and leaves the rest as code."""

import ast
import operator
from collections.abc import Callable
from functools import cache
from typing import Any

from paddle_upgrade.core.releases import compare_releases
from paddle_upgrade.plan.argument_binding import Arguments
from paddle_upgrade.plan.planned_nodes import (
    BOOLEAN_NODES,
    NOT_CONSTANT,
    OmittedArgument,
    QualifiedName,
    SourceExpression,
    build_attribute,
    build_literal,
    evaluate_literal,
    find_leaves,
    map_operands,
)
from paddle_upgrade.rule_loader.package_names import TEMPLATE_ROOTS
from paddle_upgrade.rule_loader.rule import COMPARISONS, RELEASE_VARIABLES
from paddle_upgrade.rule_loader.rule_index import load_lookup_tables
from paddle_upgrade.semantic.type_inference import UNKNOWN, get_literal_type

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod, ast.Pow: pow, ast.USub: operator.neg,
    ast.Not: operator.not_, ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge, ast.Is: operator.is_, ast.IsNot: operator.is_not,
    ast.In: lambda item, group: item in group, ast.NotIn: lambda item, group: item not in group,
}  # fmt: skip
_BUILTINS: dict[str, Callable[..., Any]] = {
    "len": len, "min": min, "max": max, "abs": abs, "int": int, "float": float, "bool": bool, "list": list,
    "tuple": list,
}  # fmt: skip
_QUERIES = frozenset((
    "given", "literal", "variable", "uses", "tests_only_major", "kind", "dtype", "min_rank", "written", "temporary",
    "state_of",
))  # fmt: skip
_NEGATED = (ast.IsNot, ast.NotEq, ast.NotIn)


class NotConstantError(Exception):
    """The template needs a value that only the running program has."""


class RuleContext:
    """What is known where a rule is applied. This base class knows nothing, as inside a derived helper."""

    prefers_native = False

    def find_sources(self, node: ast.expr) -> list[tuple[ast.expr, RuleContext]]:
        """The expressions that may supply the value of `node`, each with the context of its own file."""
        return [(node, self)]

    def get_setting(self, name: str) -> str | None:
        """The release label of `target` or `era`."""
        return None

    def test_site(self, name: str) -> bool:
        return False

    def has_feature(self, label: str) -> bool:
        return True

    def tests_only_major(self, major: int) -> bool:
        return False

    def infer_property(self, query_name: str, node: ast.expr | None) -> Any:
        """A query such as `kind` or `written`, for an expression of the file."""
        return {"min_rank": 0, "written": True, "temporary": False}.get(query_name, UNKNOWN)


@cache
def get_template_api_name(node: ast.expr) -> str | None:
    if isinstance(node, ast.Attribute):
        return (owner := get_template_api_name(node.value)) and f"{owner}.{node.attr}"
    return TEMPLATE_ROOTS.get(node.id) if isinstance(node, ast.Name) else None


def _get_lookup_table(node: ast.expr) -> dict[str | None, ast.expr] | None:
    return load_lookup_tables().get(node.id) if isinstance(node, ast.Name) and node.id.isupper() else None


@cache
def _get_fixed_operand(node: ast.expr) -> ast.expr | None:
    """The right side of a comparison, if it is the same for every call: a literal, or the keys of a table."""
    if table := _get_lookup_table(node):
        return build_literal(list(table))
    return None if evaluate_literal(node) is NOT_CONSTANT else node


def _compute_constant(function: Callable[..., Any] | None, *operands: ast.expr) -> ast.expr | None:
    values = list(map(evaluate_literal, operands))
    if function is None or NOT_CONSTANT in values:
        return None
    try:
        return build_literal(function(*values))
    except TypeError, ValueError, LookupError, ArithmeticError:
        return None


def _get_elements(node: ast.expr) -> list[ast.expr] | None:
    """The items of a list display, the user's or the template's."""
    display = node
    if isinstance(node, SourceExpression):
        display = node.node
    elif isinstance(node, OmittedArgument):
        display = node.default
    if not isinstance(display, (ast.List, ast.Tuple)) or any(isinstance(item, ast.Starred) for item in display.elts):
        return None
    if isinstance(node, SourceExpression):
        return [SourceExpression(item, node.position) for item in display.elts]
    return display.elts


def _is_variable(node: ast.expr) -> bool:
    """A name, or an attribute or an item of one, which a template can repeat at no cost."""
    match node:
        case ast.Attribute(value=owner) | ast.Subscript(value=owner, slice=ast.Constant() | ast.Name()):
            return _is_variable(owner)
    return isinstance(node, ast.Name)


def _get_truth_value(node: ast.expr) -> bool | None:
    value = evaluate_literal(node)
    if value is NOT_CONSTANT:
        value = _get_elements(node)
        return None if value is None else bool(value)
    return bool(value)


class PartialEvaluator:
    def __init__(self, arguments: Arguments, context: RuleContext) -> None:
        self._arguments = arguments
        self._context = context

    def is_provably_true(self, condition: ast.expr | None) -> bool:
        try:
            return condition is None or _get_truth_value(self._evaluate_condition(condition)) is True
        except NotConstantError:
            return False

    def _evaluate_condition(self, node: ast.expr) -> ast.expr:
        """Where only the truth matters, one operand can decide `and` and `or` whatever the others are."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return self._negate_condition(self._evaluate_condition(node.operand))
        if not isinstance(node, ast.BoolOp):
            return self.evaluate_expression(node)
        short_circuit_value, undecided = isinstance(node.op, ast.Or), []
        for operand in node.values:
            truth = _get_truth_value(value := self._evaluate_condition(operand))
            if truth is short_circuit_value:
                return BOOLEAN_NODES[short_circuit_value]
            if truth is None:
                undecided.append(value)
        if len(undecided) > 1:
            return ast.BoolOp(node.op, undecided)
        return undecided[0] if undecided else BOOLEAN_NODES[not short_circuit_value]

    def evaluate_expression(self, node: ast.expr, _parent: ast.AST | None = None) -> ast.expr:
        method = _METHODS.get(type(node))
        return method(self, node) if method else map_operands(node, self.evaluate_expression)

    def _evaluate_name(self, node: ast.Name) -> ast.expr:
        if node.id in self._arguments:
            return self._arguments[node.id]
        return QualifiedName(TEMPLATE_ROOTS[node.id]) if node.id in TEMPLATE_ROOTS else node

    def _evaluate_attribute(self, node: ast.Attribute) -> ast.expr:
        if name := get_template_api_name(node):
            return QualifiedName(name)
        if isinstance(node.value, ast.Name) and node.value.id == "site":
            return BOOLEAN_NODES[self._context.test_site(node.attr)]
        return build_attribute(self.evaluate_expression(node.value), node.attr)

    def _evaluate_conditional(self, node: ast.IfExp) -> ast.expr:
        truth = _get_truth_value(test := self._evaluate_condition(node.test))
        if truth is None:
            return ast.IfExp(test, self.evaluate_expression(node.body), self.evaluate_expression(node.orelse))
        return self.evaluate_expression(node.body if truth else node.orelse)

    def _evaluate_boolean(self, node: ast.BoolOp) -> ast.expr:
        short_circuit_value, operands = isinstance(node.op, ast.Or), []
        for operand in node.values:
            truth = _get_truth_value(value := self.evaluate_expression(operand))
            if truth in (None, short_circuit_value) or operand is node.values[-1]:
                operands.append(value)
            if truth is short_circuit_value:
                break
        return ast.BoolOp(node.op, operands) if len(operands) > 1 else operands[0]

    def _evaluate_unary(self, node: ast.UnaryOp) -> ast.expr:
        if isinstance(node.op, ast.Not):
            return self._evaluate_condition(node)
        operand = self.evaluate_expression(node.operand)
        return _compute_constant(_OPERATORS.get(type(node.op)), operand) or ast.UnaryOp(node.op, operand)

    @staticmethod
    def _negate_condition(operand: ast.expr) -> ast.expr:
        truth = _get_truth_value(operand)
        return ast.UnaryOp(ast.Not(), operand) if truth is None else BOOLEAN_NODES[not truth]

    def _evaluate_binary(self, node: ast.BinOp) -> ast.expr:
        left, right = self.evaluate_expression(node.left), self.evaluate_expression(node.right)
        if isinstance(node.op, ast.Add) and (head := _get_elements(left)) is not None:
            tail = _get_elements(right)
            if tail is not None:
                return ast.List(head + tail, ast.Load())
        return _compute_constant(_OPERATORS.get(type(node.op)), left, right) or ast.BinOp(left, node.op, right)

    def _evaluate_comparison(self, node: ast.Compare) -> ast.expr:
        if len(node.ops) > 1:
            pairs = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
            return self._evaluate_condition(
                ast.BoolOp(ast.And(), [ast.Compare(a, [test], [b]) for a, test, b in pairs])
            )
        if (
            isinstance(node.left, ast.Name)
            and node.left.id in RELEASE_VARIABLES
            and node.left.id not in self._arguments
        ):
            return BOOLEAN_NODES[self._compare_release(node.left.id, node.ops[0], node.comparators[0])]
        test, left = node.ops[0], self.evaluate_expression(node.left)
        right = _get_fixed_operand(node.comparators[0]) or self.evaluate_expression(node.comparators[0])
        if result := _compute_constant(_OPERATORS[type(test)], left, right):
            return result
        if isinstance(test, (ast.Is, ast.IsNot, ast.Eq, ast.NotEq)) and self._cannot_equal(
            left, evaluate_literal(right)
        ):
            return BOOLEAN_NODES[isinstance(test, _NEGATED)]
        return ast.Compare(left, [test], [right])

    def _compare_release(self, variable: str, comparison: ast.cmpop, bound: ast.expr) -> bool:
        release = self._context.get_setting(variable)
        result = compare_releases(release, COMPARISONS[type(comparison)], evaluate_literal(bound)) if release else None
        if result is None:
            raise NotConstantError
        return result

    def _cannot_equal(self, node: ast.expr, value: Any) -> bool:
        if value is not None and not isinstance(value, bool):
            return False
        compatible_types = ("none",) if value is None else ("bool", "int", "float")
        return self._infer_property("kind", node) not in (UNKNOWN, *compatible_types)

    def _evaluate_table_entry(self, node: ast.Subscript, argument: ast.expr) -> ast.expr:
        table, key = _get_lookup_table(node.value) or {}, evaluate_literal(self.evaluate_expression(node.slice))
        if key not in list(table):
            raise NotConstantError
        return PartialEvaluator({"x": argument}, self._context).evaluate_expression(table[key])

    def _evaluate_subscript(self, node: ast.Subscript) -> ast.expr:
        if _get_lookup_table(node.value):
            parameters = ast.arguments([], [ast.arg("x")], None, [], [], None, [])
            return ast.Lambda(parameters, self._evaluate_table_entry(node, ast.Name("x", ast.Load())))
        subscript = map_operands(node, self.evaluate_expression)
        index = evaluate_literal(subscript.slice)
        if isinstance(subscript.slice, ast.Slice):
            bounds = [
                evaluate_literal(part) if part else None
                for part in (subscript.slice.lower, subscript.slice.upper, subscript.slice.step)
            ]
            index = NOT_CONSTANT if NOT_CONSTANT in bounds else slice(*bounds)
        items = _get_elements(subscript.value)
        if items is not None and isinstance(index, slice):
            return ast.List(items[index], ast.Load())
        if items is not None and isinstance(index, int) and -len(items) <= index < len(items):
            return items[index]
        return (
            index is not NOT_CONSTANT and _compute_constant(lambda container: container[index], subscript.value)
        ) or subscript

    def _infer_property(self, query_name: str, value: ast.expr) -> Any:
        if query_name == "kind" and (literal := evaluate_literal(value)) is not NOT_CONSTANT:
            return get_literal_type(literal)
        if query_name == "kind" and _get_elements(value) is not None:
            return "list"
        return self._context.infer_property(query_name, value.node if isinstance(value, SourceExpression) else None)

    def _evaluate_query(self, name: str, value: ast.expr) -> Any:
        if name == "given":
            if isinstance(value, ast.Name):
                raise NotConstantError
            return not isinstance(value, OmittedArgument)
        if name == "literal":
            return evaluate_literal(value) is not NOT_CONSTANT
        if name == "variable":
            return isinstance(value, SourceExpression) and _is_variable(value.node)
        if name == "uses":
            return self._context.has_feature(evaluate_literal(value))
        if name == "tests_only_major":
            return self._context.tests_only_major(evaluate_literal(value))
        return self._infer_property(name, value)

    def _is_true_for_all_sources(self, condition: ast.expr) -> bool:
        """The first parameter in `condition` is followed across functions and files, if it is not decided here."""
        if self.is_provably_true(condition):
            return True
        parameter = next(name.id for name in find_leaves(condition, ast.Name) if name.id in self._arguments)
        argument = self._arguments[parameter]
        if not isinstance(argument, SourceExpression):
            return False
        return all(
            PartialEvaluator({parameter: SourceExpression(source)}, context).is_provably_true(condition)
            for source, context in self._context.find_sources(argument.node)
        )

    def _evaluate_call(self, node: ast.Call) -> ast.expr:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name == "possibly":
            return BOOLEAN_NODES[not self.is_provably_true(ast.UnaryOp(ast.Not(), node.args[0]))]
        if name == "always":
            return BOOLEAN_NODES[self._is_true_for_all_sources(node.args[0])]
        if name in _QUERIES:
            return build_literal(self._evaluate_query(name, self.evaluate_expression(node.args[0])))
        values = self._evaluate_elements(node.args)
        if isinstance(node.func, ast.Subscript) and _get_lookup_table(node.func.value):
            return self._evaluate_table_entry(node.func, values[0])
        if name in ("len", "list", "tuple") and values and (items := _get_elements(values[0])) is not None:
            return ast.Constant(len(items)) if name == "len" else ast.List(items, ast.Load())
        function = node.func if name in _BUILTINS else self.evaluate_expression(node.func)
        keywords = [keyword for argument in node.keywords for keyword in self._evaluate_keyword(argument)]
        constant_function = _BUILTINS.get(name)
        if isinstance(function, ast.Attribute) and isinstance(text := evaluate_literal(function.value), str):
            constant_function = getattr(text, function.attr, None)
        constant = None if keywords else _compute_constant(constant_function, *values)
        return constant or ast.Call(function, values, keywords)

    def _evaluate_elements(self, nodes: list[ast.expr]) -> list[ast.expr]:
        result = []
        for node in map(self.evaluate_expression, nodes):
            items = _get_elements(node.value) if isinstance(node, ast.Starred) else None
            result += [node] if items is None else items
        return result

    def _evaluate_keyword(self, keyword: ast.keyword) -> list[ast.keyword]:
        value = self.evaluate_expression(keyword.value)
        if keyword.arg is None and isinstance(mapping := getattr(value, "default", value), ast.Dict):
            return [
                ast.keyword(evaluate_literal(key) if key else None, item)
                for key, item in zip(mapping.keys, mapping.values, strict=True)
            ]
        return [ast.keyword(keyword.arg, value)]


_METHODS: dict[type, Callable[[PartialEvaluator, Any], ast.expr]] = {
    ast.Name: PartialEvaluator._evaluate_name,
    ast.Constant: lambda _, node: node,
    ast.Attribute: PartialEvaluator._evaluate_attribute,
    ast.IfExp: PartialEvaluator._evaluate_conditional,
    ast.BoolOp: PartialEvaluator._evaluate_boolean,
    ast.UnaryOp: PartialEvaluator._evaluate_unary,
    ast.BinOp: PartialEvaluator._evaluate_binary,
    ast.Compare: PartialEvaluator._evaluate_comparison,
    ast.Subscript: PartialEvaluator._evaluate_subscript,
    ast.Call: PartialEvaluator._evaluate_call,
    ast.List: lambda evaluator, node: ast.List(evaluator._evaluate_elements(node.elts), ast.Load()),
}
