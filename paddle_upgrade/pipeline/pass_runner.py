"""Runs the passes that rules/passes/ declares. A pass module is imported only once its condition holds for a file."""

import re
from functools import cache, partial
from importlib import import_module
from typing import Any

from paddle_upgrade import passes
from paddle_upgrade.plan.call_site import is_condition_true
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.pass_specs import PassSpec, load_pass_specs
from paddle_upgrade.semantic.import_summary import TextHint


@cache
def load_pass_function(spec: PassSpec, function_name: str) -> Any:
    return getattr(import_module(f"{passes.__name__}.{spec.name}"), function_name)


def run_passes(plan: FilePlan, *, before_rules: bool) -> None:
    """Passes with a negative `order` run before the API rules, and the others after them."""
    for spec in load_pass_specs().values():
        is_in_phase = (spec.order < 0) == before_rules
        if is_in_phase and spec.function_name and is_condition_true(plan, spec.applies):
            load_pass_function(spec, spec.function_name)(plan)


def build_text_hints() -> list[TextHint]:
    """A file that never reaches Paddle by its imports is parsed only if one of these holds for its text."""
    attribute_names = [*rule_index.get_method_rules()]
    pattern_hints: list[TextHint] = []
    for spec in load_pass_specs().values():
        hints = spec.source.get("hints", {})
        attribute_names += hints.get("attributes", "").split()
        # Separate patterns are faster than one alternation: each search skips ahead to its literal prefix.
        pattern_hints += [re.compile(pattern).search for pattern in hints.get("patterns", ())]
        pattern_hints += [partial(_match_function_hint, spec, *item) for item in hints.get("functions", {}).items()]
    return [re.compile(rf"\.(?:{'|'.join(attribute_names)})\b").search, *pattern_hints]


def _match_function_hint(spec: PassSpec, function_name: str, required_text: str, text: str) -> object:
    """Not a closure, because spawned workers receive the hints pickled."""
    return required_text in text and load_pass_function(spec, function_name)(text)
