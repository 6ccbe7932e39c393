"""A puzzle being worked on: positions, moves, history and what each key means."""
