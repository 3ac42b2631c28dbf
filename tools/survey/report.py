"""Builds the figures in the guide, and the page of differences that have no rule or marker."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from tools.survey.differences import Difference, format_upgrades, read_differences
from tools.survey.dispositions import KINDS, Disposition, find_disposition, load_dispositions
from tools.survey.probes import DATA_DIRECTORY

COUNTS_PATH = DATA_DIRECTORY / "counts.json"
_GUIDE_PATH = Path(__file__).resolve().parents[2] / "docs" / "paddle-2.md"
_LIST_PATH = _GUIDE_PATH.with_name("paddle-2-survey.md")
_FIGURES = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)

_COUNT_LABELS = {
    "signatures": "Public APIs whose names and signatures are compared",
    "executed APIs": "APIs, operators and private operators that are run",
    "calls": "Calls that run on a source release",
    "programs": "Whole docstring examples that run on a source release",
}


def _format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", r"\|") for cell in line) + " |" for line in lines)


def _format_apis(differences: Iterable[Difference]) -> str:
    return ", ".join(f"`{api}`" for api in dict.fromkeys(difference.api for difference in differences))


def _format_totals(groups: dict[Disposition, list[Difference]]) -> str:
    counts = Counter((difference.aspect, key.kind) for key, group in groups.items() for difference in group)
    rows: list[list[object]] = []
    for aspect in sorted({aspect for aspect, _ in counts}):
        kind_counts = [counts[aspect, kind] for kind in KINDS]
        rows.append([aspect, sum(kind_counts), *kind_counts])
    totals = [sum(len(group) for key, group in groups.items() if key.kind == kind) for kind in KINDS]
    rows.append(["**all**", sum(totals), *totals])
    return _format_table(["Aspect", "Differences", *map(str.capitalize, KINDS)], rows)


def _format_groups(groups: dict[Disposition, list[Difference]], kind: str, heading: str) -> str:
    rows = []
    for disposition, group in groups.items():
        if disposition.kind == kind:
            upgrades = frozenset(upgrade for difference in group for upgrade in difference.upgrades)
            rows.append([disposition.text, len(group), f"`{format_upgrades(upgrades)}`", _format_apis(group)])
    return _format_table([heading, "Differences", "Sources>targets", "APIs"], rows)


def build_pages() -> dict[Path, str]:
    dispositions = load_dispositions()
    groups = defaultdict[Disposition, list[Difference]](list, {disposition: [] for disposition in dispositions})
    for difference in read_differences():
        if disposition := find_disposition(difference, dispositions):
            groups[disposition].append(difference)
    counts = json.loads(COUNTS_PATH.read_text(encoding="utf-8"))
    count_rows = [(label, f"{counts[key]:,}") for key, label in _COUNT_LABELS.items()]
    figures = f"\n{_format_table(['Compared', 'Count'], count_rows)}\n\n{_format_totals(groups)}\n\n"
    sections = [
        "# Differences without a rule or marker",
        "Written by `python -m tools.survey report`. [Code for Paddle 2](paddle-2.md#the-survey) gives the method.",
        "## Open",
        "The tool neither rewrites nor marks these.",
        _format_groups(groups, "open", "Difference"),
        "## No rule or marker needed",
        _format_groups(groups, "reason", "Reason"),
    ]
    guide = _FIGURES.sub(lambda _: figures, _GUIDE_PATH.read_text(encoding="utf-8"))
    return {_GUIDE_PATH: guide, _LIST_PATH: "\n\n".join(sections) + "\n"}
