"""Reads rules/: the rule tables, snapshots, vocabulary and helper sources."""
