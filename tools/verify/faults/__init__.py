"""Measures how many injected faults --verify catches, and how many it locates."""
