"""Joins the operator registries in rules/sources/operators/ into the table of removed operators."""

from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, OLDEST_TARGET, TARGET_RELEASES
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY


def _read_rows(file_name: str) -> list[list[str]]:
    lines = (RULES_DIRECTORY / "sources" / "operators" / file_name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def read_registry(release: str) -> set[str]:
    return {row[0] for row in _read_rows(f"{release}.txt")}


def find_removed_operators(
    legacy_registry: set[str], target_registries: dict[str, set[str]], listed_statuses: dict[str, str]
) -> dict[str, str]:
    """Maps each legacy or listed operator that some target lacks to the targets that have it."""
    table = {}
    for name in sorted(legacy_registry | listed_statuses.keys()):
        targets = [target for target, registry in target_registries.items() if name in registry]
        if len(targets) == len(target_registries):
            continue
        if OLDEST_TARGET in targets or name in legacy_registry:
            table[name] = " ".join(targets)
        elif not targets and listed_statuses[name] == "deleted":
            # The registries come from CPU builds, so an operator that is in none of them belongs to another device.
            # Only the list, which postdates the oldest target, can show that it was deleted.
            table[name] = OLDEST_TARGET
    return table


def build_operator_table() -> dict[str, str]:
    target_registries = {target: read_registry(release) for target, release in TARGET_RELEASES.items()}
    listed_statuses = {row[0]: row[1] for row in _read_rows("listed.txt")}
    return find_removed_operators(read_registry(LEGACY_RELEASE), target_registries, listed_statuses)
