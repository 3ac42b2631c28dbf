"""The figures and notes that accompany a verdict."""

from collections import Counter
from collections.abc import Iterator

from paddle_upgrade.verify.comparison import Comparison, is_advisory
from paddle_upgrade.verify.result import ParameterErrors, VerificationResult
from paddle_upgrade.verify.trace import Kind, Trace
from paddle_upgrade.verify.verdict import INCONCLUSIVE_ERROR

_LARGEST_RELATIVE_ERROR = 2.0


def list_losses(trace: Trace) -> list[float | None]:
    losses = [event.summarize() for event in trace.events if event.kind is Kind.LOSS]
    return [None if loss.non_finite_count else loss.mean for loss in losses]


def count_compared_pairs(comparison: Comparison, old_trace: Trace, new_trace: Trace) -> dict[str, int]:
    counts = Counter(pair.old.kind for pair in comparison.pairs if not is_advisory(pair))
    counts[Kind.PARAMETER] = len(old_trace.parameters.keys() & new_trace.parameters.keys())
    return {kind.value: counts[kind] for kind in Kind}


def compute_parameter_errors(comparison: Comparison, new_trace: Trace) -> list[ParameterErrors]:
    errors = {key: ParameterErrors(new_trace.get_parameter_name(key)) for key in new_trace.parameters}
    for pair in comparison.pairs:
        error = min(pair.error, _LARGEST_RELATIVE_ERROR)
        if pair.new.kind is Kind.GRADIENT:
            entry = errors[pair.new.fields["id"]]
            entry.gradient = max(entry.gradient or 0.0, error)
        elif pair.new.kind in (Kind.UPDATE, Kind.STATE):
            entry = errors[pair.new.fields["id"]]
            entry.update = max(entry.update or 0.0, error)
    return list(errors.values())


def create_notes(result: VerificationResult, comparison: Comparison, *traces: Trace) -> Iterator[str]:
    widened_pairs = comparison.find_widened_pairs()
    if widened_pairs:
        note = (
            f"{len(widened_pairs)} of {len(comparison.pairs)} comparisons needed a wider tolerance, "
            "because the baseline itself amplifies rounding errors there."
        )
        if inconclusive_count := sum(pair.error > INCONCLUSIVE_ERROR for pair in widened_pairs):
            note += f" In {inconclusive_count} of them the error exceeds 10%, so they prove nothing."
        yield note
    training_pairs = [pair for pair in comparison.pairs if pair.old.kind in (Kind.LOSS, Kind.GRADIENT, Kind.UPDATE)]
    is_value_difference = result.first_difference and result.first_difference.kind == Kind.VALUE
    if is_value_difference and training_pairs and not any(map(comparison.is_different, training_pairs)):
        yield (
            "All losses, gradients and updates are equal, so this difference does not affect these steps of training. "
            "If the variable is meant to hold something else now, rename it."
        )
    if result.renamed_parameters:
        old_name, new_name = next(iter(result.renamed_parameters.items()))
        yield (
            f"The generated names of {len(result.renamed_parameters)} parameters changed, such as {old_name} to "
            f"{new_name}. Model checkpoints do not depend on these names, but optimizer checkpoints do."
        )
    if skipped_count := max(trace.skipped_value_count for trace in traces):
        yield f"{skipped_count} later values of statements that run very often were not compared."
    yield from dict.fromkeys(limitation for trace in traces for limitation in trace.limitations)
