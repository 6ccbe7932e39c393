"""Measures how each digit of a grid looks: its size, place, weight, ink and shape."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from sudoku_gui.core.geometry import Cell
from sudoku_gui.vision.cells import Window, cut_cells
from sudoku_gui.vision.lattice import Floats, Picture

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int_]

_PITCH = 56  # pixels to a cell
_BORDER = 4  # left out on each side, as the grid's lines lie there
_SIDE = _PITCH - 2 * _BORDER
_STROKE_KERNEL = np.ones((19, 19), np.uint8)  # wider than any stroke
_RIM = np.pad(np.pad(np.zeros((_SIDE - 12,) * 2, bool), 4, constant_values=True), 2)
_IS_NEAR_EDGE = np.abs(np.arange(_SIDE) - _SIDE / 2) > 0.33 * _SIDE
_MIDDLE = np.s_[10:-10, 10:-10]
_HIGHLIGHT = 80  # the contrast of ink on one; shadow and blur make less
_DARKEST = 24  # added to a colour before a ratio is taken, so that noise in black stays small


class Glyphs(NamedTuple):
    """Each field has a row for each digit. Lengths are in cells, and colours are BGR."""

    height: Floats
    centre: Floats  # x and y, from the middle of the cell
    stroke: Floats  # its width
    ink: Floats
    paper: Floats  # the cell's colour
    shapes: Floats  # centred pictures of the ink, of unit length

    @property
    def hue(self) -> Floats:
        """How much more of each channel the ink takes from the paper. Shadow changes it little."""
        density = np.log((self.paper + _DARKEST) / (self.ink + _DARKEST))
        mean = density.mean(axis=1, keepdims=True)
        return np.asarray((density - mean) / (np.abs(mean) + 0.3))

    def unlikeness(self) -> Floats:
        """For each pair: 0 for the same shape at the same size, up to 1."""
        flat = self.shapes.reshape(len(self.shapes), -1)
        shifted = (np.roll(flat, y * _SIDE + x, axis=1) for x, y in product((-1, 0, 1), repeat=2))
        return np.asarray(np.maximum(1 - np.max([flat @ each.T for each in shifted], axis=0), 0))

    def take(self, chosen: Flags) -> "Glyphs":
        return Glyphs(*(field[chosen] for field in self))


def cell_pictures(picture: Picture, lattice: Floats) -> Picture:
    """The inside of every cell, in reading order."""
    return cut_cells(picture, lattice, Window(span=_SIDE / _PITCH), _SIDE)


def paper_of(cells: Picture) -> Floats:
    """The colour of each cell, near its edge."""
    rims = cells[:, _RIM][:, ::3]
    papers, usual = np.median(rims, axis=1), np.median(rims, axis=(0, 1))
    # A huge digit can cover most of it.
    shows_usual = np.mean(np.abs(rims - usual).max(axis=2) <= 2, axis=1) > 0.25
    return np.asarray(np.where(shows_usual[:, None], usual, papers), np.float32)


def measure_glyphs(cells: Picture, papers: Floats, filled: Sequence[Cell]) -> Glyphs:
    """``papers`` are of all the cells: the empty ones show the paper that huge digits hide."""
    papers, cells = papers[list(filled)], cells[list(filled)]
    is_light = np.mean(list(map(_has_light_ink, cells, papers))) > 0.5
    usual = float(np.median(papers))
    measures = (_measure(cell, _ink_of(cell, usual, is_light=bool(is_light))) for cell in cells)
    return Glyphs(*(np.array(field, np.float32) for field in zip(*measures, strict=True)))


def _measure(cell: Picture, ink: Floats) -> tuple[float, Floats, float, Floats, Floats, Floats]:
    level = max(_quantile(ink[8:-8, 8:-8], 0.985), 1)
    strokes = _strokes_of(ink / level)
    ink = ink * cv2.dilate(strokes, np.ones((5, 5), np.uint8))
    core = (ink >= _quantile(ink[strokes > 0], 0.8)) & (strokes > 0)
    ink = np.minimum(ink / max(float(ink[core].mean()), 1e-3), 1)
    (left, right), (top, bottom) = _extent(ink.max(axis=0)), _extent(ink.max(axis=1))
    outline = float(np.hypot(*np.gradient(ink)).sum())
    # The digit's own surroundings, which differ from the cell's edge on a disc or in shadow.
    near = (cv2.dilate(strokes, np.ones((9, 9), np.uint8)) > 0) & (ink < 0.1)
    return (
        (bottom - top) / _PITCH,
        (np.array([left + right, top + bottom]) - _SIDE) / 2 / _PITCH,
        2 * float(ink.sum()) / max(outline, 1) / _PITCH,
        cell[core].mean(axis=0),
        np.median(cell[near] if near.any() else cell[_RIM], axis=0),
        _centred(ink),
    )


def _has_light_ink(cell: Picture, paper: Floats) -> bool:
    difference = cell[_MIDDLE] - paper
    return float((difference * difference * difference).sum()) > 0


def _ink_of(cell: Picture, usual_paper: float, *, is_light: bool) -> Floats:
    """How far each pixel is from what the cell would be without its strokes.

    ``is_light`` holds for most of the grid. On a strong highlight the ink may be the other way.
    """
    operations = {True: cv2.MORPH_OPEN, False: cv2.MORPH_CLOSE}
    bare = cv2.morphologyEx(cell, operations[is_light], _STROKE_KERNEL)
    towards_ink = (bare.mean(axis=2) - usual_paper) * (1 if is_light else -1)
    is_highlighted = _quantile(towards_ink, 0.85) > _HIGHLIGHT / 2
    if is_highlighted and _has_light_ink(cell, np.median(cell[_MIDDLE], axis=(0, 1))) != is_light:
        other = cv2.morphologyEx(cell, operations[not is_light], _STROKE_KERNEL)
        bare = other if cv2.absdiff(cell, other)[_MIDDLE].max() > _HIGHLIGHT else bare
    ink = cv2.transform(cv2.absdiff(cell, bare).astype(np.float32), np.full((1, 3), 1 / 3))
    return np.asarray(np.maximum(ink - _quantile(ink, 0.4), 0))


def _strokes_of(ink: Floats) -> Picture:
    """A mask of the digit, without scraps of the grid's lines, specks or pencil marks."""
    marked = (ink >= 0.36).view(np.uint8)
    for view in (marked, marked.T):
        is_line = (view.mean(axis=1) > 0.93) & _IS_NEAR_EDGE
        if is_line.sum() <= _BORDER:  # more is the bar of a huge 7
            view[is_line] = 0
    count, labels = cv2.connectedComponents(marked)
    areas, in_middle = (
        np.bincount(part.ravel(), None, count) for part in (labels, labels[_MIDDLE])
    )
    worth = areas * np.where(in_middle > 0.15 * areas, 1, 0.03)
    worth[0] = 0
    if not worth.any():
        return np.ones_like(labels, np.uint8)
    return np.asarray((worth >= 0.1 * worth.max())[labels].view(np.uint8))


def _extent(profile: Floats) -> tuple[float, float]:
    """Where it first and last passes half, to a fraction of a pixel."""

    def start(values: Floats) -> float:
        at = int(np.argmax(values >= 0.5))
        before = values[at - 1] if at else 0
        return at - 0.5 + float((0.5 - before) / max(values[at] - before, 1e-3))

    return start(profile), len(profile) - start(profile[::-1])


def _centred(ink: Floats) -> Floats:
    moments = cv2.moments(ink)
    mass = max(moments["m00"], 1e-3)
    shift = np.array(
        [(1, 0, _SIDE / 2 - moments["m10"] / mass), (0, 1, _SIDE / 2 - moments["m01"] / mass)]
    )
    shape = cv2.GaussianBlur(cv2.warpAffine(ink, shift, (_SIDE, _SIDE)), (0, 0), 0.9)
    return np.asarray(shape / max(float(np.linalg.norm(shape)), 1e-3), np.float32)


def _quantile(values: NDArray[np.number], share: float) -> float:
    """Without interpolation, which is several times as fast as NumPy's."""
    return float(np.sort(values, axis=None)[int(share * values.size)])
