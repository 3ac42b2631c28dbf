"""Helpers that rebind attributes of Paddle."""
