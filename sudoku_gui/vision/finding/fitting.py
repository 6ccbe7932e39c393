"""Moves a lattice on to the lines near it: as one smooth surface, or line by line."""

from functools import cache

import cv2
import numpy as np
from numpy.polynomial.legendre import legvander, legvander2d
from numpy.typing import NDArray

from sudoku_gui.vision.finding.boxes import BOX_SHAPES
from sudoku_gui.vision.finding.page import (
    NOISE,
    PITCH,
    GreyPage,
    Strengths,
    lines_in,
    near,
    slopes_across,
)
from sudoku_gui.vision.finding.ruling import shares_carried
from sudoku_gui.vision.lattice import Floats, Pixels, cell_size, padded, shape_of

_PASSES = ((13, 2), (8, 3), (5, 4))  # how far to look for a line, and the degree of the bend
_STRAYING_COST = 0.35  # of a traced line at the end of its reach, where a clear line gains 1
_BENDING_COST = 0.03  # for each squared pixel that it moves from one cell to the next
_CENTRING_REACH, _WIDEST_INSET = 6, 13  # in straightened pixels; the inset in twice as fine ones
_UNSEEN, _GAP = 0.015, 0.035  # of a cell: a line's slant, and its distance from an even spacing
LARGEST_GROWN = max(BOX_SHAPES) + 2  # enough to show that a grid is too large


def bent(page: GreyPage, lattice: Floats) -> Floats:
    """For print, whose lines bend together with the paper. The lattice must be square."""
    lattice = _smoothed(lattice)
    for reach, degree in _PASSES:
        down, across = (_smooth_shifts(one, reach, degree) for one in page.line_strengths(lattice))
        lattice = _moved(lattice, down, across)
    return lattice


def traced(lattice: Floats, strengths: Strengths, reach: int, every: int = 1) -> Floats:
    """For lines that each go their own way. Those between ``every`` few are spaced evenly."""
    shifts = []
    for strips in strengths:
        offsets, _along = follow_lines(strips, reach, every)
        # A node lies between two strips, and an outer one continues the last step.
        ends = np.pad(offsets, ((1, 1), (0, 0)), "reflect", reflect_type="odd")
        lines = np.arange(len(lines_in(strips)))
        at_nodes = [np.interp(lines, lines[::every], row) for row in (ends[1:] + ends[:-1]) / 2]
        shifts.append(np.array(at_nodes, np.float32))
    return _moved(lattice, *shifts)


def follow_lines(strips: Floats, reach: int, every: int = 1) -> tuple[Floats, Floats]:
    """The best path near each line, by Viterbi's method: its offset and strength in each strip."""
    offsets = np.arange(-reach, reach + 1)
    places = lines_in(strips)[::every, None] + offsets
    windows = strips[1:-1, places]
    usual = np.sort(windows.max(axis=2), axis=0)[len(windows) // 2]
    # The edge of a toolbar or a headline must not outshine a border.
    usual = np.minimum(usual, 0.7 * usual[1:-1].max())
    clear = (usual + 0.05 * usual.max() + 3 * NOISE)[:, None]
    gains = windows / np.maximum(_crests(strips)[1:-1, places], clear)
    gains -= _STRAYING_COST * (offsets / reach) ** 2
    bending = (_BENDING_COST * (offsets[:, None] - offsets) ** 2).astype(np.float32)
    totals = [gains[0]]
    for gain in gains[1:]:
        totals.append(gain + (totals[-1][:, :, None] - bending).max(axis=1))
    path = [totals.pop().argmax(axis=1)]
    for total in reversed(totals):
        path.insert(0, (total - bending[path[0]]).argmax(axis=1))
    along = np.take_along_axis(windows, np.array(path)[..., None], axis=2)[..., 0]
    return offsets[np.array(path)].astype(np.float32), along


def centred(page: GreyPage, lattice: Floats, *, may_bend: bool) -> Floats:
    """Exactly flat and square if the lines are; or else, if it may bend, on their very middles.

    A line may be paler than the cages' outlines beside it. But they lie alike on both sides, as do
    the edges of a wall or of a gap, so the line is where the edges mirror each other best.
    """
    square = page.evenly_lit(lattice, margin=1, pitch=2 * PITCH)
    mirrored = _mirror_strengths(square), _mirror_strengths(np.asarray(cv2.transpose(square)))
    if (upright := _upright_lattice(lattice, *map(_nearest_peaks, mirrored))) is not None:
        return upright
    shifts = (_smooth_shifts(strips, _CENTRING_REACH, 3) for strips in mirrored)
    return _moved(lattice, *shifts) if may_bend else lattice


def grown(page: GreyPage, lattice: Floats) -> Floats:
    """Adds rows and columns to a few cells for as long as their lines carry on in view."""
    while True:
        lattice = traced(lattice, page.line_strengths(lattice), 9)
        if max(shape_of(lattice)) >= LARGEST_GROWN:
            return lattice
        shares = shares_carried(page.line_strengths(lattice), reach=4, level=0.3)
        has_room = margins_in_view(page, lattice) > 0.5
        if (grows := (shares > 0.7) & has_room).any():
            lattice = padded(lattice, *grows.astype(int).tolist())
            continue
        before = lattice.size
        for turn in np.array([2, 0, 1, 3])[has_room]:  # which brings that side to the bottom
            lattice = np.rot90(_with_curled_row(page, np.rot90(lattice, turn)), -turn)
        if lattice.size == before:
            return np.ascontiguousarray(lattice)


def margins_in_view(page: GreyPage, lattice: Floats) -> Floats:
    """For how many cells the picture goes on past the middle of the top, bottom, left and right."""
    row, column = (count // 2 for count in shape_of(lattice))
    sides = lattice[(0, -1, row, row), (column, column, 0, -1)]
    steps = sides - lattice[(1, -2, row, row), (column, column, 1, -2)]
    distances = np.linspace(0.05, 2, 40, dtype=np.float32)[:, None, None]
    return np.asarray(0.05 * (page.depth_in_view(sides + distances * steps) >= 0).sum(axis=0))


def _with_curled_row(page: GreyPage, lattice: Floats) -> Floats:
    """With a further row, if there is one that narrows and bends away, as at a book's spine."""
    last = np.ascontiguousarray(lattice[-2:])
    square = page.evenly_lit(last, margin=2)[2 * PITCH :, PITCH:-PITCH]  # from the last row down
    page.cells_measured += square.size // PITCH**2
    down, across = (
        np.asarray(cv2.GaussianBlur(np.abs(slopes_across(view)), (15, 3), 2, sigmaY=1), np.float32)
        for view in (square, cv2.transpose(square))
    )
    lines, slants, offsets = lines_in(down), np.linspace(-0.7, 0.7, 15), np.arange(-6, 7, 2)
    depths = np.arange(4, 18, 2)
    places = lines[:, None, None, None] + offsets[:, None] + slants[:, None, None] * depths
    rays = down[PITCH + depths, places.round().astype(int)].min(axis=3)
    usual = np.median(near(down[8:24], lines, 5), axis=0)
    slant, carried = _best_ramp(rays.max(axis=2) / (usual[:, None] + NOISE))
    heights = np.arange(int(0.45 * PITCH), int(1.15 * PITCH))
    strips = across[PITCH:-PITCH, PITCH + heights].reshape(len(lines) - 1, PITCH, -1)
    height, closed = _best_ramp(np.quantile(strips, 0.3, axis=1) / (np.median(usual) + NOISE))
    is_plain = np.median(down[PITCH + 6 : PITCH + 13]) < 0.4 * np.median(carried * usual)
    if not is_plain or min(np.quantile(carried, 0.2), np.quantile(closed, 0.2)) < 0.4:
        return lattice
    below = np.linspace(heights[height[0]], heights[height[-1]], len(lines))
    starts = offsets[rays[np.arange(len(lines)), slant].argmax(axis=1)]
    aside = (starts + slants[slant] * below)[:, None] * np.gradient(last[1], axis=0)
    row = last[1] + (aside + below[:, None] * (last[1] - last[0])) / PITCH
    return np.concatenate([lattice, row[None]], dtype=np.float32)


def _best_ramp(scores: Pixels) -> tuple[Pixels, Pixels]:
    """A choice in each row that changes evenly from the first to the last, and its score."""
    rows, choices = scores.shape
    firsts, lasts = np.indices((choices, choices)).reshape(2, -1)
    ramps = np.linspace(firsts, lasts, rows, axis=1).round()
    along = scores[np.arange(rows), ramps.astype(int)]
    best = np.sqrt(along).sum(axis=1).argmax()
    return ramps[best].astype(int), along[best]


def _mirror_strengths(square: Floats) -> Floats:
    """Like one direction's ``Strengths``, from a picture that is twice as fine."""
    height, width = square.shape
    smooth = cv2.resize(square, (width, height // 8), interpolation=cv2.INTER_AREA)  # joins dashes
    # Neither a digit nor a sum runs along most of a cell's side.
    edges = np.sort(np.abs(slopes_across(smooth)).reshape(-1, PITCH // 4, width), axis=1)[:, 2]
    edges *= np.abs((np.arange(width) + PITCH) % (2 * PITCH) - PITCH) <= _WIDEST_INSET + 2
    gaps = range(1, _WIDEST_INSET)
    pairs = (np.minimum(np.roll(edges, gap, 1), np.roll(edges, -gap, 1)) ** 2 for gap in gaps)
    mirrored = cv2.GaussianBlur(np.sum(list(pairs), axis=0), (5, 1), 1)[:, ::2]
    return np.asarray(mirrored / (np.sqrt(_crests(mirrored)) + NOISE), np.float32)


def _nearest_peaks(strips: Floats) -> Floats:
    """How far each inner line lies from its place, in each strip."""
    offsets = np.arange(-_CENTRING_REACH, _CENTRING_REACH + 1)
    windows = strips[1:-1, lines_in(strips)[1:-1, None] + offsets].astype(float) ** 4 + 1e-9
    return np.asarray(windows @ offsets / windows.sum(axis=2), np.float32)


def _upright_lattice(lattice: Floats, down: Floats, across: Floats) -> Floats | None:
    """That of a screenshot or a PDF, whose lines run straight along the rows of pixels."""
    places, pitch = [], cell_size(lattice)
    for view, shifts in (lattice, down), (lattice.swapaxes(0, 1), across):
        middles = (view[1:] + view[:-1]) / 2
        seen = middles[:, 1:-1] + shifts[..., None] * np.gradient(middles, axis=1)[:, 1:-1] / PITCH
        axis = np.abs(view[0, -1] - view[0, 0]).argmax()
        lines = np.median(seen[..., axis], axis=0)
        strays = seen[..., axis] - lines
        slant = np.abs(np.median(strays, axis=1)).max()
        if max(slant, np.median(np.abs(strays))) > _UNSEEN * pitch:
            return None
        counts = np.arange(len(view[0]))
        even = np.polyval(np.polyfit(counts[1:-1], lines, 1), counts)
        if np.abs(even[1:-1] - lines).max() > _GAP * pitch:  # its boxes stand apart
            even = np.pad(lines, 1, "reflect", reflect_type="odd")
        places.append(np.multiply.outer(even, np.eye(2)[axis]))
    return np.asarray(places[0] + places[1][:, None], np.float32)


def _smoothed(lattice: Floats) -> Floats:
    terms = legvander(np.linspace(-1, 1, len(lattice)), min(3, len(lattice) // 2))
    nearest = (terms @ np.linalg.pinv(terms)).astype(np.float32)
    return np.dstack([nearest @ lattice[..., axis] @ nearest for axis in (0, 1)])


def _crests(strips: Floats) -> Floats:
    """The height of the peak that each pixel is on. Dividing by it levels peaks but keeps them."""
    return np.asarray(cv2.dilate(strips, np.ones((1, 9), np.uint8)), np.float32)


def _moved(lattice: Floats, down: Floats, across: Floats) -> Floats:
    """With its downward lines and its lines across shifted, by straightened pixels."""
    right = down[..., None] * np.gradient(lattice, axis=1)
    lower = across.T[..., None] * np.gradient(lattice, axis=0)
    return np.asarray(lattice + (right + lower) / PITCH, np.float32)


def _smooth_shifts(strips: Floats, reach: int, degree: int) -> Floats:
    """How far each node is from its line: a smooth surface that ignores outliers."""
    offsets, lines = np.arange(-reach, reach + 1), lines_in(strips)
    windows, crests = (
        each[1:-1, lines[:, None] + offsets].reshape(-1, len(offsets))
        for each in (strips, _crests(strips))
    )
    typical = np.median(windows.max(axis=1)) + 0.05
    windows = windows / np.maximum(crests, 1.5 * typical)
    at_strips, at_nodes, stiffness = _surface(len(lines), min(degree, len(lines) // 2))
    expected = np.zeros(len(windows))
    for spread in reach, reach / 2, reach / 3, 2:
        nearby = windows * np.exp(-0.5 * ((offsets - expected[:, None]) / spread) ** 2)
        best = nearby.argmax(axis=1)
        weights = 1.5 * nearby.max(axis=1)
        weights /= 1 + ((offsets[best] - expected) / spread) ** 2
        weighted = at_strips.T * weights
        terms = np.linalg.solve(weighted @ at_strips + stiffness, weighted @ offsets[best])
        expected = at_strips @ terms
    return np.asarray((at_nodes @ terms).reshape(len(lines), -1), np.float32)


@cache
def _surface(lines: int, degree: int) -> tuple[NDArray[np.floating], ...]:
    """A polynomial's terms in the middle of each cell's side and at each node, and their cost."""
    nodes, degrees = np.linspace(-1, 1, lines), [min(degree, 3), degree]
    at_strips, at_nodes = (
        legvander2d(*np.meshgrid(nodes, rows), degrees).reshape(lines * len(rows), -1)
        for rows in ((nodes[1:] + nodes[:-1]) / 2, nodes)
    )
    order = np.add.outer(np.arange(degrees[0] + 1), np.arange(degree + 1)).ravel()
    return at_strips, at_nodes, np.diag(0.01 + 0.02 * order**2)
