"""Reviews for what only a notebook can contain: cells that are separate programs, and changes of directory."""

import ast

from paddle_upgrade.core import findings
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader.package_names import HELPERS, REMOVED, get_display_name
from paddle_upgrade.semantic.name_resolver import is_paddle_or_helper
from paddle_upgrade.syntax.comments import IGNORE
from paddle_upgrade.syntax.notebook import NotebookDocument

_EMBEDDED_PROGRAM = (
    "This cell is a separate program, which is not upgraded; save it as a file, upgrade that, and paste it back."
)
_UNKNOWN_DIRECTORY = (
    f"This notebook changes to a directory outside the project before this line; copy {HELPERS}.py to that directory."
)


def review_notebook(plan: FilePlan) -> None:
    document = plan.module.document
    assert isinstance(document, NotebookDocument)
    for line, code in document.list_embedded_programs():
        is_legacy = get_display_name(REMOVED) in code and not IGNORE.search(code)
        if is_legacy and plan.rule_filter.is_rule_enabled("marker"):
            plan.add_finding_at(line, 0, "marker", findings.REVIEW, _EMBEDDED_PROGRAM)
    _review_working_directory(plan)


def _review_working_directory(plan: FilePlan) -> None:
    """The helper module is imported after the first import of Paddle, from the working directory at that time."""
    module, names = plan.module, plan.project.names
    helper_lines = [line for line, finding in plan.findings if finding.kind == findings.HELPER]
    if not helper_lines:
        return
    aliases = module.get_nodes_of_type(ast.alias)
    paddle_aliases = [alias for alias in aliases if is_paddle_or_helper(names.resolve_import(module, alias))]
    import_line = min((alias.lineno for alias in paddle_aliases), default=min(helper_lines))
    changes = plan.project.graph.get_import_summary(module.path).working_directories
    earlier_changes = [change for change in changes if change.line <= import_line]
    if earlier_changes and earlier_changes[-1].path is None:
        statement = next(node for node in module.tree.body if (node.end_lineno or 0) >= import_line)
        plan.add_review(statement, HELPERS, _UNKNOWN_DIRECTORY)
