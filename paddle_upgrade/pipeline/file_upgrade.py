"""Runs the plan and rewrite stages on one file."""

from typing import NamedTuple

from paddle_upgrade.core.findings import FileResult, make_error_finding
from paddle_upgrade.core.rule_filter import RuleFilter
from paddle_upgrade.pipeline.file_planner import plan_file
from paddle_upgrade.plan.reexports import find_reexported_names, find_removed_exports
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.document import SourceError
lazy from paddle_upgrade.rewrite.file_rewriter import rewrite_file


class UpgradeOptions(NamedTuple):
    """The fields of Settings that apply to a single file."""

    rule_filter: RuleFilter
    rewrite: bool
    raise_faults: bool


def upgrade_file(project: Project, path: str, options: UpgradeOptions) -> FileResult:
    try:
        return _plan_and_rewrite(project, path, options)
    except SourceError as error:
        summary = project.graph.get_import_summary(path)
        if summary.is_readable and not summary.mentions_package:  # An invalid file is reported only if it uses Paddle.
            return FileResult(path)
        return FileResult(path, [make_error_finding(path, str(error), error.line, error.cell)])
    except RecursionError:
        return FileResult(
            path, [make_error_finding(path, "not modified: the code is nested too deeply; simplify or exclude it")]
        )
    except Exception as error:
        if options.raise_faults:
            raise
        message = f"not modified: internal error: {error!r}; set PADDLE_UPGRADE_DEBUG=1 for a traceback"
        return FileResult(path, [make_error_finding(path, message)])
    finally:
        project.trim_cache()


def _plan_and_rewrite(project: Project, path: str, options: UpgradeOptions) -> FileResult:
    plan = plan_file(project, project.get_module(path), options.rule_filter, add_imports=options.rewrite)
    reexported_names = find_reexported_names(plan)
    findings = [finding for _, finding in plan.findings]
    result = FileResult(path, findings, is_finished=not plan.has_disabled_edits, passed_on=reexported_names)
    result.era, result.era_reason = plan.source_era
    if options.rewrite and (plan.replacements or plan.statements or plan.stale_markers):
        new, result.findings_after = rewrite_file(plan)
        if new != plan.module.data:
            result.old, result.new = plan.module.data, new
            result.removed_exports = find_removed_exports(plan)
    result.helpers = frozenset(plan.helpers | plan.offered_helpers)
    if result.helpers and options.rewrite:
        result.helper_directories = plan.helper_location.directories
    return result
