"""The text and the HTML page of --verify."""

from paddle_upgrade.report.verification_html import format_verification_html
from paddle_upgrade.report.verification_text import format_verification
from paddle_upgrade.verify.result import (
    Coverage,
    Difference,
    Location,
    ParameterErrors,
    RunDescription,
    ValueSummary,
    Verdict,
    VerificationResult,
)
from paddle_upgrade.verify.trace import Kind

MARKUP = "<img src=x>"


def create_result():
    summary = ValueSummary([2, 3], "float32", 0.5, 0.0, 1.0, 0)
    difference = Difference("value", MARKUP, 2, f"{MARKUP} differs", "a.ipynb", 7, 3, summary, summary, 0.25, 1e-4)
    difference.code, difference.rules = MARKUP, ["fluid.layers.fc"]
    return VerificationResult(
        Verdict.DIFFERENT,
        5,
        difference,
        compared=dict.fromkeys(Kind, 1),
        coverage=Coverage(30, 10, [Location(MARKUP, line) for line in range(1, 21)]),
        notes=[MARKUP],
        parameters=[ParameterErrors(MARKUP, 0.0, None)],
        old=RunDescription(MARKUP, None, [1.0, None, 1.0]),
        new=RunDescription("3.3.1", None, [1.0]),
    )


def test_text_names_the_difference_and_what_did_not_run():
    text = "\n".join("".join(span for span, _ in line) for line in format_verification(create_result(), None))
    assert f"a.ipynb:cell 3:7: {MARKUP} differs in step 2" in text
    assert "fluid.layers.fc" in text and "float32 [2, 3], mean 0.5, min 0, max 1" in text
    assert "10 of 30 rewritten statements ran" in text and "11, 12 and 8 more" in text


def test_page_has_both_curves_and_escapes_user_text():
    page = format_verification_html(create_result(), MARKUP)
    assert (page.count("<polyline"), page.count("<circle"), page.count("<meter")) == (2, 3, 1)
    assert "<img" not in page and "&lt;img src=x&gt;" in page


def test_page_of_an_error_has_the_traceback():
    page = format_verification_html(VerificationResult(error="failed", error_details="in <module>"), "train.py")
    assert "Not verified" in page and "in &lt;module&gt;" in page
