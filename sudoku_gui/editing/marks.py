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
        if digit != old[cell] and digit and blocker_of(new, cell, digit)
    }
    was_allowed, is_allowed = allowed_digits(old), allowed_digits(with_cells(new, illegal))
    marks = tuple(
        # Marks kept under an erased digit come back as they were.
        mask & now if digit and mask else (mask | now & ~was) & ~(was & ~now)
        for mask, was, now, digit in zip(after.marks, was_allowed, is_allowed, old, strict=True)
    )
    return after._replace(marks=marks)
