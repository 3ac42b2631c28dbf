"""Chooses the outcome of each place."""
