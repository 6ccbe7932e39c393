"""Puzzles as text and files."""
