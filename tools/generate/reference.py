"""Writes docs/reference/ from the rule tables: `python -m tools.generate.reference`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from paddle_upgrade.report.rule_description import (
    RuleDescription,
    RuleExample,
    VariantDescription,
    collect_code_by_mode,
    describe_passes,
    describe_rules,
    label_results,
)
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.example_programs import build_user_setup, list_mode_titles
from paddle_upgrade.rule_loader.package_names import BOUNDING_TARGETS, TARGET_RELEASES, add_package_prefix
from paddle_upgrade.rule_loader.pass_specs import load_pass_rules
from paddle_upgrade.rule_loader.removed_operators import load_removed_operators

DIRECTORY = Path(__file__).resolve().parents[2] / "docs" / "reference"
_NOTICE = "<!-- Written by `python -m tools.generate.reference`. Edit rules/ instead. -->"
_INTRODUCTION = """\
Each API's old signature, what it becomes, and why. `paddle-upgrade --explain NAME` prints one entry, and takes any
alias of the name.

The outcomes of a rule are tried in order, and a condition holds only if the source code proves it. The tool itself
upgraded every example. To run one, save the setup at the end of its page and its `before` code as `example.py`, then
run `paddle-upgrade example.py` and `python example.py`."""


def _format_title(page_name: str) -> str:
    return page_name.replace("_", " ").capitalize()


def _escape_markdown(text: str) -> str:
    return text.replace("*", r"\*").replace("<", r"\<").replace("__", r"\_\_")


def _format_example(example: RuleExample) -> str:
    before_label = f"before (setup for {list_mode_titles()[example.mode]})" if example.mode else "before"
    code_by_label = {before_label: example.before, **label_results(example)}
    return "\n".join(["```python", *(f"# {label}\n{code}" for label, code in code_by_label.items()), "```"])


def _list_variant_sentences(variant: VariantDescription, is_first: bool) -> Iterator[str]:
    if variant.condition:
        yield f"**When** {_escape_markdown(variant.condition)}:"
    elif not is_first:
        yield "**Otherwise:**"
    if variant.replacement:
        yield f"Becomes `{variant.replacement}`."
    if variant.removes:
        yield "The call is removed."
    if variant.dropped:
        yield f"Drops {', '.join(f'`{name}`' for name in variant.dropped)}."
    if variant.differs:
        yield f"Differs: {_escape_markdown(variant.differs)}"
    if variant.review:
        yield f"Marked for review: {_escape_markdown(variant.review)}"
    if variant.unverified:
        yield f"Untested: {_escape_markdown(variant.unverified)}"


def _format_section(description: RuleDescription) -> Iterator[str]:
    yield f"## `{description.rule_id}`"
    if description.heading not in (description.rule_id, add_package_prefix(description.rule_id)):
        yield f"`{description.heading}`"
    if description.release:
        yield f"From Paddle {description.release}."
    if description.condition:
        yield f"Applies only if {_escape_markdown(description.condition)}."
    yield _escape_markdown(description.why)
    if description.differs:
        yield f"**Differs:** {_escape_markdown(description.differs)}"
    for index, variant in enumerate(description.variants):
        yield " ".join(_list_variant_sentences(variant, is_first=index == 0))
        if variant.example:
            yield _format_example(variant.example)


def _format_page(title: str, *blocks: str) -> str:
    return "\n\n".join(filter(None, [_NOTICE, f"# {title}", *blocks])) + "\n"


def _format_table(headings: tuple[str, str], rows: dict[str, str]) -> str:
    return "\n".join(f"| {left} | {right} |" for left, right in (headings, ("---", "---"), *rows.items()))


def _format_rule_page(page_name: str, descriptions: list[RuleDescription]) -> str:
    blocks = [block for description in descriptions for block in _format_section(description)]
    for mode, code in collect_code_by_mode(descriptions).items():
        blocks += [f"## Setup for {list_mode_titles()[mode]}", f"```python\n{build_user_setup(mode, code)}\n```"]
    return _format_page(_format_title(page_name), *blocks)


def _describe_rules_by_page() -> dict[str, list[RuleDescription]]:
    entries = sorted(rule_index.get_active_rules(), key=lambda entry: (entry.table, entry.name))
    descriptions = describe_rules([entry.rule for entry in entries], BOUNDING_TARGETS)
    descriptions_by_page = defaultdict(list)
    for entry, description in zip(entries, descriptions, strict=True):
        descriptions_by_page[entry.table].append(description)
    return {**descriptions_by_page, "passes": describe_passes([*load_pass_rules()], BOUNDING_TARGETS)}


def _format_aliases_page() -> str:
    rows = {f"`{add_package_prefix(alias)}`": f"`{original}`" for alias, original in rule_index.load_aliases().items()}
    summary = "Where the target lacks one of these names, it takes the rule of the same object's other name."
    return _format_page("Aliases", summary, _format_table(("Name", "Takes the rule of"), rows))


def _format_operators_page() -> str:
    rows = {
        f"`{name}`": ", ".join(target for target in TARGET_RELEASES if target not in supporting_targets)
        for name, supporting_targets in load_removed_operators().items()
    }
    summary = "`append_op(type=...)` and `core.ops.*` are marked for review where the target lacks the operator."
    return _format_page("Removed operators", summary, _format_table(("Operator", "Missing from"), rows))


def build_pages() -> dict[str, str]:
    """The text of each file of the reference, by file name."""
    pages = {"aliases.md": _format_aliases_page(), "removed_operators.md": _format_operators_page()}
    index_rows = {}
    for page_name, descriptions in _describe_rules_by_page().items():
        pages[f"{page_name}.md"] = _format_rule_page(page_name, descriptions)
        names = dict.fromkeys(description.rule_id.rpartition(".")[2] for description in descriptions)
        index_rows[f"[{_format_title(page_name)}]({page_name}.md)"] = " ".join(f"`{name}`" for name in names)
    index_rows["[Passes](passes.md)"] = "Changes with no API name to match: modes, 0-D results, imports and more"
    index_rows["[Aliases](aliases.md)"] = "Spellings of Paddle 2 that share a rule"
    index_rows["[Removed operators](removed_operators.md)"] = "The operators that each target lacks"
    pages["README.md"] = _format_page("Rule reference", _INTRODUCTION, _format_table(("Page", "Covers"), index_rows))
    return pages


def main() -> None:
    pages = build_pages()
    DIRECTORY.mkdir(exist_ok=True)
    for path in DIRECTORY.glob("*.md"):
        path.unlink()
    for file_name, text in pages.items():
        (DIRECTORY / file_name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
