"""The differences that the survey finds, and their stored form."""

import csv
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tools.survey.probes import BASE_CLASS, DATA_DIRECTORY

DIFFERENCES_PATH = DATA_DIRECTORY / "differences.tsv"

type Upgrades = frozenset[tuple[str, str]]
"""Pairs of a source release and a target."""


class Difference(NamedTuple):
    api: str
    aspect: str
    input_class: str
    upgrades: Upgrades
    summary: str
    probe: str
    """One probe that shows the difference. Empty for a signature or a whole docstring example."""


def _is_implied(difference: Difference, merged: dict[tuple[str, str, str], Difference]) -> bool:
    """Whether a more ordinary input class shows the same aspect in the same upgrades."""
    for input_class in (BASE_CLASS, "example", difference.input_class.partition(" ")[0]):
        if input_class == difference.input_class:
            break
        general = merged.get((difference.api, difference.aspect, input_class))
        if general and difference.upgrades <= general.upgrades:
            return True
    return False


def merge_differences(differences: Iterable[Difference]) -> list[Difference]:
    """One difference for each API, aspect and input class that no other implies."""
    groups = defaultdict[tuple[str, str, str], list[Difference]](list)
    for difference in differences:
        groups[difference.api, difference.aspect, difference.input_class].append(difference)
    merged = {}
    for key, group in sorted(groups.items()):
        upgrades = frozenset(upgrade for difference in group for upgrade in difference.upgrades)
        # The stored probe is the shortest that shows the difference in the last upgrade.
        candidates = [difference for difference in group if max(upgrades) in difference.upgrades]
        merged[key] = min(candidates, key=lambda difference: len(difference.probe))._replace(upgrades=upgrades)
    return [difference for difference in merged.values() if not _is_implied(difference, merged)]


def format_upgrades(upgrades: Upgrades) -> str:
    """For example `2.4>2.6 2.5,2.6>3.0,3.1`."""
    targets_by_source = defaultdict[str, list[str]](list)
    for source, target in sorted(upgrades):
        targets_by_source[source].append(target)
    sources_by_targets = defaultdict[str, list[str]](list)
    for source, targets in targets_by_source.items():
        sources_by_targets[",".join(targets)].append(source)
    return " ".join(f"{','.join(sources)}>{targets}" for targets, sources in sources_by_targets.items())


def parse_upgrades(text: str) -> Upgrades:
    groups = (group.split(">") for group in text.split())
    return frozenset(
        (source, target)
        for sources, targets in groups
        for source in sources.split(",")
        for target in targets.split(",")
    )


def write_differences(differences: Iterable[Difference]) -> None:
    with DIFFERENCES_PATH.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, dialect="excel-tab", lineterminator="\n")
        writer.writerow(Difference._fields)
        for difference in differences:
            writer.writerow((difference._asdict() | {"upgrades": format_upgrades(difference.upgrades)}).values())


def read_differences() -> list[Difference]:
    with DIFFERENCES_PATH.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, dialect="excel-tab")
    return [
        Difference(api, aspect, input_class, parse_upgrades(upgrades), summary, probe)
        for api, aspect, input_class, upgrades, summary, probe in rows
    ]
