"""Says what a picture holds instead of a Sudoku."""

from sudoku_gui.i18n import _
from sudoku_gui.vision import ruling
from sudoku_gui.vision.boxes import BOX_SHAPES
from sudoku_gui.vision.fitting import grown, margins_in_view
from sudoku_gui.vision.lattice import Floats, flat_lattice, part_of, shape_of
from sudoku_gui.vision.matching import is_in_view
from sudoku_gui.vision.page import Page


def why_no_grid(page: Page, outlines: list[Floats], part: Floats | None) -> str:
    """Judged from the lattice of the most finely ruled part of the picture."""
    if _is_squared_paper(page, outlines, part):
        return _("This looks like squared paper, not a Sudoku.")
    if part is None:
        return _("No Sudoku grid was found in this picture.")
    if ruling.has_black_squares(page, part):
        return _("This looks like a crossword, not a Sudoku.")
    if not ruling.has_square_cells(part):
        return _("This looks like a table, not a Sudoku: its cells are not square.")
    if max(shape_of(part)) <= 9:
        part = grown(page, part)
    if _is_cut_off(page, part):
        return _("The grid is cut off by the edge of the picture. All of it must be in view.")
    rows, columns = shape_of(part)
    if columns == rows and rows in (3, 9):
        return _("The lines of the grid are not clear enough. Try a sharper, flatter picture.")
    if columns == rows and rows in BOX_SHAPES:
        message = _("This grid has {columns} × {rows} cells, but not a Sudoku's boxes and digits.")
    else:
        message = _(
            "This grid has {columns} × {rows} cells. "
            "Only 4 × 4, 6 × 6 and 9 × 9 puzzles can be read."
        )
    return message.format(columns=columns, rows=rows)


def _is_cut_off(page: Page, part: Floats) -> bool:
    """Whether cells are out of view, or the picture ends on a side where some are lacking."""
    rows, columns = shape_of(part)
    if min(rows, columns) > 9:
        return False
    margins = margins_in_view(page, part)
    carried = ruling.lines_carried(page.line_strengths(part), reach=4, level=0.3) > 0.5
    # A part that is not square may have been cut just beside a line.
    ends = (carried & (margins < 1.5)) | ((margins < 0.5) & (rows != columns))
    lacking = [rows < 9, rows < 9, columns < 9, columns < 9]
    return bool((ends & lacking).any()) or not is_in_view(page, part)


def _is_squared_paper(page: Page, outlines: list[Floats], part: Floats | None) -> bool:
    if part is not None:
        rows, columns = shape_of(part)
        is_fine = max(rows, columns) > 16 and ruling.has_square_cells(part)
        return is_fine and (columns != rows or margins_in_view(page, part).min() < 1.1)
    # Its lines may be too close to count, except in a small piece.
    middles = (flat_lattice(part_of(flat_lattice(one), 3, 3, 6, 6)) for one in outlines[:3])
    pieces = (ruling.ruled_part(one, page.line_strengths(one)) for one in middles)
    return any(piece is not None and min(shape_of(piece)) >= 6 for piece in pieces)
