"""Finds the 9 x 9 grids in a picture, or says what is there instead."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from sudoku_gui.i18n import _
from sudoku_gui.vision import ruling
from sudoku_gui.vision.lattice import (
    Floats,
    cell_size,
    corners_of,
    flat_lattice,
    flattened,
    line_strengths,
    part_of,
    refine,
)
from sudoku_gui.vision.outlines import propose_outlines
from sudoku_gui.vision.pictures import Picture, shrunk

_WORKING_SIDE = 1200
_MOST_REJECTIONS = 40
_MOST_PARTS_RETRIED = 4
_OVERHANG = 0.3  # of a cell may lie outside the picture before a digit could be lost


class FoundGrids(NamedTuple):
    lattices: list[Floats]  # the largest first
    problem: str  # why there are none


class _Match(NamedTuple):
    lattice: Floats
    fit: float


class _Page:
    """A picture in grey at the working size, and softened so that large grids do not alias."""

    def __init__(self, picture: Picture) -> None:
        self.grey = shrunk(np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)), _WORKING_SIDE)
        self.scale = max(self.grey.shape) / max(picture.shape[:2])
        self._soft: Picture = np.asarray(cv2.GaussianBlur(self.grey, (0, 0), 1.2))

    def grey_for(self, lattice: Floats) -> Picture:
        return self._soft if cell_size(lattice) > 56 else self.grey

    def overhang(self, lattice: Floats) -> float:
        """How far the lattice reaches out of the picture, in cells; negative if it is inside."""
        beyond = np.maximum(-lattice, lattice - self.grey.shape[::-1])
        return float(beyond.max()) / cell_size(lattice)

    def shows_margins(self, lattice: Floats) -> NDArray[np.bool_]:
        """Whether the picture goes on for a cell past the top, bottom, left and right."""
        sides = lattice[(0, 9, 4, 4), (4, 4, 0, 9)]
        beyond = 2 * sides - lattice[(1, 8, 4, 4), (4, 4, 1, 8)]
        return np.asarray(((beyond >= 0) & (beyond < self.grey.shape[::-1])).all(axis=1))


def find_grids(picture: Picture) -> FoundGrids:
    """Every 9 x 9 grid. Its orientation is decided later, from its digits."""
    page = _Page(picture)
    found, rejected = _match_outlines(page, propose_outlines(page.grey))
    if not found:
        parts = _ruled_parts(page, rejected)
        extended = (
            outline for part in parts[:_MOST_PARTS_RETRIED] for outline in _outlines_around(part)
        )
        found, _rejected = _match_outlines(page, extended)
        if not found:
            return FoundGrids([], _problem(page, rejected, parts[0] if parts else None))
    return FoundGrids(sorted((one / page.scale for one in found), key=cell_size, reverse=True), "")


def lattice_in(picture: Picture, corners: Floats, size: int | None = None) -> Floats:
    """The lattice near four corners in pixels; flat between them if no grid's lines are seen."""
    page = _Page(picture)
    flat = flat_lattice(np.asarray(corners, np.float32) * page.scale)
    grey = page.grey_for(flat)
    lattice = refine(grey, flat)
    has_lines = ruling.is_nine_by_nine(line_strengths(grey, lattice))
    return np.asarray((lattice if has_lines else flat) / page.scale, np.float32)


def shows_lines(picture: Picture, lattice: Floats) -> bool:
    """Whether the picture is ruled 9 x 9 where the lattice says."""
    page = _Page(picture)
    scaled = np.asarray(lattice * page.scale, np.float32)
    return ruling.is_nine_by_nine(line_strengths(page.grey_for(scaled), scaled))


def _match_outlines(page: _Page, outlines: Iterable[Floats]) -> tuple[list[Floats], list[Floats]]:
    """The lattices of the outlines that are grids, and flat ones for those that are not."""
    found: list[_Match] = []
    rejected: list[Floats] = []
    for corners in outlines:
        if any(_is_redundant(corners, match.lattice) for match in found):
            continue
        flat = flat_lattice(corners)
        if match := _match(page, flat):
            # An outline that took in a headline can pass too, so the closest fit wins.
            overlapping = [other for other in found if _overlap(match.lattice, other.lattice)]
            if all(match.fit > other.fit for other in overlapping):
                found = [other for other in found if not _overlap(match.lattice, other.lattice)]
                found.append(match)
        else:
            rejected.append(flat)
        if len(rejected) == _MOST_REJECTIONS:
            break
    return [match.lattice for match in found], rejected


def _ruled_parts(page: _Page, lattices: list[Floats]) -> list[ruling.Ruled]:
    """The parts with about the most cells. Those with the commonest shape come first."""
    parts = [part for one in lattices if (part := ruling.ruled_part(page.grey_for(one), one))]
    most = max((part.columns * part.rows for part in parts), default=0)
    parts = [part for part in parts if part.columns * part.rows > 0.6 * most]
    votes = Counter(part.shape for part in parts)
    return sorted(parts, key=lambda part: (votes[part.shape], part.shape), reverse=True)


def _outlines_around(part: ruling.Ruled) -> Iterator[Floats]:
    """Outlines of 9 x 9 cells around a ruled part, for grids whose outer lines do not show."""
    if min(part.columns, part.rows) >= 7:
        width, height = 9 / part.columns, 9 / part.rows
        for left, top in product(range(part.columns - 9, 1), range(part.rows - 9, 1)):
            bounds = left * width, top * height, (left + 9) * width, (top + 9) * height
            yield corners_of(part_of(part.lattice, *bounds))


def _shared_area(corners: Floats, lattice: Floats) -> float:
    return cv2.intersectConvexConvex(corners, corners_of(lattice))[0]


def _overlap(one: Floats, other: Floats) -> bool:
    return _shared_area(corners_of(one), other) > 20 * min(cell_size(one), cell_size(other)) ** 2


def _is_redundant(corners: Floats, lattice: Floats) -> bool:
    """Whether an outline is that of a grid that was found, or only a small part of it."""
    area, cell = cv2.contourArea(corners), cell_size(lattice)
    is_part = area < 55 * cell**2 and _shared_area(corners, lattice) > area / 2
    return is_part or bool(np.abs(corners - corners_of(lattice)).max() < 0.15 * cell)


def _match(page: _Page, flat: Floats) -> _Match | None:
    grey = page.grey_for(flat)
    lattice = refine(grey, flat)
    if not ruling.is_nine_by_nine(line_strengths(grey, lattice)):
        return None
    # Starting again from the inner lines frees a side that was caught on other print.
    tries = [
        (one, line_strengths(grey, one)) for one in (lattice, refine(grey, flattened(lattice)))
    ]
    lattice, strengths = max(tries, key=lambda attempt: ruling.fit(attempt[1]))
    is_sudoku = (
        ruling.is_nine_by_nine(strengths)
        and not (ruling.lines_continue(strengths) & page.shows_margins(lattice)).any()
        and page.overhang(lattice) < _OVERHANG
        and ruling.has_square_cells(lattice, 9, 9)
        and not ruling.has_black_squares(grey, lattice, 9, 9)
    )
    return _Match(lattice, ruling.fit(strengths)) if is_sudoku else None


def _problem(page: _Page, rejected: list[Floats], part: ruling.Ruled | None) -> str:
    """Why no grid was found, judged from the most finely ruled part of the picture."""
    if _is_squared_paper(page, rejected, part):
        return _("This looks like squared paper, not a Sudoku.")
    if part is None:
        return _("No Sudoku grid was found in this picture.")
    columns, rows = part.columns, part.rows
    if ruling.has_black_squares(page.grey, *part):
        return _("This looks like a crossword, not a Sudoku.")
    if not ruling.has_square_cells(*part):
        return _("This looks like a table, not a Sudoku: its cells are not square.")
    is_whole = columns == rows != 9 and not ruling.is_unfinished(page.grey, part)
    if min(columns, rows) <= 9 and _is_at_edge(page, part) and not is_whole:
        return _("The grid is cut off by the edge of the picture. All of it must be in view.")
    if columns == rows and rows in (3, 9):
        return _("The lines of the grid are not clear enough. Try a sharper, flatter picture.")
    return _("This grid has {columns} × {rows} cells. Only 9 × 9 puzzles can be read.").format(
        columns=columns, rows=rows
    )


def _is_at_edge(page: _Page, part: ruling.Ruled) -> bool:
    """Whether one more row or column of its cells would not fit in the picture."""
    return page.overhang(part.lattice) > -9.5 / min(part.columns, part.rows)


def _is_squared_paper(page: _Page, rejected: list[Floats], part: ruling.Ruled | None) -> bool:
    if part:
        is_fine = max(part.columns, part.rows) > 16 and ruling.has_square_cells(*part)
        return is_fine and (part.columns != part.rows or _is_at_edge(page, part))
    # Its lines may be too close to count, except in a small piece.
    pieces = (ruling.ruled_part(page.grey, part_of(one, 3, 3, 6, 6)) for one in rejected[:3])
    return any(piece and min(piece.columns, piece.rows) >= 6 for piece in pieces)
