"""Judges how a straightened grid is ruled, from the ``line_strengths`` of its lattice."""

import cv2
import numpy as np

from sudoku_gui.vision.lattice import LINES, PITCH, Floats, corners_of, straighten
from sudoku_gui.vision.pictures import Picture

_NOISE = 0.04  # grey levels a pixel
_INNER = LINES[1:-1]
_MIDDLES = LINES[:-1] + PITCH // 2


def is_nine_by_nine(strengths: Floats) -> bool:
    """Whether eight lines run each way, with nothing like a line between them."""
    for strips in strengths[:, 1:10]:
        lines = np.median(_near(strips, _INNER, 2), axis=0)
        between = np.quantile(_near(strips, _MIDDLES, 7), 0.25, axis=0)
        floor = np.median(between) + _NOISE
        # One line may be lost to glare or a fold.
        if np.sort(lines)[1] < 2 * floor or np.sort(between)[-2] > 0.8 * np.median(lines):
            return False
    return True


def fit(strengths: Floats) -> float:
    """Higher for the lattice that lies more closely on the same grid's lines."""
    return float(np.log(strengths[:, 1:10][..., LINES] + _NOISE).mean())


def runs_on(strengths: Floats) -> bool:
    """Whether the lines carry on past a side, as in part of a larger grid."""
    lines = _near(strengths, _INNER, 2)
    outside, inside = lines[:, (0, 10)], lines[:, (1, 9)]
    between = np.median(strengths[:, (0, 10)][..., _MIDDLES], axis=-1, keepdims=True)
    carried = outside > np.maximum(0.5 * inside, 2 * (between + _NOISE))
    return bool((carried.sum(axis=-1) >= 7).any())


def count_cells(strengths: Floats) -> tuple[float, float]:
    """Across and down, or 0 where the lines are not evenly spaced."""
    across, down = (_count(np.median(strips, axis=0)) for strips in strengths[:, 1:10])
    return across, down


def has_square_cells(lattice: Floats, columns: float, rows: float) -> bool:
    """Near enough, allowing for perspective."""
    corners = corners_of(lattice)
    top, right, bottom, left = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    return bool(0.55 < ((top + bottom) / columns) / ((left + right) / rows) < 1.8)


def has_black_squares(grey: Picture, lattice: Floats, columns: int, rows: int) -> bool:
    """Whether many cells are far darker than white neighbours, which a shadow's are not."""
    square = cv2.resize(straighten(grey, lattice, PITCH), (8 * columns, 8 * rows))
    cells = np.median(square.reshape(rows, 8, columns, 8), axis=(1, 3)).astype(np.float32)
    paper = cv2.morphologyEx(cells, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    is_light = np.median(cells) > 0.7 * np.quantile(paper, 0.75)
    return bool(is_light and np.mean(cells < 0.35 * paper) > 0.08)


def _near(strengths: Floats, places: np.ndarray, reach: int) -> Floats:
    return np.asarray(strengths[..., places[:, None] + np.arange(-reach, reach + 1)].max(axis=-1))


def _count(profile: Floats) -> float:
    places = np.arange(LINES[0] + 6, LINES[-1] - 5)
    heights = profile[places]
    floor = max(3 * (np.quantile(heights, 0.05) + _NOISE), 0.04 * heights.max())
    peaks = places[(heights == _near(profile, places, 4)) & (heights > floor)]
    if len(peaks) < 2:
        return 0
    gaps = np.diff(peaks)
    even = np.abs(gaps / np.quantile(gaps, 0.5, method="higher") - 1) < 0.2
    count = float(9 * PITCH / gaps[even].mean())
    return count if even.mean() >= 0.7 and len(peaks) >= 0.7 * count - 1 else 0
