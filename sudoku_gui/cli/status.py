"""Exit statuses, and what goes to standard error."""

import sys

WELL = 0
PROBLEM = 1  # with a puzzle
UNREADABLE = 2  # the call or its input
INTERRUPTED = 130


def remark(sentence: str) -> None:
    """Tell the user something that a program reading the output should not get."""
    print(sentence, file=sys.stderr)


def complain(message: object) -> int:
    remark(f"sudoku-gui: {message}")
    return UNREADABLE
