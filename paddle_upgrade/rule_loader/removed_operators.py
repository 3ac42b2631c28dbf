"""The operators that some target lacks, read from rules/generated/operators.yaml."""

from functools import cache

from paddle_upgrade.rule_loader import api_categories, rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, read_yaml


@cache
def load_removed_operators() -> dict[str, list[str]]:
    """Maps each operator to the targets that still have it, oldest first."""
    return {operator: targets.split() for operator, targets in read_yaml("generated/operators.yaml").items()}


def get_operator_review(operator: str, target: str) -> str | None:
    """The text of the marker, if `target` lacks `operator`."""
    supporting_targets = load_removed_operators().get(operator)
    if supporting_targets is None or target in supporting_targets:
        return None
    action = "implement it with public functions"
    if not supporting_targets:
        return f"Operator {operator} does not exist in any supported Paddle release; {action}."
    return f"Operator {operator} does not exist in Paddle {target}; {action}, or use --target {supporting_targets[-1]}."


def get_entry_point_review(name: str, target: str) -> str | None:
    """The same for the private function that runs one operator, such as `core.ops.cos_sim`."""
    module, _, operator = name.rpartition(".")
    operator_modules = map(rule_index.get_canonical_name, api_categories.get_names("operators", "modules"))
    return get_operator_review(operator, target) if rule_index.get_canonical_name(module) in operator_modules else None


@cache
def list_legacy_operators() -> frozenset[str]:
    path = RULES_DIRECTORY / "sources" / "operators" / f"{LEGACY_RELEASE}.txt"
    return frozenset(path.read_text(encoding="utf-8").split())
