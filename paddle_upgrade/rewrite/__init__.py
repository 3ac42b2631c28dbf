"""Applies the plan of a file: libcst transformers rewrite each edited statement, and `splicing` puts it back."""
