"""Formats the output of --explain."""

import ast
import textwrap
from collections.abc import Iterator

from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.report.console import Line
from paddle_upgrade.report.rule_description import (
    RuleDescription,
    VariantDescription,
    collect_code_by_mode,
    describe_passes,
    describe_rules,
    label_results,
)
from paddle_upgrade.rule_loader import helper_sources
from paddle_upgrade.rule_loader.example_programs import build_user_setup, list_mode_titles
from paddle_upgrade.rule_loader.package_names import HELPERS, TARGET_RELEASES, add_package_prefix, is_helper
from paddle_upgrade.rule_loader.pass_specs import load_pass_rules
from paddle_upgrade.rule_loader.rule_search import (
    describe_unknown_name,
    find_rules,
    is_api_name,
    list_releases_with,
    list_rules_below,
    list_similar_rule_ids,
)

_WIDTH = 100
_LABEL_WIDTH = 14
_SETUP_INSTRUCTIONS = (
    "To run an example, save its setup and its `before` code as example.py, then run "
    "`paddle-upgrade example.py` and `python example.py`."
)


def _format_row(label: str, text: str, style: str = "") -> Iterator[Line]:
    label_column = f"  {label} ".ljust(_LABEL_WIDTH)
    for line in text.splitlines():
        yield [(label_column if line else "", "dim"), (line, style)]
        label_column = " " * len(label_column)


def _format_paragraph(label: str, text: str, style: str = "") -> Iterator[Line]:
    lines = textwrap.wrap(text, _WIDTH - _LABEL_WIDTH, break_long_words=False, break_on_hyphens=False)
    return _format_row(label, "\n".join(lines), style)


def _format_heading(text: str) -> list[Line]:
    return [[(line, "bold")] for line in textwrap.wrap(text, _WIDTH, break_on_hyphens=False)]


def _format_variant(variant: VariantDescription, is_first: bool) -> Iterator[Line]:
    yield []
    if variant.condition:
        yield from _format_heading(f"When {variant.condition}")
    elif not is_first:
        yield from _format_heading("Otherwise")
    yield from _format_row("becomes", "nothing" if variant.removes else variant.replacement, "cyan")
    yield from _format_paragraph("drops", ", ".join(variant.dropped))
    yield from _format_paragraph("differs", variant.differs, "yellow")
    yield from _format_paragraph("review", variant.review, "yellow")
    yield from _format_paragraph("untested", variant.unverified)
    if example := variant.example:
        if example.mode:
            yield from _format_row("setup", list_mode_titles()[example.mode])
        yield from _format_row("before", example.before, "red")
        for label, code in label_results(example).items():
            yield from _format_row(label, code, "green")


def _format_description(description: RuleDescription) -> Iterator[Line]:
    yield [(description.heading, "bold cyan")]
    if description.rule_id != description.heading:
        yield from _format_row("rule", description.rule_id)
    if description.release:
        yield from _format_row("from", f"Paddle {description.release}")
    yield from _format_paragraph("only if", description.condition)
    yield from _format_paragraph("why", description.why)
    yield from _format_paragraph("differs", description.differs, "yellow")
    for index, variant in enumerate(description.variants):
        yield from _format_variant(variant, is_first=index == 0)


def _format_setups(descriptions: list[RuleDescription]) -> Iterator[list[Line]]:
    code_by_mode = collect_code_by_mode(descriptions)
    if code_by_mode:
        yield [[(line, "")] for line in textwrap.wrap(_SETUP_INSTRUCTIONS, _WIDTH, break_on_hyphens=False)]
    for mode, code in code_by_mode.items():
        yield [
            *_format_heading(f"Setup for {list_mode_titles()[mode]}"),
            *_format_row("", build_user_setup(mode, code)),
        ]


def _format_helper(name: str) -> list[Line]:
    definition = helper_sources.find_definition(name.removeprefix(HELPERS + ".")) if is_helper(name) else None
    if definition is None:
        return []
    docstring = isinstance(definition.node, (ast.FunctionDef, ast.ClassDef)) and ast.get_docstring(definition.node)
    return [[(name, "bold cyan")], *_format_paragraph("helper", docstring or definition.source)]


def _format_name_without_rule(name: str, targets: list[str]) -> list[Line]:
    if rule_ids := list_rules_below(name):
        return [[(name, "bold cyan")], *_format_paragraph("covers", ", ".join(rule_ids))]
    releases = list_releases_with(name)
    # A run reports a name that no release has under that name, so it must be accepted here.
    if not releases and not is_api_name(name):
        raise ConfigurationError(f"--explain: {describe_unknown_name(name)}")
    lines: list[Line] = [[(add_package_prefix(name), "bold cyan")]]
    for target in targets:
        if target in releases:
            lines.append([(f"  Paddle {target} has it, and it needs no change.", "")])
        else:
            lines.append([(f"  Paddle {target} lacks it, and it has no rule; each use is marked for review.", "")])
    if not releases:
        lines += _format_paragraph("similar", ", ".join(list_similar_rule_ids(name)))
    return lines


def format_explanation(query: str, target: str | None) -> list[Line]:
    name = query.partition("(")[0].strip()
    targets = [target] if target else list(TARGET_RELEASES)
    if name in load_pass_rules():
        descriptions = describe_passes([name], targets)
    else:
        descriptions = describe_rules(find_rules(name), targets)
    blocks = [_format_helper(name), *map(list, map(_format_description, descriptions)), *_format_setups(descriptions)]
    lines = [line for block in blocks if block for line in ([], *block)]
    return lines[1:] or _format_name_without_rule(name, targets)
