"""The incremental validator: an edit touches only its own row, column and box."""

from typing import NamedTuple

from sudoku_gui.core.digits import BIT, DIGITS_IN
from sudoku_gui.core.geometry import UNIT_INDEXES_OF, UNITS, Cell, Unit
from sudoku_gui.core.grid import Board, Grid, to_grid

_Cells = set[Cell]  # inside the class, ``set`` names the method


class Conflict(NamedTuple):
    """One digit that stands in several cells of one unit."""

    unit: Unit
    digit: int
    cells: tuple[Cell, ...]


class Validator:
    """Knows, after every edit, which cells break the rules.

    Each unit has two masks: the digits seen in it, and those seen more than once. One mask would
    not do, since erasing one of two 5s would clear the bit of the 5 that stays.
    """

    __slots__ = ("_clashes", "_digits", "_duplicate", "_holders", "_seen")

    def __init__(self, board: Board | None = None) -> None:
        self._digits = [0] * 81
        self._seen = [0] * 27
        self._duplicate = [0] * 27
        # Who holds each digit of each unit, so that an edit never has to search.
        self._holders: list[list[list[Cell]]] = [[[] for _ in BIT] for _ in UNITS]
        # In how many of its three units each cell's digit is repeated.
        self._clashes = [0] * 81
        if board is not None:
            for cell, digit in enumerate(to_grid(board)):
                self.set(cell, digit)

    def set(self, cell: Cell, digit: int) -> _Cells:
        """Write a digit, or erase with 0. Return the cells whose conflict state changed."""
        if type(cell) is not int or not 0 <= cell <= 80:
            raise ValueError(f"a cell is a whole number from 0 to 80, not {cell!r}")
        if type(digit) is not int or not 0 <= digit <= 9:
            raise ValueError(f"a digit is a whole number from 0 to 9, not {digit!r}")
        changed: _Cells = set()
        old = self._digits[cell]
        if digit == old:
            return changed
        self._digits[cell] = digit
        clashes = self._clashes
        own_clashes = 0
        for unit in UNIT_INDEXES_OF[cell]:
            if old:
                holders = self._holders[unit][old]
                holders.remove(cell)
                if not holders:
                    self._seen[unit] ^= BIT[old]
                elif len(holders) == 1:
                    self._duplicate[unit] ^= BIT[old]
                    other = holders[0]
                    clashes[other] -= 1
                    if not clashes[other]:
                        changed.add(other)
            if digit:
                holders = self._holders[unit][digit]
                if not holders:
                    self._seen[unit] |= BIT[digit]
                else:
                    own_clashes += 1
                    if len(holders) == 1:
                        self._duplicate[unit] |= BIT[digit]
                        other = holders[0]
                        if not clashes[other]:
                            changed.add(other)
                        clashes[other] += 1
                holders.append(cell)
        if (not own_clashes) != (not clashes[cell]):
            changed.add(cell)
        clashes[cell] = own_clashes
        return changed

    @property
    def is_valid(self) -> bool:
        return not any(self._duplicate)

    @property
    def conflicting_cells(self) -> _Cells:
        return {cell for cell, clashes in enumerate(self._clashes) if clashes}

    @property
    def conflicts(self) -> list[Conflict]:
        """Every repeated digit: rows first, then columns, then boxes."""
        return [
            Conflict(UNITS[unit], digit, tuple(sorted(self._holders[unit][digit])))
            for unit, duplicates in enumerate(self._duplicate)
            for digit in DIGITS_IN[duplicates]
        ]

    @property
    def row_masks(self) -> list[int]:
        """For each row, bit ``d - 1`` is set while digit ``d`` is in it."""
        return self._seen[:9]

    @property
    def column_masks(self) -> list[int]:
        return self._seen[9:18]

    @property
    def box_masks(self) -> list[int]:
        return self._seen[18:]


def validator_of(grid: Grid) -> Validator:
    """A validator for a grid that needs no checking of its form."""
    validator = Validator()
    for cell, digit in enumerate(grid):
        if digit:
            validator.set(cell, digit)
    return validator
