"""Runs upgraded static code beside current code in one process, and prints what each step left changed in Paddle."""

import json
import runpy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import paddle

sys.path.insert(0, ".")


def get_bindings():
    base = paddle.base
    modules = (paddle, paddle.static, paddle.nn.functional, paddle._C_ops, base.backward, base.executor, base.core)
    framework = base.framework
    classes = (framework.Variable, framework.Program, framework.Block, framework.Parameter, base.Executor)
    owners = (*modules, *classes, base.layer_helper.LayerHelper)
    bindings = {f"{owner.__name__}.{name}": value for owner in owners for name, value in vars(owner).items()}
    return {**bindings, "guard": framework._dygraph_guard, "is_dynamic": paddle.in_dynamic_mode()}


def list_changed_bindings():
    current = get_bindings()
    return sorted(name for name in {*current, *INITIAL} if current.get(name) is not INITIAL.get(name))


def divide_in_converted_graph():
    def compute_accuracy(counts):
        return counts.sum() / 4

    function = paddle.jit.to_static(compute_accuracy, full_graph=True)
    return function(paddle.to_tensor([1, 1, 1, 0])).item()


def call_from_overlapping_threads(function):
    """The main thread enters first and leaves first, while the worker has yet to build its graph."""
    has_worker_entered, has_main_left, futures = threading.Event(), threading.Event(), []

    def pause_worker():
        has_worker_entered.set()
        has_main_left.wait(60)

    def start_worker():
        futures.append(pool.submit(function, pause_worker))
        has_worker_entered.wait(60)

    with ThreadPoolExecutor(1) as pool:
        pool.submit(paddle.in_dynamic_mode).result()  # The worker's thread-local state is now that of PIR.
        main_result = function(start_worker)
        has_main_left.set()
        return [main_result, futures[0].result()]


first_layer = paddle.nn.Conv2D(1, 1, 1)
INITIAL = get_bindings()
results = {}

from library import model  # noqa: E402

results["changed by import"] = list_changed_bindings()
regressor = model.Regressor()
results["losses"] = [regressor.train_step() for _ in range(2)]
results["parameter"] = regressor.get_parameter_name()
results["streamed"] = [[loss, paddle.in_dynamic_mode()] for loss in regressor.generate_losses(1)]
results["threads"] = call_from_overlapping_threads(model.compute_mean)
try:
    regressor.train_step("not an array")
except Exception:
    results["changed by calls"] = list_changed_bindings()
results["next layer"] = paddle.nn.Conv2D(1, 1, 1).weight.name

script = runpy.run_path("script.py", run_name="__main__")
with paddle.base.dygraph.guard():
    results["changed in guard"] = list_changed_bindings()
results["script"] = script["multiply_rows"]()
paddle.disable_static()
results["changed by script"] = list_changed_bindings()
results["converted"] = divide_in_converted_graph()
print(json.dumps(results))
