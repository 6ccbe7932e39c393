"""Which cells look different between two scenes, so that a keystroke repaints only those."""

from collections.abc import Mapping
from typing import TypeVar

from sudoku_gui.core.digits import BIT
from sudoku_gui.core.geometry import CELLS, PEERS, Cell
from sudoku_gui.core.overlay import Overlay, Tone
from sudoku_gui.editing.position import EMPTY_POSITION
from sudoku_gui.render.scene import Scene

_Key = TypeVar("_Key")


def damaged_cells(old: Scene, new: Scene) -> set[Cell] | None:
    """``None`` means that everything should be repainted."""
    if _the_rest(old) != _the_rest(new) or old.cursor is None or new.cursor is None:
        return None
    cells = set(new.position.cells_differing_from(old.position))
    if old.cursor != new.cursor:
        cells |= (PEERS[old.cursor] ^ PEERS[new.cursor]) | {old.cursor, new.cursor}
    if len(chosen := {old.position.digit(old.cursor), new.position.digit(new.cursor)}) == 2:
        digits, marks = new.position.digits, new.position.marks
        for digit in chosen - {0}:
            cells.update(
                cell for cell in CELLS if digits[cell] == digit or marks[cell] & BIT[digit]
            )
    for before, after in zip(old.overlays, new.overlays, strict=True):
        cells |= _differing(before.washes, after.washes) | _differing(before.fills, after.fills)
        cells |= _differing(before.rings, after.rings)
        for unit in _differing(before.outlines, after.outlines):
            cells.update(unit.cells)
    return cells


def _the_rest(scene: Scene) -> Scene:
    """All that is not compared cell by cell."""
    overlays = tuple(_without_cell_marks(overlay) for overlay in scene.overlays)
    return scene._replace(position=EMPTY_POSITION, overlays=overlays, cursor=None)


def _without_cell_marks(overlay: Overlay) -> Overlay:
    return overlay._replace(washes={}, fills={}, rings={}, outlines={})


def _differing(before: Mapping[_Key, Tone], after: Mapping[_Key, Tone]) -> set[_Key]:
    if before == after:
        return set()
    return {key for key in (*before, *after) if before.get(key) is not after.get(key)}
