"""Everything that one picture of a board shows."""

from typing import NamedTuple

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.overlay import Overlay
from sudoku_gui.editing.position import Position


class Scene(NamedTuple):
    position: Position
    overlays: tuple[Overlay, ...] = ()  # later ones lie on top
    cursor: Cell | None = None
    tint_related: bool = True  # the cursor's units, and cells with its digit
    focused: bool = True
    numbered: bool = True  # rows and columns
