"""Solving as a person does: steps with their evidence, hints, ratings and new puzzles."""
