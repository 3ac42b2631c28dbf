"""The --explain action."""

import sys

from paddle_upgrade.cli.arguments import Arguments
from paddle_upgrade.cli.config import load_configuration
from paddle_upgrade.report.console import print_lines
from paddle_upgrade.report.explain import format_explanation


def explain_rule(arguments: Arguments) -> int:
    assert arguments.explain is not None
    target = load_configuration(arguments).settings.target
    print_lines(format_explanation(arguments.explain, target), sys.stdout)
    return 0
