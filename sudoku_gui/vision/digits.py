"""Tells what is in each cell, with the network described in docs/digit-model.md."""

from functools import cache

import cv2
import numpy as np

from sudoku_gui.assets import asset
from sudoku_gui.vision.cells import Pixels, cut_cells, ink_in
from sudoku_gui.vision.closeups import cut_windows, window_on_tiny_digits

BLANK = 0  # pencil marks and smudges too
PRINTED = slice(1, 10)
HANDWRITTEN = slice(10, 19)
TURNED = 19  # a digit that is not upright
CLASSES = 20
_ALL = slice(None)


def read_cells(picture: Pixels, lattice: Pixels, only: Pixels | slice = _ALL) -> Pixels:
    """For all cells in reading order, or for ``only`` some, the probability of each class.

    The picture is BGR, and ``lattice[row, column]`` is the (x, y) pixel where two lines cross.
    """
    ink = ink_in(cut_cells(picture, lattice))
    if window := window_on_tiny_digits(ink):
        ink = ink_in(cut_windows(picture, lattice, window))
    return classify(ink[only])


def classify(ink: Pixels) -> Pixels:
    """The probability of each class, for squares such as ``ink_in`` gives."""
    network = _network()
    network.setInput(ink[:, None])
    return np.array(network.forward())


@cache
def _network() -> cv2.dnn.Net:
    # From bytes, because OpenCV cannot open every path that Python can.
    return cv2.dnn.readNetFromONNX(np.fromfile(asset("digits.onnx"), np.uint8))
