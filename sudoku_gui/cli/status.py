"""Exit statuses, and the one way to report an error."""

import sys

WELL = 0
PROBLEM = 1  # with a puzzle
UNREADABLE = 2  # the call or its input


def complain(message: object) -> int:
    print(f"sudoku-gui: {message}", file=sys.stderr)
    return UNREADABLE
