"""A puzzle typed as 81 characters or as nine rows."""

import unicodedata

from sudoku_gui.core.grid import Grid, to_grid
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.i18n import _

_CELLS = "0123456789."
_FRAME = "|+- \t"


def read_grid(text: str) -> Grid:
    rows = []
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
        for character in line:
            if character not in _CELLS + _FRAME:
                message = _("Line {line} has “{character}”, which is neither a digit nor a blank.")
                raise ReadError(message.format(line=number, character=character))
        if row := "".join(character for character in line if character in _CELLS):
            rows.append(row)
    cells = "".join(rows)
    if len(rows) > 1:
        for number, row in enumerate(rows, 1):
            if len(row) != 9:
                message = _("Found {count} cells; row {row} has {length}, and a row needs 9.")
                raise ReadError(message.format(count=len(cells), row=number, length=len(row)))
    if len(cells) != 81:
        raise ReadError(_("Found {count} cells; a puzzle has 81.").format(count=len(cells)))
    return to_grid(cells)
