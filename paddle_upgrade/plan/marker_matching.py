"""Matches the reviews of this run with the markers that earlier runs wrote."""

from paddle_upgrade.core import findings
from paddle_upgrade.plan.file_plan import FilePlan, StatementEdit

_RULE = "marker"


def match_markers(plan: FilePlan) -> None:
    """Cancels each planned marker that the file already has, and reports the markers that match no review.

    Releases reword messages, so a marker with unknown text stands for the reviews of its statement.
    """
    comments = plan.module.comments
    if not comments.markers:
        return
    reviewed = {statement: edit for statement, edit in plan.statements.items() if edit.markers}
    exact_lines: set[int] = set()
    for statement, edit in reviewed.items():
        messages = {line: comments.markers[line][1] for line in comments.get_marker_lines(statement)}
        exact_lines.update(line for line, message in messages.items() if message in edit.markers)
        edit.markers = [message for message in edit.markers if message not in messages.values()]
    plan.stale_markers -= exact_lines

    unknown_lines = comments.markers.keys() - exact_lines - plan.stale_markers
    reworded_lines: set[int] = set()
    for statement, edit in reviewed.items():
        if candidates := [line for line in comments.get_marker_lines(statement) if line in unknown_lines]:
            reworded_lines.update(candidates[: len(edit.markers)])
            edit.markers.clear()
        if edit == StatementEdit() and not plan.with_blocks:
            del plan.statements[statement]

    if plan.rule_filter.is_rule_enabled(_RULE):
        for line in sorted(unknown_lines - reworded_lines):
            column, message = comments.markers[line]
            plan.add_finding_at(line, column, _RULE, findings.REVIEW, message)
