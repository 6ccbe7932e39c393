"""Where a grid's large marks lie, unread: a Sudoku has one to a cell, in its middle."""

import cv2
import numpy as np

from sudoku_gui.vision.lattice import Floats
from sudoku_gui.vision.page import Page

_SIDE = 288  # pixels, which 4, 6 and 9 all divide
_FAINTEST = 12  # grey levels
_OFF_CENTRE = 0.3  # of a cell; a mark placed at random is this near the middle 1 time in 3
_USUALLY_OFF_CENTRE = 0.17  # one way; at random it is 0.25


def has_digit_layout(marks: Floats, size: int) -> bool:
    """Whether enough large marks lie one to a cell, and few lie otherwise."""
    fewest, lengths = 12 if size == 9 else size - 1, marks[:, 2]
    if len(marks) < fewest:
        return False
    middles = marks[lengths > 0.65 * np.sort(lengths)[-fewest], :2]  # without pencil marks
    offsets = np.abs(middles % 1 - 0.5)
    cells = np.unique(middles[offsets.max(axis=1) < _OFF_CENTRE].astype(int), axis=0)
    return bool(
        len(cells) >= max(fewest, 0.75 * len(middles))
        and np.median(offsets, axis=0).max() < _USUALLY_OFF_CENTRE
        and all(len(set(line)) >= size / 2 for line in cells.T)
    )


def share_marked(marks: Floats, size: int) -> float:
    """The share of cells that have anything in them."""
    return len(np.unique(marks[:, :2].astype(int), axis=0)) / size**2


def marks_in(page: Page, lattice: Floats) -> Floats:
    """The middle (x, y) and the length, in cells, of each patch of ink that is not a line."""
    size = len(lattice) - 1
    pitch = _SIDE // size
    ink = _ink(page.straightened(lattice, pitch=pitch), pitch)
    wavering = cv2.dilate(ink, np.ones((3, 3), np.uint8))
    for run in (1, pitch + 5), (pitch + 5, 1):
        ink = cv2.subtract(ink, cv2.morphologyEx(wavering, cv2.MORPH_OPEN, np.ones(run, np.uint8)))
    peaks = ink.reshape(size, pitch, size, pitch).max(axis=(1, 3))
    is_ink = ink > max(_FAINTEST, 0.35 * np.quantile(peaks, 0.88))
    bounds = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))[2][1:, :4]
    short, long = np.sort(bounds[:, 2:], axis=1).T
    marks = np.column_stack([bounds[:, :2] + bounds[:, 2:] / 2, long]) / pitch
    on_line = np.abs(marks[:, :2] % 1 - 0.5).max(axis=1) > 0.4
    is_scrap = on_line & (short < long / 3)  # what is left of a line
    return np.asarray(marks[(long >= pitch / 8) & ~is_scrap], np.float32)


def _ink(square: np.ndarray, pitch: int) -> np.ndarray:
    """Whatever is thin, and darker than the paper or, in a dark theme, lighter."""
    kernel = np.ones((pitch // 3 | 1,) * 2, np.uint8)
    step = pitch // 8
    paper = cv2.resize(cv2.medianBlur(square[::step, ::step], 9), square.shape[::-1])
    darker = cv2.morphologyEx(square, cv2.MORPH_BLACKHAT, kernel), cv2.subtract(paper, square)
    lighter = cv2.morphologyEx(square, cv2.MORPH_TOPHAT, kernel), cv2.subtract(square, paper)
    # The gaps between tiles are thin too, so only the cells' middles have a say.
    middle = np.abs(np.arange(len(square)) % pitch - pitch / 2) < pitch / 3
    inks = np.minimum(*darker), np.minimum(*lighter)
    return np.asarray(max(inks, key=lambda ink: cv2.norm(ink[middle][:, middle])))
