"""Converts a saved model by running `rules/conversion` in the interpreters that hold Paddle."""
