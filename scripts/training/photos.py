"""Real cells, from the labelled photos."""

import csv

import cv2
import numpy as np

from sudoku_gui.vision.cells import cut_cells, ink_in
from sudoku_gui.vision.finding import lattice_in
from training.examples import Examples, Kind
from training.split import is_held_out

COLLECTIONS = ("printed", "filled", "handwritten")
_PENCIL_MARKS = 10
_LIKE_PRINT, _UNLIKE_PRINT = 0.87, 0.84  # correlations, either side of a clear gap
# Their outlines do not match their pixels.
_STALE_EXIF = {f"image{number}.jpg" for number in (1031, 1036, 1038, 1039, 1040, 1043, 1083)}


def real_cells(folder, held_out):
    """Those on one side of the split, 81 from each outlined photo."""
    outlines = _outlines_for(folder)
    examples = Examples.joined(
        Examples(_ink(photo, outlines[photo.name], held_out), *_labels(photo))
        for photo in sorted(folder.glob("*.jpg"))
        if photo.name in outlines.keys() - _STALE_EXIF and is_held_out(photo) == held_out
    )
    # A derived label is good enough to learn from, but not to be scored against.
    return examples if held_out else _with_kinds_derived(examples)


def _with_kinds_derived(examples):
    """The unlabelled print is all in one typeface, so it is what matches a digit's commonest look.

    Left to itself, the network would take this neat hand for print. Close calls stay open.
    """
    kinds = examples.kinds.copy()
    for digit in np.unique(examples.digits[kinds == Kind.EITHER]):
        chosen = (examples.digits == digit) & (examples.kinds == Kind.EITHER)
        likeness = _likeness_to_commonest(examples.ink[chosen])
        verdicts = [likeness > _LIKE_PRINT, likeness < _UNLIKE_PRINT]
        kinds[chosen] = np.select(verdicts, [Kind.PRINT, Kind.HAND], Kind.EITHER)
    return examples._replace(kinds=kinds)


def _likeness_to_commonest(cells):
    def likeness(middle):
        return [cv2.matchTemplate(cell, middle, cv2.TM_CCOEFF_NORMED).max() for cell in cells]

    return np.array(max(map(likeness, cells[::41, 10:-10, 12:-12]), key=np.median))


def _outlines_for(folder):
    """Corners, clockwise from the top left."""
    if folder.name == "handwritten":
        rows = _rows(folder / "corners.csv")
        return {row[0]: np.float32(row[2:]).reshape(4, 2)[[0, 3, 2, 1]] for row in rows}
    rows = _rows(folder.parent / "printed" / "outlines.csv")
    return {row[0]: np.float32(row[1:]).reshape(4, 2) for row in rows}


def _rows(path):
    return list(csv.reader(path.read_text().splitlines()))[1:]


def _ink(photo, corners, held_out):
    picture = cv2.imread(str(photo))
    if photo.parent.name == "handwritten":  # in fractions
        corners = corners * np.float32(picture.shape[1::-1])
    # Training does without the grid finder, so that a change there cannot change the model.
    lattice = lattice_in(picture, corners) if held_out else _even_lattice(corners)
    return ink_in(cut_cells(picture, lattice))


def _even_lattice(corners):
    square = np.float32([[0, 0], [9, 0], [9, 9], [0, 9]])
    nodes = np.float32(np.dstack(np.meshgrid(range(10), range(10))))
    return cv2.perspectiveTransform(nodes, cv2.getPerspectiveTransform(square, corners))


def _labels(photo):
    if photo.parent.name == "handwritten":
        digits = _numbers(photo.with_suffix(".txt")) % _PENCIL_MARKS
        kinds = Kind.EITHER
    else:
        digits = _numbers(photo.with_suffix(".dat"))
        clues = _numbers(photo.parent.parent / "printed" / f"{photo.stem}.dat")
        kinds = np.where(clues, Kind.PRINT, Kind.HAND)
    return digits, np.where(digits, kinds, Kind.BLANK)


def _numbers(path):
    return np.array(path.read_text().split()[-81:], int)
