"""Runs a script before and after an upgrade, in child processes, and compares what it computes."""
