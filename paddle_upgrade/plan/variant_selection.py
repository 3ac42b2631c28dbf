"""Selects the variant of a rule that applies at one reference."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from paddle_upgrade.plan.argument_binding import (
    Arguments,
    CallShape,
    accepts_shape,
    bind_arguments,
    build_call_of_shape,
    get_call_shape,
    get_unbound_arguments,
)
from paddle_upgrade.plan.call_normalization import get_target_signatures, normalize_call
from paddle_upgrade.plan.partial_evaluator import NotConstantError, PartialEvaluator, RuleContext, get_template_api_name
from paddle_upgrade.plan.planned_nodes import OmittedArgument, QualifiedName, SourceExpression, is_same_constant
from paddle_upgrade.plan.side_effects import SideEffectAnalysis
from paddle_upgrade.rule_loader.rule import Rule, Variant
from paddle_upgrade.rule_loader.signature import Signature
from paddle_upgrade.syntax.parsed_source import get_argument_values, get_start


@dataclass(slots=True)
class RuleOutcome:
    rule: Rule
    variant: Variant
    new: ast.expr | None = None
    replaces_call: bool = False
    """Without `new`, the call is then removed. Otherwise `new` replaces only the name, and any arguments stay."""
    other_review: str | None = None
    """Overrides the variant's review."""

    @property
    def review(self) -> str:
        return self.variant.review if self.other_review is None else self.other_review

    @property
    def differs(self) -> str:
        return " ".join(filter(None, (self.variant.native, self.rule.differs)))


def get_ordered_arguments(call: ast.Call) -> list[ast.expr]:
    return sorted(get_argument_values(call), key=get_start)


def _is_rename(replacement: ast.expr, arguments: Arguments) -> bool:
    if isinstance(replacement, ast.Attribute):
        return replacement.value is arguments.get("self")
    return isinstance(replacement, QualifiedName) or (
        isinstance(replacement, ast.Name) and replacement.id not in arguments
    )


def _accounts_for(variant: Variant, signature: Signature, arguments: Arguments) -> bool:
    for name in arguments.keys() - variant.accounted:
        value = arguments[name]
        is_default = isinstance(value, OmittedArgument) or (
            name in signature.defaults and is_same_constant(value, signature.defaults[name])
        )
        if name != "self" and not is_default:
            return False
    return True


def _list_candidates(
    rule: Rule, arguments: Arguments, context: RuleContext
) -> Iterator[tuple[Variant, ast.expr | None]]:
    evaluator = PartialEvaluator(arguments, context)
    for variant in rule.variants:
        if (context.prefers_native or not variant.native) and evaluator.is_provably_true(variant.when):
            try:
                yield variant, variant.new and evaluator.evaluate_expression(variant.new)
            except NotConstantError:
                continue


def find_matching_rule(
    rules: Sequence[Rule], call: ast.Call, context: RuleContext, receiver: ast.expr | None
) -> tuple[Rule, Arguments] | None:
    """The entry for the release that a call was written for."""
    for rule in rules:
        arguments = bind_arguments(rule.signature, call, receiver) if rule.signature else {}
        if arguments is not None and PartialEvaluator(arguments, context).is_provably_true(rule.applies):
            return rule, arguments
    return None


def select_for_call(
    rules: Sequence[Rule],
    call: ast.Call,
    context: RuleContext,
    effects: SideEffectAnalysis,
    receiver: ast.expr | None = None,
) -> RuleOutcome | None:
    """For a call without `*` or `**`."""
    shape = get_call_shape(call)
    if not receiver and len(rules) == 1 and (name := _get_unconditional_rename(rules[0], shape)):
        return RuleOutcome(rules[0], rules[0].variants[0], QualifiedName(name))
    match = find_matching_rule(rules, call, context, receiver)
    if match is None:
        return None
    rule, arguments = match
    for variant, replacement in _list_candidates(rule, arguments, context):
        if replacement is None and not variant.remove:
            return RuleOutcome(rule, variant)
        if replacement is not None and (not rule.signature or _is_rename(replacement, arguments)):
            if not isinstance(replacement, QualifiedName) or _target_accepts_shape(replacement.name, shape):
                return RuleOutcome(rule, variant, replacement)
        elif not rule.signature or _accounts_for(variant, rule.signature, arguments):
            try:
                replacement = replacement and normalize_call(replacement)
            except NotConstantError:
                continue
            operands = [receiver, *get_ordered_arguments(call)] if receiver else get_ordered_arguments(call)
            if (replacement or context.test_site("discarded")) and effects.are_preserved(operands, replacement):
                return RuleOutcome(rule, variant, replacement, replaces_call=True)
    return None


def _target_accepts_shape(name: str, shape: CallShape) -> bool:
    signatures = get_target_signatures(name)
    return not signatures or any(accepts_shape(signature, shape) for signature in signatures)


@cache
def _get_unconditional_rename(rule: Rule, shape: CallShape) -> str | None:
    """The function that every call of this shape is renamed to, whatever it passes. Most calls have one."""
    variant, call = rule.variants[0], build_call_of_shape(shape)
    arguments = bind_arguments(rule.signature, call) if rule.signature else {}
    if rule.applies or variant.when or variant.native or not variant.new or arguments is None:
        return None
    if name := get_template_api_name(variant.new):
        return name if _target_accepts_shape(name, shape) else None
    if not (isinstance(variant.new, ast.Call) and rule.signature and _accounts_for(variant, rule.signature, arguments)):
        return None
    name = get_template_api_name(variant.new.func)
    if name is None or not all(isinstance(operand, ast.Name) for operand in get_argument_values(variant.new)):
        return None
    try:
        replacement = normalize_call(PartialEvaluator(arguments, RuleContext()).evaluate_expression(variant.new))
    except NotConstantError:
        return None
    assert isinstance(replacement, ast.Call)
    has_same_values = [
        getattr(value, "node", None) for value in get_argument_values(replacement)
    ] == get_argument_values(call)
    return name if has_same_values and get_call_shape(replacement) == shape else None


def find_rule_for_value(rules: Sequence[Rule], context: RuleContext) -> Rule | None:
    for rule in rules:
        if PartialEvaluator(get_unbound_arguments(rule.signature), context).is_provably_true(rule.applies):
            return rule
    return None


def select_for_value(rule: Rule, context: RuleContext, receiver: ast.expr | None = None) -> RuleOutcome | None:
    """For a name whose arguments are unknown: a value, a base class, or a call with `*` or `**`."""
    arguments = get_unbound_arguments(rule.signature)
    if receiver:
        arguments["self"] = SourceExpression(receiver)
    for variant, replacement in _list_candidates(rule, arguments, context):
        if replacement is None:
            return None if variant.remove else RuleOutcome(rule, variant)
        is_for_decorators = context.test_site("decorator") and "site.decorator" in variant.source.get("when", "")
        if not rule.signature or is_for_decorators or _is_rename(replacement, arguments):
            return RuleOutcome(rule, variant, normalize_call(replacement))
        if isinstance(replacement, ast.Call) and _only_forwards(rule.signature, replacement):
            return RuleOutcome(rule, variant, replacement.func)
    return None


def _only_forwards(old_signature: Signature, call: ast.Call) -> bool:
    """Whether the template's function takes the same parameters as the old one, with the same defaults."""
    signatures = get_target_signatures(call.func.name) if isinstance(call.func, QualifiedName) else ()
    if not signatures or old_signature.star or old_signature.double_star:
        return False
    values: dict[str | None, ast.expr] = dict(zip(signatures[0].positional, call.args, strict=False))
    values.update((keyword.arg, keyword.value) for keyword in call.keywords)
    forwarded_names = {name for name, value in values.items() if isinstance(value, ast.Name) and value.id == name}
    if forwarded_names != set(old_signature.names) or len(get_argument_values(call)) != len(forwarded_names):
        return False
    return all(_extends_signature(signature, old_signature) for signature in signatures)


def _extends_signature(signature: Signature, old_signature: Signature) -> bool:
    if signature.positional[: len(old_signature.positional)] != old_signature.positional:
        return False
    defaults = signature.defaults
    old_defaults = old_signature.defaults.items()
    return all(name in defaults and is_same_constant(value, defaults[name]) for name, value in old_defaults)
