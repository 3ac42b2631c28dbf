"""Converts saved inference models to the format of Paddle 3. It runs in the interpreters that hold Paddle."""
