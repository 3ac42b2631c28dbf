"""Converts a model in a temporary directory, checks it there, and only then writes the output."""

import math
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from paddle_upgrade.convert.output_files import check_output_prefix, write_output_files
from paddle_upgrade.convert.steps import ConversionError, run_step


class ConversionRequest(NamedTuple):
    source: Path
    output_prefix: Path
    new_python: Path
    old_python: Path | None
    sample_file: Path | None


@dataclass(frozen=True)
class ConversionResult:
    inputs: list[dict[str, Any]]
    """The name, shape, dtype and lod_level of each."""
    outputs: list[str]
    sample_count: int
    """The number of input batches that the converted model ran on."""
    compared_release: str | None
    """The release on which the original gave the same outputs."""
    largest_difference: float | None
    reviews: list[str]


def convert_model(request: ConversionRequest) -> ConversionResult:
    check_output_prefix(request.output_prefix)
    with tempfile.TemporaryDirectory(prefix="paddle-upgrade-model-") as directory_name:
        directory = Path(directory_name)
        step_request: dict[str, Any] = {
            "source": str(request.source.absolute()),
            "sample_file": request.sample_file and str(request.sample_file.absolute()),
        }
        recording = {"sample_count": 0, "cause": "", "version": None}
        try:
            model = step_request["model"] = run_step(request.new_python, "convert", step_request, directory)
            if request.old_python:
                recording = run_step(request.old_python, "record", step_request, directory)
            step_request["recorded_count"] = recording["sample_count"]
            check = run_step(request.new_python, "check", step_request, directory)
        except ConversionError as error:
            raise ConversionError(f"{request.source}: {error}") from error
        write_output_files(directory / "model", request.output_prefix, list(map(Path, model["source_files"])))
    is_compared = recording["sample_count"] and math.isfinite(check["largest_difference"])
    return ConversionResult(
        model["inputs"],
        model["outputs"],
        check["sample_count"],
        str(recording["version"]) if is_compared else None,
        check["largest_difference"] if is_compared else None,
        list(_list_reviews(recording, check)),
    )


def _list_reviews(recording: dict[str, Any], check: dict[str, Any]) -> Iterator[str]:
    advice = "pass real inputs with --model-inputs FILE.npz"
    if recording["version"] and not recording["sample_count"]:
        yield f"The outputs were not compared: the original rejects generated inputs ({recording['cause']}); {advice}."
    elif not check["sample_count"]:
        yield f"The model was not run: it rejects generated inputs ({check['cause']}); {advice}."
    elif recording["version"] and not math.isfinite(check["largest_difference"]):
        yield "The model draws random numbers, so only the shapes and dtypes of its outputs were compared."
    if check["onednn_error"]:
        yield (f"Call config.disable_onednn() before creating a CPU predictor. With oneDNN: {check['onednn_error']}.")
