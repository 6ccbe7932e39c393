"""Making a lesson of one's own, and playing one from a file."""
