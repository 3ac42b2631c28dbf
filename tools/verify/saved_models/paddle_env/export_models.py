"""Runs a static driver on Paddle 1.8.5, and saves each program that it runs as inference models with their inputs.

Usage: export_models.py DRIVER OUTPUT_DIRECTORY. Each program gives `N-fetched`, which returns what the driver fetches
(usually the loss), and `N-predictions`, which returns the inputs of the loss operators, if there are any.
"""

from __future__ import annotations

import os
import random
import runpy
import sys
from typing import Any

import numpy as np
import paddle.fluid as fluid

# The input slot of each loss operator that holds the prediction.
_PREDICTION_SLOTS = {
    "cross_entropy": "X",
    "cross_entropy2": "X",
    "linear_chain_crf": "Emission",
    "log_loss": "Predicted",
    "nce": "Input",
    "sigmoid_cross_entropy_with_logits": "X",
    "smooth_l1_loss": "X",
    "softmax_with_cross_entropy": "Logits",
    "warpctc": "Logits",
}
_MAX_PROGRAMS = 5
_run_program = fluid.Executor.run


def find_predictions(program: Any, fetch_names: list[str]) -> list[str]:
    """Walks back from the fetched variables, and stops at each loss operator."""
    required_names, predictions = set(fetch_names), []
    loss_names: set[str] = set()
    for operator in reversed(program.global_block().ops):
        if required_names.isdisjoint(operator.output_arg_names):
            continue
        if operator.type in _PREDICTION_SLOTS:
            predictions += operator.input(_PREDICTION_SLOTS[operator.type])
        else:
            required_names.update(operator.input_arg_names)
    for operator in program.global_block().ops:
        if operator.type in _PREDICTION_SLOTS or not loss_names.isdisjoint(operator.input_arg_names):
            loss_names.update(operator.output_arg_names)
    if not predictions:
        return []
    return list(dict.fromkeys(predictions + [name for name in fetch_names if name not in loss_names]))


def save_model(directory: str, executor: Any, program: Any, feed: dict[str, Any], fetch_names: list[str]) -> None:
    program = program.clone(for_test=True)
    block = program.global_block()
    targets = [block.var(name) for name in fetch_names if block.has_var(name)]  # The clone has no learning rate.
    used_names = {name for op in program._prune(targets).global_block().ops for name in op.input_arg_names}
    feed_names = [name for name in feed if name in used_names]
    fluid.io.save_inference_model(directory, feed_names, targets, executor, program)
    # This raises for a loss that depends on gradients, which are not saved. It loads the values that were just saved.
    saved_program, _, saved_targets = fluid.io.load_inference_model(directory, executor)
    _run_program(executor, saved_program, {name: feed[name] for name in feed_names}, saved_targets, return_numpy=False)
    arrays: dict[str, Any] = {name: np.array(feed[name]) for name in feed_names}
    for name in feed_names:
        if isinstance(feed[name], fluid.LoDTensor):
            arrays.update({f"{name}.lod{level}": np.array(offsets) for level, offsets in enumerate(feed[name].lod())})
    np.savez(directory + ".npz", **arrays)


def main() -> None:
    script, output_directory = sys.argv[1:]
    exported_programs: list[Any] = []

    def run_and_export(
        executor: Any, program: Any = None, feed: Any = None, fetch_list: Any = None, **options: Any
    ) -> Any:
        graph = getattr(program, "_program", program) or fluid.default_main_program()
        if not fetch_list or graph in exported_programs or len(exported_programs) == _MAX_PROGRAMS:
            return _run_program(executor, program, feed, fetch_list, **options)
        batch = feed[0] if isinstance(feed, list) else feed
        if not batch:
            reader_names = [name for op in graph.global_block().ops if op.type == "read" for name in op.output("Out")]
            batch = dict(zip(reader_names, _run_program(executor, graph, None, reader_names, return_numpy=False)))
        results = _run_program(executor, program, feed, fetch_list, **options)
        prefix = os.path.join(output_directory, str(len(exported_programs)))
        exported_programs.append(graph)
        fetch_names = [getattr(target, "name", target) for target in fetch_list]
        for kind, names in ("fetched", fetch_names), ("predictions", find_predictions(graph, fetch_names)):
            try:
                if names:
                    save_model(f"{prefix}-{kind}", executor, graph, batch, names)
            except Exception as error:
                print(f"cannot export {prefix}-{kind}: {error!r}", file=sys.stderr)
        return results

    fluid.Executor.run = run_and_export
    sys.argv, sys.path[0] = [script], os.path.dirname(script)
    random.seed(0)
    np.random.seed(0)
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    main()
