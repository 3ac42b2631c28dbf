"""Checks of upgraded code against real Paddle releases."""
