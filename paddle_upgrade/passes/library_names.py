"""Names that Python, numpy and the other libraries around Paddle have removed, from the tables of rules/libraries/."""

import ast
import re
import sys
from functools import cache

from paddle_upgrade.core.findings import REWRITTEN
from paddle_upgrade.plan.argument_binding import bind_arguments, has_unpacking
from paddle_upgrade.plan.call_site import CallSiteContext, is_condition_true, is_pass_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.planned_nodes import QualifiedName, SourceExpression, build_attribute, build_expression
from paddle_upgrade.plan.variant_selection import select_for_call
from paddle_upgrade.rule_loader.library_rules import LibraryEntry, load_library_index
from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.syntax.parsed_source import get_start
from paddle_upgrade.syntax.scopes import get_bound_name
lazy from paddle_upgrade.syntax.compatibility_guards import has_fallback, is_python2_guarded

_PYTHON2_RULE = "python.py2"
_PYTHON2_NOTE = "This file was written for Python 2; check its divisions of integers, and its uses of str for bytes."
_ATTRIBUTE = re.compile(r"\.(\w+)")
_IMPORTED_NAMES = re.compile(r"import (?:\([^()]*|.*)")
_IMPORT_SOURCE = re.compile(r"from (\w+)")
_WORD = re.compile(r"\w+")


def may_use_library_name(text: str) -> bool:
    index = load_library_index()
    words = {*_ATTRIBUTE.findall(text), *_IMPORT_SOURCE.findall(text)}
    words.update(_WORD.findall(" ".join(_IMPORTED_NAMES.findall(text))))
    for word in words & index.words:
        if word in index.by_name:
            return True
        for entry in index.by_attribute.get(word, ()):
            if (entry.is_method or entry.package in words) and entry.required_keyword in text:
                return True
    return any(name in text and _compile_builtin_pattern(name).search(text) for name in index.builtins)


@cache
def _compile_builtin_pattern(name: str) -> re.Pattern[str]:
    """The name comes first, so that the search can skip ahead to it."""
    return re.compile(rf"{name}(?<![\w.]{name})(?:[(),:\]]|$)", re.MULTILINE)


def rewrite_library_names(plan: FilePlan) -> None:
    module, index = plan.module, load_library_index()
    first_finding_index = len(plan.findings)
    for alias in sorted(module.get_nodes_of_type(ast.alias), key=get_start):
        _upgrade_import(plan, alias)
    for attribute in sorted(index.by_attribute.keys() & module.attributes.keys()):
        for entry in index.by_attribute[attribute]:
            if (entry.is_method or entry.package in module.text) and entry.required_keyword in module.text:
                _upgrade_attributes(plan, entry)
    for name in sorted(index.builtins.keys() & module.loads.keys()):
        for node in module.loads[name]:
            if plan.project.names.is_builtin(module, node, name) and not _may_be_star_imported(plan, name):
                _upgrade_use(plan, node, index.builtins[name])
    if any(finding.rule == _PYTHON2_RULE for _, finding in plan.findings[first_finding_index:]):
        plan.add_note(module.tree.body[0], _PYTHON2_RULE, _PYTHON2_NOTE)


def _may_be_star_imported(plan: FilePlan, name: str) -> bool:
    module, graph = plan.module, plan.project.graph
    for alias in module.bindings.get("*", ()):
        statement = module.parents[alias]
        assert isinstance(statement, ast.ImportFrom)
        source = statement.module or ""
        if path := graph.find_module(module.path, statement.level, source):
            if re.search(rf"\b{name} *=|(?:def|import) .*\b{name}\b", graph.finder.read_text(path) or ""):
                return True
        elif source.partition(".")[0] not in (PACKAGE, *sys.stdlib_module_names):
            return True
    return False


def _is_applicable(plan: FilePlan, node: ast.AST, entry: LibraryEntry) -> bool:
    if "any_era" not in entry.rule.source and not is_pass_condition_true(plan, __name__, "old"):
        return False
    if not is_condition_true(plan, entry.rule.variants[0].when):
        return False
    if entry.rule_id == _PYTHON2_RULE:
        return not is_python2_guarded(plan.module, node)
    return not has_fallback(plan.module, node, entry.member)


def _upgrade_import(plan: FilePlan, alias: ast.alias) -> None:
    index, statement = load_library_index(), plan.module.parents[alias]
    source = getattr(statement, "module", None)
    components = (f"{source}.{alias.name}" if source else alias.name).split(".")
    if index.words.isdisjoint(components):
        return
    prefixes = (".".join(components[:length]) for length in range(len(components), 0, -1))
    entry = next(filter(None, map(index.by_name.get, prefixes)), None)
    name = entry and plan.project.names.resolve_import(plan.module, alias)
    if not entry or not name or not _is_applicable(plan, alias, entry):
        return
    rule = entry.rule
    if rule.signature_text or "new" in rule.source:
        _upgrade_imported_uses(plan, alias, entry)
    elif "moved" in rule.source:
        _move_import(plan, alias, entry, rule.source["moved"] + name.removeprefix(entry.name))
    else:
        plan.add_review(alias, entry.rule_id, rule.variants[0].review)


def _move_import(plan: FilePlan, alias: ast.alias, entry: LibraryEntry, new_name: str) -> None:
    """Keeps the bound name, so that its uses need no edit."""
    statement = plan.module.parents[alias]
    assert isinstance(statement, ast.stmt)
    if not plan.is_rule_enabled(statement, entry.rule_id):
        return
    owner, _, member = new_name.rpartition(".")
    asname = None if get_bound_name(alias) == member else get_bound_name(alias)
    plan.remove_import(alias)
    if owner:
        plan.add_import(owner, member, asname=asname, after=statement)
    else:
        plan.add_import(member, asname=asname, after=statement)
    plan.add_finding(alias, entry.rule_id, REWRITTEN, f"{entry.name} becomes {entry.rule.source['moved']}")


def _upgrade_imported_uses(plan: FilePlan, alias: ast.alias, entry: LibraryEntry) -> None:
    module, rule = plan.module, entry.rule
    loads = module.loads.get(get_bound_name(alias), ())
    uses = [node for node in loads if plan.project.names.resolve_qualified_name(module, node) == entry.name]
    for node in uses:
        _upgrade_use(plan, node, entry)
    is_name_removed = not rule.signature_text or "review" in rule.source
    is_unused = all(node in plan.replacements or plan.is_dropped(node) for node in uses)
    if is_name_removed and is_unused and plan.is_rule_enabled(alias, entry.rule_id):
        plan.remove_import(alias)
        plan.add_finding(alias, entry.rule_id, REWRITTEN, f"remove the import of {entry.name}")


def _upgrade_attributes(plan: FilePlan, entry: LibraryEntry) -> None:
    module, names = plan.module, plan.project.names
    for node in module.attributes[entry.member]:
        if entry.is_method:
            # `six.iteritems(x)` and `os.path.getsize(x)` are functions of modules.
            is_method_call = module.get_parent_call(node) and not _is_imported_name(plan, node.value)
            if is_method_call and not plan.project.graph.defines_function(module.path, entry.member):
                _upgrade_use(plan, node, entry)
        elif names.resolve_qualified_name(module, node) == entry.name:
            _upgrade_use(plan, node, entry)


def _is_imported_name(plan: FilePlan, node: ast.expr) -> bool:
    while isinstance(node, ast.Attribute):
        node = node.value
    bindings = plan.project.names.get_bindings(plan.module, node) if isinstance(node, ast.Name) else []
    return any(isinstance(binding, ast.alias) and not _is_project_member(plan, binding) for binding in bindings)


def _is_project_member(plan: FilePlan, alias: ast.alias) -> bool:
    statement = plan.module.parents[alias]
    assert isinstance(statement, (ast.Import, ast.ImportFrom))
    return bool(plan.project.graph.get_loaded_files(plan.module.path, statement))


def _upgrade_use(plan: FilePlan, node: ast.Name | ast.Attribute, entry: LibraryEntry) -> None:
    if not _is_applicable(plan, node, entry):
        return
    source, call = entry.rule.source, plan.module.get_parent_call(node)
    if "without" in source:
        if call:
            _remove_keyword(plan, call, entry)
    elif entry.rule.signature_text:
        is_rewritten = call and not has_unpacking(call) and _rewrite_call(plan, call, entry)
        if not is_rewritten and "review" in source:
            plan.add_review(node, entry.rule_id, source["review"])
    elif "moved" in source:
        _move_reference(plan, node, entry)
    elif "new" in source:
        _replace_value(plan, node, entry)
    else:
        plan.add_review(node, entry.rule_id, source["review"])


def _remove_keyword(plan: FilePlan, call: ast.Call, entry: LibraryEntry) -> None:
    keyword_name = entry.rule.source["without"]
    keywords = [
        ast.keyword(item.arg, SourceExpression(item.value)) for item in call.keywords if item.arg != keyword_name
    ]
    if len(keywords) < len(call.keywords):
        arguments: list[ast.expr] = [SourceExpression(value, index) for index, value in enumerate(call.args)]
        replacement = ast.Call(SourceExpression(call.func), arguments, keywords)
        plan.replace_and_report(call, replacement, entry.rule_id, f"{entry.name} no longer takes {keyword_name}")


def _rewrite_call(plan: FilePlan, call: ast.Call, entry: LibraryEntry) -> bool:
    """Returns whether the entry has a rewrite for these arguments."""
    rule = entry.rule
    assert rule.signature
    if "moved" in rule.source:
        is_match = bind_arguments(rule.signature, call) is not None
        if is_match:
            _move_reference(plan, call.func, entry)
        return is_match
    receiver = call.func.value if entry.is_method and isinstance(call.func, ast.Attribute) else None
    outcome = select_for_call([rule], call, CallSiteContext(plan, call.func), plan.effects, receiver)
    if outcome is None or outcome.new is None:
        return False
    node = call if outcome.replaces_call else call.func
    plan.replace_and_report(node, outcome.new, entry.rule_id, f"{entry.name} was removed or takes other arguments")
    return True


def _replace_value(plan: FilePlan, node: ast.expr, entry: LibraryEntry) -> None:
    module, replacement = plan.module, entry.rule.source["new"]
    scope = module.find_owning_scope(module.get_scope(node), replacement)
    bindings = scope.bindings[replacement] if scope else []
    meanings = {plan.project.names.resolve_qualified_name(module, binding) for binding in bindings}
    if meanings <= {entry.name, f"builtins.{replacement}", f"six.moves.{replacement}"}:
        plan.replace_and_report(
            node, build_expression(replacement), entry.rule_id, f"{entry.name} becomes {replacement}"
        )
    else:
        message = f"{entry.name} was removed, and {replacement} is shadowed here; use builtins.{replacement}."
        plan.add_review(node, entry.rule_id, message)


def _move_reference(plan: FilePlan, node: ast.expr, entry: LibraryEntry) -> None:
    new_name = entry.rule.source["moved"]
    replacement = _build_reference(plan, node, new_name)
    plan.replace_and_report(node, replacement, entry.rule_id, f"{entry.name} becomes {new_name}")


def _build_reference(plan: FilePlan, node: ast.expr, name: str) -> ast.expr:
    """Starts from a module that `node` goes through, or else from an import of the package, new or existing."""
    module, names = plan.module, plan.project.names
    owner = node
    while isinstance(owner, ast.Attribute):
        owner = owner.value
        prefix = f"{names.resolve_qualified_name(module, owner)}."
        if name.startswith(prefix):
            return _append_attributes(SourceExpression(owner), name.removeprefix(prefix).split("."))
    package, *attributes = name.split(".")
    scope = module.find_owning_scope(module.get_scope(node), package)
    if scope and all(names.resolve_qualified_name(module, binding) == package for binding in scope.bindings[package]):
        return _append_attributes(ast.Name(package), attributes)
    return QualifiedName(name)


def _append_attributes(owner: ast.expr, attributes: list[str]) -> ast.expr:
    for attribute in attributes:
        owner = build_attribute(owner, attribute)
    return owner
