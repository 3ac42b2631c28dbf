"""Runs every probe on every release, and reduces the observations to differences."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tools.survey import comparison, probes
from tools.survey.differences import Difference, merge_differences
from tools.survey.docstrings import extract_examples, is_excluded
from tools.survey.execution import Job, Outcome, compute_job_key, run_batches
from tools.survey.probes import Api, Probe

RELEASES = ("2.4.2", "2.5.2", "2.6.2", "3.0.0", "3.1.1", "3.2.2", "3.3.1")
SOURCE_RELEASES = RELEASES[:3]
TARGET_RELEASES = RELEASES[2:]
_DOCSTRING_RELEASES = ("2.4.2", "2.6.2")
_SUMMARY_LENGTH = 70


class Survey:
    def __init__(self, cache_directory: Path) -> None:
        self._cache_directory = cache_directory
        self.counts = Counter[str]()
        self._compared_apis: set[str] = set()

    def _run_jobs(self, release: str, jobs: Iterable[Job]) -> list[Outcome]:
        """Runs each job in a process of its own."""
        batches = [[job] for job in jobs]
        outcomes = run_batches(release, batches, self._cache_directory)
        return [outcomes[compute_job_key(job)] for (job,) in batches]

    def _load_catalog(self, release: str, extra_names: Iterable[str] = ()) -> dict[str, Api]:
        (outcome,) = self._run_jobs(release, [("describe_apis", sorted(extra_names))])
        return dict(outcome["apis"])

    def _collect_probes(self) -> tuple[list[Probe], list[Probe]]:
        """The probes of single calls, and the docstring examples whose calls cannot be replayed."""
        calls = [*probes.load_listed_probes(), *probes.generate_operator_probes()]
        programs = []
        for release in _DOCSTRING_RELEASES:
            catalog = {name: api for name, api in self._load_catalog(release).items() if not is_excluded(name)}
            examples = []
            for name, api in catalog.items():
                calls += probes.generate_signature_probes(name, api)
                is_documented_twice = name.startswith(probes.METHOD_PREFIX)
                if not is_documented_twice:
                    examples += [Probe(name, "program", source) for source in extract_examples(api["docstring"])]
            outcomes = self._run_jobs(release, [("record_calls", example.api, example.source) for example in examples])
            for example, outcome in zip(examples, outcomes, strict=True):
                records = outcome.get("calls", [])
                replays = list(probes.generate_recorded_probes(example.api, catalog[example.api], records))
                calls += replays
                if not replays and "error" not in outcome:
                    programs.append(example)
            calls += probes.generate_private_operator_probes(
                record for outcome in outcomes for record in outcome.get("calls", ())
            )
        return list(dict.fromkeys(calls)), list(dict.fromkeys(programs))

    def _compare_calls(self, calls: list[Probe]) -> Iterator[Difference]:
        batches = defaultdict[str, list[Job]](list)
        for probe in calls:
            batches[probe.api].append(("observe_call", probe.source))
        outcomes = {release: run_batches(release, [*batches.values()], self._cache_directory) for release in RELEASES}
        for probe in calls:
            key = compute_job_key(("observe_call", probe.source))
            observed = {release: outcomes[release][key] for release in RELEASES}
            yield from self._compare_releases(probe, "calls", observed, comparison.compare_calls)

    def _compare_releases(
        self,
        probe: Probe,
        counter: str,
        observed: dict[str, Outcome],
        compare: Callable[[Outcome, Outcome], dict[str, str]],
    ) -> Iterator[Difference]:
        """Compares each source release that runs the probe with each later target."""
        sources = [release for release in SOURCE_RELEASES if "error" not in observed[release]]
        if sources:
            self.counts[counter] += 1
            self._compared_apis.add(probe.api)
        for source, target in itertools.product(sources, TARGET_RELEASES):
            if RELEASES.index(source) >= RELEASES.index(target):
                continue
            upgrades = frozenset([(source.rpartition(".")[0], target.rpartition(".")[0])])
            for aspect, summary in compare(observed[source], observed[target]).items():
                api = probe.api.removeprefix("paddle.")
                yield Difference(api, aspect, probe.input_class, upgrades, summary[:_SUMMARY_LENGTH], probe.source)

    def _compare_programs(self, programs: list[Probe]) -> Iterator[Difference]:
        jobs = [("observe_example", probe.source) for probe in programs]
        outcomes = {release: self._run_jobs(release, jobs) for release in RELEASES}
        for index, probe in enumerate(programs):
            observed = {release: outcomes[release][index] for release in RELEASES}
            for difference in self._compare_releases(probe, "programs", observed, comparison.compare_examples):
                # The example's text is Paddle's, so it is not stored.
                yield difference._replace(probe="")

    def _compare_signatures(self) -> Iterator[Difference]:
        names = {name for release in SOURCE_RELEASES for name in self._load_catalog(release)}
        catalogs = {release: self._load_catalog(release, names) for release in RELEASES}
        for name in sorted(names):
            observed = {release: catalogs[release].get(name, {"error": "removed"}) for release in RELEASES}
            probe = Probe(name, "signature", "")
            yield from self._compare_releases(probe, "signatures", observed, comparison.compare_signatures)

    def find_differences(self) -> list[Difference]:
        calls, programs = self._collect_probes()
        differences = [*self._compare_calls(calls), *self._compare_programs(programs)]
        self.counts["executed APIs"] = len(self._compared_apis)
        differences += self._compare_signatures()
        return merge_differences(differences)
