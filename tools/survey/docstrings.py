"""Extracts the docstring examples that are safe to run offline."""

import ast
import re
from collections.abc import Iterator

from tools.verify.docstring_examples.extraction import build_program, extract_code_blocks

# Code that downloads, compiles, starts processes or distributed services, or gives paths of the installation.
_EXCLUDED = re.compile(
    r"distributed|DataParallel|SyncBatchNorm|spawn|launch|datasets|paddle\.(text|hub|onnx|profiler)|vision\.models|"
    r"run_check|subprocess|multiprocessing|os\.system|num_workers *= *[1-9]|urllib|requests|socket|"
    r"sysconfig|cpp_extension|[Vv]isual[Dd][Ll]|[Ww]andb|sleep"
)
_PROMPT = re.compile(r"(>>>|\.\.\.)( |$)")


def is_excluded(text: str) -> bool:
    return _EXCLUDED.search(text) is not None


def _remove_prompts(block: str) -> str:
    if not block.startswith(">>>"):
        return block
    prompted_lines = [line for line in block.splitlines() if _PROMPT.match(line)]
    return "".join(line[4:] + "\n" for line in prompted_lines)


def extract_examples(docstring: str) -> Iterator[str]:
    """Each example without comments or layout, so that equal examples of two releases have equal text."""
    for block in extract_code_blocks(docstring):
        program = build_program(_remove_prompts(block))
        if program and not is_excluded(program):
            yield ast.unparse(ast.parse(program))
