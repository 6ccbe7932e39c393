"""Looks closer at cells whose digits are too small to be read as they stand."""

from typing import NamedTuple

import cv2
import numpy as np

from sudoku_gui.vision.cells import CELL, MARGIN, SIDE, Pixels

USUAL_HEIGHT = 0.52  # of a digit in its cell, where the network reads best

_TINY = 0.3  # of a cell
_FEWEST_TINY = 4
_TINY_TO_EACH_OTHER = 4  # more than pencil marks can be, beside a puzzle's fewest clues
_SAME_PLACE = 0.12
_CLEAR_OF_LINES = 3  # pixels


class Window(NamedTuple):
    """The same square part of every cell, in cells from its top left corner."""

    x: float = 0.5
    y: float = 0.5
    span: float = 1
    inset: float = 0  # nothing nearer to a line than this is seen


def cut_windows(picture: Pixels, lattice: Pixels, window: Window, side: int = SIDE) -> Pixels:
    """BGR squares of ``side`` pixels, in reading order."""
    size = len(lattice) - 1
    pitch = np.linalg.norm(np.diff(lattice, axis=0), axis=2).mean()
    while pitch * window.span > 2 * side:
        picture, lattice, pitch = cv2.pyrDown(picture), lattice / 2, pitch / 2
    steps = window.span * ((np.arange(side) + 0.5) / side - 0.5)
    lines = np.eye(size + 1)[:, None]

    def shares_of_lines(middle: float) -> Pixels:
        past = np.clip(middle + steps, window.inset, 1 - window.inset)[:, None]
        return np.vstack(list(lines[:-1] * (1 - past) + lines[1:] * past), dtype=np.float32)

    down, across = shares_of_lines(window.y), shares_of_lines(window.x)
    xs, ys = (down @ lattice[..., axis].astype(np.float32) @ across.T for axis in (0, 1))
    flat = cv2.remap(picture, xs, ys, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return flat.reshape(size, side, size, side, 3).swapaxes(1, 2).reshape(-1, side, side, 3)


def window_on_tiny_digits(ink: Pixels) -> Window | None:
    """Where the digits are, if nearly all of the grid's are tiny and in the same place.

    One cell cannot tell a tiny digit from a pencil mark, but marks stand among larger digits.
    """
    boxes = np.array([box for cell in ink if (box := _box_round(cell))]).reshape(-1, 4) / CELL
    sizes = boxes[:, 2:]
    is_tiny = (sizes[:, 1] < _TINY) & (sizes[:, 0] < 1.5 * sizes[:, 1])
    if is_tiny.sum() < _FEWEST_TINY:
        return None
    middles = boxes[:, :2] + sizes / 2
    x, y = np.median(middles[is_tiny], axis=0)
    is_tiny &= np.abs(middles - (x, y)).max(axis=1) < _SAME_PLACE
    if is_tiny.sum() < max(_FEWEST_TINY, _TINY_TO_EACH_OTHER * np.sum(sizes[:, 1] >= _TINY)):
        return None
    span = np.median(sizes[is_tiny, 1]) / USUAL_HEIGHT * SIDE / CELL
    return Window(float(x), float(y), float(span), inset=_CLEAR_OF_LINES / CELL)


def _box_round(ink: Pixels) -> tuple[int, int, int, int] | None:
    """The x, y, width and height of what is written in a cell, unless that is only a speck."""
    edge = MARGIN + _CLEAR_OF_LINES
    is_ink = ink[edge:-edge, edge:-edge] > 0.5
    is_line = (is_ink.mean(axis=0) > 0.7) | (is_ink.mean(axis=1, keepdims=True) > 0.7)
    x, y, width, height = cv2.boundingRect((is_ink & ~is_line).view(np.uint8))
    return (x + _CLEAR_OF_LINES, y + _CLEAR_OF_LINES, width, height) if height > 3 else None
