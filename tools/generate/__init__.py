"""Generators of the files in rules/generated/, rules/snapshots/ and docs/reference/."""
