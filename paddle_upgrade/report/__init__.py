"""Shows findings and rules to people and to CI."""
