"""Describes rules in words, with their examples upgraded by the pipeline: for --explain and the rule reference."""

import ast
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.temporary_project import create_empty_project
from paddle_upgrade.pipeline import runner
from paddle_upgrade.report.condition_text import describe_condition
from paddle_upgrade.rule_loader.example_programs import build_legacy_program, get_example_mode, rename_inputs
from paddle_upgrade.rule_loader.package_names import HELPERS, add_package_prefix
from paddle_upgrade.rule_loader.pass_specs import load_pass_rules
from paddle_upgrade.rule_loader.rule import Rule, Variant
from paddle_upgrade.rule_loader.rule_search import get_rule_id

_EXAMPLE_START = "EXAMPLE = True\n"
_RESULT_WRAPPER = re.compile(r"RESULT = outcome\(\s*\(\s*(.*)\)\s*\)\s*\Z", re.DOTALL)
_TEMPLATE_HELPERS = re.compile(r"\bhelpers\.")
_TEMPLATE_INTERNALS = re.compile(
    r"\b(?:site\.|[A-Z]+\[|(?:kind|dtype|given|literal|uses|written|min_rank)\(|(?:target|era) [<>=!])"
)


class RuleExample(NamedTuple):
    before: str
    after: dict[str, str]
    """By the comma-separated targets that give this result."""
    mode: str | None = None
    """Selects the setup code that must precede the example. None for a whole program."""


class VariantDescription(NamedTuple):
    condition: str = ""
    """Empty for a variant that always applies, or applies otherwise."""
    replacement: str = ""
    """Empty if the template depends on predicates, so that only the example can show it."""
    removes: bool = False
    dropped: tuple[str, ...] = ()
    review: str = ""
    unverified: str = ""
    example: RuleExample | None = None
    differs: str = ""
    """The difference that --prefer-native accepts."""


class RuleDescription(NamedTuple):
    rule_id: str
    heading: str
    """The old name and signature."""
    why: str
    variants: list[VariantDescription]
    release: str = ""
    condition: str = ""
    """When this entry is preferred to the others of its name."""
    differs: str = ""


def _extract_example(program: str) -> str:
    if _EXAMPLE_START not in program:
        return program.strip()
    return rename_inputs(_RESULT_WRAPPER.sub(r"\1", program.partition(_EXAMPLE_START)[2]).strip())


def _upgrade_examples(
    programs: Sequence[str], targets: Sequence[str], era: str | None = None, prefer_native: bool = False
) -> dict[str, RuleExample]:
    targets_by_result: dict[str, dict[str, list[str]]] = {program: defaultdict(list) for program in programs}
    with create_empty_project() as root:
        programs_by_path = {
            os.path.join(root, f"example_{index}", "main.py"): program
            for index, program in enumerate(targets_by_result)
        }
        unsaved = {path: program.encode() for path, program in programs_by_path.items()}
        for target in targets:
            settings = Settings(target, era, prefer_native=prefer_native)
            for result in runner.run_pipeline(list(unsaved), settings, unsaved=unsaved).results:
                upgraded_code = _extract_example((result.new or unsaved[result.path]).decode())
                targets_by_result[programs_by_path[result.path]][upgraded_code].append(target)
    examples = {}
    for program, results in targets_by_result.items():
        after = {", ".join(result_targets): code for code, result_targets in results.items()}
        examples[program] = RuleExample(_extract_example(program), after)
    return examples


def _collapse_whitespace(text: str) -> str:
    return " ".join(text.split())


def _format_replacement(variant: Variant) -> str:
    template = ast.unparse(variant.new) if variant.new else ""
    return "" if _TEMPLATE_INTERNALS.search(template) else _TEMPLATE_HELPERS.sub(HELPERS + ".", template)


def _describe_variant(variant: Variant, example: RuleExample | None) -> VariantDescription:
    conditions = ["--prefer-native is given"] if variant.native else []
    if variant.when:
        conditions.append(describe_condition(variant.when))
    return VariantDescription(
        condition=", and ".join(conditions),
        differs=variant.native,
        replacement=_format_replacement(variant),
        removes=variant.remove,
        dropped=tuple(variant.source.get("drop", ())),
        review=variant.review,
        unverified=_collapse_whitespace(variant.source.get("unverified", "")),
        example=example._replace(mode=get_example_mode(variant.source)) if example else None,
    )


def describe_rules(rules: Sequence[Rule], targets: Sequence[str]) -> list[RuleDescription]:
    """Pass many rules at once: all their examples are upgraded in one run for each target and source release."""
    variants = [variant for rule in rules for variant in rule.variants if "example" in variant.source]
    programs = {variant: _EXAMPLE_START.join(build_legacy_program(variant.source)) for variant in variants}
    examples: dict[Variant, RuleExample] = {}
    programs_by_options: dict[tuple[str | None, bool], dict[Variant, str]] = defaultdict(dict)
    for variant, program in programs.items():
        programs_by_options[variant.source.get("source"), bool(variant.native)][variant] = program
    for (era, prefer_native), era_programs in programs_by_options.items():
        examples_by_program = _upgrade_examples(list(era_programs.values()), targets, era, prefer_native)
        examples |= {variant: examples_by_program[program] for variant, program in era_programs.items()}
    return [
        RuleDescription(
            rule_id=get_rule_id(rule),
            heading=add_package_prefix(rule.name) + rule.signature_text,
            why=_collapse_whitespace(rule.why),
            variants=[_describe_variant(variant, examples.get(variant)) for variant in rule.variants],
            release=rule.source.get("release", ""),
            condition=describe_condition(rule.applies) if rule.applies else "",
            differs=_collapse_whitespace(rule.differs),
        )
        for rule in rules
    ]


def describe_passes(rule_ids: Sequence[str], targets: Sequence[str]) -> list[RuleDescription]:
    """For the rule ids of rules/passes/. Each has at most one variant, which consists of its example."""
    entries = {rule_id: load_pass_rules()[rule_id] for rule_id in rule_ids}
    examples = _upgrade_examples([entry["example"] for entry in entries.values() if "example" in entry], targets)
    descriptions = []
    for rule_id, entry in entries.items():
        variants = [VariantDescription(example=examples[entry["example"]])] if "example" in entry else []
        descriptions.append(RuleDescription(rule_id, rule_id, _collapse_whitespace(entry["why"]), variants))
    return descriptions


def label_results(example: RuleExample) -> dict[str, str]:
    """The upgraded code by its label, which names the targets only if they disagree."""
    if len(example.after) == 1:
        return dict.fromkeys(["after"], *example.after.values())
    return {f"after, {targets}": code for targets, code in example.after.items()}


def collect_code_by_mode(descriptions: Sequence[RuleDescription]) -> dict[str, str]:
    """The concatenated examples that need the setup of each mode."""
    code_by_mode: dict[str, str] = defaultdict(str)
    for description in descriptions:
        for variant in description.variants:
            if variant.example and variant.example.mode:
                code_by_mode[variant.example.mode] += variant.example.before + "\n"
    return code_by_mode
