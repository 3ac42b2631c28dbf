"""Finds the source files, their project roots and the stored project state."""
