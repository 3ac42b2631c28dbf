"""The survey of Paddle's releases: its stored result, its comparison, and its worker."""

import itertools
import random

import pytest

from paddle_upgrade.core import findings
from tools.survey import comparison, report
from tools.survey.differences import Difference, format_upgrades, merge_differences, parse_upgrades, read_differences
from tools.survey.dispositions import OWN_RULE, Disposition, find_disposition, find_errors, load_dispositions
from tools.survey.docstrings import extract_examples
from tools.survey.execution import compute_job_key, run_batches
from tools.survey.probe_programs import collect_findings

UPGRADES = frozenset([("2.4", "3.3")])
ROUND = Difference("round", "value", "ties", UPGRADES, "1 -> 0", "paddle.round(x)")


def test_every_difference_has_a_disposition_whose_rule_exists():
    assert find_errors(read_differences(), load_dispositions()) == []


def test_the_figures_in_the_docs_are_current():
    for path, text in report.build_pages().items():
        assert path.read_text(encoding="utf-8") == text, "run python -m tools.survey report"


@pytest.mark.parametrize(
    ("difference", "disposition", "error"),
    [
        (ROUND, Disposition("open", "text", apis="rou"), "has no disposition"),
        (ROUND, Disposition("open", "text", inputs="float"), "has no disposition"),
        (ROUND, Disposition("rule", "no.such.rule"), "does not exist"),
        (ROUND._replace(api="sin"), Disposition("marker", OWN_RULE), "does not exist"),
        (ROUND._replace(api="Tensor.sin"), Disposition("rule", OWN_RULE), "does not exist"),
    ],
)
def test_a_missing_disposition_or_rule_is_an_error(difference, disposition, error):
    assert error in find_errors([difference], [disposition])[0]


def test_each_rule_acts_on_the_probe_of_its_difference():
    dispositions = load_dispositions()
    handled = {
        difference: disposition
        for difference in read_differences()
        if difference.probe and (disposition := find_disposition(difference, dispositions)).kind in ("rule", "marker")
    }
    findings_by_difference = collect_findings(handled)
    failures = []
    for difference, disposition in handled.items():
        rule_id = disposition.find_rule_id(difference)
        kinds = {finding.kind for finding in findings_by_difference[difference] if finding.rule == rule_id}
        if not kinds or (findings.REVIEW in kinds) != (disposition.kind == "marker"):
            failures.append(difference[:3])
    assert len(handled) > 200
    assert not failures, failures


def describe_tensor(values, shape=None, dtype="float32"):
    return {"type": "tensor", "shape": [len(values)] if shape is None else shape, "dtype": dtype, "values": values}


def build_observation(**changes):
    sequence = {"type": "sequence", "items": {"0": describe_tensor([1.0])}}
    defaults = {"result": describe_tensor([1.0]), "inputs": sequence, "gradients": sequence}
    return {**defaults, "aliased": False, "random": False, **changes}


@pytest.mark.parametrize(
    ("new", "aspects"),
    [
        (build_observation(result=describe_tensor([1.0001])), []),
        (build_observation(result=describe_tensor([1.01])), ["value"]),
        (build_observation(result=describe_tensor([float("nan")])), ["value"]),
        (build_observation(result=describe_tensor([2.0]), random=True), []),
        (build_observation(result=describe_tensor([1.0], [])), ["0-d"]),
        (build_observation(result=describe_tensor([1.0], [1, 1], "int64")), ["shape", "dtype"]),
        (build_observation(result={"type": "number", "values": [1.0]}), ["type"]),
        (build_observation(aliased=True), ["aliasing"]),
        (build_observation(gradients={"type": "error", "text": "no kernel"}), ["gradient"]),
        (build_observation(inputs={"type": "sequence", "items": {"0": describe_tensor([2.0])}}), ["write"]),
        ({"error": "TypeError"}, ["exception"]),
    ],
)
def test_each_aspect_is_told_apart(new, aspects):
    assert list(comparison.compare_calls(build_observation(), new)) == aspects


def test_an_input_class_is_kept_only_if_it_differs_in_other_upgrades():
    ordinary, implied = ROUND._replace(input_class="float"), ROUND._replace(input_class="int32")
    other = ROUND._replace(upgrades=frozenset([("2.4", "2.6")]))
    assert merge_differences([implied, other, ordinary]) == [ordinary, other]


@pytest.mark.parametrize("seed", range(5))
def test_upgrades_survive_formatting(seed):
    pairs = list(itertools.product(("2.4", "2.5", "2.6"), ("2.6", "3.0", "3.3")))
    upgrades = frozenset(random.Random(seed).sample(pairs, 5))
    assert parse_upgrades(format_upgrades(upgrades)) == upgrades


@pytest.mark.parametrize(
    ("code", "count"),
    [("paddle.ones([1])", 1), ("paddle.vision.datasets.MNIST()", 0), ("paddle.distributed.init_parallel_env()", 0)],
)
def test_examples_that_download_or_start_services_are_skipped(code, count):
    docstring = f".. code-block:: python\n\n    >>> {code}\n    printed output\n"
    assert list(extract_examples(docstring)) == [f"import paddle\n{code}"] * count


@pytest.mark.paddle
def test_the_worker_observes_views_and_gradients_and_survives_a_crash(tmp_path):
    sources = ["import os; os.abort()", "sample([3])[1:]", "tensor([1.5]) * 2", "paddle.rand([3])"]
    jobs = [("observe_call", source) for source in sources]
    outcomes = run_batches("3.3.1", [jobs], tmp_path)
    crash, view, product, random_values = (outcomes[compute_job_key(job)] for job in jobs)
    assert crash == {"error": "crash"}
    assert (view["aliased"], product["aliased"]) == (True, False)
    assert (product["result"]["values"], product["gradients"]["items"]["0"]["values"]) == ([3.0], [2.0])
    assert (random_values["random"], product["random"]) == (True, False)
