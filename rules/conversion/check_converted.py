"""Runs the converted model through `paddle.jit.load` and the predictor, and compares the outputs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import paddle
import paddle.inference

from .errors import ConversionError, describe_exception, log_stage
from .samples import Sample, Tensor, find_valid_samples, get_tensor, read_sample, read_user_samples

Runner = Callable[[Sample], list[Tensor]]
_INPUT_INDEPENDENT_ERROR = (
    r"\(?(NotFound|Unimplemented|Fatal)|.*type of data we are trying to retrieve|.*kernel output args"
)
_RELATIVE_TOLERANCE = 1e-3
_TOLERANCE_OF_LARGEST = 1e-4
_ABSOLUTE_TOLERANCE = 1e-7


def _load_layer(prefix: Path, input_names: list[str]) -> Runner:
    layer = paddle.jit.load(str(prefix))

    def run(sample: Sample) -> list[Tensor]:
        tensors = []
        for name in input_names:
            array, lod = get_tensor(sample, name)
            tensors.append(paddle.to_tensor(array))
            tensors[-1].get_tensor().set_lod(lod)
        outputs = paddle.utils.flatten(layer(*tensors))
        return [Tensor(output.numpy(), output.get_tensor().lod()) for output in outputs]

    return run


def _load_predictor(prefix: Path, input_names: list[str], use_onednn: bool) -> Runner:
    config = paddle.inference.Config(f"{prefix}.json", f"{prefix}.pdiparams")
    config.disable_glog_info()
    if not use_onednn:
        config.disable_onednn()
    predictor = paddle.inference.create_predictor(config)

    def run(sample: Sample) -> list[Tensor]:
        for name in input_names:
            array, lod = get_tensor(sample, name)
            handle = predictor.get_input_handle(name)
            handle.copy_from_cpu(array.copy())
            handle.set_lod(lod)
        predictor.run()
        handles = map(predictor.get_output_handle, predictor.get_output_names())
        return [Tensor(handle.copy_to_cpu(), handle.lod()) for handle in handles]

    return run


def measure_difference(name: str, expected: Tensor, actual: Tensor, is_random: bool) -> float:
    """Returns the largest absolute difference of the output `name`, and raises if it is past the tolerance."""
    if expected.lod and expected.lod[-1][-1] != len(expected.array):  # Paddle 3 cannot attach such offsets.
        expected = expected._replace(lod=actual.lod)
    for label, expected_value, actual_value in (
        ("shape", list(expected.array.shape), list(actual.array.shape)),
        ("dtype", expected.array.dtype.name, actual.array.dtype.name),
        ("LoD", expected.lod, actual.lod),
    ):
        if expected_value != actual_value and not (label == "LoD" and not expected.lod):
            raise ConversionError(f"the output {name} has the {label} {actual_value}, not {expected_value}")
    is_finite = np.isfinite(expected.array)
    finite_values = expected.array[is_finite].astype("complex128")
    difference = float(np.abs(finite_values - actual.array[is_finite]).max(initial=0))
    if expected.array.dtype.kind in "fc":
        tolerance = _ABSOLUTE_TOLERANCE + _TOLERANCE_OF_LARGEST * np.abs(finite_values).max(initial=0)
        is_close = np.allclose(actual.array, expected.array, _RELATIVE_TOLERANCE, tolerance, equal_nan=True)
    else:
        is_close = np.array_equal(actual.array, expected.array)
    if not is_close and not is_random:
        raise ConversionError(f"the output {name} differs by up to {difference:.3g}")
    return difference if is_close else float("inf")


def _compare_runs(run: Runner, samples: list[Sample], all_expected: list[list[Tensor]], model: dict[str, Any]) -> float:
    differences = [0.0]
    for sample, expected in zip(samples, all_expected):
        for name, expected_output, output in zip(model["outputs"], expected, run(sample)):
            differences.append(measure_difference(name, expected_output, output, model["is_random"]))
    return max(differences)


def run_step(request: dict[str, Any], directory: Path) -> Iterator[dict[str, Any]]:
    """Without recorded outputs of the original, those of `paddle.jit.load` are the reference for the predictor."""
    model, recorded_count, prefix = request["model"], request["recorded_count"], directory / "model"
    paddle.disable_static()
    paddle.set_device("cpu")
    input_names = [feed["name"] for feed in model["inputs"]]
    samples = [read_sample(directory / f"inputs{index}.npz") for index in range(recorded_count)]
    all_expected = []
    for index in range(recorded_count):
        recorded = read_sample(directory / f"outputs{index}.npz")
        all_expected.append([get_tensor(recorded, f"output{column}") for column in range(len(model["outputs"]))])
    samples = samples or read_user_samples(request["sample_file"], model["inputs"])
    cause, differences = "", []
    stage = "paddle.jit.load"
    try:
        log_stage(f"running the converted model in {stage}")
        if not samples:
            samples, cause = find_valid_samples(model["inputs"], _load_layer(prefix, input_names))
        if not samples and re.match(_INPUT_INDEPENDENT_ERROR, cause):
            raise ConversionError(cause)
        run_layer = _load_layer(prefix, input_names)
        if recorded_count:
            differences.append(_compare_runs(run_layer, samples, all_expected, model))
        else:
            all_expected = [run_layer(sample) for sample in samples]
        stage = "the predictor"
        log_stage(f"running the converted model in {stage}")
        differences.append(_compare_runs(_load_predictor(prefix, input_names, False), samples, all_expected, model))
    except Exception as error:
        raise ConversionError(f"the converted model fails in {stage}: {describe_exception(error)}") from error
    result = {"sample_count": len(samples), "cause": cause, "largest_difference": max(differences)}
    # oneDNN can crash the process, which must not lose the result so far.
    yield {**result, "onednn_error": "the predictor crashed"}
    try:
        _compare_runs(_load_predictor(prefix, input_names, True), samples, all_expected, model)
    except Exception as error:
        yield {**result, "onednn_error": describe_exception(error)}
    else:
        yield {**result, "onednn_error": ""}
