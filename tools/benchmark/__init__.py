"""Times each interface beside a reference, and prints the ratios."""
