"""Pencil marks that the program writes."""

from sudoku_gui.core.candidates import allowed_digits, blocker_of
from sudoku_gui.core.grid import with_cells
from sudoku_gui.editing.position import Position


def fill_marks(position: Position) -> Position:
    return position._replace(marks=allowed_digits(position.digits))


def keep_marks_current(before: Position, after: Position) -> Position:
    """Add the marks that a move frees and rub out those it rules out. All others are the user's."""
    old, new = before.digits, after.digits
    if old == new:
        return after
    # A digit that breaks a rule is about to be erased, and must not cost any marks.
    illegal = {
        cell: old[cell]
        for cell, digit in enumerate(new)
        if digit not in (0, old[cell]) and blocker_of(new, cell, digit)
    }
    was_allowed, is_allowed = allowed_digits(old), allowed_digits(with_cells(new, illegal))
    if not any(before.marks):
        return after._replace(marks=is_allowed)
    return after._replace(marks=tuple(map(_updated, after.marks, was_allowed, is_allowed, old)))


def _updated(marks: int, was_allowed: int, is_allowed: int, old_digit: int) -> int:
    if old_digit and marks:
        return marks & is_allowed  # kept under a digit, they come back as they were
    if was_allowed and not marks:
        return 0  # a cell that the user wiped must not get a lone, misleading mark
    return (marks | is_allowed & ~was_allowed) & ~(was_allowed & ~is_allowed)
