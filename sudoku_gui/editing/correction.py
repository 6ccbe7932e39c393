"""Correcting what was read from a picture, where any cell may be a clue or an answer."""

from collections.abc import Iterable

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.grid import with_cells
from sudoku_gui.editing.document import Document
from sudoku_gui.editing.position import Position


class Correction:
    def __init__(self) -> None:
        self.document = Document.starting_at()
        self.uncertain: set[Cell] = set()

    def start(self, position: Position, uncertain: Iterable[Cell]) -> None:
        """A new reading is a move like any other, so undo returns to the corrections before it."""
        self.uncertain = set(uncertain)
        self.document.apply(position)

    def write(self, cell: Cell, digit: int) -> None:
        """An answer stays an answer; anything else becomes a clue."""
        self._put(cell, digit, as_clue=not self.document.position.entries[cell])

    def switch_kind(self, cell: Cell) -> None:
        position = self.document.position
        self._put(cell, position.digit(cell), as_clue=not position.givens[cell])

    def next_uncertain(self, cell: Cell, *, forwards: bool = True) -> Cell | None:
        if forwards:
            return min((each for each in self.uncertain if each > cell), default=None)
        return max((each for each in self.uncertain if each < cell), default=None)

    def _put(self, cell: Cell, digit: int, *, as_clue: bool) -> None:
        self.uncertain.discard(cell)
        givens, entries, _marks = self.document.position
        self.document.apply(
            Position(
                with_cells(givens, {cell: digit if as_clue else 0}),
                with_cells(entries, {cell: 0 if as_clue else digit}),
            )
        )
