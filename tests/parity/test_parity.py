"""Upgrades every example and program, runs it on real Paddle 2.6 and 3.3, and compares with the recorded result."""

import pytest

from tools.verify.parity import recordings, runner
from tools.verify.parity.cases import Case, list_cases, list_groups

pytestmark = pytest.mark.paddle


@pytest.fixture(scope="module")
def failures(request):
    """All selected groups run together, since importing Paddle takes seconds."""
    items = [item for item in request.session.items if item.originalname == "test_group_computes_what_it_did"]
    return runner.check_cases([case for item in items for case in list_cases(item.callspec.params["group"])])


@pytest.mark.parametrize("group", [group for group in list_groups() if list_cases(group)])
def test_group_computes_what_it_did(group, failures):
    assert [f"{case.name} [{where}]: {cause}" for case, where, cause, _ in failures if case.group == group] == []


@pytest.mark.parametrize(
    ("header", "variant", "cause"),
    [
        ("", None, "RESULT: 1 became 2"),
        ("# review: all", None, "is not marked for review"),
        ("", {}, "does not reach its variant"),
    ],
)
def test_the_runner_fails_a_wrong_case(monkeypatch, header, variant, cause):
    files = {"main.py": f"{header}\nRESULT = 2\n".encode()}
    monkeypatch.setattr(recordings, "find_recording", lambda case: {"result": 1})
    monkeypatch.setattr(runner, "run_programs", lambda release, directories: [{"result": 2} for _ in directories])
    assert runner.check_cases([Case("group", "name", files, files, variant=variant)])[0].cause == cause


@pytest.mark.parametrize(
    "new",
    [
        {"shape": [], "dtype": "float32", "data": [1.0]},
        {"shape": [1], "dtype": "float64", "data": [1.0]},
        {"shape": [1], "dtype": "float32", "data": [1.001]},
        None,
    ],
)
def test_comparison_sees_shape_dtype_and_value(new):
    assert recordings.find_difference({"shape": [1], "dtype": "float32", "data": [1.0]}, new)
