"""Selects the action that the command line requests.

To add one, declare its option in `main`, add that field to `Arguments`, and add an entry to `_ACTIONS`.
"""

from collections.abc import Callable
from typing import NamedTuple

from paddle_upgrade.cli.arguments import Arguments, format_option_name
from paddle_upgrade.core.errors import ConfigurationError
lazy from paddle_upgrade.cli import convert_command, explain_command, undo_command, upgrade_command, verify_command


class _Action(NamedTuple):
    run_command: Callable[[Arguments], int]
    """Returns the exit code. A lambda defers the import of its module until the action is selected."""
    accepted_fields: tuple[str, ...] = ()
    """Those of `_RESTRICTED_FIELDS` that the action uses."""


_UPGRADE_FIELDS = ("paths", "check", "diff", "report", "stdin_filename", "python", "wheel_dir")
_VERIFY_FIELDS = ("baseline", "old_python", "new_python", "steps", "timeout")
_CONVERT_FIELDS = ("output", "model_inputs")
_RESTRICTED_FIELDS = (*_UPGRADE_FIELDS, *_VERIFY_FIELDS, *_CONVERT_FIELDS)
"""The fields of `Arguments` that are an error with an action that does not accept them."""

_ACTIONS = {
    "undo": _Action(lambda arguments: undo_command.run_undo()),
    "explain": _Action(lambda arguments: explain_command.explain_rule(arguments)),
    "verify": _Action(
        lambda arguments: verify_command.run_verification(arguments), ("paths", "report", *_VERIFY_FIELDS)
    ),
    "convert_model": _Action(
        lambda arguments: convert_command.run_conversion(arguments), ("old_python", "new_python", *_CONVERT_FIELDS)
    ),
}
"""By the field of `Arguments` that selects the action. The default action is the upgrade."""


def run_action(arguments: Arguments) -> int:
    for action_name, action in _ACTIONS.items():
        if arguments.is_given(action_name):
            _reject_conflicting_options(arguments, action_name)
            return action.run_command(arguments)
    _reject_options_without_action(arguments)
    return upgrade_command.run_upgrade(arguments)


def _reject_options_without_action(arguments: Arguments) -> None:
    """Otherwise a command that lacks `--verify` by mistake would upgrade the files."""
    for field_name in _RESTRICTED_FIELDS:
        if field_name not in _UPGRADE_FIELDS and arguments.is_given(field_name):
            action_names = [name for name, action in _ACTIONS.items() if field_name in action.accepted_fields]
            required_options = " or ".join(map(format_option_name, action_names))
            raise ConfigurationError(f"{format_option_name(field_name)} requires {required_options}")


def _reject_conflicting_options(arguments: Arguments, action_name: str) -> None:
    accepted_fields = (action_name, *_ACTIONS[action_name].accepted_fields)
    for field_name in (*_RESTRICTED_FIELDS, *_ACTIONS):
        if field_name not in accepted_fields and arguments.is_given(field_name):
            raise ConfigurationError(
                f"{format_option_name(action_name)} cannot be combined with {format_option_name(field_name)}"
            )
