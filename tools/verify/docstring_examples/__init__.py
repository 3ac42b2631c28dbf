"""Upgrades and runs the examples in the docstrings of the installed Paddle 1.8.5."""
