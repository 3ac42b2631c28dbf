"""Pairs the events of two traces, and measures the relative error of each pair."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from paddle_upgrade.verify.trace import Event, Kind, Trace

# The gradient of a bias before batch normalization is zero but for rounding, which scales with the other gradients.
_GRADIENT_NOISE = 3e-6
_UNREPLAYED_UPDATE_NOISE = 1e-2
_SEARCH_WINDOW = 8
_EXACT_MATCH_ERROR = 1e-5
_LOOSE_MATCH_ERROR = 1e-2


class Pair(NamedTuple):
    old: Event
    new: Event
    error: float
    """The L2 distance over the larger L2 norm; infinite if the shapes or the non-finite elements differ."""


def get_squeezed_shape(event: Event) -> list[int]:
    """Axes of size 1 are ignored: a reduction had shape [1] and now has none."""
    return [size for size in event.fields["shape"] if size != 1]


def compute_error(old: Event, new: Event, noise_norm: float = 0.0) -> float:
    """A distance of up to `noise_norm` counts as none."""
    if get_squeezed_shape(old) != get_squeezed_shape(new) or old.sketch.size != new.sketch.size:
        return math.inf
    if old.fields.get("non_finite_checksum") != new.fields.get("non_finite_checksum"):
        return math.inf
    if "checksum" in old.fields and old.fields["checksum"] == new.fields.get("checksum"):
        return 0.0
    with np.errstate(all="ignore"):
        unit = max(np.abs(old.sketch).max(initial=0), np.abs(new.sketch).max(initial=0)) or 1.0
        old_sketch, new_sketch = old.sketch / unit, new.sketch / unit
        distance = float(np.linalg.norm(old_sketch - new_sketch) - noise_norm / unit)
    if distance <= 0:
        return 0.0
    return distance / float(max(np.linalg.norm(old_sketch), np.linalg.norm(new_sketch)))


def _group_events(trace: Trace) -> dict[tuple[int, tuple[object, ...]], list[Event]]:
    groups = defaultdict(list)
    for event in trace.events:
        if event.kind is not Kind.PARAMETER:
            groups[event.step, event.group].append(event)
    return groups


def _find_next_match(old_events: list[Event], new_events: list[Event]) -> tuple[int, int]:
    """The numbers of old and new events to skip, to reach two with the same content; (0, 0) if there are none."""
    is_restructured = old_events[0].fields.get("sibling_count") != new_events[0].fields.get("sibling_count")
    best_error, best_offsets = _LOOSE_MATCH_ERROR, (0, 0)
    for old_offset, new_offset in sorted(product(range(len(old_events)), range(len(new_events))), key=sum):
        if old_offset and new_offset and not is_restructured:
            continue
        error = compute_error(old_events[old_offset], new_events[new_offset])
        if error <= _EXACT_MATCH_ERROR:
            return old_offset, new_offset
        if error < best_error:
            best_error, best_offsets = error, (old_offset, new_offset)
    return best_offsets


def _align_by_content(old_events: list[Event], new_events: list[Event]) -> Iterator[tuple[Event, Event]]:
    """For a variable that one version assigns more often, as when `x = fc(x, act="relu")` becomes two statements."""
    old_index = new_index = 0
    while old_index < len(old_events) and new_index < len(new_events):
        old_offset, new_offset = _find_next_match(
            old_events[old_index : old_index + _SEARCH_WINDOW], new_events[new_index : new_index + _SEARCH_WINDOW]
        )
        yield old_events[old_index + old_offset], new_events[new_index + new_offset]
        old_index += old_offset + 1
        new_index += new_offset + 1


def _align_in_any_order(old_events: list[Event], new_events: list[Event]) -> Iterator[tuple[Event, Event]]:
    """Pairs by position, unless a loop yields the same values in another order, as over a program's parameters."""
    unmatched_old, misplaced_new, unmatched_new = list[Event](), list[Event](), list[Event]()
    for old, new in zip(old_events, new_events, strict=True):
        if old.kind is not Kind.VALUE or len(old_events) == 1 or compute_error(old, new) <= _LOOSE_MATCH_ERROR:
            yield old, new
        else:
            unmatched_old.append(old)
            misplaced_new.append(new)
    for attempt_count, new in enumerate(misplaced_new):
        # Only failures so far mean that the values really differ, and spare a quadratic search.
        is_hopeless = attempt_count == len(unmatched_new) >= _SEARCH_WINDOW
        candidates = [old for old in unmatched_old if not is_hopeless and old.position[0] == new.position[0]]
        closest = min(candidates, key=partial(compute_error, new), default=None)
        if closest and compute_error(closest, new) <= _LOOSE_MATCH_ERROR:
            unmatched_old.remove(closest)
            yield closest, new
        else:
            unmatched_new.append(new)
    yield from zip(unmatched_old, unmatched_new, strict=True)


def _create_zero_change(event: Event, trace: Trace) -> Event:
    """The event that `trace` omits, because the parameter of `event` did not change in it."""
    zeros = {"mean": 0.0, "minimum": 0.0, "maximum": 0.0, "non_finite_count": 0, "non_finite_checksum": None}
    index = bisect_right(trace.events, event.step, key=lambda other: other.step)
    location = trace.parameters[event.fields["id"]].location
    return replace(
        event, index=index, location=location, sketch=np.zeros(event.sketch.size), fields=event.fields | zeros
    )


def _get_gradient_scales(trace: Trace) -> dict[int, float]:
    """For each step, the largest root mean square of a gradient."""
    scales: dict[int, float] = defaultdict(float)
    for event in trace.events:
        if event.kind is Kind.GRADIENT and event.sketch.size:
            scale = float(np.linalg.norm(event.sketch)) / math.sqrt(math.prod(event.fields["shape"]))
            scales[event.step] = max(scales[event.step], scale)
    return scales


def _match_events(old_trace: Trace, new_trace: Trace) -> Iterator[tuple[Event, Event]]:
    old_groups, new_groups = _group_events(old_trace), _group_events(new_trace)
    for key, events in (old_groups | new_groups).items():
        old_events, new_events, first = old_groups.get(key), new_groups.get(key), events[0]
        if old_events and new_events:
            if [event.position for event in old_events] == [event.position for event in new_events]:
                yield from _align_in_any_order(old_events, new_events)
            else:
                yield from _align_by_content(old_events, new_events)
        elif first.kind in (Kind.UPDATE, Kind.STATE) and _is_shared(first, old_trace, new_trace):
            if old_events:
                yield first, _create_zero_change(first, new_trace)
            else:
                yield _create_zero_change(first, old_trace), first


def _is_shared(event: Event, *traces: Trace) -> bool:
    """Whether all `traces` have the parameter of `event`, and reached the point that records its change."""
    is_past = [event.step <= trace.step_count for trace in traces]
    ended_normally = [trace.is_complete and not trace.traceback for trace in traces]
    has_same_length = len({trace.step_count for trace in traces}) == 1
    is_reached = all(is_past) or (has_same_length and all(ended_normally))
    return is_reached and all(event.fields["id"] in trace.parameters for trace in traces)


def _drop_noise_driven_updates(pairs: list[Pair]) -> list[Pair]:
    """Adam turns a gradient that is only rounding noise into a whole step, in a direction that differs by release."""
    gradients = [pair for pair in pairs if pair.old.kind is Kind.GRADIENT]
    noisy_ids = {pair.old.fields["id"] for pair in gradients if pair.error == 0 and compute_error(*pair[:2]) > 0.1}
    return [pair for pair in pairs if pair.old.kind is not Kind.UPDATE or pair.old.fields["id"] not in noisy_ids]


def _is_transposition(pair: Pair) -> bool:
    old_fields, new_fields = pair.old.fields, pair.new.fields
    if pair.error <= _LOOSE_MATCH_ERROR or sorted(old_fields["shape"]) != sorted(new_fields["shape"]):
        return False
    margin = _EXACT_MATCH_ERROR * (old_fields.get("maximum", 0) - old_fields.get("minimum", 0))
    statistics = "mean", "minimum", "maximum"
    return all(abs(old_fields.get(name, 0) - new_fields.get(name, 0)) <= margin for name in statistics)


def _drop_local_transpositions(pairs: list[Pair]) -> list[Pair]:
    """A function that returns an equal value may order the axes of its local variables otherwise."""
    has_equal_result: dict[tuple[str, str], bool] = {}
    kept_pairs = []
    for pair in reversed(pairs):
        function = pair.new.fields.get("function")
        if function and pair.new.name == "return":
            has_equal_result[function] = pair.error <= _LOOSE_MATCH_ERROR
        elif function and has_equal_result.get(function) and _is_transposition(pair):
            continue
        kept_pairs.append(pair)
    return kept_pairs[::-1]


def align_traces(old_trace: Trace, new_trace: Trace) -> list[Pair]:
    """The pairs, in the order of `new_trace`. A variable that only one version has is in none."""
    gradient_scales = _get_gradient_scales(old_trace)
    pairs = []
    for old, new in _match_events(old_trace, new_trace):
        # A change is a difference of two rounded values.
        noise_norm = old.fields.get("resolution", 0.0)
        if old.kind is Kind.GRADIENT:
            noise_norm = _GRADIENT_NOISE * gradient_scales[old.step] * math.sqrt(math.prod(old.fields["shape"]))
        elif old.kind is Kind.UPDATE and not new_trace.has_replayed_gradients:
            noise_norm += _UNREPLAYED_UPDATE_NOISE * float(np.linalg.norm(old.sketch))
        pairs.append(Pair(old, new, compute_error(old, new, noise_norm)))
    if not new_trace.has_replayed_gradients:
        pairs = _drop_noise_driven_updates(pairs)
    return _drop_local_transpositions(sorted(pairs, key=lambda pair: (pair.new.step, pair.new.index)))
