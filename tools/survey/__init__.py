"""Compares the behaviour of the public API across real Paddle releases."""
