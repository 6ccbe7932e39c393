"""Facts about a puzzle as whole, translated sentences."""
