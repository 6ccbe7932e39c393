"""Lessons, quizzes and explanations, as data and small state machines."""
