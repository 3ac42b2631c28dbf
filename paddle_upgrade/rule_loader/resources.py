"""Finds and reads the files of rules/."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the directory inside the package; a checkout has it beside the package.
RULES_DIRECTORY = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent / "rules"


def parse_yaml(text: str) -> Any:
    """Every scalar stays a string, so `3.10` and `no` mean what they say."""
    return yaml.load(text, yaml.CBaseLoader)


def read_yaml(name: str) -> Any:
    return parse_yaml((RULES_DIRECTORY / name).read_text(encoding="utf-8"))
