"""The declarations of the passes: one file in rules/passes/ for each. docs/rules.md describes the keys."""

import ast
from dataclasses import dataclass
from functools import cache
from typing import Any

from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, read_yaml
from paddle_upgrade.rule_loader.rule import parse_expression

_parse_condition = cache(parse_expression)


@dataclass(frozen=True, eq=False)
class PassSpec:
    name: str
    """The stem of the YAML file, and of the module in `paddle_upgrade.passes`."""
    source: dict[str, Any]

    @property
    def function_name(self) -> str | None:
        """None for a file that only documents rule ids which the engine reports by itself."""
        return self.source.get("function")

    @property
    def order(self) -> int:
        return int(self.source.get("order", 0))

    @property
    def applies(self) -> ast.expr | None:
        return _parse_condition(self.source["applies"]) if "applies" in self.source else None

    def get_condition(self, name: str) -> ast.expr:
        return _parse_condition(self.source["conditions"][name])


@cache
def load_pass_specs() -> dict[str, PassSpec]:
    """By name, in execution order."""
    paths = (RULES_DIRECTORY / "passes").glob("*.yaml")
    specs = [PassSpec(path.stem, read_yaml(f"passes/{path.name}")) for path in paths]
    return {spec.name: spec for spec in sorted(specs, key=lambda spec: (spec.order, spec.name))}


def get_pass_spec(module_name: str) -> PassSpec:
    """`module_name` is the `__name__` of a pass."""
    return load_pass_specs()[module_name.rpartition(".")[2]]


@cache
def load_pass_rules() -> dict[str, dict[str, str]]:
    """The `why` and the optional `example` of each rule id that is not named after an API."""
    specs = load_pass_specs().values()
    return dict(sorted(item for spec in specs for item in spec.source.get("rules", {}).items()))
