"""Layers, and functions that create parameters."""
