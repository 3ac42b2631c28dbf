"""The predicates and operands that conditions may use, read from rules/predicates.yaml."""

from functools import cache
from typing import Any

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.rule_loader.resources import read_yaml


@cache
def load_predicates() -> dict[str, dict[str, Any]]:
    return dict(read_yaml("predicates.yaml"))


@cache
def get_site_predicates() -> dict[str, list[str]]:
    """The descriptions of each `site.NAME`: if it holds, and if it does not."""
    return load_predicates()["file"] | load_predicates()["reference"]


def list_features() -> set[str]:
    """The valid arguments of `uses()`."""
    tables = (api_categories.get_category_table("uses"), api_categories.load_mention_patterns())
    return set(load_predicates()["features"]).union(*tables)


def list_property_values(property_name: str) -> set[str] | None:
    """The strings that `kind()` or `dtype()` can return. None for a numeric property."""
    if property_name not in load_predicates()["values"]:
        return None
    values = set(load_predicates()["values"][property_name])
    if property_name == "kind":
        values.update(api_categories.get_category_table("kinds"))
        values.update(set(api_categories.get_category_table("method results").values()) - {"same"})
    return values
