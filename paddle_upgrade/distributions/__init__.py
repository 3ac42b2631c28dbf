"""A project's dependencies: checks the installed ones, and upgrades wheels."""
