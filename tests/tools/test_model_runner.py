"""The runner for published models selects drivers, and fails on every result that is not an exact upgrade."""

import pytest

from paddle_upgrade.verify.result import Difference, Verdict, VerificationResult
from tools.verify.models.__main__ import describe_failure
from tools.verify.models.drivers import find_drivers


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (VerificationResult(error="the baseline raised", error_details="TypeError"), "the baseline raised: TypeError"),
        (
            VerificationResult(Verdict.DIFFERENT, 5, Difference("value", "x", 2, "x differs", "net.py", 7)),
            "net.py:7: x differs in step 2",
        ),
        (VerificationResult(Verdict.EQUAL, renamed_parameters={"a": "b"}), "parameter a is now named b"),
        (VerificationResult(Verdict.EQUAL), None),
    ],
)
def test_failure_description(result, expected):
    assert describe_failure(result) == expected


def test_every_driver_names_its_directories():
    drivers = find_drivers([])
    assert drivers and all(driver.directories for driver in drivers)
    with pytest.raises(ValueError, match="no driver named"):
        find_drivers(["missing"])
