"""Which digits the rules allow in a cell, and what rules the others out."""

from typing import NamedTuple

from sudoku_gui.core.digits import ALL_DIGITS, mask_of
from sudoku_gui.core.geometry import UNIT_INDEXES_OF, UNITS, UNITS_OF, Cell, Unit
from sudoku_gui.core.grid import Grid


class Blocker(NamedTuple):
    """A cell that has a digit already, and the unit through which it rules that digit out."""

    digit: int
    cell: Cell
    unit: Unit


def allowed_digits(grid: Grid) -> tuple[int, ...]:
    """A digit mask for each cell; empty for a filled one."""
    seen = [mask_of(grid[cell] for cell in unit.cells) for unit in UNITS]
    return tuple(
        0 if digit else ALL_DIGITS & ~(seen[row] | seen[column] | seen[box])
        for digit, (row, column, box) in zip(grid, UNIT_INDEXES_OF, strict=True)
    )


def blocker_of(grid: Grid, cell: Cell, digit: int) -> Blocker | None:
    """The first reason why a digit cannot go in a cell: its row, then its column, then its box."""
    for unit in UNITS_OF[cell]:
        for other in unit.cells:
            if other != cell and grid[other] == digit:
                return Blocker(digit, other, unit)
    return None
