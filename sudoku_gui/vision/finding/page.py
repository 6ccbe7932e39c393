"""A picture as the grid finder sees it: in grey, and straightened along a lattice."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import cv2
import numpy as np

from sudoku_gui.vision.cells import sampled
from sudoku_gui.vision.lattice import Floats, Picture, Pixels, cell_size, line_shares, shape_of

PITCH = 32  # pixels to a straightened cell
NOISE = 0.04  # the strength of a line that is not there, in grey levels a pixel

T = TypeVar("T")

_LEVELS = 210 * np.log(np.arange(256, dtype=np.float32) + 40)

Strengths = tuple[Floats, Floats]
"""How much of a line there is, going down and going across, by strip of cells and by pixel.

There is a margin of one cell all round, so the first and last strips are outside the lattice.
"""


class GreyPage:
    def __init__(self, picture: Picture) -> None:
        self.grey: Picture = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))
        self.cells_measured = 0  # a count of work that is the same on every machine
        self._halvings = [self.grey]
        self._measures: dict[object, Any] = {}

    def measured(self, measure: Callable[["GreyPage", Floats], T], lattice: Floats) -> T:
        """Once for each lattice, since several tests ask the same of it. The result is shared."""
        if (key := (measure, lattice.shape, lattice.tobytes())) not in self._measures:
            self._measures[key] = measure(self, lattice)
        result: T = self._measures[key]
        return result

    def straightened(self, lattice: Floats, margin: int = 0, pitch: int = PITCH) -> Picture:
        """Taken from a copy so small that thin lines do not fall between the samples."""
        level = max(0, int(np.log2(max(cell_size(lattice), 1) / (0.8 * pitch))))
        while len(self._halvings) <= level:
            self._halvings.append(np.asarray(cv2.pyrDown(self._halvings[-1])))
        down, across = (_pixel_shares(count, pitch, margin) for count in shape_of(lattice))
        return sampled(self._halvings[level], lattice * np.float32(0.5**level), down, across)

    def line_strengths(self, lattice: Floats) -> Strengths:
        """Only an edge that runs most of the way through a cell counts, which leaves digits out.

        Either sign will do, so dark themes and gaps between coloured cells need nothing special.
        """
        rows, columns = shape_of(lattice)
        self.cells_measured += (rows + 2) * (columns + 2)
        return self.measured(_strengths, lattice)

    def evenly_lit(self, lattice: Floats, margin: int, pitch: int = PITCH) -> Floats:
        """Straightened, on a scale where ink in a shadow stands out nearly as much as in light."""
        return np.asarray(cv2.LUT(self.straightened(lattice, margin, pitch), _LEVELS), np.float32)

    def depth_in_view(self, points: Floats) -> Floats:
        """How far each point is from the picture's edge; negative if it is outside."""
        size = np.array(self.grey.shape[::-1], np.float32)
        return np.asarray(np.minimum(points, size - points).min(axis=-1))


def lines_in(strips: Floats) -> np.ndarray:
    """The pixels at which the lattice's lines lie in one direction's strengths."""
    return np.arange(PITCH, strips.shape[-1], PITCH)


def near(strips: Floats, places: np.ndarray, reach: int) -> Floats:
    """The greatest strength within reach of each place."""
    return np.asarray(strips[..., places[:, None] + np.arange(-reach, reach + 1)].max(axis=-1))


def slopes_across(square: Pixels) -> Floats:
    """In grey levels a pixel, from left to right."""
    return np.asarray(
        cv2.filter2D(square, -1, np.array([(-0.02, -0.12, -0.2, 0, 0.2, 0.12, 0.02)]))
    )


@cache
def _pixel_shares(cells: int, pitch: int, margin: int) -> Floats:
    return line_shares(np.arange((cells + 2 * margin) * pitch) / pitch - margin, cells)


def _strengths(page: GreyPage, lattice: Floats) -> Strengths:
    square = page.evenly_lit(lattice, margin=1)
    return _downward_strengths(square), _downward_strengths(np.asarray(cv2.transpose(square)))


def _downward_strengths(square: Floats) -> Floats:
    height, width = square.shape
    smooth = cv2.resize(square, (width, height // 4), interpolation=cv2.INTER_AREA)
    slopes = slopes_across(smooth)
    # The second lowest and second highest of the eight in each cell. Sorting is far slower.
    first, second, *others = slopes.reshape(-1, PITCH // 4, width).swapaxes(0, 1)
    lowest, low = high, highest = np.minimum(first, second), np.maximum(first, second)
    for other in others:
        low, lowest = np.minimum(low, np.maximum(lowest, other)), np.minimum(lowest, other)
        high, highest = np.maximum(high, np.minimum(highest, other)), np.maximum(highest, other)
    edges = np.maximum(np.maximum(low, -high), 0)
    # The two edges of a line blur into one peak at its middle.
    return np.asarray(cv2.GaussianBlur(edges, (15, 1), 2.4), np.float32)
