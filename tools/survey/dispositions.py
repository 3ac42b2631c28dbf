"""How each difference is handled, from data/dispositions.yaml."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import yaml

from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, add_package_prefix
from paddle_upgrade.rule_loader.pass_specs import load_pass_rules
from paddle_upgrade.rule_loader.rule_search import get_rule_id, get_rule_names
from tools.survey.differences import Difference
from tools.survey.probes import DATA_DIRECTORY

KINDS = ("rule", "marker", "reason", "open")
OWN_RULE = "own"
"""In place of a rule id: the rule that is named after the API of the difference."""


@dataclass(frozen=True, eq=False)
class Disposition:
    kind: str
    text: str
    """A rule id, or a sentence."""
    apis: str = ".*"
    aspects: str = ".*"
    inputs: str = ".*"

    def matches(self, difference: Difference) -> bool:
        patterns = self.apis, self.aspects, self.inputs
        return all(
            map(re.fullmatch, patterns, (difference.api, difference.aspect, difference.input_class), strict=True)
        )

    def find_rule_id(self, difference: Difference) -> str | None:
        """None if there is no such rule."""
        if self.text != OWN_RULE:
            is_known = self.text in load_pass_rules() or self.text in map(get_rule_id, rule_index.get_active_rules())
            return self.text if is_known else None
        owner, _, method = difference.api.partition(".")
        if owner == "Tensor":
            return f"method.{method}" if method in rule_index.get_method_rules() else None
        name = rule_index.get_legacy_name(add_package_prefix(difference.api), DEFAULT_TARGET)
        return get_rule_names(name)[0] if rule_index.match_rules(name) else None


def parse_disposition(entry: dict[str, str]) -> Disposition:
    (kind,) = entry.keys() & KINDS
    # A long pattern may be folded over several lines.
    patterns = {key: value.strip().replace("| ", "|") for key, value in entry.items() if key != kind}
    return Disposition(kind, entry[kind].strip(), **patterns)


def load_dispositions() -> list[Disposition]:
    entries = yaml.load((DATA_DIRECTORY / "dispositions.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    return list(map(parse_disposition, entries))


def find_disposition(difference: Difference, dispositions: Iterable[Disposition]) -> Disposition | None:
    return next((disposition for disposition in dispositions if disposition.matches(difference)), None)


def find_errors(differences: Iterable[Difference], dispositions: Sequence[Disposition]) -> list[str]:
    errors, unused_dispositions = [], dict.fromkeys(dispositions)
    for difference in differences:
        label = f"{difference.api} ({difference.aspect}, {difference.input_class})"
        disposition = find_disposition(difference, dispositions)
        if disposition is None:
            errors.append(f"{label} has no disposition")
            continue
        unused_dispositions.pop(disposition, None)
        if disposition.kind in ("rule", "marker") and disposition.find_rule_id(difference) is None:
            errors.append(f"{label} names the rule {disposition.text!r}, which does not exist")
    return errors + [f"no difference matches {disposition}" for disposition in unused_dispositions]
