"""The Hints tab."""
