"""Exports the models of the static drivers on the legacy release, converts them, and compares their outputs."""
