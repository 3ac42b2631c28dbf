"""Runs the original model on the release that it was saved with, and stores its inputs and outputs."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import Any, Iterator

import numpy as np
import paddle

from .errors import ConversionError, describe_exception, log_stage
from .samples import Sample, Tensor, find_valid_samples, get_tensor, put_tensor, read_user_samples


def _run_model(model: dict[str, Any], sample: Sample) -> list[Tensor]:
    """Loads it for each run, since old executors keep the tensor arrays of the previous one."""
    if hasattr(paddle, "enable_static"):
        paddle.enable_static()
    base = paddle.base if hasattr(paddle, "base") else paddle.fluid
    load = paddle.static.load_inference_model if hasattr(paddle, "base") else base.io.load_inference_model
    place, scope = base.CPUPlace(), base.Scope()
    executor = base.Executor(place)
    directory, program_name = os.path.split(model["program_file"])
    parameter_name = model["parameter_file"] and os.path.basename(model["parameter_file"])
    with base.scope_guard(scope):
        program, feed_names, targets = load(
            directory, executor, model_filename=program_name, params_filename=parameter_name
        )
    feed = {}
    for name in feed_names:
        array, lod = get_tensor(sample, name)
        feed[name] = base.core.LoDTensor()
        feed[name].set(array, place)
        feed[name].set_lod(lod)
    outputs = executor.run(program, feed, targets, scope=scope, return_numpy=False)
    return [Tensor(np.array(output), output.lod()) for output in outputs]


def run_step(request: dict[str, Any], directory: Path) -> Iterator[dict[str, Any]]:
    model = request["model"]
    samples, cause = read_user_samples(request["sample_file"], model["inputs"]), ""
    log_stage("running the original")
    try:
        if not samples:
            samples, cause = find_valid_samples(model["inputs"], partial(_run_model, model))
        if model["is_stateful"]:  # The converted model is loaded once, and would carry its state to a second sample.
            samples = samples[:1]
        all_outputs = [_run_model(model, sample) for sample in samples]
    except Exception as error:
        raise ConversionError(
            f"the original does not run on Paddle {paddle.__version__} (--old-python): {describe_exception(error)}"
        ) from error
    for index, (sample, outputs) in enumerate(zip(samples, all_outputs)):
        expected: Sample = {}
        for column, output in enumerate(outputs):
            put_tensor(expected, f"output{column}", output)
        np.savez(str(directory / f"inputs{index}.npz"), **sample)
        np.savez(str(directory / f"outputs{index}.npz"), **expected)
    yield {"sample_count": len(samples), "cause": cause, "version": paddle.__version__}
