"""The sentences of the summary that say which release the code was taken for, and why."""

from collections import defaultdict
from collections.abc import Iterator

from paddle_upgrade.core.findings import FileResult
from paddle_upgrade.core.releases import CURRENT
from paddle_upgrade.report.summary import RunMode, RunSummary, format_count
from paddle_upgrade.rule_loader.package_names import LATER_ERA, SOURCE_RELEASES, is_legacy_era

_RELEASE_OPTION = f"--era with the release ({SOURCE_RELEASES[0]} to {SOURCE_RELEASES[-1]})"


def describe_source_releases(summary: RunSummary) -> Iterator[str]:
    results_by_era: dict[str, list[FileResult]] = defaultdict(list)
    for result in summary.run.results:
        if result.era:
            results_by_era[result.era].append(result)
    current_results = results_by_era.pop(CURRENT, [])
    has_evidence = results_by_era or any(result.era_reason for result in current_results)
    if current_results and not has_evidence and summary.mode is not RunMode.FILTER:
        yield (
            f"No pin, version check or API name shows an old release. If the code is for Paddle {LATER_ERA}, "
            f"pass {_RELEASE_OPTION} to keep its shapes, dtypes and values."
        )
    if not summary.changed or not results_by_era:
        return
    descriptions = (_describe_era(era, results) for era, results in sorted(results_by_era.items()))
    yield f"Detected source version: {', '.join(descriptions)}; --era overrides it."
    if any(era not in SOURCE_RELEASES and not is_legacy_era(era) for era in results_by_era):
        action = "pass" if summary.is_preview else "undo this run and pass"
        yield (
            "The exact release is unknown, so shapes, dtypes and values that differ among the candidates are not "
            f"restored; to add those edits, {action} {_RELEASE_OPTION}."
        )


def _describe_era(era: str, results: list[FileResult]) -> str:
    reason, *other_reasons = dict.fromkeys(result.era_reason for result in results)
    suffix = ", among other evidence" if other_reasons else ""
    return f"Paddle {era} ({format_count(len(results), 'file')}: {reason}{suffix})"
