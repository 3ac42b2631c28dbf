"""Upgrades paddle.fluid and other legacy PaddlePaddle code to current Paddle releases."""

__version__ = "0.2.0"
