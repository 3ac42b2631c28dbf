"""The checks of what a project needs besides its Python code."""

from collections.abc import Collection, Mapping

from paddle_upgrade.core.findings import FileResult, Finding
from paddle_upgrade.core.rule_filter import RuleFilter
from paddle_upgrade.pipeline.batching import ProjectFiles
from paddle_upgrade.pipeline.former_dependencies import REQUIREMENT_RULE, find_undeclared_packages
from paddle_upgrade.pipeline.launcher_commands import LAUNCHER_RULE, find_outdated_launcher_options
from paddle_upgrade.syntax.loader import is_notebook


def check_project_files(
    projects: list[ProjectFiles],
    results: Mapping[str, FileResult],
    requirement_files: Collection[str],
    rule_filter: RuleFilter,
) -> list[Finding]:
    command_files = [*requirement_files, *filter(is_notebook, results)]
    findings = find_outdated_launcher_options(command_files) if rule_filter.is_rule_enabled(LAUNCHER_RULE) else []
    if rule_filter.is_rule_enabled(REQUIREMENT_RULE):
        for project in projects:
            eras = {path: results[path].era for path in project.files}
            findings += find_undeclared_packages(project.graph, eras, command_files, project.target)
    return findings
