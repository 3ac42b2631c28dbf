"""Reports the options that the distributed launcher of the targets lacks, in shell scripts and notebooks."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from paddle_upgrade.core.findings import NOTE, REVIEW, Finding
from paddle_upgrade.discovery.requirement_files import read_commands
from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.rule_loader.project_files import load_project_file_rules
from paddle_upgrade.syntax.document import SourceError

LAUNCHER_RULE = "launcher"
_MODULE_OPTION = f"-m {PACKAGE}."
# The module's own options end at the first Python file.
_COMMAND = re.compile(rf"-m ({PACKAGE}\.[\w.]+)((?:(?!\.py\b)(?:\\\n|[^\n;|&#]))*)")


def find_outdated_launcher_options(paths: Iterable[str]) -> list[Finding]:
    findings: list[Finding] = []
    for path in paths:
        with suppress(SourceError):
            for cell, source in read_commands(path, _MODULE_OPTION).items():
                if _MODULE_OPTION in source:
                    findings += _check_source(path, cell, source)
    return findings


def _check_source(path: str, cell: int | None, source: str) -> Iterator[Finding]:
    line, line_start = 1, 0
    for offset, kind, message in _list_problems(source):
        line += source.count("\n", line_start, offset)
        line_start = source.rfind("\n", 0, offset) + 1
        if not source[line_start:offset].lstrip().startswith("#"):
            yield Finding(path, cell, line, offset - line_start + 1, LAUNCHER_RULE, kind, message)


def _list_problems(source: str) -> Iterator[tuple[int, str, str]]:
    """The offset, the kind and the message of each."""
    launcher = load_project_file_rules()["launcher"]
    for command in _COMMAND.finditer(source):
        module_name = command[1]
        if action := launcher["removed modules"].get(module_name):
            yield command.start(1), REVIEW, f"{module_name} was removed; {action}."
        if module_name != launcher["module"]:
            continue
        for option in re.finditer(r"--\w+", command[2]):
            offset = command.start(2) + option.start()
            if action := launcher["removed options"].get(option[0]):
                yield offset, REVIEW, f"{module_name} no longer has the option {option[0]}; {action}."
            elif action := launcher["deprecated options"].get(option[0]):
                yield offset, NOTE, f"{module_name} accepts {option[0]} only in its compatibility mode; {action}."
