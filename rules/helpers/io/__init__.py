"""Data input, execution, checkpoints, export and metrics."""
