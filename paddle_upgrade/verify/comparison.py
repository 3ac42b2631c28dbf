"""Decides which pairs of two traces differ by more than rounding."""

import math
import re
from collections import defaultdict

from paddle_upgrade.verify.alignment import Pair, align_traces, get_squeezed_shape
from paddle_upgrade.verify.parameter_comparison import create_difference
from paddle_upgrade.verify.result import Difference
from paddle_upgrade.verify.trace import FORWARD_KINDS, Event, Kind, Trace

_FORWARD_TOLERANCE = 1e-4
_BACKWARD_TOLERANCE = 1e-3
_SENSITIVITY_FACTOR = 3
_SUBJECTS = {
    Kind.GRADIENT: "the gradient of {}",
    Kind.UPDATE: "the optimizer's update of {}",
    Kind.STATE: "the change of {} outside the optimizer",
}


def get_base_tolerance(event: Event) -> float:
    if "checksum" in event.fields:  # An integer or a boolean.
        return 0.0
    return _FORWARD_TOLERANCE if event.kind in FORWARD_KINDS else _BACKWARD_TOLERANCE


def exceeds_base_tolerance(pair: Pair) -> bool:
    # An integer that became a float keeps the tolerance of a float.
    return pair.error > max(get_base_tolerance(pair.old), get_base_tolerance(pair.new))


def is_advisory(pair: Pair) -> bool:
    """A port may lay out the values inside a loop of a static graph differently. They only locate a difference."""
    return bool(pair.old.fields.get("is_in_subblock"))


class Comparison:
    def __init__(self, old_trace: Trace, new_trace: Trace) -> None:
        self._old_trace = old_trace
        self.pairs = align_traces(old_trace, new_trace)
        self._sensitivities: dict[object, float] = defaultdict(float)

    def add_perturbed_trace(self, perturbed_trace: Trace) -> None:
        """Widens the tolerance of each variable to what a perturbation of the weights does to it in any step."""
        for pair in align_traces(self._old_trace, perturbed_trace):
            key = pair.old.group, pair.old.position
            self._sensitivities[key] = max(self._sensitivities[key], pair.error)

    def exclude_variable(self, event: Event) -> None:
        self.pairs = [pair for pair in self.pairs if pair.old.group != event.group]

    def get_sensitivity(self, pair: Pair) -> float:
        return self._sensitivities[pair.old.group, pair.old.position]

    def get_tolerance(self, pair: Pair) -> float:
        return max(get_base_tolerance(pair.old), _SENSITIVITY_FACTOR * self.get_sensitivity(pair))

    def is_different(self, pair: Pair) -> bool:
        return exceeds_base_tolerance(pair) and pair.error > self.get_tolerance(pair)

    def find_first_differing_pair(self) -> Pair | None:
        first_advisory_pair = None
        for pair in self.pairs:
            if not is_advisory(pair) and self.is_different(pair):
                return first_advisory_pair or pair
            if not is_advisory(pair):
                first_advisory_pair = None
            elif first_advisory_pair is None and math.isfinite(pair.error) and self.is_different(pair):
                first_advisory_pair = pair
        return None

    def find_widened_pairs(self) -> list[Pair]:
        """The pairs that are equal only because of a widened tolerance."""
        exceeding_pairs = filter(exceeds_base_tolerance, self.pairs)
        return [pair for pair in exceeding_pairs if not is_advisory(pair) and not self.is_different(pair)]

    def describe_pair(self, pair: Pair) -> Difference:
        subject = _SUBJECTS.get(pair.new.kind, "{}").format(pair.new.name)
        subject = re.sub(r"^return\b", "the return value", subject)
        if get_squeezed_shape(pair.old) != get_squeezed_shape(pair.new):
            return create_difference(pair.old, pair.new, f"the shape of {subject} differs")
        if math.isinf(pair.error):
            return create_difference(pair.old, pair.new, f"{subject} differs in its NaN or infinite elements")
        difference = create_difference(pair.old, pair.new, f"{subject} differs")
        difference.relative_error, difference.tolerance = pair.error, self.get_tolerance(pair)
        return difference
