"""Runs the stages over a set of files, in parallel."""
