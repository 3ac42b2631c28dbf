"""Validates the options and [tool.paddle-upgrade] of pyproject.toml, and merges them."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple
lazy import tomllib

from paddle_upgrade.cli.arguments import Arguments, is_debug_enabled
from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.core.settings import FORMATS, Settings
from paddle_upgrade.discovery.directory_walk import VERSION_CONTROL_DIRECTORIES
from paddle_upgrade.discovery.gitignore import IgnorePatterns
from paddle_upgrade.rule_loader.package_names import ERAS, OLDEST_TARGET, SOURCE_RELEASES, TARGET_RELEASES
lazy from paddle_upgrade.rule_loader.rule_search import get_option_prefixes

_TABLE_NAME = "paddle-upgrade"


class Configuration(NamedTuple):
    settings: Settings
    output_format: str


def _make_choice_parser(*choices: str) -> Callable[[object], str]:
    def parse_choice(value: object) -> str:
        if value not in choices:
            raise ConfigurationError(f"must be {', '.join(choices[:-1])} or {choices[-1]}, not {value!r}")
        return str(value)

    return parse_choice


def _parse_target(value: object) -> str:
    # TOML reads an unquoted target as a number, and a patch release has the API of its series.
    series = re.sub(r"^(\d+\.\d+)\.\d+$", r"\1", str(value))
    major, minor = OLDEST_TARGET.split(".")
    same_major = re.fullmatch(rf"{major}(?:\.(\d+)(?:\D.*)?)?", series)
    if same_major and int(same_major[1] or 0) < int(minor):
        raise ConfigurationError(f"for Paddle {value}, use {OLDEST_TARGET}: it has the API of Paddle {major}.0")
    return _make_choice_parser(*TARGET_RELEASES)(series)


def _parse_string_list(value: object) -> list[str]:
    if not isinstance(value, (list, tuple)) or not all(isinstance(item, str) for item in value):
        raise ConfigurationError(f"must be a list of strings, not {value!r}")
    return list(value)


def _parse_rule_prefixes(value: object) -> tuple[str, ...]:
    names = [name for item in _parse_string_list(value) for name in item.replace(",", " ").split()]
    return tuple(prefix for name in names for prefix in get_option_prefixes(name))


def _parse_patterns(value: object) -> tuple[str, ...]:
    patterns = tuple(_parse_string_list(value))
    for pattern in patterns:
        if not IgnorePatterns([pattern]):
            raise ConfigurationError(f"{pattern!r} is not a gitignore pattern")
    return patterns


def _parse_job_count(value: object) -> int:
    if type(value) is not int or value < 1:
        raise ConfigurationError(f"must be a positive integer, not {value!r}")
    return value


def _parse_boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise ConfigurationError(f"must be true or false, not {value!r}")
    return value


_PARSERS: dict[str, Callable[[object], object]] = {
    "target": _parse_target,
    "era": _make_choice_parser(*ERAS, *SOURCE_RELEASES),
    "prefer-native": _parse_boolean,
    "select": _parse_rule_prefixes,
    "ignore": _parse_rule_prefixes,
    "exclude": _parse_patterns,
    "jobs": _parse_job_count,
    "format": _make_choice_parser(*FORMATS),
}


def _get_field_name(key: str) -> str:
    return key.replace("-", "_")


def _parse_values(raw_values: Mapping[str, object], error_prefix: str) -> dict[str, Any]:
    parsed_values = {}
    for key, value in raw_values.items():
        try:
            if key not in _PARSERS:
                raise ConfigurationError(f"unknown key; expected one of {', '.join(_PARSERS)}")
            parsed_values[_get_field_name(key)] = _PARSERS[key](value)
        except ConfigurationError as error:
            raise ConfigurationError(f"{error_prefix}{key}: {error}") from None
    return parsed_values


def _read_table(path: str) -> dict[str, object] | None:
    try:
        with open(path, "rb") as file:
            data = file.read()
        if _TABLE_NAME.encode() not in data:  # Avoids importing tomllib, and errors in unrelated files.
            return None
        tool_tables = tomllib.loads(data.decode("utf-8-sig")).get("tool")
    except (OSError, ValueError, RecursionError) as error:
        raise ConfigurationError(f"{path}: cannot be read: {error}") from error
    table = tool_tables.get(_TABLE_NAME) if isinstance(tool_tables, dict) else None
    if table is not None and not isinstance(table, dict):
        raise ConfigurationError(f"{path}: tool.{_TABLE_NAME} must be a table")
    return table


def _load_nearest_table(directory: str) -> dict[str, Any]:
    """Searches `directory` and its parents, up to the repository root."""
    path = os.path.join(directory, "pyproject.toml")
    table = _read_table(path) if os.path.isfile(path) else None
    if table is not None:
        return {**_parse_values(table, f"{path}: [tool.{_TABLE_NAME}] "), "exclude_base": directory}
    parent = os.path.dirname(directory)
    is_repository_root = any(os.path.lexists(os.path.join(directory, name)) for name in VERSION_CONTROL_DIRECTORIES)
    if is_repository_root or parent == directory:
        return {}
    return _load_nearest_table(parent)


def load_configuration(arguments: Arguments, paths: Sequence[str] = (".",)) -> Configuration:
    """Reads the table that applies to `paths`. An option in `arguments` overrides the key of the same name."""
    options = {key: getattr(arguments, _get_field_name(key)) for key in _PARSERS}
    overrides = _parse_values({key: value for key, value in options.items() if value not in (None, ())}, "--")
    if "exclude" in overrides:
        overrides["exclude_base"] = os.getcwd()
    try:
        common_path = os.path.commonpath([os.path.realpath(path) for path in paths])
    except ValueError:  # The paths are on different drives.
        common_path = os.getcwd()
    values = _load_nearest_table(common_path) | overrides
    output_format = values.pop("format", "text")
    return Configuration(Settings(**values, raise_faults=is_debug_enabled()), output_format)
