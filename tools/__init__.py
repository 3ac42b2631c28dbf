"""Scripts for developing the rules."""
