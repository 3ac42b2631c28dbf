"""Helpers that are written from the rules themselves: a template as a function, and a module as a namespace."""

import ast
import builtins
import re
from functools import cache

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.plan.argument_binding import get_unbound_arguments
from paddle_upgrade.plan.call_normalization import normalize_call
from paddle_upgrade.plan.partial_evaluator import NotConstantError, PartialEvaluator, RuleContext
from paddle_upgrade.plan.planned_nodes import QualifiedName, find_leaves, map_operands
from paddle_upgrade.plan.variant_selection import RuleOutcome, find_rule_for_value, select_for_value
from paddle_upgrade.rule_loader import api_categories, helper_sources, rule_index
from paddle_upgrade.rule_loader.package_names import (
    CUSTOMARY_ALIASES,
    HELPERS,
    LEGACY_ERA,
    LEGACY_RELEASE,
    PACKAGE,
    REMOVED,
    add_package_prefix,
    is_helper,
)
from paddle_upgrade.rule_loader.rule import Rule, Variant
from paddle_upgrade.rule_loader.snapshot import load_snapshot


@cache
def _get_helper_name(rule: Rule) -> str:
    """Users' files hold these names, so they follow from the legacy snapshot, and not from which other rules exist."""
    *_, parent, short_name = add_package_prefix(rule.name).split(".")
    candidates = (
        f"{REMOVED}.{module}.{short_name}".replace("..", ".")
        for module in api_categories.get_category_table("helper name priority")
    )
    owner = next((candidate for candidate in candidates if load_snapshot(LEGACY_RELEASE).find_entry(candidate)), None)
    owns_short_name = owner is not None and rule_index.get_canonical_name(owner) == rule_index.get_canonical_name(
        rule.name
    )
    is_reserved = short_name in helper_sources.index_helper_sources() or hasattr(builtins, short_name)
    name = short_name if owns_short_name and not is_reserved else f"{parent}_{short_name}"
    release = re.sub(r"\W", "", rule.source.get("release", ""))
    return f"{name}_{release}" if release else name


def select_value_outcome(rule: Rule, context: RuleContext) -> RuleOutcome | None:
    """The outcome for a reference whose arguments are unknown."""
    if rule.members:
        return RuleOutcome(rule, rule.variants[0], QualifiedName(f"{HELPERS}.{_get_helper_name(rule)}"))
    outcome = select_for_value(rule, context)
    if outcome is None and (general_template := _get_general_template(rule)):
        return RuleOutcome(rule, general_template[0], QualifiedName(f"{HELPERS}.{_get_helper_name(rule)}"))
    return outcome


@cache
def _get_general_template(rule: Rule) -> tuple[Variant, ast.expr] | None:
    """The last variant, if it holds for all arguments wherever it is called from."""
    variant, parameters = rule.variants[-1], get_unbound_arguments(rule.signature)
    is_general = rule.signature and not variant.when and variant.accounted.issuperset(parameters)
    if not is_general or not variant.new or "=..." in rule.signature_text:
        return None
    try:
        return variant, normalize_call(PartialEvaluator(parameters, RuleContext()).evaluate_expression(variant.new))
    except NotConstantError:
        return None


@cache
def find_helper(name: str) -> helper_sources.HelperDefinition | None:
    """The helper of this name, whether it is in rules/helpers/ or derived."""
    if name in helper_sources.index_helper_sources():
        return helper_sources.find_definition(name)
    entries = (entry for entry in rule_index.get_active_rules() if not entry.is_method)
    for rule in (entry.rule for entry in entries if entry.name.rpartition(".")[2] in name):
        if _get_helper_name(rule) != name:
            continue
        definition = _derive_namespace(rule) if rule.members else _derive_function(rule)
        if definition:
            return definition
    return None


def is_removed_helper(name: str) -> bool:
    """Whether stored code may call the public helper `name`, which this version cannot generate."""
    if helper_sources.is_private(name) or find_helper(name):
        return False
    return name in helper_sources.load_migration().fingerprints


def list_helpers() -> list[helper_sources.HelperDefinition]:
    rules = (entry.rule for entry in rule_index.get_active_rules() if not entry.is_method)
    return list(filter(None, map(find_helper, [*helper_sources.index_helper_sources(), *map(_get_helper_name, rules)])))


def _derive_function(rule: Rule) -> helper_sources.HelperDefinition | None:
    general_template = _get_general_template(rule)
    if general_template is None:
        return None
    body, name = general_template[1], _get_helper_name(rule)
    summary = f'    """{rule.name}, with its {LEGACY_ERA} arguments."""'
    entry = load_snapshot(LEGACY_RELEASE).find_entry(add_package_prefix(rule.name))
    if entry and entry.kind == "class" and (constructor := _derive_constructor(body)):
        base, statement = constructor
        parameters = f"(self, {rule.signature_text[1:]}".replace(", )", ")")
        return _build_definition(
            name, f"class {name}({base}):\n{summary}\n\n    def __init__{parameters}:\n        {statement}", body
        )
    return _build_definition(
        name, f"def {name}{rule.signature_text}:\n{summary}\n    return {_unparse_template(body)}", body
    )


def _derive_constructor(body: ast.expr) -> tuple[str, str] | None:
    """The base class and the body of `__init__`, so that users can still subclass the API."""
    if not isinstance(body, ast.Call):
        return None
    if _is_class(body.func):
        base = _unparse_template(body.func)
        return base, "super().__init__" + _unparse_template(body).removeprefix(base)
    if body.args and _is_class(body.args[0]):  # A factory that takes the class.
        return _unparse_template(body.args[0]), f"vars(self).update(vars({_unparse_template(body)}))"
    return None


def _is_class(function: ast.expr) -> bool:
    return isinstance(function, QualifiedName) and function.name.rpartition(".")[2][0].isupper()


class _LegacyContext(RuleContext):
    def get_setting(self, name: str) -> str | None:
        return LEGACY_ERA if name == "era" else None


def _derive_namespace(rule: Rule) -> helper_sources.HelperDefinition:
    values = {}
    for member in rule.members:
        member_rule = find_rule_for_value(rule_index.get_rules(f"{rule.name}.{member}"), _LegacyContext())
        outcome = member_rule and select_value_outcome(member_rule, _LegacyContext())
        if outcome and outcome.new:
            values[member] = outcome.new
    lines = "".join(f"    {member}=lambda: {_unparse_template(value)},\n" for member, value in values.items())
    name = _get_helper_name(rule)
    source = f"# The members of {rule.name}, for lookups by name at run time.\n{name} = _LazyNamespace(\n{lines})"
    references = [QualifiedName(f"{HELPERS}._LazyNamespace"), *values.values()]
    return _build_definition(name, source, ast.List(references, ast.Load()))


def _unparse_template(node: ast.expr) -> str:
    def qualify_names(node: ast.expr, _parent: ast.AST | None = None) -> ast.expr:
        if not isinstance(node, QualifiedName):
            return map_operands(node, qualify_names)
        module = _get_import_module(node.name)
        name = CUSTOMARY_ALIASES.get(module, module) + node.name.removeprefix(module)
        return ast.Name(name.removeprefix(HELPERS + "."), ast.Load())

    return ast.unparse(qualify_names(node))


def _get_import_module(name: str) -> str:
    return next((module for module in CUSTOMARY_ALIASES if is_within(name, module)), name.partition(".")[0])


def _build_definition(name: str, source: str, code: ast.expr) -> helper_sources.HelperDefinition:
    names = {api.name for api in find_leaves(code, QualifiedName)}
    modules = {_get_import_module(qualified_name) for qualified_name in names} - {HELPERS}
    imports = {
        f"import {module}" if module == PACKAGE else f"import {module} as {CUSTOMARY_ALIASES[module]}"
        for module in modules
    }
    dependencies = {qualified_name.split(".")[1] for qualified_name in names if is_helper(qualified_name)}
    load_time_dependencies = frozenset(() if source.startswith("def ") else dependencies)
    return helper_sources.HelperDefinition(
        name, source, frozenset(dependencies), load_time_dependencies, frozenset(imports), ast.parse(source).body[0]
    )
