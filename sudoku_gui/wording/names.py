"""Names of cells and units, and lists of them."""

from collections.abc import Iterable

from sudoku_gui.core.geometry import COLUMN_OF, ROW_OF, Cell, Unit, UnitKind, cell_name
from sudoku_gui.i18n import N_, _

_UNIT_NAMES = {
    UnitKind.ROW: N_("row {number}"),
    UnitKind.COLUMN: N_("column {number}"),
    UnitKind.BOX: N_("box {number}"),
}


def unit_name(unit: Unit) -> str:
    return _(_UNIT_NAMES[unit.kind]).format(number=unit.number)


def cell_place(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=ROW_OF[cell] + 1, column=COLUMN_OF[cell] + 1)


def listed(items: Iterable[object]) -> str:
    """``1, 2 and 3``."""
    *others, last = [str(item) for item in items] or [""]
    if not others:
        return last
    return _("{others} and {last}").format(others=_(", ").join(others), last=last)


def cell_list(cells: Iterable[Cell]) -> str:
    return listed(cell_name(cell) for cell in cells)


def capitalised(sentence: str) -> str:
    """For a sentence that may begin with a name such as ``row 6``."""
    return sentence[:1].upper() + sentence[1:]
