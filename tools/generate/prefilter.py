"""Computes, for each API category under `uses`, the words of which a file must contain one to use that category."""

from collections.abc import Iterator

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.rule_loader import api_categories, rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, REMOVED, TARGET_RELEASES, add_package_prefix
from paddle_upgrade.rule_loader.snapshot import SnapshotEntry, load_snapshot


def _is_importable_api(entry: SnapshotEntry, classes: set[str]) -> bool:
    """A member cannot be named without its class, and nobody takes a module's own imports from deep inside Paddle."""
    owner = entry.name.rpartition(".")[0]
    is_internal_import = entry.kind == "alias" and owner.count(".") > 2 and not is_within(owner, REMOVED)
    return owner not in classes and entry.kind != "value" and not is_internal_import


def _list_known_names() -> Iterator[str]:
    for release in (LEGACY_RELEASE, *TARGET_RELEASES):
        entries = [SnapshotEntry(*line.split("\t")) for line in load_snapshot(release).lines]
        classes = {entry.name for entry in entries if entry.kind == "class"}
        yield from (entry.name for entry in entries if _is_importable_api(entry, classes))
    yield from map(add_package_prefix, rule_index.load_aliases())
    yield from (add_package_prefix(entry.name) for entry in rule_index.get_active_rules() if not entry.is_method)


def collect_words_by_feature() -> dict[str, str]:
    words: dict[str, set[str]] = {feature: set() for feature in api_categories.get_category_table("uses")}
    for name in set(_list_known_names()):
        for legacy_name in {rule_index.get_legacy_name(name, target) for target in TARGET_RELEASES}:
            for feature in api_categories.get_categories("uses", legacy_name):
                words[feature].add(name.rpartition(".")[2])
    return {feature: " ".join(sorted(feature_words)) for feature, feature_words in words.items()}
