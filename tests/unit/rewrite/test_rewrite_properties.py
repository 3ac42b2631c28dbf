"""Seeded property tests: random replacements in randomly formatted code."""

import ast
import inspect
import io
import random
import tokenize

import libcst
import pytest

from paddle_upgrade.pipeline import file_upgrade
from paddle_upgrade.plan.planned_nodes import SourceExpression, build_expression, map_operands
from paddle_upgrade.rewrite.code_generation import generate_tokens
from paddle_upgrade.rewrite.file_rewriter import rewrite_file

EXPRESSIONS = [
    "@ + @", "@ ** @", "- @", "not @", "@ or @", "@ < @ <= @", "@ if @ else @", "lambda v: @", "(v := @)",
    "call( @ , @ )", "call( @ , * @ , key= @ , )", "call( v for v in @ )", "@ .attribute", "@ [ @ : , @ ]",
    "[ @ , * @ ]", "( @ , @ )", "{ @ : @ , ** @ }", "[ @ for v in @ if @ ]",
]  # fmt: skip
ATOMS = ["a", "a_rather_long_identifier", "1", "'(,#'", "'''\n(\n'''", "f'{a},('", "'层'"]
STATEMENTS = ["b = @", "return @", "if @: pass", "b = 1; assert @, @", "for v in @, @:\n        pass"]
TEMPLATES = ["x * 2", "-x", "x if c else None", "x.shape[0]", "wrap(x, axis=[0, 'y'])", "lambda: x", "(x, 1)", "c[x]"]
GAPS = ["", " ", "\n", "\n            ", "  # comment {}\n        ", "\n\n  # comment {}\n"]


def generate_expression(rng, depth):
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(ATOMS)
    pieces, bracket_depth = [], 0
    for word in rng.choice(EXPRESSIONS).replace("@)", "@ )").split():
        operand = generate_expression(rng, depth - 1) if word == "@" else None
        needs_parentheses = operand and (operand not in ATOMS or operand == "1")
        pieces.append(f"({operand})" if needs_parentheses else operand or word)
        bracket_depth += sum(map(word.count, "([{")) - sum(map(word.count, ")]}"))
        has_gap = bracket_depth and word[-1] in "([{,@" and rng.random() < 0.3
        pieces.append(" " + rng.choice(GAPS).format(rng.randrange(1000)) if has_gap else " ")
    return "".join(pieces).rstrip(" ")


def generate_module(rng):
    lines = ["import paddle.fluid", "def f(a):"]
    for _ in range(30):
        head, *tails = rng.choice(STATEMENTS).split("@")
        lines.append("    " + head + "".join(f"({generate_expression(rng, 3)}){tail}" for tail in tails))
    return "\n".join([*lines, ""])


def choose_replacement(rng, node):
    if isinstance(node, ast.Call) and rng.random() < 0.7:
        arguments = [SourceExpression(argument) for argument in node.args if rng.random() < 0.7]
        keywords = [ast.keyword("renamed", SourceExpression(keyword.value)) for keyword in node.keywords]
        keywords += [ast.keyword("added", ast.Constant(2))] * rng.randrange(2)
        return ast.Call(ast.Name("renamed_function"), arguments, keywords)
    if isinstance(node, ast.Subscript):
        return build_expression("x.data[index]", x=node.value, index=node.slice)
    return build_expression(rng.choice(TEMPLATES), x=node)


def plan_random_replacements(rng, plan):
    for node in ast.walk(plan.module.tree):
        is_loaded = isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store)
        is_index = isinstance(node, ast.Tuple) and isinstance(plan.module.parents[node], ast.Subscript)
        if not is_loaded or is_index or isinstance(node, (ast.Starred, ast.Slice)) or plan.module.is_in_f_string(node):
            continue
        if rng.random() < 0.2:
            plan.replace_node(node, choose_replacement(rng, node))
            if rng.random() < 0.2:
                plan.replace_node(node, build_expression(rng.choice(TEMPLATES), x=node))


def apply_to_ast(node, replacements):
    """The reference implementation, which needs no parentheses and no layout."""
    if isinstance(node, SourceExpression):
        node = node.node
    if replacements.get(node):
        *earlier_replacements, node_replacement = replacements[node]
        return apply_to_ast(node_replacement, {**replacements, node: earlier_replacements})
    return map_operands(node, lambda child, _parent: apply_to_ast(child, replacements))


def list_comments(code):
    tokens = tokenize.generate_tokens(io.StringIO(code).readline)
    return sorted(token.string for token in tokens if token.type == tokenize.COMMENT)


@pytest.mark.parametrize("seed", range(12))
def test_result_has_the_planned_ast_and_every_comment(upgrade, monkeypatch, seed):
    rng, expected_functions = random.Random(seed), []
    source = generate_module(rng)

    def rewrite_with_random_replacements(plan):
        plan_random_replacements(rng, plan)
        expected_functions.append(apply_to_ast(plan.module.tree.body[-1], plan.replacements))
        return rewrite_file(plan)

    monkeypatch.setattr(file_upgrade, "rewrite_file", rewrite_with_random_replacements)
    result = upgrade({"main.py": source.encode()}).main
    (expected_function,) = expected_functions
    for statement, expected in zip(ast.parse(result).body[-1].body, expected_function.body, strict=True):
        assert ast.dump(statement) == ast.dump(expected)
    assert list_comments(result) == list_comments(source)


@pytest.mark.parametrize(
    "source", [generate_module(random.Random(0)), inspect.getsource(tokenize)], ids=["random", "real"]
)
def test_tokens_agree_with_the_public_code_generator(source):
    module = libcst.parse_module(source)
    tokens = generate_tokens(module.body)
    assert "".join(tokens) == "".join(map(module.code_for_node, module.body))
    assert tokens.count("(") == tokens.count(")")
