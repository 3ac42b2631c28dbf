"""Types and algorithms that every stage shares."""
