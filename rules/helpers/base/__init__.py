"""Primitives that the other families share."""
