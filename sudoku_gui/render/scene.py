"""Everything that one picture of a board shows."""

from typing import NamedTuple

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.overlay import Overlay, Tone
from sudoku_gui.editing.position import Position


class Scene(NamedTuple):
    position: Position
    overlays: tuple[Overlay, ...] = ()  # later ones lie on top
    cursor: Cell | None = None
    tint_related: bool = True  # the cursor's units, the highlighted digit, and the filter
    focused: bool = True
    numbered: bool = True  # rows and columns
    selection: frozenset[Cell] = frozenset()  # empty unless several cells are selected
    chosen_digit: int = 0  # highlighted wherever the cursor goes
    filters_pairs: bool = False  # highlight the cells with two candidates

    @property
    def highlighted_digit(self) -> int:
        if not self.tint_related or self.cursor is None:
            return 0
        return self.chosen_digit or (0 if self.selection else self.position.digit(self.cursor))


def amber_washed_cells(overlay: Overlay) -> set[Cell]:
    """But for those with an amber ring, whose dashes a line round the wash would fill in."""
    return {
        cell
        for cell, tone in overlay.washes.items()
        if tone is Tone.DOUBT and overlay.rings.get(cell) is not Tone.DOUBT
    }
