"""Compares the names, checkpoint keys, shapes and initializers of the parameters of two traces."""

import math
import re
from collections.abc import Iterator

from paddle_upgrade.verify.alignment import compute_error
from paddle_upgrade.verify.result import Definition, Difference
from paddle_upgrade.verify.trace import Event, Trace

_GENERATED_NAME = re.compile(r".*_\d+\.[wb]_\d+")
_INITIAL_VALUE_TOLERANCE = 1e-5
# In standard errors. Equal distributions exceed it less than once in a billion comparisons.
_DISTRIBUTION_TOLERANCE = 7
_MINIMUM_SAMPLE_SIZE = 32


def create_difference(old: Event | None, new: Event | None, message: str) -> Difference:
    event = new or old
    assert event is not None
    difference = Difference(event.kind.value, event.name, event.step, message)
    difference.old = old.summarize() if old else None
    difference.new = new.summarize() if new else None
    if new and new.location:
        difference.path, difference.line = new.location.path, new.location.line
        difference.definitions = [Definition(**location) for location in new.fields.get("layers", ())]
    return difference


def _has_same_distribution(old: Event, new: Event) -> bool:
    size = math.prod(old.fields["shape"])
    if size < _MINIMUM_SAMPLE_SIZE:
        return True
    smaller_deviation, deviation = sorted([old.fields["deviation"], new.fields["deviation"]])
    margin = _DISTRIBUTION_TOLERANCE / math.sqrt(size)
    has_same_mean = abs(old.fields["mean"] - new.fields["mean"]) <= margin * math.sqrt(2) * deviation + 1e-7
    return has_same_mean and bool(deviation <= smaller_deviation * math.exp(margin) + 1e-7)


def _is_same_key(old_key: str | None, new_key: str | None) -> bool:
    """A key is relative to the outermost layer that was called, which a wrapper such as DataParallel changes."""
    if old_key is None or new_key is None:
        return True
    shorter_key, longer_key = sorted([old_key, new_key], key=len)
    return f".{longer_key}".endswith(f".{shorter_key}")


def _has_generated_names(old: Event, new: Event) -> bool:
    """In dygraph mode, a checkpoint of the model does not contain such a name."""
    return all(not event.fields["is_static"] and _GENERATED_NAME.fullmatch(event.name) for event in (old, new))


def _describe_mismatch(old: Event, new: Event, old_key: str | None, new_key: str | None) -> str | None:
    if old.name != new.name and not _has_generated_names(old, new):
        return f"parameter {old.name} is now named {new.name}"
    if not _is_same_key(old_key, new_key):
        return f"the checkpoint key {old_key} is now {new_key}"
    if old.fields["shape"] != new.fields["shape"]:
        return f"the shape of parameter {new.name} differs"
    if not old.fields["is_random"] and not new.fields["is_random"]:
        is_equal = compute_error(old, new) <= _INITIAL_VALUE_TOLERANCE
        return None if is_equal else f"the initial value of parameter {new.name} differs"
    if not _has_same_distribution(old, new):
        deviations = f"standard deviation {old.fields['deviation']:.3g}, now {new.fields['deviation']:.3g}"
        return f"the initializer of parameter {new.name} has another distribution ({deviations})"
    return None


def find_parameter_differences(old_trace: Trace, new_trace: Trace) -> Iterator[Difference]:
    for parameter_id, new in new_trace.parameters.items():
        old = old_trace.parameters.get(parameter_id)
        keys = old_trace.checkpoint_keys.get(parameter_id), new_trace.checkpoint_keys.get(parameter_id)
        if old is None:
            yield create_difference(None, new, f"the baseline has no parameter {new.name}")
        elif message := _describe_mismatch(old, new, *keys):
            yield create_difference(old, new, message)
    for parameter_id, old in old_trace.parameters.items():
        if parameter_id not in new_trace.parameters and new_trace.is_complete and not new_trace.traceback:
            difference = create_difference(old, None, f"parameter {old.name} of the baseline is not created")
            if old.location:
                difference.message += f" (it was at {old.location.path}:{old.location.line})"
            yield difference


def find_renamed_parameters(old_trace: Trace, new_trace: Trace) -> dict[str, str]:
    renamed_parameters = {}
    for parameter_id, new in new_trace.parameters.items():
        old = old_trace.parameters.get(parameter_id)
        if old and old.name != new.name and _has_generated_names(old, new):
            renamed_parameters[old.name] = new.name
    return renamed_parameters
