"""Puts the results on disk, atomically and undoably."""
