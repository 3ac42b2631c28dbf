"""One entry of a rule table; docs/rules.md describes the keys."""

import ast
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from paddle_upgrade.rule_loader.signature import Signature, parse_signature
from paddle_upgrade.syntax.traversal import walk_nodes

RELEASE_VARIABLES = ("target", "era")
COMPARISONS: dict[type[ast.cmpop], str] = {
    ast.Lt: "<", ast.LtE: "<=", ast.Eq: "==", ast.NotEq: "!=", ast.GtE: ">=", ast.Gt: ">",
}  # fmt: skip
"""The operators that compare a release variable with a release label."""


def parse_expression(text: str) -> ast.expr:
    return ast.parse(f"({text}\n)", mode="eval").body


class _LetExpander(ast.NodeTransformer):
    """Parses expressions with an entry's abbreviations filled in."""

    def __init__(self, abbreviations: dict[str, str]) -> None:
        self._values: dict[str, ast.expr] = {}
        for name, text in abbreviations.items():
            self._values[name] = self.visit(parse_expression(text))

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._values.get(node.id, node)

    def parse_and_expand(self, text: str | None) -> ast.expr | None:
        if text is None:
            return None
        expression = parse_expression(text)
        return self.visit(expression) if self._values else expression


class Variant:
    """Its expressions are parsed on first use, and most are never used."""

    def __init__(self, source: dict[str, Any], let: _LetExpander) -> None:
        self.source = source
        self.remove = source.get("remove") == "true"
        self.review = " ".join(source.get("review", "").split())
        self.native = " ".join(source.get("native", "").split())
        """The difference that --prefer-native accepts with this variant. Empty if the variant needs no such option."""
        self._let = let

    @cached_property
    def when(self) -> ast.expr | None:
        return self._let.parse_and_expand(self.source.get("when"))

    @cached_property
    def new(self) -> ast.expr | None:
        return self._let.parse_and_expand(self.source.get("new"))

    @cached_property
    def each_call(self) -> ast.expr | None:
        return self._let.parse_and_expand(self.source.get("each_call"))

    @cached_property
    def accounted(self) -> frozenset[str]:
        """The names that the variant uses, tests or drops."""
        nodes = (node for part in (self.when, self.new, self.each_call) if part for node in walk_nodes(part))
        return frozenset(node.id for node in nodes if isinstance(node, ast.Name)).union(self.source.get("drop", ()))


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    signature_text: str
    variants: tuple[Variant, ...]
    applies: ast.expr | None
    type: ast.expr | None
    receiver: str
    members: tuple[str, ...]
    source: dict[str, Any]

    @cached_property
    def signature(self) -> Signature | None:
        return parse_signature(self.signature_text) if self.signature_text else None

    @cached_property
    def why(self) -> str:
        return str(self.source.get("why", ""))

    @cached_property
    def differs(self) -> str:
        return str(self.source.get("differs", ""))


def parse_rule(source: dict[str, Any]) -> Rule:
    name, bracket, parameters = source["old"].partition("(")
    let = _LetExpander(source.get("let", {}))
    return Rule(
        name.strip(),
        bracket + parameters.strip(),
        tuple(Variant(variant, let) for variant in source.get("variants", [source])),
        let.parse_and_expand(source.get("applies")),
        let.parse_and_expand(source.get("type")),
        source.get("receiver", ""),
        tuple(source.get("members", ())),
        source,
    )
