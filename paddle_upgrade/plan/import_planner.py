"""Removes the imports that the target cannot run, and adds those that the planned code needs."""

import ast
from collections import defaultdict
from functools import cached_property

from paddle_upgrade.core import findings
from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.plan.call_site import CallSiteContext
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.name_qualifier import NameQualifier
from paddle_upgrade.plan.planned_nodes import QualifiedName, SourceExpression, find_leaves
from paddle_upgrade.plan.rule_dispatch import select_outcome
from paddle_upgrade.plan.unsupported_references import build_placeholder
from paddle_upgrade.rule_loader.package_names import HELPERS, PACKAGE, REMOVED, get_display_name
from paddle_upgrade.semantic.file_features import is_legacy
from paddle_upgrade.semantic.name_resolver import is_legacy_module, is_paddle_or_helper, is_removed
from paddle_upgrade.semantic.parsed_module import ApiReference
from paddle_upgrade.syntax.ast_matchers import get_assigned_value, get_declared_exports, is_none
from paddle_upgrade.syntax.parsed_source import get_start
from paddle_upgrade.syntax.scopes import get_bound_name

_STAR_EXPORT_REVIEW = "This package re-exported all names of {}; export those that code outside the project uses."
_EXPORT_REVIEW = "{} was removed, and other modules may import it from this one; replace those uses."


def get_import_rule(name: str) -> str:
    return f"{get_display_name(REMOVED) if is_removed(name) else PACKAGE}.import"


class ImportPlanner:
    def __init__(self, plan: FilePlan) -> None:
        self._plan = plan
        self._module = module = plan.module
        self._names = names = plan.project.names
        self._references_by_binding: dict[ast.AST, list[ApiReference]] = defaultdict(list)
        for reference in plan.references:
            for binding in reference.bindings:
                self._references_by_binding[binding].append(reference)
        self._removed_aliases: dict[ast.alias, ast.expr | None] = {}
        """Each with the value to assign to its name, if that must stay bound."""
        self._unresolved_loads: dict[str, list[ast.Name]] = {}
        self._remaining_targets: dict[ast.Delete, list[ast.expr]] = {}
        self._paddle_aliases: dict[ast.alias, str] = {}
        for alias in sorted(module.get_nodes_of_type(ast.alias), key=get_start):
            name = names.resolve_import(module, alias)
            if name and is_paddle_or_helper(name):
                self._paddle_aliases[alias] = name
        self._obsolete_aliases = {
            alias for alias, name in self._paddle_aliases.items() if self._is_obsolete(alias, name)
        }

    def plan_removals(self) -> None:
        for alias in sorted(self._obsolete_aliases, key=get_start):
            for reference in self._find_remaining_uses(alias):
                # `import paddle.fluid` also bound `paddle`.
                root_name = self._names.resolve_qualified_name(self._module, reference.root) or PACKAGE
                self._plan.replacements[reference.root] = [QualifiedName(root_name)]
        removable_aliases = {
            alias: name
            for alias, name in self._paddle_aliases.items()
            if alias in self._obsolete_aliases or self._is_unused(alias, name)
        }
        self._removed_aliases = {alias: self._remove_import(alias, name) for alias, name in removable_aliases.items()}

    def plan_additions(self) -> None:
        """Plans the code that replaces the removed imports. No finding depends on it."""
        plan, qualifier = self._plan, self._qualifier
        for alias, value in self._removed_aliases.items():
            statement, bound_name = self._module.get_enclosing_statement(alias), get_bound_name(alias)
            if isinstance(self._module.parents[statement], ast.Try):
                qualifier.preserve_availability_check(statement)
            if value:
                self._qualify_names(qualifier, value, statement, after=True)
                plan.edit_statement(alias).after.append(ast.Assign([ast.Name(bound_name)], value))
            elif bound_name != PACKAGE and bound_name not in qualifier.member_imports:
                self._remove_deletions(alias)
                self._rename_fallbacks(alias)
        for anchor, imports, is_before in qualifier.list_new_imports():
            edit = plan.edit_statement(anchor)
            inserted_statements = edit.before if is_before else edit.after
            inserted_statements[:0] = imports

    @cached_property
    def _references_by_node(self) -> dict[ast.AST, ApiReference]:
        return {node: reference for reference in self._plan.references for node in (reference.node, reference.root)}

    def _find_remaining_uses(self, alias: ast.alias) -> list[ApiReference]:
        """The uses of `alias` that no edit removes."""
        plan, references = self._plan, self._references_by_binding[alias]
        return [use for use in references if use.node not in plan.replacements and not plan.is_dropped(use.node)]

    def _is_obsolete(self, alias: ast.alias, name: str) -> bool:
        """Whether `alias` imports a name that the target lacks, and no remaining code needs it."""
        name = name.removesuffix(".*")
        if not is_legacy(name, self._plan.project.target):
            return False
        is_needed = any(is_within(use.name, name) for use in self._find_remaining_uses(alias))
        return not is_needed and self._plan.is_rule_enabled(alias, get_import_rule(name))

    def _is_unused(self, alias: ast.alias, name: str) -> bool:
        """Whether the edits remove the last use of an import that still works."""
        if name in (PACKAGE, HELPERS) or not self._references_by_binding[alias] or self._find_remaining_uses(alias):
            return False
        return alias not in self._qualifier.reused_aliases and not self._must_stay_bound(alias)

    @cached_property
    def _qualifier(self) -> NameQualifier:
        """Qualifies all planned names on first use. Few findings need that, so --check mostly skips it."""
        plan, references = self._plan, self._references_by_node
        qualifier = NameQualifier(plan, self._obsolete_aliases)
        for node in sorted(plan.replacements, key=get_start):
            reference = references.get(node) or references.get(getattr(node, "func", node))
            for replacement in plan.replacements[node]:
                self._qualify_names(qualifier, replacement, node, reference)
        for statement, edit in list(plan.statements.items()):
            for inserted in edit.before:
                self._qualify_names(qualifier, inserted, statement)
            for inserted in edit.after:
                self._qualify_names(qualifier, inserted, statement, after=True)
        for block in plan.with_blocks:
            self._qualify_names(qualifier, block.context, block.statements[0])
        return qualifier

    def _qualify_names(
        self,
        qualifier: NameQualifier,
        planned_code: ast.AST,
        node: ast.AST,
        reference: ApiReference | None = None,
        *,
        after: bool = False,
    ) -> None:
        for leaf in find_leaves(planned_code, QualifiedName):
            self._plan.spellings[leaf] = qualifier.qualify_name(leaf.name, node, reference, after=after)
            if leaf.name.startswith(HELPERS + "."):
                self._plan.helpers.add(leaf.name.split(".")[1])

    def _remove_import(self, alias: ast.alias, name: str) -> ast.expr | None:
        """Returns the value to assign to the imported name, if that must stay bound."""
        plan, rule = self._plan, get_import_rule(name)
        bound_name, module_name = get_bound_name(alias), name.removesuffix(".*")
        plan.remove_import(alias)
        plan.add_finding(alias, rule, findings.IMPORT, f"remove the import of {module_name}")
        if bound_name == "*" and self._is_package_init and get_declared_exports(self._module) is None:
            plan.add_marker(alias, rule, _STAR_EXPORT_REVIEW.format(get_display_name(module_name)))
        if bound_name == PACKAGE or not self._must_stay_bound(alias) or bound_name in self._qualifier.member_imports:
            return None
        return self._build_rebinding_value(alias, name)

    @property
    def _is_package_init(self) -> bool:
        return self._module.path.endswith("__init__.py")

    def _remove_deletions(self, alias: ast.alias) -> None:
        """`del fluid` would fail without the import."""
        plan, module, bound_name = self._plan, self._module, get_bound_name(alias)
        for deletion in module.get_nodes_of_type(ast.Delete):
            if module.get_scope(deletion) is not module.get_scope(alias):
                continue
            if any(getattr(target, "id", None) == bound_name for target in deletion.targets):
                targets = self._remaining_targets.get(deletion, deletion.targets)
                targets = [target for target in targets if getattr(target, "id", None) != bound_name]
                self._remaining_targets[deletion] = targets
                plan.remove_statement(deletion)
                replacement = ast.Delete([SourceExpression(target) for target in targets])
                plan.edit_statement(deletion).after = [replacement] if targets else []

    def _rename_fallbacks(self, alias: ast.alias) -> None:
        """Once `fluid is None` becomes `paddle is None`, the fallback `fluid = None` must assign `paddle`."""
        plan, module = self._plan, self._module
        bare_uses = [use.node for use in self._references_by_binding[alias] if use.node is use.root]
        replacements = [plan.replacements[node][0] for node in bare_uses if node in plan.replacements]
        if not any(isinstance(node, QualifiedName) and node.name == PACKAGE for node in replacements):
            return
        for target in module.bindings[get_bound_name(alias)]:
            if isinstance(target, ast.Name) and is_none(get_assigned_value(module, target)):
                package = QualifiedName(PACKAGE)
                plan.replacements[target] = [package]
                self._qualify_names(self._qualifier, package, module.get_enclosing_statement(alias), after=True)

    def _must_stay_bound(self, alias: ast.alias) -> bool:
        """Whether the name is exported, or is read where another binding may also reach."""
        module, bound_name = self._module, get_bound_name(alias)
        if bound_name == "*":
            return False
        if bound_name not in self._unresolved_loads:
            loads = module.loads.get(bound_name, ())
            self._unresolved_loads[bound_name] = [load for load in loads if load not in self._references_by_node]
        if any(alias in self._names.get_bindings(module, load) for load in self._unresolved_loads[bound_name]):
            return True
        exports = get_declared_exports(module)
        if exports is not None:
            return bound_name in exports
        is_reexport = self._is_package_init and not self._references_by_binding[alias] and module.runs_on_import(alias)
        return is_reexport and not is_legacy_module(self._names.resolve_symbol(module, alias))

    def _build_rebinding_value(self, alias: ast.alias, name: str) -> ast.expr:
        outcome = select_outcome(self._plan, alias, name, CallSiteContext(self._plan, alias))
        review = outcome.review if outcome else _EXPORT_REVIEW.format(get_display_name(name))
        if review:
            self._plan.add_marker(alias, get_import_rule(name), review)
        return outcome.new if outcome and outcome.new else build_placeholder(get_display_name(name))
