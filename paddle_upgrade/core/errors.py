"""The errors whose messages are written for the user, and are shown without a traceback."""


class UpgradeError(Exception):
    """The message names the cause and the action to take."""


class ConfigurationError(UpgradeError):
    """An option, or a file that holds options, is invalid."""
