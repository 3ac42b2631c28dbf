"""Options, configuration and exit codes."""
