"""Writes rules/generated/ from rules/sources/, the snapshots and the helpers: `python -m tools.generate.rules`."""

import sys

import yaml

from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY
from tools.generate.api_rules import DerivationError, derive_rules, read_listed_apis
from tools.generate.operators import build_operator_table
from tools.generate.prefilter import collect_words_by_feature

DIRECTORY = RULES_DIRECTORY / "generated"
_HEADER = "# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.\n"


class _BlockStyleDumper(yaml.SafeDumper):
    """Writes multi-line examples as literal blocks."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_BlockStyleDumper.add_representer(str, _BlockStyleDumper.represent_text)


def _dump_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_BlockStyleDumper, sort_keys=False, width=10_000, allow_unicode=True)


def build_rule_files() -> dict[str, str]:
    """The text of each generated rule file, by its path below DIRECTORY."""
    return {
        f"apis/{family}.yaml": "\n".join([_HEADER, *(_dump_yaml([rule]) for rule in rules)])
        for family, rules in derive_rules().items()
    }


def build_index_files() -> dict[str, str]:
    """The same for the lookup tables. The prefilter's depends on the rule files on disk."""
    spellings = {row.old: row.meant for row in read_listed_apis() if row.meant}
    operator_comment = "# Each operator that some target lacks, and the targets that have it.\n"
    return {
        "spellings.yaml": _HEADER + _dump_yaml(spellings),
        "operators.yaml": _HEADER + operator_comment + _dump_yaml(build_operator_table()),
        "prefilter_words.yaml": _HEADER + yaml.safe_dump(collect_words_by_feature(), width=100),
    }


def _write_files(texts: dict[str, str]) -> None:
    for relative_path, text in texts.items():
        (DIRECTORY / relative_path).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    try:
        rule_files = build_rule_files()
    except DerivationError as error:
        sys.exit(f"error: {error}")
    for path in (DIRECTORY / "apis").glob("*.yaml"):
        path.unlink()
    _write_files(rule_files)
    _write_files(build_index_files())


if __name__ == "__main__":
    main()
