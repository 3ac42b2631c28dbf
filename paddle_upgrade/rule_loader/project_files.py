"""The tables of rules/project_files.yaml."""

from functools import cache
from typing import Any

from paddle_upgrade.rule_loader.resources import read_yaml


@cache
def load_project_file_rules() -> Any:
    return read_yaml("project_files.yaml")
