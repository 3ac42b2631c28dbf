"""Upgrades legacy examples and programs, runs them on real Paddle, and compares with what 1.8.5 computed."""
