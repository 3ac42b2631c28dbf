"""`--convert-model`: converts a saved inference model."""

import json
import os
import signal
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from paddle_upgrade.cli.arguments import Arguments
from paddle_upgrade.convert.output_files import list_output_files
from paddle_upgrade.convert.session import ConversionRequest, ConversionResult, convert_model
from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.report.console import Line, print_lines, print_progress
from paddle_upgrade.report.summary import format_count
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET
from paddle_upgrade.verify.environments import get_cached_environment, resolve_interpreter


def run_conversion(arguments: Arguments) -> int:
    """Returns the exit code."""
    request = _build_request(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the temporary files are deleted.
    result = convert_model(request)
    file_names = list(map(str, list_output_files(request.output_prefix)))
    if arguments.format == "json":
        print(json.dumps({"files": file_names, **asdict(result)}, indent=2))
    else:
        print_lines(_format_result(result, file_names, has_old_python=request.old_python is not None), sys.stdout)
    return 1 if result.reviews else 0


def _build_request(arguments: Arguments) -> ConversionRequest:
    if not arguments.convert_model:
        raise ConfigurationError("--convert-model needs the directory, the program file or the prefix of a model")
    if not arguments.output:
        raise ConfigurationError("--convert-model requires --output PREFIX, as in: --output converted/model")
    if os.path.basename(arguments.output) in ("", ".", ".."):
        example = os.path.join(arguments.output, "model")
        raise ConfigurationError(f"--output takes a file name prefix, not a directory; try --output {example}")
    if arguments.format not in (None, "text", "json"):
        raise ConfigurationError(f"--convert-model supports --format text and json, not {arguments.format}")
    if arguments.target not in (None, DEFAULT_TARGET):
        raise ConfigurationError(f"--convert-model writes the format of Paddle {DEFAULT_TARGET} only; omit --target")
    if arguments.model_inputs is not None and not os.path.isfile(arguments.model_inputs):
        raise ConfigurationError(f"--model-inputs: file {arguments.model_inputs} does not exist")
    old_python = None
    if arguments.old_python is not None:
        old_python = resolve_interpreter(arguments.old_python, "--old-python")
    if arguments.new_python is None:
        new_python = get_cached_environment(DEFAULT_TARGET, [], "--new-python", print_progress)
    else:
        new_python = resolve_interpreter(arguments.new_python, "--new-python")
    sample_file = Path(arguments.model_inputs) if arguments.model_inputs else None
    output_prefix = Path(arguments.output.removesuffix(".json"))
    return ConversionRequest(Path(arguments.convert_model), output_prefix, new_python, old_python, sample_file)


def _format_input(feed: dict[str, Any]) -> str:
    lod = f", LoD level {feed['lod_level']}" if feed["lod_level"] else ""
    return f"{feed['name']}: {feed['dtype']} {feed['shape']}{lod}"


def _format_result(result: ConversionResult, file_names: list[str], *, has_old_python: bool) -> list[Line]:
    lines: list[Line] = [[(f"Wrote {' and '.join(file_names)}.", "bold" if result.reviews else "bold green")]]
    lines += [[("  input   ", "dim"), (_format_input(feed), "")] for feed in result.inputs]
    lines += [[("  output  ", "dim"), (name, "")] for name in result.outputs]
    samples = format_count(result.sample_count, "sample")
    if result.compared_release:
        difference = f"the largest difference is {result.largest_difference:.2g}"
        lines.append([(f"Its outputs equal those of Paddle {result.compared_release} on {samples}; {difference}.", "")])
    elif result.sample_count:
        lines.append([(f"paddle.jit.load and the predictor ran it on {samples}.", "")])
    if not has_old_python:
        lines.append([("To compare it with the original, add ", ""), ("--old-python PATH", "cyan")])
    return lines + [[(review, "yellow")] for review in result.reviews]
