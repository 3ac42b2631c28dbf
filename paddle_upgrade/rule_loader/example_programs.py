"""Builds whole programs from the examples of rules, as rules/examples.yaml describes."""

import ast
import re
from functools import cache
from typing import Any

from paddle_upgrade.rule_loader.resources import read_yaml

_CALLED_NAME = re.compile(r"(?<![\w.])\w+(?=\()")


@cache
def _load_frame() -> dict[str, Any]:
    return dict(read_yaml("examples.yaml"))


def get_example_mode(variant: dict[str, Any]) -> str:
    """A key of `modes`."""
    if "same_as" in variant or "source" in variant:
        return "later"
    return "static" if re.search(_load_frame()["static pattern"], variant["example"]) else "dynamic"


def list_mode_titles() -> dict[str, str]:
    return {mode: entry["title"] for mode, entry in _load_frame()["modes"].items()}


def _build_body(code: str) -> str:
    """The value is passed to an unknown function, or the analyses would find that nothing depends on it."""
    lines = code.strip().split("\n")
    last_index = ast.parse(code.strip()).body[-1].lineno - 1
    return "\n".join([*lines[:last_index], "RESULT = outcome((", *lines[last_index:], "))\n"])


def _build_test_setup(imports_key: str, mode: str) -> str:
    frame = _load_frame()
    return f"{frame[imports_key]}{frame['test import']}\n{frame['modes'][mode]['statement']}\n"


def build_legacy_program(variant: dict[str, Any]) -> tuple[str, str]:
    """The setup lines, and the example itself."""
    imports_key = "current imports" if "source" in variant else "legacy imports"
    return _build_test_setup(imports_key, get_example_mode(variant)), _build_body(variant["example"])


def build_current_program(variant: dict[str, Any]) -> str:
    """The oracle of an example that the legacy release cannot run."""
    return _build_test_setup("current imports", "later") + _build_body(variant["same_as"])


def rename_inputs(code: str) -> str:
    """Replaces the abbreviated names of the input functions with those that `build_user_setup` defines."""
    names = {abbreviation: entry["name"] for abbreviation, entry in _load_frame()["inputs"].items()}
    return _CALLED_NAME.sub(lambda match: names.get(match[0], match[0]), code)


def build_user_setup(mode: str, code: str) -> str:
    """The legacy code that must precede `code`, a result of `rename_inputs`, for it to run."""
    frame, called_names = _load_frame(), set(_CALLED_NAME.findall(code))
    definitions = [
        entry.get(mode, entry["code"]) for entry in frame["inputs"].values() if entry["name"] in called_names
    ]
    return "\n".join([frame["legacy imports"], frame["modes"][mode]["statement"] + "\n", *definitions]).strip()
