"""Reads one file: its text, syntax tree, scopes and comments."""
