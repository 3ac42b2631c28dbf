"""Runs the rules and the passes over one file."""

from paddle_upgrade.core.rule_filter import RuleFilter
from paddle_upgrade.pipeline.pass_runner import run_passes
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.import_planner import ImportPlanner
from paddle_upgrade.plan.marker_matching import match_markers
from paddle_upgrade.plan.reference_planner import plan_references
from paddle_upgrade.rule_loader.package_names import is_legacy_era
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.syntax.loader import is_notebook
lazy from paddle_upgrade.plan.notebook_reviews import review_notebook


def plan_file(project: Project, module: ParsedModule, rule_filter: RuleFilter, *, add_imports: bool) -> FilePlan:
    plan = FilePlan(project, module, rule_filter)
    project.has_legacy_semantics = is_legacy_era(plan.era)
    run_passes(plan, before_rules=True)
    plan_references(plan)
    run_passes(plan, before_rules=False)
    if is_notebook(module.path):
        review_notebook(plan)
    import_planner = ImportPlanner(plan)
    import_planner.plan_removals()
    match_markers(plan)
    if add_imports:
        import_planner.plan_additions()
    return plan
