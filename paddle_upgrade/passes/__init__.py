"""Behaviour changes with no API name to match. Each pass is a module here, declared by a file in rules/passes/."""
