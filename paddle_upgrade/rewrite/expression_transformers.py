"""The libcst transformers for expressions: replace a name or a call, edit arguments, inline a template."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import libcst as cst

from paddle_upgrade.rewrite.item_whitespace import COMMA, NO_SPACE, add_gaps, has_newline, remove_gaps


class ShallowTransformer(cst.CSTTransformer):
    """Transforms the node that it is applied to. A full visit would copy every descendant, at twice a parse's cost."""

    def on_visit(self, node: cst.CSTNode) -> bool:
        return False

    def on_visit_attribute(self, node: cst.CSTNode, attribute: str) -> None:
        pass

    def on_leave_attribute(self, original_node: cst.CSTNode, attribute: str) -> None:
        pass


class ReplacementTransformer(ShallowTransformer):
    """Replaces expressions, and visits only their ancestors. Nodes are identified by `id`."""

    def __init__(
        self, replacements: Mapping[int, cst.BaseExpression], ancestors: Collection[int], flattened: Collection[int]
    ) -> None:
        """The replacement of each tuple element or `with` item in `flattened` is a tuple, whose elements go there."""
        super().__init__()
        self._replacements = replacements
        self._ancestors = ancestors
        self._flattened = flattened

    def on_visit(self, node: cst.CSTNode) -> bool:
        return id(node) in self._ancestors

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        if type(original_node) is cst.Element and id(original_node.value) in self._flattened:
            *elements, last_element = updated_node.value.elements
            return cst.FlattenSentinel([*elements, last_element.with_changes(comma=updated_node.comma)])
        if type(original_node) is cst.WithItem and id(original_node.item) in self._flattened:
            *items, last_item = (cst.WithItem(element.value) for element in updated_node.item.elements)
            return cst.FlattenSentinel([*items, last_item.with_changes(comma=updated_node.comma)])
        return self._replacements.get(id(original_node), updated_node)


class TemplateTransformer(ShallowTransformer):
    """Replaces each placeholder name of a parsed template with its operand."""

    def __init__(self, operands: Mapping[str, cst.BaseExpression]) -> None:
        super().__init__()
        self._operands = operands

    def on_visit(self, node: cst.CSTNode) -> bool:
        return type(node) not in (cst.Name, cst.Comma, cst.SimpleWhitespace)

    def leave_Name(self, original_node: cst.Name, updated_node: cst.Name) -> cst.BaseExpression:
        return self._operands.get(updated_node.value, updated_node)


class ArgumentTransformer(ShallowTransformer):
    """Gives a call a new function and renames, drops or adds arguments, keeping its line breaks and comments."""

    def __init__(self, function: cst.BaseExpression, arguments: Sequence[cst.Arg], is_kept: Sequence[bool]) -> None:
        """`is_kept` tells for each original argument whether one of `arguments` takes its position."""
        super().__init__()
        self._function = function
        self._arguments = arguments
        self._is_kept = is_kept

    def leave_Call(self, original_node: cst.Call, updated_node: cst.Call) -> cst.Call:
        opening, originals = updated_node.whitespace_before_args, updated_node.args
        if len(originals) == len(self._arguments) and all(self._is_kept):
            separators = [(original.comma, original.whitespace_after_arg) for original in originals]
        else:
            gaps = remove_gaps(opening, originals, originals[-1].whitespace_after_arg, self._is_kept)
            opening, *gaps = add_gaps(gaps, len(self._arguments))
            separators = [(COMMA.with_changes(whitespace_after=gap), NO_SPACE) for gap in gaps]
            keeps_trailing_comma = isinstance(originals[-1].comma, cst.Comma) and has_newline(gaps[-1])
            if not keeps_trailing_comma:
                separators[-1] = (cst.MaybeSentinel.DEFAULT, gaps[-1] if any(self._is_kept) else NO_SPACE)
        arguments = [
            cst.Arg(argument.value, argument.keyword, argument.equal, comma, argument.star, NO_SPACE, whitespace)
            for argument, (comma, whitespace) in zip(self._arguments, separators, strict=True)
        ]
        return cst.Call(self._function, arguments, whitespace_before_args=opening)
