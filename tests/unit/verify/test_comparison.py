"""Verdicts on traces that the real writer produces from given arrays."""

import itertools

import numpy as np
import pytest

from paddle_upgrade.verify.comparison import Comparison
from paddle_upgrade.verify.result import VerificationError
from paddle_upgrade.verify.trace import load_trace
from paddle_upgrade.verify.verdict import find_first_difference
from rules.tracing.trace_files import TraceWriter

GENERATOR = np.random.RandomState(0)
A, B, C = (GENERATOR.randn(4, 5).astype("float32") for _ in range(3))
WEIGHTS = GENERATOR.randn(40, 50).astype("float32")


def create_values(*arrays, name="x", is_tensor=True):
    """One statement for each array, on lines 1, 2 and so on."""
    events = []
    for ordinal, array in enumerate(arrays):
        site = {"path": "net.py", "scope": "", "name": name, "line": ordinal + 1, "ordinal": ordinal}
        events.append(({"kind": "site", "id": f"{name}{ordinal}", "sibling_count": len(arrays), **site}, None))
        value = {"site": f"{name}{ordinal}", "suffix": "", "occurrence": [0], "is_tensor": is_tensor}
        events.append(({"kind": "value", **value}, array))
    return events


def create_loop(*arrays):
    site, (value, _) = create_values(A)
    return [site, *(({**value, "occurrence": [index]}, array) for index, array in enumerate(arrays))]


def create_parameter(array=WEIGHTS, name="fc_0.w_0", key="fc.weight", is_static=False, is_random=True):
    fields = {"name": name, "is_static": is_static, "is_random": is_random, "deviation": float(array.std())}
    return [({"kind": "parameter", "id": 1, **fields}, array), ({"kind": "key", "id": 1, "key": key}, None)]


def create_step(gradient=WEIGHTS, update=WEIGHTS):
    updates = [] if update is None else [({"kind": "update", "id": 1, "resolution": 0.0}, update)]
    return [*create_parameter(), ({"kind": "gradient", "id": 1}, gradient), *updates, ({"kind": "step"}, None)]


@pytest.fixture
def compare(tmp_path):
    """Returns the first difference. A rerun of the baseline gives the old events, unless others are passed."""
    counter = itertools.count()

    def create_trace(events):
        directory = tmp_path / str(next(counter))
        directory.mkdir()
        writer = TraceWriter(str(directory))
        for fields, array in [*events, ({"kind": "end", "error": None, "covered": [], "skipped_value_count": 0}, None)]:
            writer.write_event({"step": 1, **fields}, None if array is None else np.asarray(array))
        return load_trace(directory)

    def compare_events(old, new, perturbed=None, repeated=None):
        def rerun_baseline(perturbation):
            return create_trace((perturbed if perturbation else repeated) or old)

        traces = create_trace(old), create_trace(new)
        return find_first_difference(Comparison(*traces), *traces, rerun_baseline)

    return compare_events


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([A], [A * np.float32(1.00001)]),
        ([[2.5]], [2.5]),
        ([np.array([[1], [2]], "int64")], [np.array([1, 2], "int32")]),
        ([[np.nan, -np.inf, 1.0]], [[np.nan, -np.inf, 1.0]]),
        ([np.zeros((0, 3))], [np.zeros((0, 3))]),
        ([A, C], [A, B, C]),
        ([A, B, C], [C]),
    ],
)
def test_equal_values(compare, old, new):
    assert compare(create_values(*old), create_values(*new)) is None


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ([A, B, C], [A, B * 1.001, C * 2], 2, "x differs"),
        ([A], [A.T], 1, "the shape of x differs"),
        ([[1.0, 2.0]], [[1.0, np.nan]], 1, "x differs in its NaN or infinite elements"),
        ([[10**9, 1]], [[10**9, 2]], 1, "x differs"),
        ([A, B], [A, A * 2, C], 2, "x differs"),
        ([A * 1e-30], [A * 2e-30], 1, "x differs"),
        ([WEIGHTS * 1e37], [WEIGHTS * 2e37], 1, "x differs"),
    ],
)
def test_different_values(compare, old, new, line, message):
    difference = compare(create_values(*old), create_values(*new))
    assert (difference.line, difference.message) == (line, message)


@pytest.mark.parametrize("seed", range(8))
def test_a_sketch_shows_one_changed_element_and_two_swapped_rows(compare, seed):
    generator = np.random.RandomState(seed)
    array = generator.randn(generator.randint(20, 200), generator.choice([256, 1000, 1021])).astype("float32")
    changed, swapped = array.copy(), array.copy()
    changed.flat[generator.randint(array.size)] += 1
    swapped[[0, 7]] = array[[7, 0]]
    assert compare(create_values(array), create_values(array.copy(order="F"))) is None
    assert compare(create_values(array), create_values(changed))
    assert compare(create_values(array), create_values(swapped))


def test_a_transposed_local_variable_counts_only_if_the_result_differs(compare):
    old = create_values(A) + create_values(B, name="return")
    assert compare(old, create_values(A.T) + create_values(B, name="return")) is None
    assert compare(old, create_values(A.T) + create_values(C, name="return")).name == "x"
    assert compare(old, create_values(C.T) + create_values(B, name="return")).name == "x"


def test_a_loop_may_change_its_order_but_no_value(compare):
    assert compare(create_loop(A, B, C), create_loop(C, A, B)) is None
    assert compare(create_loop(A, B, C), create_loop(A, B * 2, C))
    assert compare(create_loop(A, B, C), create_loop(A, A, C))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (create_parameter(), create_parameter(name="weights"), "is now named weights"),
        (create_parameter(is_static=True), create_parameter(name="fc_1.w_0", is_static=True), "is now named fc_1"),
        (create_parameter(), create_parameter(key="dense.weight"), "checkpoint key fc.weight is now dense.weight"),
        (create_parameter(), create_parameter(WEIGHTS.T), "shape of parameter"),
        (create_parameter(), create_parameter(WEIGHTS * 1.5), "another distribution"),
        (create_parameter(A, is_random=False), create_parameter(A[::-1], is_random=False), "initial value"),
        (create_parameter(), [], "is not created"),
        ([], create_parameter(), "the baseline has no parameter"),
        (create_step(), create_step(gradient=WEIGHTS * 1.01), "the gradient of fc.weight (fc_0.w_0) differs"),
        (create_step(), create_step(update=WEIGHTS * 1.01), "the optimizer's update of fc.weight"),
        (create_step(), create_step(update=None), "the optimizer's update of fc.weight"),
        (create_step(update=None), create_step(), "the optimizer's update of fc.weight"),
        (create_step(), create_parameter(), "takes 0 optimizer steps, and the baseline 1"),
    ],
)
def test_parameter_differences(compare, old, new, message):
    assert message in compare(old, new).message


def test_other_random_weights_generated_names_and_wrappers_are_equal(compare):
    new_parameter = create_parameter(GENERATOR.randn(40, 50), name="linear_3.w_0", key="_layers.fc.weight")
    assert compare(create_parameter() + create_values(A), new_parameter + create_values(A)) is None


def test_tolerance_widens_only_as_far_as_the_baseline_amplifies_rounding(compare):
    assert compare(create_values(A), create_values(A * 1.002), perturbed=create_values(A * 1.001)) is None
    assert compare(create_values(A), create_values(A * 1.02), perturbed=create_values(A * 1.001))


def test_a_varying_tensor_is_an_error_and_a_varying_timing_is_not(compare):
    with pytest.raises(VerificationError, match=r"not repeatable on the old release: x at net\.py:1"):
        compare(create_values(A), create_values(B), create_values(C), create_values(C))
    runs = [create_values(A) + create_values(seconds, name="time", is_tensor=False) for seconds in (1, 9, 1.1, 1.2)]
    assert compare(*runs) is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([], []),
        (create_parameter(), create_parameter()),
        (create_values(A, is_tensor=False), create_values(A, is_tensor=False)),
        (create_values(A), create_values(A, name="y")),
    ],
)
def test_comparing_nothing_is_an_error(compare, old, new):
    with pytest.raises(VerificationError, match="nothing was compared"):
        compare(old, new)


def test_a_loss_that_is_never_finite_is_an_error(compare):
    events = [({"kind": "loss", "occurrence": [0]}, [np.nan])]
    with pytest.raises(VerificationError, match="never finite"):
        compare(events, events)
