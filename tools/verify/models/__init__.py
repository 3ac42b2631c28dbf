"""Upgrades published models, and checks each with --verify."""
