"""The planned edits of one file. The rules and the passes add them; the rewrite stage applies them."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from paddle_upgrade.core import findings
from paddle_upgrade.core.findings import Finding
from paddle_upgrade.core.releases import CURRENT, is_release
from paddle_upgrade.core.rule_filter import RuleFilter
from paddle_upgrade.plan.helper_location import HelperLocation, find_helper_location
from paddle_upgrade.plan.planned_nodes import (
    QualifiedName,
    SourceExpression,
    SourceStatement,
    build_import,
    find_leaves,
    get_subexpressions,
)
from paddle_upgrade.plan.side_effects import SideEffectAnalysis, find_source_parts
from paddle_upgrade.rule_loader.package_names import LATER_ERA, OLDEST_TARGET, is_helper
from paddle_upgrade.semantic.era_inference import InferredEra
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.syntax.parsed_source import Statement, get_end, get_start
from paddle_upgrade.syntax.traversal import walk_nodes


@dataclass
class StatementEdit:
    """The edits of one statement, apart from the replacements of its expressions."""

    before: list[ast.stmt] = field(default_factory=list)
    after: list[ast.stmt] = field(default_factory=list)
    removed: bool = False
    is_moved: bool = False
    removed_aliases: set[ast.alias] = field(default_factory=set)
    markers: list[str] = field(default_factory=list)
    """The messages of the review markers to add."""


@dataclass
class WithBlock:
    """A new `with context:` around consecutive statements of one block."""

    statements: Sequence[ast.stmt]
    context: ast.expr


class FilePlan:
    def __init__(self, project: Project, module: ParsedModule, rule_filter: RuleFilter) -> None:
        self.project = project
        self.module = module
        self.rule_filter = rule_filter
        self.references = get_references(project.names, module)
        self.effects = SideEffectAnalysis(project.names, module)
        self.replacements: dict[ast.expr, list[ast.expr]] = {}
        """Each replacement of a node applies to the result of the previous one."""
        self.statements: dict[Statement, StatementEdit] = {}
        self.with_blocks: list[WithBlock] = []
        self.stale_markers: set[int] = set()
        """The lines of the markers to remove."""
        self.spellings: dict[QualifiedName, str] = {}
        """The dotted name that refers to each planned name, given the imports of the file."""
        self.helpers: set[str] = set()
        self.offered_helpers: set[str] = set()
        """Helpers for the file's callers, which the file itself does not use."""
        self.findings: list[tuple[int, Finding]] = []
        """Each with its line in the text of the module."""
        self.has_disabled_edits = False
        """Whether --select or --ignore disabled an edit."""
        self._dropped_nodes: set[ast.AST] = set()

    @cached_property
    def source_era(self) -> InferredEra:
        return self.project.eras.infer_era(self.module.path)

    @cached_property
    def era(self) -> str:
        """The release whose behaviour the code expects now."""
        return OLDEST_TARGET if self._leaves_later_era else self.source_era.label

    @cached_property
    def _leaves_later_era(self) -> bool:
        """Whether an earlier run upgraded the file within the later era, and this run has a newer target."""
        project = self.project
        if project.state.target != OLDEST_TARGET or project.target == OLDEST_TARGET:
            return False
        return is_release(self.source_era.label, "==", LATER_ERA) and project.is_finished(self.module.path)

    @cached_property
    def is_old(self) -> bool:
        """Whether code with no legacy name in it, such as `a / b`, still has its old meaning."""
        return self.era != CURRENT and (self._leaves_later_era or not self.project.is_finished(self.module.path))

    @cached_property
    def is_retargeted(self) -> bool:
        """Whether an earlier run upgraded the file for another target."""
        return self.era != CURRENT and self.project.state.target not in (None, self.project.target)

    @cached_property
    def is_static(self) -> bool:
        return self.project.programs.is_static(self.module.path, self.era)

    @cached_property
    def is_dynamic(self) -> bool:
        return self.project.programs.is_dynamic(self.module.path, self.era)

    @cached_property
    def helper_location(self) -> HelperLocation:
        return find_helper_location(self.project, self.module.path)

    def is_dropped(self, node: ast.AST) -> bool:
        """Whether an edit that is already planned deletes the node."""
        return node in self._dropped_nodes

    def is_rule_enabled(self, node: ast.AST, *rules: str) -> bool:
        if self.is_dropped(node) or self.module.comments.is_ignored(node):
            return False
        is_enabled = self.rule_filter.is_rule_enabled(*rules)
        self.has_disabled_edits |= not is_enabled
        return is_enabled

    def add_finding(self, node: ast.AST, rule: str, kind: str, message: str, differs: str = "") -> None:
        line = getattr(node, "lineno", 1)
        column = self.module.get_character_column(line, getattr(node, "col_offset", 0))
        self.add_finding_at(line, column, rule, kind, message, differs)

    def add_finding_at(self, line: int, column: int, rule: str, kind: str, message: str, differs: str = "") -> None:
        cell, cell_line = self.module.document.locate_line(line)
        finding = Finding(self.module.path, cell, cell_line, column + 1, rule, kind, message, differs)
        self.findings.append((line, finding))

    def replace_and_report(self, node: ast.expr, replacement: ast.expr, rule: str, message: str) -> None:
        """Plans and reports one replacement, unless `rule` is disabled at `node`."""
        if self.is_rule_enabled(node, rule):
            self.replace_node(node, replacement)
            self.add_finding(node, rule, _get_edit_kind(replacement), message)

    def replace_node(self, node: ast.expr, replacement: ast.expr) -> None:
        self.replacements.setdefault(node, []).append(replacement)
        if not isinstance(replacement, QualifiedName) or isinstance(node, ast.Call):
            self._drop_unused_children(node, set(find_source_parts(replacement)))

    def _drop_unused_children(self, node: ast.AST, reused_nodes: set[ast.expr]) -> None:
        if node in reused_nodes:
            return
        for child in get_subexpressions(node):
            if child not in reused_nodes and isinstance(child, ast.expr):
                start, end = get_start(child), get_end(child)
                if any(start <= get_start(reused) < end for reused in reused_nodes):
                    self._drop_unused_children(child, reused_nodes)
                else:
                    self._drop_node(child)

    def _drop_node(self, node: ast.AST) -> None:
        while isinstance(node, ast.Attribute):  # Most dropped nodes are dotted names, which need no traversal.
            self._dropped_nodes.add(node)
            node = node.value
        self._dropped_nodes.update([node] if isinstance(node, ast.Name) else walk_nodes(node))

    def edit_statement(self, node: ast.AST) -> StatementEdit:
        return self.statements.setdefault(self.module.get_enclosing_statement(node), StatementEdit())

    def remove_statement(self, statement: ast.stmt) -> None:
        self.edit_statement(statement).removed = True
        self._drop_node(statement)

    def insert_before(self, anchor: ast.stmt, *statements: ast.stmt) -> None:
        """`statements` come from `build_statements`. They follow those inserted before `anchor` earlier."""
        self.edit_statement(anchor).before.extend(statements)

    def insert_after(self, anchor: ast.stmt, *statements: ast.stmt) -> None:
        """If `anchor` is a compound statement, `statements` follow its last block."""
        self.edit_statement(anchor).after.extend(statements)

    def replace_statement(self, statement: ast.stmt, *replacements: ast.stmt) -> None:
        """`statement` is a simple statement. Its expressions that `replacements` reuse keep their own edits."""
        edit = self.edit_statement(statement)
        edit.removed = True
        edit.after[:0] = replacements
        reused_nodes = {leaf.node for planned in replacements for leaf in find_leaves(planned, SourceExpression)}
        self._drop_unused_children(statement, reused_nodes)

    def move_statement(self, statement: ast.stmt, *, after: ast.stmt) -> None:
        """`statement` is a simple statement. The edits of its expressions move with it."""
        edit = self.edit_statement(statement)
        edit.removed = edit.is_moved = True
        self.insert_after(after, SourceStatement(statement))

    def wrap_statements(self, statements: Sequence[ast.stmt], context: ast.expr) -> None:
        """Puts consecutive `statements` of one block under `with context:`, with all that is inserted next to them.

        Two wrapped ranges must be disjoint or nested.
        """
        self.edit_statement(statements[0])
        self.with_blocks.append(WithBlock(statements, context))

    def remove_import(self, alias: ast.alias) -> None:
        self.edit_statement(alias).removed_aliases.add(alias)

    def add_import(self, module: str, name: str | None = None, *, asname: str | None = None, after: ast.stmt) -> None:
        """Requests `import module` or `from module import name`; it is lazy if `after` is a lazy import.

        The packages that templates name (`paddle`, `helpers`, `np`) are imported without a request.
        """
        requested = build_import(module, name, asname)
        requested.is_lazy = getattr(after, "is_lazy", False)
        inserted = self.edit_statement(after).after
        for statement in inserted:
            if name and isinstance(statement, ast.ImportFrom) and statement.module == module:
                statement.names += requested.names
                return
        inserted.append(requested)

    def insert_statement(
        self, anchor: ast.stmt, code: ast.expr | ast.stmt, rule: str, message: str, *, before: bool = False
    ) -> None:
        """Plans and reports one new statement after `anchor`, or before it, unless `rule` is disabled there."""
        if self.is_rule_enabled(anchor, rule):
            insert = self.insert_before if before else self.insert_after
            insert(anchor, ast.Expr(code) if isinstance(code, ast.expr) else code)
            self.add_finding(anchor, rule, _get_edit_kind(code), message)

    def add_review(self, node: ast.AST, rule: str, message: str) -> None:
        """Marks the statement of `node`, unless `rule` is disabled there. `message` reads `reason; action.`"""
        if self.is_rule_enabled(node, rule):
            self.add_marker(node, rule, message)

    def add_marker(self, node: ast.AST, rule: str, message: str) -> None:
        markers = self.edit_statement(node).markers
        if message not in markers:
            markers.append(message)
        self.add_finding(node, rule, findings.REVIEW, message)

    def add_note(self, node: ast.AST, rule: str, message: str) -> None:
        if self.is_rule_enabled(node, rule):
            self.add_finding(node, rule, findings.NOTE, message)


def uses_helper(code: ast.AST) -> bool:
    return any(is_helper(leaf.name) for leaf in find_leaves(code, QualifiedName))


def _get_edit_kind(code: ast.AST) -> str:
    return findings.HELPER if uses_helper(code) else findings.REWRITTEN
