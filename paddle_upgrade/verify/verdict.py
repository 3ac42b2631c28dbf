"""Decides the verdict from the traces, and reruns the baseline to tell rounding and randomness from a difference."""

import math
from collections.abc import Callable

from paddle_upgrade.verify.alignment import Pair, align_traces
from paddle_upgrade.verify.comparison import Comparison, exceeds_base_tolerance, get_base_tolerance
from paddle_upgrade.verify.parameter_comparison import find_parameter_differences
from paddle_upgrade.verify.result import Difference, VerificationError
from paddle_upgrade.verify.trace import FORWARD_KINDS, Event, Kind, Trace

RerunBaseline = Callable[[float], Trace]
"""Runs the baseline again, with each weight changed by the given relative amount in a random direction."""

# About ten units in the last place of a float32. A ReLU whose input is within rounding of zero flips in one of the two.
_PERTURBATIONS = (1e-6, -1e-6)
INCONCLUSIVE_ERROR = 0.1
"""Rounding does not plausibly cause a larger error."""


def _describe_event(event: Event) -> str:
    location = f" at {event.location.path}:{event.location.line}" if event.location else ""
    return f"{event.name}{location} in step {event.step}"


def _find_step_count_difference(old_trace: Trace, new_trace: Trace) -> Difference | None:
    if old_trace.step_count == new_trace.step_count:
        return None
    message = f"the script takes {new_trace.step_count} optimizer steps, and the baseline {old_trace.step_count}"
    difference = Difference("steps", "optimizer steps", min(old_trace.step_count, new_trace.step_count) + 1, message)
    for location in filter(None, new_trace.step_locations[-1:]):
        difference.path, difference.line = location.path, location.line
    return difference


def _check_repeatability(comparison: Comparison, old_trace: Trace, repeated_trace: Trace) -> None:
    """An array that varies without an effect on any tensor, such as a timing, is only excluded from `comparison`."""
    varying_pairs = list(filter(exceeds_base_tolerance, align_traces(old_trace, repeated_trace)))
    if any(pair.old.is_tensor for pair in varying_pairs):
        raise VerificationError(
            f"the script is not repeatable on the old release: {_describe_event(varying_pairs[0].old)} differs "
            "between two runs of the baseline; look for a seed from the clock, the order of a set, or reader threads"
        )
    for event in {pair.old.group: pair.old for pair in varying_pairs}.values():
        comparison.exclude_variable(event)


def _may_be_random(comparison: Comparison, first_pair: Pair | None) -> bool:
    """Whether a forward value that matters to the verdict varied among the perturbed runs of the baseline."""
    if first_pair and comparison.get_sensitivity(first_pair) > get_base_tolerance(first_pair.old):
        return True
    last_index = first_pair.new.index if first_pair else math.inf
    widened_pairs = comparison.find_widened_pairs()
    return any(pair.old.kind in FORWARD_KINDS and pair.new.index < last_index for pair in widened_pairs)


def _find_significant_pair(comparison: Comparison, old_trace: Trace, rerun_baseline: RerunBaseline) -> Pair | None:
    first_pair = comparison.find_first_differing_pair()
    if first_pair is None:
        return None
    for perturbation in _PERTURBATIONS:
        comparison.add_perturbed_trace(rerun_baseline(perturbation))
        first_pair = comparison.find_first_differing_pair()
        if first_pair is None or (first_pair.error > INCONCLUSIVE_ERROR and first_pair.old.kind in FORWARD_KINDS):
            break
    if _may_be_random(comparison, first_pair):
        _check_repeatability(comparison, old_trace, rerun_baseline(0.0))
    return comparison.find_first_differing_pair()


def _check_conclusiveness(comparison: Comparison, old_trace: Trace, new_trace: Trace) -> None:
    if not any(pair.old.is_tensor and pair.old.kind is not Kind.STATE for pair in comparison.pairs):
        cause = "the script computed no tensor in its main thread"
        if any(event.is_tensor and event.kind in FORWARD_KINDS for event in (*old_trace.events, *new_trace.events)):
            cause = "the two versions take no optimizer step, and assign no tensor to a variable of the same name"
        raise VerificationError(f"nothing was compared: {cause}")
    for pair in comparison.find_widened_pairs():
        if pair.old.kind is Kind.LOSS and pair.error > INCONCLUSIVE_ERROR:
            raise VerificationError(
                f"the comparison is inconclusive: rounding alone changes {_describe_event(pair.new)} by over 10%"
            )
    losses = [event for event in old_trace.events if event.kind is Kind.LOSS]
    if losses and all(event.fields.get("non_finite_count") for event in losses):
        raise VerificationError("the comparison is inconclusive: the loss of the baseline is never finite")


def find_first_difference(
    comparison: Comparison, old_trace: Trace, new_trace: Trace, rerun_baseline: RerunBaseline
) -> Difference | None:
    """None means equal. Raises VerificationError if the traces support neither answer."""
    if difference := next(find_parameter_differences(old_trace, new_trace), None):
        return difference
    if pair := _find_significant_pair(comparison, old_trace, rerun_baseline):
        return comparison.describe_pair(pair)
    if difference := _find_step_count_difference(old_trace, new_trace):
        return difference
    _check_conclusiveness(comparison, old_trace, new_trace)
    return None
