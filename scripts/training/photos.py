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
# Their outlines do not match their pixels.
_STALE_EXIF = {f"image{number}.jpg" for number in (1031, 1036, 1038, 1039, 1040, 1043, 1083)}


def real_cells(folder, held_out):
    """Those on one side of the split, 81 from each outlined photo."""
    outlines = _outlines_for(folder)
    return Examples.joined(
        Examples(_ink(photo, outlines[photo.name]), *_labels(photo))
        for photo in sorted(folder.glob("*.jpg"))
        if photo.name in outlines.keys() - _STALE_EXIF and is_held_out(photo) == held_out
    )


def _outlines_for(folder):
    """Corners, clockwise from the top left."""
    if folder.name == "handwritten":
        rows = _rows(folder / "corners.csv")
        return {row[0]: np.float32(row[2:]).reshape(4, 2)[[0, 3, 2, 1]] for row in rows}
    rows = _rows(folder.parent / "printed" / "outlines.csv")
    return {row[0]: np.float32(row[1:]).reshape(4, 2) for row in rows}


def _rows(path):
    return list(csv.reader(path.read_text().splitlines()))[1:]


def _ink(photo, corners):
    picture = cv2.imread(str(photo))
    if photo.parent.name == "handwritten":  # in fractions
        corners = corners * np.float32(picture.shape[1::-1])
    return ink_in(cut_cells(picture, lattice_in(picture, corners)))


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
